//! Other people's text: how their bytes become text, and how that text is made safe to show.

mod decode;
mod pattern;
mod read;
mod show;

pub use decode::{NotText, as_judge_sends, decode, decode_lossy, has_byte_order_mark};
pub use read::{MAX_BYTES, read, read_file, read_text};
pub use regex_lite::{Captures, Regex};
pub use show::{path_name, quoted, visible};
