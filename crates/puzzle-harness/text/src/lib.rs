//! Other people's text: how their bytes become text, and how that text is made safe to show.

mod decode;
mod read;
mod show;

pub use decode::{as_judge_sends, decode, has_byte_order_mark, is_mixed};
pub use read::{MAX_BYTES, read, read_file};
pub use show::{path_name, quoted, visible};
