//! The judge's plain format: ASCII numbers, single spaces, and a line for each header and each row.
//!
//! Line ends, spaces at the end of a line and blank lines at the end of the input are free, as the
//! usual ways of reading input do not notice them.

use super::error::{Departure, Fault, InputError, Quote};
use super::puzzle::Format;

/// Names the first departure from the plain format in an input that is otherwise valid.
pub(super) fn check_layout(bytes: &[u8], format: &Format) -> Result<(), InputError> {
    let text = String::from_utf8_lossy(bytes);
    let (mut rows_left, mut cols) = (0, 0);
    for (line, number) in text.trim_ascii_end().lines().zip(1..) {
        let words: Vec<_> = line.trim_end_matches(' ').split(' ').collect();
        let values: Vec<i32> = words.iter().map_while(|word| word.parse().ok()).collect();
        let expected = if rows_left == 0 { format.header.len() } else { cols };
        let is_plain = values.iter().map(i32::to_string).eq(words.iter().copied());
        let found = if number == 1 && puzzle_text::has_byte_order_mark(bytes) {
            Departure::ByteOrderMark
        } else if line.trim().is_empty() {
            Departure::BlankLine
        } else if !is_plain
            && line.split_whitespace().all(|word| word.parse::<i32>().is_ok())
            && words.len() > values.len()
        {
            Departure::Spacing(Quote::of(line))
        } else if !is_plain || values.len() != expected {
            Departure::Other(Quote::of(line))
        } else {
            match rows_left {
                0 => (rows_left, cols) = (values[format.rows], values[format.cols] as usize),
                _ => rows_left -= 1,
            }
            continue;
        };
        return Err(Fault::NotPlain { found, numbers: expected }.at(number));
    }
    Ok(())
}
