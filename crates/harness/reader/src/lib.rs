//! From bytes, as people save and paste them, to the numbers of a puzzle's cases.
//!
//! A *row* is a run of numbers with only separators between them. It is *bare* if it stands on a
//! line of its own, and *embedded* if it stands among text, as in `answer: 9` or `dx = [0, 1]`. The
//! *header* is the first line of a case. A case is *in lines* if each row is one of the judge's
//! lines, and *wrapped* if not.
//!
//! | Step | Modules |
//! |---|---|
//! | Take off the wrapping: encoding, comment markers, strings, HTML and arrays | `text`, `segments`, `rows`, `words` |
//! | Tell what the text beside a row says of it | `label`, `vocabulary` |
//! | Give rows to the puzzle's own `read` | `format`, `attempt`, `cases`, `failure`, and `plain` for speed |
//! | Sort the rows into cases, a count and answers | `outline`, `count`, `margin` |
//! | Once the cases are solved, compare those answers | `pasted`, `answers` |
//!
//! Two rules settle what is left. Rows that read as a whole case are a case, whatever their title
//! says. Where two readings are possible, the input is refused, and the message names both.

mod answers;
mod attempt;
mod cases;
mod count;
mod error;
mod failure;
mod format;
mod label;
mod margin;
mod outline;
mod pasted;
mod plain;
mod rows;
mod segments;
mod text;
mod vocabulary;
mod words;

pub use self::error::ReadError;
pub use self::format::{Format, describe, meaning, reason};
pub use self::pasted::Pasted;
pub use self::text::Text;

static WORDS: puzzle_words::Catalogue = puzzle_words::catalogue!["input"];

#[test]
fn every_message_is_in_every_language() {
    puzzle_words::translations::assert_whole(&WORDS, "src", &[]);
}
