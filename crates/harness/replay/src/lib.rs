//! Showing a game turn by turn: as text, as JSON, or as a page. It sees a game only as a
//! [`Playback`], and knows no rules.

pub mod data;
mod excerpt;
pub mod html;
pub mod json;
mod legend;
mod recording;
mod replay;
mod scene;
pub mod text;

pub use excerpt::{Choice, Excerpt, Span};
pub use legend::Legend;
pub use recording::{Frame, Recording};
pub use replay::{Playback, Replay};
pub use scene::{Cell, Effects, Feature, Flag, Scene, Tone, grid_json, place_json};

static WORDS: puzzle_words::Catalogue = puzzle_words::catalogue!["trace", "page"];

#[test]
fn every_message_is_in_every_language() {
    puzzle_words::translations::assert_whole(&WORDS, "src", &[]);
}
