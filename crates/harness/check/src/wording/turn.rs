//! The first wrong turn: what is wrong in it, and its pictures in text.

use puzzle_replay::Part::{Cell, Place};
use puzzle_replay::{Difference, Fact, Recording, Step, text};
use puzzle_rules::Named;
use puzzle_words::say;

use super::Part::{self, Boards, Game, Heading, List, Sentence};
use super::ReportWriter;
use crate::choices::{Detour, choice_words};
use crate::findings::{Fault, OtherGame};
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
        let Some(turn) = fault.turn else { return Vec::new() };
        let variables = fault.variables.join(", ");
        let sentences = match fault.parting() {
            Some((own, right, _)) if !own.is_model => return self.wrong_state(fault, right, turn),
            Some(_) => [say!("check-first-wrong", turn)]
                .into_iter()
                .chain(model_difference(fault))
                .collect(),
            None if variables.is_empty() => vec![say!("check-first-wrong-result", turn)],
            None => vec![say!("check-first-wrong-answer", turn, variables)],
        };
        sentences.into_iter().map(Sentence).collect()
    }

    /// What the program chose, the first few wrong parts of its state, and the write behind them.
    fn wrong_state(&self, fault: &Fault, right: &Recording, turn: usize) -> Vec<Part> {
        let mut parts =
            Vec::from_iter(fault.choice.as_ref().map(|detour| self.wrong_choice(detour, turn)));
        for wrong in fault.differences.iter().take(TOLD_DIFFERENCES) {
            parts.extend([should(wrong.difference, right, turn), has(wrong)].map(Sentence));
        }
        if let Some(Write { cell, before, after, stack }) = &fault.write {
            parts.extend(self.stack(say!("state-write", cell, before, after), stack));
        }
        if let Some((cell, number)) = fault.negative_cell {
            parts.push(Sentence(say!("state-negative", cell, number)));
        }
        if right.frames.iter().any(|frame| !frame.state().pieces.is_empty()) {
            parts.push(Sentence(say!("state-only-from", variables = fault.variables.join(", "))));
        }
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
}

/// What a part should be after `turn` of the `right` game.
fn should(Difference { part, expected, .. }: Difference, right: &Recording, turn: usize) -> String {
    let legend = &right.legend;
    let before = right.frames[turn - 1].state();
    match (part, expected) {
        (Place(piece), Fact::Place(None)) => {
            say!("state-should-be-gone", turn, piece = piece.said(legend))
        }
        (Place(piece), _) => say!("state-should-be-at", turn, piece = piece.said(legend), expected),
        (Cell(board, cell), _) if before.boards[0].0 == board => {
            let was = before.boards[0].1[cell];
            let change = if expected == Fact::Number(was) {
                say!("state-should-stay", turn, cell, was)
            } else {
                say!("state-should-go", turn, cell, was, expected)
            };
            let part = right.part_of(cell, turn).map(|sign| legend.name(legend.signs[sign].id));
            part.map_or(change.clone(), |part| say!("state-cells-part", change, part))
        }
        _ => say!("state-should-be", turn, what = part.said(legend), expected),
    }
}

/// What the program's variable has for it.
fn has(WrongPart { difference, variable, is_unordered }: &WrongPart) -> String {
    let &Difference { part, expected, actual } = difference;
    match (expected, actual) {
        (_, Fact::Place(None)) if *is_unordered => say!("state-lacks", variable),
        (_, Fact::Place(None)) => say!("state-has-gone", variable),
        (Fact::Place(None), _) => say!("state-has-in-play", variable),
        // A program may have a mark of its own in such a cell, or no entry.
        (_, Fact::Number(0)) if matches!(part, Cell(..)) => say!("state-has-none", variable),
        (_, Fact::Place(_)) if *is_unordered => say!("state-has-one-at", variable, actual),
        (_, Fact::Place(_)) => say!("state-has-at", variable, actual),
        (_, Fact::Number(_)) => say!("state-has", variable, actual),
    }
}

/// The first thing in which a model is unlike the right game.
fn model_difference(fault: &Fault) -> Option<String> {
    let (model, ..) = fault.parting()?;
    let [own, right] = parting_steps(fault)?;
    let &Difference { part, expected, actual } = right.state.differences(&own.state).first()?;
    Some(say!("check-model-differs", what = part.said(&model.recording.legend), expected, actual))
}

/// The step in which the other game parts from the right one, in each of the two.
fn parting_steps(fault: &Fault) -> Option<[&Step; 2]> {
    let (OtherGame { recording, step, .. }, right, turn) = fault.parting()?;
    let right = &right.frames[turn];
    Some([right.counterpart(*step, &recording.frames[turn])?, &right.steps[*step]])
}

/// What the rules do up to the step in which the two games part, and both boards there.
pub(super) fn parting(fault: &Fault) -> Option<Vec<Vec<Part>>> {
    let (other, Recording { frames, legend }, turn) = fault.parting()?;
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
        let before = frames[frame.turn.saturating_sub(1)].state();
        lines.extend(text::turn(*legend, before, frame, text::Medium::Terminal));
    }
    vec![Heading(heading), Game(lines.join("\n"))]
}
