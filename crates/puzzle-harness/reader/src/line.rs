//! One line as words, without comment markers, remarks and odd spaces.

use std::borrow::Cow;
use std::ops::Range;

use super::error::{BadWord, Quote};

/// What starts a remark after numbers.
pub(super) const REMARKS: [&str; 4] = ["//", "/*", " # ", "\t# "];

/// A line of the input, or a part of one that is read as a line.
#[derive(Clone)]
pub(super) struct Line<'a> {
    pub(super) number: usize,
    origin: Origin<'a>,
    text: Cow<'a, str>,
    /// Where the markers end in `text`, and where a closing marker or a remark begins.
    body: Range<usize>,
    has_comma: bool,
    has_semicolon: bool,
}

#[derive(Clone, Copy)]
enum Origin<'a> {
    /// A whole line, as it was written.
    Whole(&'a str),
    /// A part that ends as a line does, with `\n` or `<br>`.
    Escaped,
    /// Any other part.
    Fragment,
}

impl<'a> Line<'a> {
    pub(super) fn new(number: usize, raw: &'a str) -> Self {
        Self::of(number, Origin::Whole(raw), normalize(raw))
    }

    /// `text`, from this line's body, as a line with the same marker. `None` if it holds nothing.
    pub(super) fn part(&self, text: &str, ends_line: bool) -> Option<Self> {
        const LONGEST_MARKER: usize = 16;
        let origin = if ends_line { Origin::Escaped } else { Origin::Fragment };
        let marker = self.marker().chars().take(LONGEST_MARKER);
        let text: String = marker.chain(text.trim_start_matches(is_padding).chars()).collect();
        let part = Self::of(self.number, origin, text.into());
        let is_glue = |c: char| is_padding(c) || "+\\:=.".contains(c);
        (!part.body().chars().all(is_glue)).then_some(part)
    }

    fn of(number: usize, origin: Origin<'a>, text: Cow<'a, str>) -> Self {
        let opened = strip_opening(&text);
        let (start, body) = (text.len() - opened.len(), strip_closing(opened));
        let (has_comma, has_semicolon) = (body.contains(','), body.contains(';'));
        Self { number, origin, body: start..start + body.len(), text, has_comma, has_semicolon }
    }

    pub(super) fn is_part(&self) -> bool {
        !matches!(self.origin, Origin::Whole(_))
    }

    /// Whether this is a part that no one meant as a line, such as an argument in a call.
    pub(super) fn is_fragment(&self) -> bool {
        matches!(self.origin, Origin::Fragment)
    }

    /// The line for a message.
    pub(super) fn quote(&self) -> Quote {
        Quote::of(if let Origin::Whole(raw) = self.origin { raw } else { self.body() })
    }

    /// The line without its markers.
    pub(super) fn body(&self) -> &str {
        &self.text[self.body.clone()]
    }

    /// What stands after the body, such as `// the last row`.
    pub(super) fn remark(&self) -> &str {
        &self.text[self.body.end..]
    }

    /// What stands before the body, such as `// `. The opening of a block of lines does not count.
    pub(super) fn marker(&self) -> &str {
        let marker = self.text[..self.body.start].trim_start_matches(is_padding);
        let opens = |(open, close)| marker.starts_with(open) && !self.remark().contains(close);
        if [("/*", "*/"), ("<!--", "-->"), ("'''", "'''")].into_iter().any(opens) {
            ""
        } else {
            marker
        }
    }

    pub(super) fn is_comment(&self) -> bool {
        self.marker().starts_with(['/', '#'])
    }

    /// Whether every word is a whole number.
    pub(super) fn is_numbers(&self) -> bool {
        self.words().all(|word| self.value(word).is_some())
    }

    /// The first word that is not a whole number, if there is one.
    pub(super) fn bad_word(&self) -> Option<BadWord> {
        let word = self.words().find(|word| self.value(word).is_none())?;
        let grouped = self
            .body()
            .split_whitespace()
            .find(|text| text.split(',').skip(1).any(|group| group.trim_matches('"').len() == 3));
        Some(match grouped.filter(|_| word.bytes().all(|b| b.is_ascii_digit() || b <= b' ')) {
            Some(text) => BadWord::ThousandsComma(Quote::of(text)),
            None => BadWord::NotWhole(Quote::of(word)),
        })
    }

    /// The cells of the line. Only one kind of separator counts, so that `1,000 5` is not three.
    pub(super) fn words(&self) -> impl Iterator<Item = &str> + Clone {
        let separator = self.has_semicolon.then_some(';').or(self.has_comma.then_some(','));
        let words =
            self.body().split(move |c: char| separator.map_or(c.is_whitespace(), |s| c == s));
        let words = words.filter(move |word| separator.is_some() || !word.is_empty());
        words.map(|word| word.trim().trim_matches('"'))
    }

    /// The value of one of the line's words, if it is a whole number. One too large for an `i32`
    /// becomes the nearest that is not.
    pub(super) fn value(&self, word: &str) -> Option<i32> {
        let digits = word.strip_prefix(['+', '-']).unwrap_or(word);
        // The `000` of `1,000` is not a cell.
        let grouped = digits.len() == 3 && digits.starts_with('0') && self.has_comma;
        let whole = !digits.is_empty() && digits.bytes().all(|b| b.is_ascii_digit()) && !grouped;
        whole.then(|| {
            word.parse().unwrap_or(if word.starts_with('-') { i32::MIN } else { i32::MAX })
        })
    }
}

pub(super) fn is_padding(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '"')
}

/// Turns full-width forms into ASCII. Zero-width characters part the cells of a line that has no
/// other separator, and are dropped from any other.
fn normalize(raw: &str) -> Cow<'_, str> {
    // Control-Z ends a file that `copy` made on Windows.
    let raw = raw.trim_end_matches('\u{1a}');
    let is_hidden =
        |c| matches!(c, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{180e}' | '\u{ad}');
    let is_odd = |c| is_hidden(c) || matches!(c, '\u{ff01}'..='\u{ff5e}' | '\u{2212}' | '\u{3164}');
    if raw.is_ascii() || !raw.contains(is_odd) {
        return raw.into();
    }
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
        // Python's prompts for a further line.
        let prompt = || text.strip_prefix("...:").or(text.strip_prefix("... "));
        match text.strip_prefix("<!--").or(rest).or_else(prompt) {
            Some(rest) => text = rest,
            None => return text,
        }
    }
}

fn strip_closing(mut text: &str) -> &str {
    if text.starts_with(|c: char| c.is_ascii_digit()) && text.contains(['/', '#']) {
        for remark in REMARKS {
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
