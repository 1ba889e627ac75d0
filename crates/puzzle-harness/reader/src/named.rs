//! Headers that give each number by its name: `N=4 M=4 K=1`, in any order, on one line or several.

use std::ops::Range;

use super::line::Line;
use super::lines::Lines;
use super::puzzle::Format;
use super::runs::numerals;

/// One `N = 4` or `"n": 4` in a text.
struct Assignment {
    /// The index in the header.
    field: usize,
    /// Where the name begins.
    start: usize,
    value: Range<usize>,
}

fn assignments(text: &str, format: &Format) -> impl Iterator<Item = Assignment> {
    numerals(text).filter_map(|value| {
        let before = text[..value.start].trim_end().strip_suffix(['=', ':'])?;
        let before = before.trim_end().trim_end_matches(['"', '\'']);
        let start = before.trim_end_matches(|c: char| c.is_ascii_alphabetic() || c == '_').len();
        let field =
            format.header.iter().position(|it| it.name.eq_ignore_ascii_case(&before[start..]))?;
        // Not the 1 of `K = 1e3`, `K = 1.5` or `K = 1,000`.
        let goes_on = match text.as_bytes()[value.end..] {
            [b'.' | b',', next, ..] => next.is_ascii_digit(),
            [next, ..] => next.is_ascii_alphabetic() || next == b'_',
            [] => false,
        };
        (!goes_on).then_some(Assignment { field, start, value })
    })
}

/// If a named header starts in `line`, takes any more `lines` that it covers, and returns the text of
/// them all with the header in the plain format, set off by line breaks.
pub(super) fn rewrite(line: &Line, lines: &mut Lines, format: &Format) -> Option<String> {
    let count = |line: &Line| assignments(line.body(), format).count();
    let mut named = Some(count(line)).filter(|&named| named > 0)?;
    let (mut text, mut ahead) = (line.body().to_owned(), lines.clone());
    while named < format.header.len() {
        let next = ahead.next().filter(|next| count(next) > 0)?;
        named += count(&next);
        text.extend([", ", next.body()]);
    }
    let (place, header) = header(&text, format)?;
    text.replace_range(place, &format!("<br>{header}<br>"));
    *lines = ahead;
    Some(text)
}

/// Where in `text` a named header is, and its numbers in the plain format.
fn header(text: &str, format: &Format) -> Option<(Range<usize>, String)> {
    let found: Vec<_> = assignments(text, format).take(format.header.len()).collect();
    // Only a separator and a type, as in `; int `, may stand between them. Not `K = 2 * 5`.
    let is_separator = |c: char| c.is_alphabetic() || c.is_whitespace() || ",;/\"'".contains(c);
    let between = |pair: &[Assignment]| &text[pair[0].value.end..pair[1].start];
    let place = found.first()?.start..found.last()?.value.end;
    let is_computed = text[place.end..].trim_start().starts_with(['*', '+', '^']);
    if is_computed || !found.windows(2).all(|pair| between(pair).chars().all(is_separator)) {
        return None;
    }
    let value = |field| found.iter().find(|it| it.field == field).map(|it| &text[it.value.clone()]);
    let values: Option<Vec<_>> = (0..format.header.len()).map(value).collect();
    Some((place, values?.join(" ")))
}
