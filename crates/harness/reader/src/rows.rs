//! The rows of a text, each with what stands around it.

use crate::label;
use crate::segments::{Segment, Segments};
use crate::vocabulary::terms;
use crate::words::{find_run, split_first};

/// A run of numbers.
#[derive(Clone, Copy, Default)]
pub(crate) struct Row<'a> {
    pub(crate) text: &'a str,
    /// How many words that has.
    pub(crate) len: usize,
    pub(crate) line: u32,
    /// What stands before it in its segment, back to any earlier row.
    pub(crate) lead: &'a str,
    /// All that stands after it in its segment.
    pub(crate) trail: &'a str,
    /// The last segment with words since the row before, that row's own included.
    pub(crate) title: Option<Segment<'a>>,
    pub(crate) gap: Gap,
    pub(crate) is_bare: bool,
    pub(crate) is_comment: bool,
}

/// What stands between a row and the one before. Of several things, the last listed here counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Gap {
    /// Only line ends, comment markers, brackets and quotes.
    #[default]
    Wrapping,
    /// What may stand inside a case: a comment without numbers, or code such as `board = [`.
    Code,
    /// The row itself is in a remark, as the 1 of `4 4 2 (sample 1)` is.
    Remark,
    /// A title or prose, which ends a case.
    Text,
}

/// A place among the numbers. It is cheap to copy, to look ahead.
#[derive(Clone, Copy)]
pub(crate) struct Cursor<'a> {
    pub(crate) row: Row<'a>,
    /// The words of that row which have not been read.
    pub(crate) unread: &'a str,
    pub(crate) later: Rows<'a>,
}

impl Cursor<'_> {
    pub(crate) fn next_row(mut self) -> Option<Self> {
        self.later.next()
    }

    pub(crate) fn after_one_word(self) -> Self {
        Self { unread: split_first(self.unread).1, ..self }
    }
}

/// Gives the start of each row.
#[derive(Clone, Copy)]
pub(crate) struct Rows<'a> {
    segments: Segments<'a>,
    segment: Segment<'a>,
    /// How many bytes of that segment have been given out, and whether they have a letter.
    done: usize,
    has_letter: bool,
}

impl<'a> Rows<'a> {
    /// The rows of a `text` that begins on this `line`.
    pub(crate) fn new(text: &'a str, line: u32) -> Self {
        let segments = Segments::new(text, line);
        Self { segments, segment: Segment::default(), done: 0, has_letter: false }
    }
}

impl<'a> Iterator for Rows<'a> {
    type Item = Cursor<'a>;

    fn next(&mut self) -> Option<Cursor<'a>> {
        let last_line = self.segment.line;
        // A comment on a row's own line is a remark, whatever it says.
        let is_after_row = |segment: Segment| segment.is_comment && segment.line == last_line;
        let mut gap = Gap::Wrapping;
        let mut title = None;
        let (run, len) = loop {
            if let Some(run) = find_run(self.segment.text, self.done) {
                break run;
            }
            let rest = &self.segment.text[self.done..];
            if rest.contains(char::is_alphanumeric) {
                let is_remark = self.done > 0 || self.segment.is_comment;
                let of_text = gap_of(rest, is_remark.then_some(Gap::Code));
                gap = gap.max(if is_after_row(self.segment) { Gap::Code } else { of_text });
            }
            if (self.has_letter || !rest.is_empty()) && terms(self.segment.text).next().is_some() {
                title = Some(self.segment);
            }
            self.segment = self.segments.next()?;
            self.done = 0;
            self.has_letter = false;
        };

        let Segment { text, line, is_comment } = self.segment;
        let (lead, trail) = (&text[self.done..run.start], &text[run.end..]);
        let is_wrapping = |c: char| is_marker(c) || "()[]{}|.:".contains(c);
        if is_after_row(self.segment) && (len == 1 || lead.contains(char::is_alphanumeric)) {
            gap = Gap::Remark;
            self.has_letter = true;
        } else if lead.contains(char::is_alphanumeric)
            || label::is_arrow(lead)
            || (self.done > 0 && !lead.chars().all(is_wrapping))
        {
            let is_remark = line == last_line || is_comment;
            gap = gap.max(gap_of(lead, is_remark.then_some(Gap::Remark)));
            self.has_letter = true;
        }
        self.done = run.end;

        // One number is bare only if it is alone: not so in `2) …` or `(2)`.
        let mut remark = trail.chars().take_while(|c| !c.is_ascii_digit());
        let is_alone = match len {
            1 => lead.chars().chain(remark).all(is_marker),
            _ => !remark.any(char::is_alphabetic),
        };
        let is_bare = is_alone && !self.has_letter;
        let row = Row { text: &text[run], len, line, lead, trail, title, gap, is_bare, is_comment };
        Some(Cursor { row, unread: row.text, later: *self })
    }
}

/// What `text` makes of a gap. `as_remark` is there if it follows numbers or is in a comment.
fn gap_of(text: &str, as_remark: Option<Gap>) -> Gap {
    let end = text.trim_end_matches([' ', '"', '\'']);
    let opens_array = end.ends_with(['[', '{']) || (end.ends_with('(') && end.contains(['=', '[']));
    if label::is_arrow(text) || label::trust(text).is_some() {
        Gap::Text
    } else if opens_array {
        Gap::Code
    } else {
        as_remark.unwrap_or(Gap::Text)
    }
}

/// Whether `c` may be in a comment marker, or in what pads, quotes or joins a line.
fn is_marker(c: char) -> bool {
    c.is_whitespace() || c.is_control() || ",;\"'`+\\/*#%<>!~-".contains(c)
}
