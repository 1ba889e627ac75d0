//! The first wrong turn: what is wrong in it, and its pictures in text.

use puzzle_replay::{Difference, Fact, Legend, Recording, Step, text};
use puzzle_rules::Named;
use puzzle_words::say;

use super::Part::{self, Boards, Game, Heading, List, Sentence};
use super::ReportWriter;
use crate::choices::{Detour, choice_words};
use crate::findings::{Fault, OtherGame, WrongBoard};
use crate::state::{Write, WrongPart};

/// How many frames of the right game a report shows, where it has no other.
const SHOWN_FRAMES: usize = 3;
/// How many wrong parts of a state it tells of.
const TOLD_DIFFERENCES: usize = 3;

impl OtherGame {
    /// Its title, and that of the right game beside it.
    pub(crate) fn titles(&self) -> [String; 2] {
        if self.is_model {
            [say!("check-model"), say!("check-by-rules")]
        } else {
            [say!("board-yours"), say!("board-right")]
        }
    }
}

impl ReportWriter<'_> {
    /// Which turn it is, and what is known to be wrong in it.
    pub(super) fn wrong_turn(&self, fault: &Fault) -> Vec<Part> {
        let mut parts = match (&fault.board, fault.turn) {
            (Some(board), _) => self.wrong_board(board),
            (None, Some(turn)) if !fault.differences.is_empty() => wrong_state(fault, turn),
            (None, Some(turn)) if fault.other_game.is_none() => {
                vec![Sentence(say!("check-first-wrong-result", turn))]
            }
            (None, Some(turn)) => vec![Sentence(say!("check-first-wrong", turn))],
            (None, None) => Vec::new(),
        };
        if let Some((detour, turn)) = fault.choice.as_ref().zip(fault.turn) {
            return [vec![self.wrong_choice(detour, turn)], parts].concat();
        }
        parts.extend(model_difference(fault).map(Sentence));
        parts
    }

    fn wrong_choice(&self, detour: &Detour, turn: usize) -> Part {
        let ([what, none], reasons) = choice_words(detour.choice);
        let named = |Named { cells, detail }: &Named| {
            let places: Vec<_> = cells.iter().map(|&pos| say!("choice-cell", pos)).collect();
            let name = if cells.is_empty() { self.book.say(&none) } else { places.join("-") };
            format!("{name} {detail}").trim_end().to_owned()
        };
        let (own, right) = (named(&detour.own), named(&detour.right));
        let why = reasons.get(detour.criterion).map(|why| self.book.say(why)).unwrap_or_default();
        Sentence(say!("choice-differs", turn, what = self.book.say(&what), own, right, why))
    }

    fn wrong_board(&self, board: &WrongBoard) -> Vec<Part> {
        let &WrongBoard { turn, cell, .. } = board;
        let place = match &board.part {
            Some(part) => say!("board-differs-in-part", turn, cell, part),
            None => say!("board-differs", turn, cell),
        };
        let lines = board.write.as_ref().and_then(|write| write.lines.split_first());
        let lines = lines.map(|(&line, calls)| self.lines(line, calls)).unwrap_or_default();
        [vec![Sentence(place), Sentence(change(board))], lines].concat()
    }
}

/// The first few wrong parts of the program's state after `turn`, and what its picture rests on.
fn wrong_state(fault: &Fault, turn: usize) -> Vec<Part> {
    let Some(OtherGame { recording, only_from, .. }) = &fault.other_game else { return Vec::new() };
    let told = fault.differences.iter().take(TOLD_DIFFERENCES);
    let mut sentences: Vec<_> =
        told.flat_map(|part| wrong_part(part, turn, &recording.legend)).collect();
    if !only_from.is_empty() {
        sentences.push(say!("state-only-from", variables = only_from.join(", ")));
    }
    sentences.into_iter().map(Sentence).collect()
}

/// What a part should be, and what the program's variable has.
fn wrong_part(wrong: &WrongPart, turn: usize, legend: &Legend) -> [String; 2] {
    let WrongPart { difference, variable, is_unordered } = wrong;
    let &Difference { part, expected, actual } = difference;
    let should = match (part, expected) {
        (puzzle_replay::Part::Place(piece), Fact::Place(None)) => {
            say!("state-should-be-gone", turn, piece = piece.said(legend))
        }
        (puzzle_replay::Part::Place(piece), _) => {
            say!("state-should-be-at", turn, piece = piece.said(legend), expected)
        }
        _ => say!("state-should-be", turn, what = part.said(legend), expected),
    };
    let has = match (expected, actual) {
        (_, Fact::Place(None)) => say!("state-has-gone", variable),
        (Fact::Place(None), _) => say!("state-has-in-play", variable),
        // A program may have a mark of its own in such a cell, or no entry.
        (_, Fact::Number(0)) if matches!(part, puzzle_replay::Part::Cell(..)) => {
            say!("state-has-none", variable)
        }
        (_, Fact::Place(_)) if *is_unordered => say!("state-has-one-at", variable, actual),
        (_, Fact::Place(_)) => say!("state-has-at", variable, actual),
        (_, Fact::Number(_)) => say!("state-has", variable, actual),
    };
    [should, has]
}

/// What became of the wrong cell, and what should have.
fn change(board: &WrongBoard) -> String {
    let (was, has, right) = (board.was, board.actual[board.cell], board.expected[board.cell]);
    match board.write {
        Some(Write { before, after, .. }) if before == right => {
            say!("board-needless-write", before, after)
        }
        Some(Write { before, after, .. }) => say!("board-wrong-write", before, after, right),
        None if was == right => say!("board-needless-change", was, has),
        None if was == has => say!("board-no-change", was, right),
        None => say!("board-wrong-change", was, has, right),
    }
}

/// The first thing in which a model is unlike the right game.
fn model_difference(fault: &Fault) -> Option<String> {
    let model = fault.other_game.as_ref().filter(|game| game.is_model)?;
    let [own, right] = parting_steps(fault)?;
    let &Difference { part, expected, actual } = right.state.differences(&own.state).first()?;
    Some(say!("check-model-differs", what = part.said(&model.recording.legend), expected, actual))
}

/// The step in which the other game parts from the right one, in each of the two.
fn parting_steps(fault: &Fault) -> Option<[&Step; 2]> {
    let (OtherGame { recording, step, .. }, turn) = fault.other_game.as_ref().zip(fault.turn)?;
    let right = &fault.recording.as_ref()?.frames[turn];
    Some([right.counterpart(*step, &recording.frames[turn])?, &right.steps[*step]])
}

/// What the rules do up to the step in which the two games part, and both boards there.
pub(super) fn parting(fault: &Fault) -> Option<Vec<Vec<Part>>> {
    let (other, turn) = fault.other_game.as_ref().zip(fault.turn)?;
    let Recording { frames, legend } = fault.recording.as_ref()?;
    let told = frames[turn].steps[..=other.step].iter().flat_map(Step::sentences);
    let [own, right] = text::compared(*legend, frames[turn - 1].state(), parting_steps(fault)?);
    let [own_title, title] = other.titles();
    Some(vec![
        vec![Heading(say!("check-turn-by-rules", turn)), List(told.cloned().collect())],
        vec![Boards([(own_title, own), (title, right)]), Sentence(text::key(*legend))],
    ])
}

/// The right game, up to the first wrong `turn`; or if that is not known, from its start.
pub(super) fn right_game(
    Recording { frames, legend }: &Recording,
    turn: Option<usize>,
) -> Vec<Part> {
    let end = turn.map_or(SHOWN_FRAMES, |turn| turn + 1).min(frames.len());
    let shown = &frames[end.saturating_sub(SHOWN_FRAMES)..end];
    let heading =
        if shown.len() == frames.len() { say!("check-game") } else { say!("check-game-part") };
    let mut lines = vec![text::key(*legend)];
    for frame in shown {
        lines.push(String::new());
        lines.extend(text::frame(*legend, frames[frame.turn.saturating_sub(1)].state(), frame));
    }
    vec![Heading(heading), Game(lines.join("\n"))]
}
