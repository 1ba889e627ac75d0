//! From text to lines of words, without comment markers and odd spaces.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use super::plain;
use crate::words::quoted;

/// The lines of a text that hold anything but spaces and markers.
#[derive(Clone)]
pub(super) struct Lines<'a> {
    rest: &'a str,
    /// The number of the line at which `rest` begins.
    number: usize,
}

pub(super) struct Line<'a> {
    pub(super) number: usize,
    /// The line as it was written.
    pub(super) raw: &'a str,
    text: Cow<'a, str>,
    /// Where the markers end in `text`, and where a closing marker or a remark begins.
    body: std::ops::Range<usize>,
}

impl<'a> Lines<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { rest: text, number: 1 }
    }

    /// The fast path. If the next line is `count` plain numbers within `range`, appends them to
    /// `numbers` and returns the line's number. Otherwise it changes nothing.
    #[inline]
    pub(super) fn take_plain(
        &mut self,
        count: usize,
        range: &RangeInclusive<i32>,
        numbers: &mut Vec<i32>,
    ) -> Option<usize> {
        let before = numbers.len();
        numbers.resize(before + count, 0);
        let Some(length) = plain::row(self.rest.as_bytes(), range, &mut numbers[before..]) else {
            numbers.truncate(before);
            return None;
        };
        self.rest = &self.rest[length..];
        self.number += 1;
        Some(self.number - 1)
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        while !self.rest.is_empty() {
            let is_end = |c| matches!(c, '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}');
            let (raw, rest) = self.rest.split_at(self.rest.find(is_end).unwrap_or(self.rest.len()));
            self.rest = rest.strip_prefix("\r\n").or(rest.strip_prefix(is_end)).unwrap_or(rest);
            self.number += 1;
            if !raw.is_empty() {
                let line = Line::new(self.number - 1, raw);
                if !line.body.is_empty() {
                    return Some(line);
                }
            }
        }
        None
    }
}

impl<'a> Line<'a> {
    pub(super) fn new(number: usize, raw: &'a str) -> Self {
        let text = normalize(raw);
        let opened = strip_opening(&text);
        let start = text.len() - opened.len();
        Self { number, raw, body: start..start + strip_closing(opened).len(), text }
    }

    /// The line without its markers.
    pub(super) fn body(&self) -> &str {
        &self.text[self.body.clone()]
    }

    /// What stands before the body, such as `// `. The opening of a block of lines does not count.
    pub(super) fn marker(&self) -> &str {
        let marker = self.text[..self.body.start].trim_start_matches(is_padding);
        let opens = |(open, close)| marker.starts_with(open) && !self.text.contains(close);
        if [("/*", "*/"), ("<!--", "-->")].into_iter().any(opens) { "" } else { marker }
    }

    /// The complaint about the first word that is not a whole number, if there is one.
    pub(super) fn non_number(&self) -> Option<String> {
        let word = self.words().find(|word| self.value(word).is_none())?;
        let grouped = self
            .body()
            .split_whitespace()
            .find(|text| text.split(',').skip(1).any(|group| group.trim_matches('"').len() == 3));
        Some(match grouped.filter(|_| word.bytes().all(|b| b.is_ascii_digit() || b <= b' ')) {
            Some(text) => format!("{} seems to have a thousands comma", quoted(text)),
            None => format!("{} is not a whole number", quoted(word)),
        })
    }

    /// The cells of the line. Only one kind of separator counts, so that `1,000 5` is not three.
    pub(super) fn words(&self) -> impl Iterator<Item = &str> + Clone {
        let body = self.body();
        let separator = [';', ','].into_iter().find(|&c| body.contains(c));
        let words = body.split(move |c: char| separator.map_or(c.is_whitespace(), |s| c == s));
        let words = words.filter(move |word| separator.is_some() || !word.is_empty());
        words.map(|word| word.trim().trim_matches('"'))
    }

    /// The value of one of the line's words, if it is a whole number. One too large for an `i32`
    /// becomes the nearest that is not.
    pub(super) fn value(&self, word: &str) -> Option<i32> {
        let digits = word.strip_prefix(['+', '-']).unwrap_or(word);
        // The `000` of `1,000` is not a cell.
        let grouped = digits.len() == 3 && digits.starts_with('0') && self.body().contains(',');
        let whole = !digits.is_empty() && digits.bytes().all(|b| b.is_ascii_digit()) && !grouped;
        whole.then(|| {
            word.parse().unwrap_or(if word.starts_with('-') { i32::MIN } else { i32::MAX })
        })
    }
}

fn is_padding(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '"')
}

/// Turns full-width forms into ASCII. Zero-width characters part the cells of a line that has no
/// other separator, and are dropped from any other.
fn normalize(raw: &str) -> Cow<'_, str> {
    // Control-Z ends a file that `copy` made on Windows.
    let raw = raw.trim_end_matches('\u{1a}');
    if raw.is_ascii() {
        return raw.into();
    }
    let is_hidden =
        |c| matches!(c, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{180e}' | '\u{ad}');
    let is_parted = raw.trim_matches(|c| is_padding(c) || is_hidden(c)).contains(is_padding);
    let plain = raw.chars().filter(|&c| !(is_parted && is_hidden(c))).map(|c| match c {
        '\u{ff01}'..='\u{ff5e}' => char::from((c as u32 - 0xfee0) as u8),
        '\u{2212}' => '-',
        _ if is_hidden(c) || c == '\u{3164}' => ' ',
        _ => c,
    });
    plain.collect::<String>().into()
}

fn strip_opening(mut text: &str) -> &str {
    loop {
        text = text.trim_start_matches(|c| {
            is_padding(c) || matches!(c, '#' | '/' | '*' | '%' | '>' | '\'' | '`')
        });
        // `--5` and `~5` are damaged cells.
        let rest = text.trim_start_matches(['-', '~']);
        let is_marker = text.starts_with("--") || text.starts_with('~');
        let rest =
            Some(rest).filter(|rest| is_marker && !rest.starts_with(|c: char| c.is_ascii_digit()));
        match text.strip_prefix("<!--").or(rest) {
            Some(rest) => text = rest,
            None => return text,
        }
    }
}

fn strip_closing(mut text: &str) -> &str {
    if text.starts_with(|c: char| c.is_ascii_digit()) && text.contains(['/', '#']) {
        for remark in ["//", "/*", " # ", "\t# "] {
            text = text.split(remark).next().unwrap_or(text);
        }
    }
    loop {
        text = text.trim_end_matches(|c| is_padding(c) || matches!(c, '\'' | '`'));
        match text.strip_suffix("*/").or(text.strip_suffix("-->")) {
            Some(rest) => text = rest.trim_end_matches('*'),
            None => return text,
        }
    }
}
