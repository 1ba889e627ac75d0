//! Lines, and the parts of a line that stand for lines:
//!
//! ```text
//! s = "2 2 1\n5 0\n0 7"  # sample    →    s = "2 2 1 │ 5 0 │ 0 7" │ # sample
//! <p>2 2 1<br>5 0</p>                →    2 2 1 │ 5 0
//! ```

/// A line, or a part of one that ends at `\n`, at an HTML tag or where a comment begins.
#[derive(Clone, Copy, Default)]
pub(crate) struct Segment<'a> {
    pub(crate) text: &'a str,
    /// The number of its line, from 1.
    pub(crate) line: u32,
    pub(crate) is_comment: bool,
}

#[derive(Clone, Copy)]
pub(crate) struct Segments<'a> {
    rest: &'a str,
    line: u32,
    /// Whether `//` or `#` has come on this line.
    is_in_comment: bool,
}

impl<'a> Segments<'a> {
    pub(crate) fn new(text: &'a str, line: u32) -> Self {
        Self { rest: text, line, is_in_comment: false }
    }
}

impl<'a> Iterator for Segments<'a> {
    type Item = Segment<'a>;

    fn next(&mut self) -> Option<Segment<'a>> {
        let [text, divider, rest] = split(self.rest)?;
        let inside = text.trim_ascii();
        self.is_in_comment |= inside.starts_with('#') || inside.starts_with("//");
        // `/*` alone opens a block of lines, which is as good as any other place for a case.
        let is_comment = self.is_in_comment || (inside.starts_with("/*") && inside.ends_with("*/"));
        let segment = Segment { text, line: self.line, is_comment };
        self.rest = rest;
        if divider.starts_with(['\n', '\r']) {
            *self = Self::new(rest, self.line + 1);
        }
        Some(segment)
    }
}

/// The first segment of `text`, what divides it from the rest, and the rest.
fn split(text: &str) -> Option<[&str; 3]> {
    let bytes = text.as_bytes();
    let marker = bytes.iter().take_while(|byte| b" \t/#*".contains(byte)).count();
    for at in marker..bytes.len() {
        let divider_length = match bytes[at..] {
            [b'\r', b'\n', ..] | [b'\\', b'n' | b'r', ..] => Some(2),
            [b'\r' | b'\n', ..] => Some(1),
            [b'/', b'/' | b'*', ..] => Some(0),
            [b'#', b' ', ..] if bytes[at - 1].is_ascii_whitespace() => Some(0),
            [b'<', ..] => tag_length(&text[..at], &text[at + 1..]),
            _ => None,
        };
        if let Some(length) = divider_length {
            return Some([&text[..at], &text[at..at + length], &text[at + length..]]);
        }
    }
    (!text.is_empty()).then_some([text, "", ""])
}

/// The length of the HTML tag whose `<` stands between `before` and `after`. `vector<int>` has no
/// tag. Nor has `<a 1 2>`, lest its numbers be lost.
fn tag_length(before: &str, after: &str) -> Option<usize> {
    let (inside, rest) = after.split_at(after.find(['<', '>', '\n', '\r'])?);
    let is_letter = |c: char| c.is_ascii_alphabetic();
    let is_generic = before.ends_with(is_letter) && !inside.starts_with(['/', 'b']);
    let has_name = inside.trim_start_matches('/').starts_with(is_letter);
    let has_number = inside.split([' ', ',']).any(|word| word.parse::<u32>().is_ok());
    (rest.starts_with('>') && has_name && !is_generic && !has_number).then_some(inside.len() + 2)
}
