//! Takes apart a line of code or markup, so that the rows in it become lines:
//!
//! ```text
//! s = "2 2 1\n5 0\n0 7"     →   s =  │ 2 2 1 │ 5 0 │ 0 7
//! {{5, 0}, {0, 7}};         →   5, 0 │ 0, 7
//! <p>2 2 1<br>5 0 / 0 7     →   2 2 1 │ 5 0 │ 0 7
//! ```

use super::line::{REMARKS, is_padding};

/// The text between two pieces of wrapping.
#[derive(Default)]
pub(super) struct Part {
    pub(super) text: String,
    /// Whether it ends as a line does, and not merely at a bracket or a quote.
    pub(super) ends_line: bool,
}

/// What stands at some place in a line. Each kind has its length in bytes.
enum Piece<'t> {
    /// It stands for this text.
    Text(usize, &'t str),
    LineEnd(usize),
    /// A bracket, a quote or a tag.
    Boundary(usize),
}

/// The quick test for whether [`split`] could change `body`.
pub(super) fn may_wrap(body: &str) -> bool {
    !body.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b' ' | b'\t' | b','))
}

pub(super) fn split(body: &str) -> Vec<Part> {
    let slashes_part_rows = body.contains(" / ");
    let (mut parts, mut part, mut at) = (Vec::<Part>::new(), Part::default(), 0);
    while at < body.len() {
        let (before, rest) = body.split_at(at);
        // In `{0, 7}, // the last row`, the remark belongs to the row.
        if REMARKS.iter().any(|remark| rest.starts_with(remark))
            && part.text.chars().all(is_padding)
            && let Some(row) = parts.last_mut()
            && row.text.trim_start().starts_with(|c: char| c.is_ascii_digit())
        {
            row.text += rest;
            break;
        }
        let (length, ends_line) = match piece(before, rest, slashes_part_rows) {
            Piece::Text(length, text) => {
                part.text += text;
                at += length;
                continue;
            }
            Piece::LineEnd(length) => (length, true),
            Piece::Boundary(length) => (length, false),
        };
        let text = std::mem::take(&mut part.text);
        parts.extend((!text.chars().all(is_padding)).then_some(Part { text, ends_line }));
        at += length;
    }
    parts.push(part);
    parts
}

/// The piece with which `rest` begins.
fn piece<'t>(before: &str, rest: &'t str, slashes_part_rows: bool) -> Piece<'t> {
    let is_digit = |c: char| c.is_ascii_digit();
    let (first, after) = rest.split_at(rest.chars().next().map_or(0, char::len_utf8));
    let literal = Piece::Text(first.len(), first);
    match first {
        "\\" if after.starts_with(['n', 'r']) => Piece::LineEnd(2),
        "\\" if after.starts_with('t') => Piece::Text(2, " "),
        "&" if after.starts_with("nbsp;") => Piece::Text("&nbsp;".len(), " "),
        "/" if after.starts_with(['/', '*']) => Piece::Text(2, &rest[..2]),
        "/" if slashes_part_rows => Piece::LineEnd(1),
        "<" => tag(after).map_or(literal, |inside| Piece::LineEnd(inside.len() + 2)),

        // An index or a size, as in `map[4][4]` or `(1)`, holds no row.
        "(" | "[" | "{" => match one_word(after, [')', ']', '}']) {
            Some(word) => Piece::Text(word.len() + 2, &rest[..word.len() + 2]),
            None => Piece::Boundary(1),
        },
        // Nor does the `1)` that numbers a case.
        ")" if before.len() <= 2 && after.starts_with(' ') => literal,
        "v" if after.starts_with("ec![") => Piece::Boundary("vec![".len()),
        ")" | "]" | "}" => Piece::Boundary(1),

        // `1'000` is one damaged cell.
        "\"" | "'" | "`" if before.ends_with(is_digit) && after.starts_with(is_digit) => literal,
        // The quotes of one cell, or of a key, only go.
        "\"" | "'" | "`" if after.starts_with(':') => Piece::Text(1, ""),
        "\"" | "'" | "`" => match one_word(after, ['"', '\'', '`']).filter(|it| !it.is_empty()) {
            Some(word) => Piece::Text(word.len() + 2, word),
            None => Piece::Boundary(1),
        },
        _ => literal,
    }
}

/// The letters and digits with which `text` begins, if one of `closers` comes right after them.
fn one_word(text: &str, closers: [char; 3]) -> Option<&str> {
    let (word, rest) = text.split_at(text.find(|c: char| !c.is_alphanumeric())?);
    rest.starts_with(closers).then_some(word)
}

/// The inside of the HTML tag whose `<` stands before `text`. One that has numbers in it is no tag,
/// lest they be lost with it.
fn tag(text: &str) -> Option<&str> {
    let (inside, rest) = text.split_at(text.find(['<', '>'])?);
    let has_name = inside.trim_start_matches('/').starts_with(|c: char| c.is_ascii_alphabetic());
    let has_number = inside.split([' ', ',']).any(|word| word.parse::<u32>().is_ok());
    (has_name && !has_number && rest.starts_with('>')).then_some(inside)
}
