//! Showing a game turn by turn: as text, as JSON, or as a page. It sees a game only as its
//! [`Frame`]s, and knows no rules.
//!
//! | Word | Is |
//! |---|---|
//! | [`Snapshot`] | A state, as boards, pieces and tallies |
//! | [`Sign`] | A kind of thing that is drawn, with its entry in the legend |
//! | [`Step`] | A part of a turn: the state that it leaves, and what a [`Story`] tells of it |
//! | [`Frame`] | A turn, as its steps |
//! | Picture | A step beside the state before it, which shows who moved, changed or left |
//! | [`Difference`] | One thing in which two games' states are unlike |

pub mod data;
mod difference;
mod excerpt;
mod game;
pub mod html;
pub mod json;
mod picture;
mod sign;
mod snapshot;
mod story;
pub mod text;

pub use difference::{Difference, Fact, Part};
pub use excerpt::Excerpt;
pub use game::{Frame, Recording};
pub use json::{grid_json, place_json};
pub use sign::{Legend, Look, Sign, Tone};
pub use snapshot::{Name, Piece, Snapshot};
pub use story::{Step, Story};

static WORDS: puzzle_words::Catalogue = puzzle_words::catalogue!["trace", "page"];

#[test]
fn every_message_is_in_every_language() {
    let labels: Vec<_> = html::labels().map(|(_, label)| label).collect();
    puzzle_words::translations::assert_whole(&WORDS, "src", &labels);
}
