//! Finds runs of numbers in a segment. A word that is nearly a number, such as `2.5` or the letter
//! `O`, stays in its run, so that it is refused there and not skipped as text.

use std::ops::Range;

/// The first run in `text` from byte `from` on, and how many words it has.
pub(crate) fn find_run(text: &str, from: usize) -> Option<(Range<usize>, usize)> {
    let mut words = std::iter::successors(next_word(text, from), |word| next_word(text, word.end));
    let mut next = words.next();
    while let Some(first) = next {
        next = words.next();
        if !could_be_number(text, &first) || is_ordinal(text, &first) {
            continue;
        }
        let mut last = first.clone();
        let mut length = 1;
        let mut has_whole = value(&text[first.clone()]).is_some();
        while let Some(word) =
            next.take_if(|word| could_be_number(text, word) && are_in_one_run(text, &last, word))
        {
            has_whole = has_whole || value(&text[word.clone()]).is_some();
            (last, next) = (word, words.next());
            length += 1;
        }
        if has_whole {
            return Some((first.start..last.end, length));
        }
    }
    None
}

/// The first word of a run, and the rest from its second word on.
pub(crate) fn split_first(run: &str) -> (&str, &str) {
    let (word, rest) = run.split_at(run.bytes().position(is_between_words).unwrap_or(run.len()));
    (
        word.trim_end_matches('\''),
        rest.trim_start_matches(|c| is_between_words(c as u8) || c == '\''),
    )
}

/// The words of a run.
pub(crate) fn words(mut run: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let word;
        (word, run) = split_first(run);
        Some(word).filter(|word| !word.is_empty())
    })
}

/// The value of a word that is a whole number. One too large for an `i32` becomes the nearest that
/// is not.
pub(crate) fn value(word: &str) -> Option<i32> {
    word.parse().ok().or_else(|| {
        let digits = word.strip_prefix(['+', '-']).unwrap_or(word);
        let is_whole = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
        is_whole.then_some(if word.starts_with('-') { i32::MIN } else { i32::MAX })
    })
}

/// Whether a comma in `run` groups digits and parts no cells, as in `5,000` or `1,200 7`.
pub(crate) fn has_thousands_comma(run: &str) -> bool {
    let groups = run.split(',').skip(1).filter_map(|after| after.split(' ').next());
    let mut groups = groups.filter(|group| group.len() == 3 && value(group).is_some()).peekable();
    let is_parted_by_spaces = || run.split(',').any(|cell| cell.trim().contains([' ', '\t']));
    groups.peek().is_some() && (is_parted_by_spaces() || groups.any(|group| group.starts_with('0')))
}

fn is_between_words(byte: u8) -> bool {
    byte.is_ascii_whitespace() || matches!(byte, b',' | b';' | b'"')
}

/// The next stretch of ASCII letters, digits and the signs that may be in a damaged number.
fn next_word(text: &str, from: usize) -> Option<Range<usize>> {
    let bytes = text.as_bytes();
    let is_digit_at = |at: usize| bytes.get(at).is_some_and(u8::is_ascii_digit);
    let is_in_word = |&at: &usize| match bytes[at] {
        b'_' | b'?' => true,
        b'+' | b'-' => {
            is_digit_at(at + 1) || (bytes.get(at + 1) == Some(&b'-') && is_digit_at(at + 2))
        }
        b'.' => is_digit_at(at + 1),
        b'\'' | b'/' | b':' => at > 0 && is_digit_at(at - 1) && is_digit_at(at + 1),
        byte => byte.is_ascii_alphanumeric(),
    };
    let start = (from..bytes.len()).find(is_in_word)?;
    Some(start..(start..bytes.len()).find(|at| !is_in_word(at)).unwrap_or(bytes.len()))
}

fn could_be_number(text: &str, word: &Range<usize>) -> bool {
    let after = &text[word.end..];
    match text.as_bytes()[word.clone()] {
        [b'O' | b'o' | b'l' | b'?'] => {
            !after.trim_start_matches([' ', '"']).starts_with(['=', ':'])
        }
        [b'0'..=b'9' | b'+' | b'-' | b'.', ..] => !after.starts_with('%'),
        _ => false,
    }
}

/// Whether `word` only numbers something, as in `Case 2:`, `[2]:` or `map[2][4]`.
fn is_ordinal(text: &str, word: &Range<usize>) -> bool {
    let (before, after) = (&text[..word.start], &text[word.end..]);
    let is_name = |name: &str| name.ends_with(|c: char| c.is_ascii_alphanumeric() || c == ']');
    let is_index = after.starts_with(']') && before.strip_suffix('[').is_some_and(is_name);
    is_index || after.trim_start_matches([']', ' ']).starts_with(':')
}

/// Whether only separators stand between two words, and the quotes of single cells: `"1", "0"`.
fn are_in_one_run(text: &str, first: &Range<usize>, second: &Range<usize>) -> bool {
    const QUOTES: [char; 2] = ['"', '\''];
    let mut gap = &text[first.end..second.start];
    if gap == " " {
        return true;
    }
    if text[..first.start].ends_with(QUOTES) {
        gap = gap.strip_prefix(QUOTES).unwrap_or(gap);
    }
    if text[second.end..].starts_with(QUOTES) {
        gap = gap.strip_suffix(QUOTES).unwrap_or(gap);
    }
    !gap.is_empty() && gap.bytes().all(|byte| is_between_words(byte) && byte != b'"')
}
