//! The turns of a counter-example that matter, drawn as text.

use puzzle_replay::{Recording, text};
use puzzle_words::say;

use super::Part::{self, Boards, Game, Heading, Sentence, Turn};
use crate::findings::Divergence;

/// How many boards of the right game a report shows.
const SHOWN_FRAMES: usize = 3;

/// The turn in which two games part: what the rules do in it, and both boards.
pub(super) fn divergence(
    recording: &Recording,
    Divergence { turn, frames, .. }: &Divergence,
) -> Vec<Vec<Part>> {
    let (scene, by_rules) = (&frames[*turn].scene, &recording.frames[*turn].scene);
    let boards = [(say!("check-as-it-acts"), scene), (say!("check-by-rules"), by_rules)];
    let boards = boards.map(|(title, scene)| (title, text::board(scene, &recording.legend, false)));
    vec![
        vec![Heading(say!("check-games-part", turn)), Turn(by_rules.sentences.clone())],
        vec![Boards(boards), Sentence(text::key(&recording.legend))],
    ]
}

/// The right game, up to the first wrong `turn` or else to its end.
pub(super) fn right_game(recording: &Recording, turn: Option<usize>) -> Vec<Part> {
    let end = recording.frames.len().min(turn.map_or(usize::MAX, |turn| turn + 1));
    let frames = &recording.frames[end.saturating_sub(SHOWN_FRAMES)..end];
    let heading = if frames.len() == recording.frames.len() {
        say!("check-game")
    } else {
        say!("check-game-part")
    };
    let frames = frames
        .iter()
        .map(|frame| format!("\n\n{}", text::frame(frame, &recording.legend, true).trim_end()));
    vec![Heading(heading), Game(text::key(&recording.legend) + &frames.collect::<String>())]
}
