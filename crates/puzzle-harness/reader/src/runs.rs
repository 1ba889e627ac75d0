//! Finds runs of numbers in text of any kind.

use std::ops::Range;

use super::puzzle::Format;

/// So many numbers in a row are worth a word, whatever they are. Code has lists of eight directions.
pub(super) const LONG_RUN: usize = 9;

/// Where each unbroken string of digits is.
pub(super) fn numerals(text: &str) -> impl Iterator<Item = Range<usize>> + Clone {
    let (bytes, mut at) = (text.as_bytes(), 0);
    std::iter::from_fn(move || {
        let start = at + bytes[at..].iter().position(u8::is_ascii_digit)?;
        at = start + bytes[start..].iter().take_while(|byte| byte.is_ascii_digit()).count();
        Some(start..at)
    })
}

/// Where each run is: from the start of a numeral to the end of the last that `joins` links to it.
/// `joins` is given the text between two numerals.
pub(super) fn runs(text: &str, joins: impl Fn(&str) -> bool) -> impl Iterator<Item = Range<usize>> {
    let mut numerals = numerals(text).peekable();
    std::iter::from_fn(move || {
        let mut run = numerals.next()?;
        while let Some(next) = numerals.next_if(|next| joins(&text[run.end..next.start])) {
            run.end = next.end;
        }
        Some(run)
    })
}

/// Whether `text`, which is about to be skipped, has numbers that could be meant as a case.
pub(super) fn could_hold_case(text: &str, format: &Format) -> bool {
    // Escapes and tags such as `\n` and `<br>` have up to two letters. A minus is in no case.
    let joins = |between: &str| {
        let letters = between.chars().filter(|c| c.is_alphabetic()).count();
        let is_wrapping = letters == 0 || (letters <= 2 && between.contains(['\\', '<']));
        is_wrapping && !between.ends_with(['-', '.'])
    };
    runs(text, joins).any(|run| {
        let run = &text[run];
        let count = numerals(run).take(LONG_RUN).count();
        count == LONG_RUN || (count > format.header.len() && has_small_case(run, format))
    })
}

/// Whether a short run has a header somewhere, with enough cells after it.
fn has_small_case(run: &str, format: &Format) -> bool {
    let words: Vec<_> = numerals(run).map(|numeral| &run[numeral]).collect();
    let is_case = |words: &[&str]| {
        let (header, cells) = words.split_at_checked(format.header.len())?;
        let side = |field: usize| header[field].parse::<i32>().ok();
        let (rows, cols) = (side(format.rows)?, side(format.cols)?);
        let is_allowed = |field: usize, side| format.header[field].limit.contains(&side);
        let is_one_side = format.rows == format.cols;
        let is_board = rows.min(cols) > 1
            || (!is_one_side && is_allowed(format.rows, rows) && is_allowed(format.cols, cols));
        let size = |word: &&str| if format.can_pack() { word.len() } else { 1 };
        let found: usize = cells.iter().map(size).sum();
        Some(is_board && found as i64 >= i64::from(rows) * i64::from(cols))
    };
    (0..words.len()).any(|start| is_case(&words[start..]) == Some(true))
}
