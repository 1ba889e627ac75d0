//! Reading rows as a case, by the puzzle's own `read`, and noting how their line breaks differ from
//! the judge's.

use std::ops::RangeInclusive;

use puzzle_rules::{CellPlace, Field, Input, NumberSource, Refusal, Wanted};

use crate::format::Format;
use crate::rows::{Cursor, Gap, Row};
use crate::words::{has_thousands_comma, split_first, value, words};

/// The first row that is not as long as the judge's line.
#[derive(Clone, Copy)]
pub(crate) struct OddRow<'a> {
    pub(crate) row: Row<'a>,
    /// How many numbers it has, and how many the judge's line has, or at least has.
    pub(crate) found: usize,
    pub(crate) expected: usize,
    /// The first number that it lacks. `None` if it is too long.
    pub(crate) lacks: Option<&'static Field>,
    /// If it is a row of a board, the name and the length of each side of that.
    pub(crate) sides: Option<[(Option<&'static str>, usize); 2]>,
    pub(crate) is_header: bool,
}

/// How the numbers of a case were laid out.
#[derive(Clone, Copy, Default)]
pub(crate) struct Shape<'a> {
    pub(crate) numbers: usize,
    pub(crate) rows: usize,
    /// How many lines the judge has for those numbers, and how many numbers on the last.
    pub(crate) lines: usize,
    pub(crate) last_line: usize,
    /// How many numbers were read from the row before the last, and from the last.
    pub(crate) last_rows: [usize; 2],
    pub(crate) odd_row: Option<OddRow<'a>>,
    /// Whether a row after the first has several numbers.
    pub(crate) has_wide_row: bool,
    /// Whether the last line is a row of single digits, which needs no spaces.
    pub(crate) has_digits: bool,
    /// The line of a bare row that is commented out inside the case.
    pub(crate) left_out: Option<u32>,
}

impl Shape<'_> {
    /// Whether it has several rows, and they are not the judge's lines.
    pub(crate) fn is_wrapped(&self) -> bool {
        self.odd_row.is_some() && self.rows > 1
    }
}

/// Why no more numbers were given.
#[derive(Clone, Copy)]
pub(crate) enum Shortfall<'a> {
    /// The input ends, or another case begins, or this row follows after text.
    End(Option<Row<'a>>),
    NotWhole,
    ThousandsComma,
}

/// One try at reading a case.
pub(crate) struct Attempt<'a> {
    pub(crate) format: &'a Format,
    pub(crate) start: Cursor<'a>,
    pub(crate) cursor: Cursor<'a>,
    /// Those that have been read.
    pub(crate) numbers: Vec<i32>,
    pub(crate) shape: Shape<'a>,
    /// The last word that was read, and what it was read as.
    pub(crate) last: Option<(&'a str, Wanted)>,
    pub(crate) stop: Shortfall<'a>,
    /// `None` if the puzzle took the numbers, though their line breaks may speak against it.
    pub(crate) refusal: Option<Refusal>,
    /// Whether another case ends on the line on which it begins.
    pub(crate) is_mid_line: bool,
    /// The values of a header with names.
    named: Vec<&'a str>,
    /// How many digits are left of a row that is written without spaces.
    packed: usize,
    must_be_in_lines: bool,
}

impl<'a> Attempt<'a> {
    /// Reads from `start` as far as it can.
    pub(crate) fn at(format: &'a Format, start: Cursor<'a>) -> Self {
        Self::new(format, start).read()
    }

    /// As [`at`](Self::at), from a row that stands among text. If that is plainly no header, its
    /// shape has no numbers.
    pub(crate) fn among_text(format: &'a Format, start: Cursor<'a>) -> Self {
        let mut attempt = Self::new(format, start);
        let header = format.header.len();
        let is_named = !attempt.named.is_empty();
        if !is_named && start.row.len < header.max(2) {
            return attempt;
        }
        let below = if is_named || start.row.len == header { attempt.row_below() } else { None };
        let below = below.and_then(|row| Self::case_in_lines(format, row));
        let attempt = attempt.read();
        // It yields to a whole case right below it, unless it is a header for all of that.
        let covers = |below| attempt.refusal.is_none() && attempt.shape.numbers >= header + below;
        if below.is_none_or(covers) { attempt } else { Self { shape: Shape::default(), ..attempt } }
    }

    /// How many numbers the case at `start` has, if one is there in the judge's lines.
    pub(crate) fn case_in_lines(format: &'a Format, start: Cursor<'a>) -> Option<usize> {
        if start.row.len != format.header.len() {
            return None;
        }
        let Self { shape, refusal, .. } =
            Self { must_be_in_lines: true, ..Self::new(format, start) }.read();
        (refusal.is_none() && shape.odd_row.is_none() && shape.has_wide_row)
            .then_some(shape.numbers)
    }

    /// Whether the puzzle took the numbers for a case, and they were meant as one.
    pub(crate) fn is_case(&self) -> bool {
        let Self { start, shape, .. } = self;
        // Among other text, a header alone is no case: not so `dfs(5, 5, 0)`.
        let too_few = if start.row.is_bare { 0 } else { self.format.header.len() };
        if self.refusal.is_some() || shape.numbers <= too_few {
            return false;
        }
        let Some(odd_row) = shape.odd_row else { return true };
        if odd_row.is_header || start.unread.len() < start.row.text.len() {
            // A number on a line of its own could be a count or an answer, unless each number is.
            return start.row.len > 1 || !self.named.is_empty() || !shape.has_wide_row;
        }
        // With as many lines as the judge has, or with N and M swapped, these rows are not wrapped.
        let is_swapped = odd_row.sides.is_some_and(|[(_, rows), (_, cols)]| {
            odd_row.found == rows && shape.rows + rows == shape.lines + cols
        });
        !self.cursor.unread.is_empty() || (shape.rows != shape.lines && !is_swapped)
    }

    fn new(format: &'a Format, start: Cursor<'a>) -> Self {
        /// Enough for a small case, which would otherwise grow its list several times.
        const ROOM: usize = 256;
        let (cursor, named) = named_header(format, start).unwrap_or((start, Vec::new()));
        Self {
            format,
            start,
            cursor,
            numbers: Vec::with_capacity(ROOM),
            shape: Shape { rows: 1, ..Shape::default() },
            last: None,
            stop: Shortfall::End(None),
            refusal: None,
            is_mid_line: false,
            named,
            packed: 0,
            must_be_in_lines: false,
        }
    }

    fn read(mut self) -> Self {
        let Format { read, is_strict, .. } = *self.format;
        self.refusal = read(&mut Input::from_source(&mut self, is_strict)).err();
        if self.refusal.is_none() && !self.cursor.unread.is_empty() {
            self.note_odd_row(None);
        }
        self
    }

    fn note_odd_row(&mut self, lacks: Option<&'static Field>) {
        let Self { cursor: Cursor { row, unread, .. }, shape, last, packed, .. } = self;
        let taken = shape.last_rows[1];
        let sides = last.and_then(|(_, wanted)| Some(wanted.cell?.sides));
        shape.odd_row.get_or_insert_with(|| OddRow {
            row: *row,
            found: if *packed > 0 { taken + unread.len() } else { taken.max(row.len) },
            expected: sides.map_or(taken + usize::from(lacks.is_some()), |[_, (_, cols)]| cols),
            lacks,
            sides,
            is_header: shape.rows == 1,
        });
    }

    /// The next row, past any remarks and any rows that are commented out.
    fn row_below(&mut self) -> Option<Cursor<'a>> {
        /// Without a limit, each row of a long line of code would look through all the others.
        const MOST_REMARKS: usize = 7;
        let mut remarks = 0;
        for next in self.cursor.later {
            let is_left_out = next.row.is_comment && !self.cursor.row.is_comment;
            match next.row.gap {
                Gap::Remark if remarks == MOST_REMARKS => break,
                Gap::Remark => remarks += 1,
                Gap::Wrapping | Gap::Code if is_left_out => {
                    self.shape.left_out.get_or_insert(next.row.line);
                }
                _ => return Some(next),
            }
        }
        None
    }

    /// Moves to the next row, if that belongs to the case.
    fn next_row(&mut self) -> Option<()> {
        let next = self.row_below()?;
        if next.row.gap == Gap::Text || next.row.is_comment != self.cursor.row.is_comment {
            self.stop = Shortfall::End(Some(next.row));
            return None;
        }
        // A case in the judge's lines is no part of a wrapped one, nor of a lone number above it.
        let is_lone = self.shape.numbers == 1 && !self.must_be_in_lines;
        if (self.shape.odd_row.is_some() || is_lone)
            && Self::case_in_lines(self.format, next).is_some()
        {
            return None;
        }
        self.cursor = next;
        self.shape.rows += 1;
        self.shape.last_rows = [self.shape.last_rows[1], 0];
        Some(())
    }

    /// The next word of the row, or its next digit if the row is written without spaces.
    fn next_word(&mut self, wanted: Wanted) -> &'a str {
        let (word, rest) = split_first(self.cursor.unread);
        if let Some(CellPlace { col: 0, sides: [_, (_, cols)], .. }) = wanted.cell
            && are_digits(&wanted.field.limit)
            && (self.cursor.row.len == 1 || (word.len() == cols && self.cursor.row.len != cols))
            && word.starts_with(|c: char| c.is_ascii_digit())
        {
            self.packed = word.len();
        }
        self.packed = self.packed.saturating_sub(1);
        let is_inside = self.packed > 0;
        let (word, unread) = if is_inside { self.cursor.unread.split_at(1) } else { (word, rest) };
        self.cursor.unread = unread;
        word
    }

    /// Gets to the row in which the `wanted` number is, and notes if the judge's line differs.
    fn follow_lines(&mut self, wanted: Wanted) -> Option<()> {
        let is_first = self.shape.numbers == 0;
        let is_row_done = self.cursor.unread.is_empty();
        if !is_first && is_row_done != wanted.starts_line {
            self.note_odd_row(is_row_done.then_some(wanted.field));
        }
        if self.must_be_in_lines && self.shape.odd_row.is_some() {
            return None;
        } else if is_row_done {
            self.next_row()?;
        }
        let is_new_row = self.cursor.unread.len() == self.cursor.row.text.len();
        if is_new_row && has_thousands_comma(self.cursor.row.text) {
            self.stop = Shortfall::ThousandsComma;
            return None;
        }
        Some(())
    }
}

impl NumberSource for Attempt<'_> {
    fn number(&mut self, wanted: Wanted) -> Option<i32> {
        let named = self.named.get(self.numbers.len()).copied();
        let word = named.or_else(|| self.follow_lines(wanted).map(|()| self.next_word(wanted)));
        self.last = Some((word.unwrap_or_default(), wanted));
        let Some(number) = value(word?) else {
            self.stop = Shortfall::NotWhole;
            return None;
        };
        self.numbers.push(number);
        let shape = &mut self.shape;
        shape.numbers += 1;
        shape.lines += usize::from(wanted.starts_line);
        shape.last_line = if wanted.starts_line { 1 } else { shape.last_line + 1 };
        shape.last_rows[1] += 1;
        shape.has_wide_row |= shape.rows > 1 && shape.last_rows[1] > 1;
        shape.has_digits = wanted.cell.is_some() && are_digits(&wanted.field.limit);
        Some(number)
    }
}

pub(crate) fn are_digits(limits: &RangeInclusive<i32>) -> bool {
    *limits.start() >= 0 && *limits.end() <= 9
}

/// If a header with names begins at `cursor`, such as `N=4 M=4 K=1` or `K, N, M = 1, 4, 4`: the place
/// after it, and its values in the judge's order.
pub(crate) fn named_header<'a>(
    format: &Format,
    mut cursor: Cursor<'a>,
) -> Option<(Cursor<'a>, Vec<&'a str>)> {
    let Row { len, text, lead, title, .. } = cursor.row;
    let mut named = Vec::new();
    if len > 1 {
        let beside = [lead, cursor.row.remark(), title.map_or("", |title| title.text)];
        let fields = beside.into_iter().find_map(|names| format.fields_named_in(names))?;
        named.extend(fields.into_iter().zip(words(text)));
    } else {
        named.push((format.field_named(cursor.row.name()?)?, text));
        while named.len() < format.header.len() {
            cursor = cursor.next_row()?;
            named.push((format.field_named(cursor.row.name()?)?, cursor.row.text));
        }
    }
    named.sort_unstable();
    let is_whole = named.iter().map(|&(field, _)| field).eq(0..format.header.len());
    let values = named.iter().map(|&(_, word)| word);
    (is_whole && len <= named.len()).then(|| (Cursor { unread: "", ..cursor }, values.collect()))
}
