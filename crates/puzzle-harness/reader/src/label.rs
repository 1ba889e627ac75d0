//! Tells text that can be skipped from what could be a damaged row.

use std::ops::Range;

use super::puzzle::Format;
use super::runs;

/// Whether `c` is a digit, or could be typed for one.
fn is_lookalike(c: char) -> bool {
    matches!(c, '0'..='9' | 'O' | 'o' | 'l' | 'I')
}

/// The quick test that most of a page passes: it has a word, and no digit.
pub(super) fn is_prose(body: &str) -> bool {
    let is_letter = |c: char| c.is_alphabetic() && !is_lookalike(c);
    let is_word = |word: &str| word.len() > 1 && word.contains(is_letter);
    !body.bytes().any(|byte| byte.is_ascii_digit()) && body.split_whitespace().any(is_word)
}

/// The quick test for the rest of a page: each number has a word before it, and none is assigned.
pub(super) fn is_sentence(body: &str) -> bool {
    let mut done = 0;
    let follows_word = |numeral: Range<usize>| {
        let gap = &body[std::mem::replace(&mut done, numeral.end)..numeral.start];
        gap.ends_with(' ') && is_prose(gap)
    };
    !body.bytes().any(|byte| matches!(byte, b':' | b'=' | b'\\' | b'<'))
        && runs::numerals(body).all(follows_word)
        && done > 0
}

/// Whether a line has a size such as `512 MB` or a rate such as `33.1%`, as a judge's table of
/// limits and statistics does.
pub(super) fn is_statistic(body: &str) -> bool {
    const UNITS: [&str; 6] = ["KB", "MB", "GB", "KiB", "MiB", "megabytes"];
    runs::numerals(body).any(|numeral| {
        let (before, after) = (&body[..numeral.start], body[numeral.end..].trim_start());
        let is_unit =
            |unit: &str| after.get(..unit.len()).is_some_and(|it| it.eq_ignore_ascii_case(unit));
        (before.ends_with('.') && after.starts_with('%')) || UNITS.into_iter().any(is_unit)
    })
}

/// What follows a notebook's `In [1]:`, `Out[1]:` or `[1]:`, if `body` starts with one.
pub(super) fn after_prompt(body: &str) -> Option<&str> {
    let rest = body.strip_prefix("In").or(body.strip_prefix("Out")).unwrap_or(body);
    let rest = rest.trim_start().strip_prefix('[')?;
    let rest = rest.trim_start_matches(|c: char| c.is_ascii_digit() || c == ' ');
    Some(rest.strip_prefix("]:")?.trim_start())
}

/// Whether a line that is not all numbers could still be a damaged row or header.
///
/// `예제 입력 1`, `2023. 4. 9.`, `3 ≤ N, M ≤ 15` and `dx = [0, 1, 0]` are labels. `1 0 O 1`,
/// `8 abc 10 13`, `1x101` and `O O O` are not.
pub(super) fn could_be_row(body: &str, format: &Format) -> bool {
    let body = after_prompt(body).unwrap_or(body);
    let is_name = |start: &str| start.chars().all(|c| c.is_ascii_alphabetic() && !is_lookalike(c));
    if body.get(..2).is_some_and(is_name) && body.contains(['(', '[', '{']) {
        return false;
    }
    let tokens = body.split(|c: char| {
        c.is_whitespace() || matches!(c, ',' | ';' | '|' | '[' | ']' | '{' | '}' | '"')
    });
    let tokens = tokens.filter(|token| !token.is_empty());
    let (mut numbers, mut cells, mut letters, mut words, mut run) = (0, 0, 0, 0, 0);
    for token in tokens.clone() {
        let is_cell = token.parse().is_ok_and(|n| format.cell.limit.contains(&n));
        let digits = token.trim_start_matches(['-', '+']).replacen('.', "0", 1);
        run = if is_cell { run + 1 } else { 0 };
        cells += usize::from(is_cell);
        if run == 3 {
            return true;
        } else if digits.chars().all(is_lookalike) && !token.ends_with('.') {
            numbers += usize::from(token.contains(is_lookalike));
        } else if token.len() == 1 && token != "/" {
            letters += usize::from(token.contains(char::is_alphabetic) || token == "?");
        } else if !could_be_packed(token, format) {
            words += usize::from(token.contains(char::is_alphanumeric) || token == "/");
        }
    }
    let mut packed = tokens.filter(|token| could_be_packed(token, format));
    match words {
        _ if ["≤", "≥", "<=", ">="].iter().any(|sign| body.contains(sign)) => false,
        0 => numbers >= 2 || (numbers == 1 && letters >= 2) || packed.next().is_some(),
        _ => cells > words || packed.any(|row| body.starts_with(row) && row.parse::<f64>().is_ok()),
    }
}

/// Whether a line has as many words as a row, and too many of them begin like numbers.
pub(super) fn has_row_shape<'a>(words: impl Iterator<Item = &'a str> + Clone, cols: usize) -> bool {
    let is_numeric = |word: &&str| word.starts_with(|c: char| c.is_ascii_digit());
    let starts_so = words.clone().next().is_some_and(|w| is_numeric(&w) && !w.ends_with('.'));
    let is_ascii = words.clone().all(str::is_ascii);
    starts_so
        && is_ascii
        && words.clone().count() == cols
        && 2 * words.filter(is_numeric).count() >= cols
}

/// Whether `token` could be a row without spaces, perhaps with a wrong character or two.
pub(super) fn could_be_packed(token: &str, format: &Format) -> bool {
    let is_cell = |c: char| c.to_digit(10).is_some_and(|n| format.cell.limit.contains(&(n as i32)));
    let cells = token.chars().filter(|&c| is_cell(c) || c == 'O').count();
    let others = token.chars().count() - cells;
    let is_numeral = token.starts_with('(') || token.ends_with(['.', ')', ':', '번']);
    format.can_pack() && !is_numeral && cells + others >= 3 && cells >= 2 * others && others <= 2
}
