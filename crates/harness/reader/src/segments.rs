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
    rest_of_line: &'a str,
    later_lines: &'a str,
    line: u32,
    /// Whether `//` or `#` has come on this line.
    is_in_comment: bool,
}

impl<'a> Segments<'a> {
    pub(crate) fn new(text: &'a str, line: u32) -> Self {
        Self { rest_of_line: "", later_lines: text, line: line - 1, is_in_comment: false }
    }

    fn begin_line(&mut self) {
        let text = self.later_lines;
        let end = text.bytes().position(|byte| matches!(byte, b'\n' | b'\r'));
        let (line, rest) = text.split_at(end.unwrap_or(text.len()));
        self.rest_of_line = line;
        self.later_lines = rest.strip_prefix("\r\n").or(rest.get(1..)).unwrap_or_default();
        self.line += 1;
        self.is_in_comment = false;
    }
}

impl<'a> Iterator for Segments<'a> {
    type Item = Segment<'a>;

    fn next(&mut self) -> Option<Segment<'a>> {
        while self.rest_of_line.is_empty() {
            if self.later_lines.is_empty() {
                return None;
            }
            self.begin_line();
        }
        let (text, rest) = split(self.rest_of_line);
        self.rest_of_line = rest;
        let inside = text.trim_ascii();
        self.is_in_comment |= inside.starts_with('#') || inside.starts_with("//");
        // `/*` alone opens a block of lines, which is as good as any other place for a case.
        let is_comment = self.is_in_comment || (inside.starts_with("/*") && inside.ends_with("*/"));
        Some(Segment { text, line: self.line, is_comment })
    }
}

/// The first segment of `line`, and the rest.
fn split(line: &str) -> (&str, &str) {
    let bytes = line.as_bytes();
    let marker = bytes.iter().take_while(|byte| b" \t/#*".contains(byte)).count();
    for at in marker..bytes.len() {
        let break_length = match bytes[at..] {
            [b'\\', b'n' | b'r', ..] => Some(2),
            [b'/', b'/' | b'*', ..] => Some(0),
            [b'#', b' ', ..] if bytes[at - 1].is_ascii_whitespace() => Some(0),
            [b'<', ..] => tag_length(&line[..at], &line[at + 1..]),
            _ => None,
        };
        if let Some(length) = break_length {
            return (&line[..at], &line[at + length..]);
        }
    }
    (line, "")
}

/// The length of the HTML tag whose `<` stands between `before` and `after`. `vector<int>` has no
/// tag. Nor has `<a 1 2>`, lest its numbers be lost.
fn tag_length(before: &str, after: &str) -> Option<usize> {
    let (inside, rest) = after.split_at(after.find(['<', '>'])?);
    let is_letter = |c: char| c.is_ascii_alphabetic();
    let is_generic = before.ends_with(is_letter) && !inside.starts_with(['/', 'b']);
    let has_name = inside.trim_start_matches('/').starts_with(is_letter);
    let has_number = inside.split([' ', ',']).any(|word| word.parse::<u32>().is_ok());
    (rest.starts_with('>') && has_name && !is_generic && !has_number).then_some(inside.len() + 2)
}
