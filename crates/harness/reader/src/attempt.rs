//! Reading rows as a case, by the puzzle's own `read`, and noting how their line breaks differ from
//! the judge's.

use std::ops::RangeInclusive;

use puzzle_rules::{CellPlace, Field, Input, NumberSource, Refusal, Wanted};

use crate::format::Format;
use crate::rows::{Gap, Row, Rows};
use crate::words::{has_thousands_comma, split_first, value, words};

/// A place among the numbers.
#[derive(Clone, Copy)]
pub(crate) struct NumberCursor<'a> {
    pub(crate) row: Row<'a>,
    /// The words of that row which have not been read.
    pub(crate) unread: &'a str,
    pub(crate) later: Rows<'a>,
}

impl<'a> NumberCursor<'a> {
    /// The start of the next of `rows`.
    pub(crate) fn at_next(mut rows: Rows<'a>) -> Option<Self> {
        rows.next().map(|row| Self { row, unread: row.text, later: rows })
    }

    pub(crate) fn after_one_word(self) -> Self {
        Self { unread: split_first(self.unread).1, ..self }
    }
}

/// The first row that is not as long as the judge's line.
#[derive(Clone, Copy)]
pub(crate) struct OddRow<'a> {
    pub(crate) row: Row<'a>,
    /// How many numbers it has, and how many of them belong to the judge's line.
    pub(crate) found: usize,
    belonging: usize,
    /// The first number that it lacks. `None` if it is too long.
    pub(crate) lacks: Option<&'static Field>,
    /// If it is a row of a board, the name and the length of each side of that.
    pub(crate) sides: Option<[(Option<&'static str>, usize); 2]>,
    pub(crate) is_header: bool,
}

impl OddRow<'_> {
    /// How many numbers the judge's line has, or at least has.
    pub(crate) fn expected(&self) -> usize {
        let at_least = self.belonging + usize::from(self.lacks.is_some());
        self.sides.map_or(at_least, |[_, (_, cols)]| cols)
    }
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
pub(crate) struct Attempt<'a, 'f> {
    pub(crate) format: &'f Format,
    pub(crate) cursor: NumberCursor<'a>,
    pub(crate) shape: Shape<'a>,
    /// The last word that was read, and what it was read as.
    pub(crate) last: Option<(&'a str, Wanted)>,
    pub(crate) stop: Shortfall<'a>,
    /// Those that have been read.
    numbers: &'f mut Vec<i32>,
    /// The values of a named header, the first last.
    named: Vec<&'a str>,
    /// How many digits are left of a row that is written without spaces.
    packed: usize,
    is_commented: bool,
    must_be_in_lines: bool,
}

impl<'a, 'f> Attempt<'a, 'f> {
    pub(crate) fn new(
        format: &'f Format,
        cursor: NumberCursor<'a>,
        numbers: &'f mut Vec<i32>,
    ) -> Self {
        numbers.clear();
        let (cursor, named) = named_header(format, cursor).unwrap_or((cursor, Vec::new()));
        Self {
            format,
            cursor,
            shape: Shape { rows: 1, ..Shape::default() },
            last: None,
            stop: Shortfall::End(None),
            numbers,
            named,
            packed: 0,
            is_commented: cursor.row.is_comment,
            must_be_in_lines: false,
        }
    }

    pub(crate) fn has_named_header(&self) -> bool {
        !self.named.is_empty()
    }

    pub(crate) fn read(&mut self) -> Result<(), Refusal> {
        let Format { read, is_strict, .. } = *self.format;
        read(&mut Input::from_source(self, is_strict))?;
        if !self.cursor.unread.is_empty() {
            self.note_odd_row(None);
        }
        Ok(())
    }

    /// How many numbers the case at `cursor` has, if one is there in the judge's lines.
    pub(crate) fn case_in_lines(format: &Format, cursor: NumberCursor) -> Option<usize> {
        if cursor.row.len != format.header.len() {
            return None;
        }
        let scratch = &mut Vec::new();
        let mut probe = Attempt::new(format, cursor, scratch);
        probe.must_be_in_lines = true;
        probe.read().ok()?;
        let Shape { numbers, has_wide_row, odd_row, .. } = probe.shape;
        (odd_row.is_none() && has_wide_row).then_some(numbers)
    }

    /// As [`case_in_lines`](Self::case_in_lines), for the row after the current one.
    pub(crate) fn case_below(&mut self) -> Option<usize> {
        Self::case_in_lines(self.format, self.row_below()?)
    }

    fn note_odd_row(&mut self, lacks: Option<&'static Field>) {
        let Self { cursor: NumberCursor { row, unread, .. }, shape, last, packed, .. } = self;
        let belonging = shape.last_rows[1];
        shape.odd_row.get_or_insert_with(|| OddRow {
            row: *row,
            found: if *packed > 0 { belonging + unread.len() } else { belonging.max(row.len) },
            belonging,
            lacks,
            sides: last.and_then(|(_, wanted)| Some(wanted.cell?.sides)),
            is_header: shape.rows == 1,
        });
    }

    /// The next row, past any remarks and any rows that are commented out.
    fn row_below(&mut self) -> Option<NumberCursor<'a>> {
        /// Without a limit, each row of a long line of code would look through all the others.
        const MOST_REMARKS: usize = 8;
        let mut next = NumberCursor::at_next(self.cursor.later)?;
        let mut remarks = 0;
        while next.row.gap != Gap::Text {
            if next.row.gap == Gap::Remark {
                remarks += 1;
            } else if next.row.is_comment && !self.is_commented {
                self.shape.left_out.get_or_insert(next.row.line);
            } else {
                break;
            }
            next = NumberCursor::at_next(next.later).filter(|_| remarks < MOST_REMARKS)?;
        }
        Some(next)
    }

    /// Moves to the next row, if that belongs to the case.
    fn next_row(&mut self) -> Option<()> {
        let next = self.row_below()?;
        if next.row.gap == Gap::Text || next.row.is_comment != self.is_commented {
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

impl NumberSource for Attempt<'_, '_> {
    fn number(&mut self, wanted: Wanted) -> Option<i32> {
        let named = self.named.pop();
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
/// after it, and its values from the last to the first.
pub(crate) fn named_header<'a>(
    format: &Format,
    mut cursor: NumberCursor<'a>,
) -> Option<(NumberCursor<'a>, Vec<&'a str>)> {
    let Row { len, text, lead, title, .. } = cursor.row;
    let mut named = Vec::new();
    if len > 1 {
        let beside = [lead, cursor.row.remark(), title.map_or("", |title| title.text)];
        let fields = beside.into_iter().find_map(|names| format.fields_named_in(names))?;
        named.extend(fields.into_iter().zip(words(text)));
    } else {
        named.push((format.field_named(cursor.row.name()?)?, text));
        while named.len() < format.header.len() {
            cursor = NumberCursor::at_next(cursor.later)?;
            named.push((format.field_named(cursor.row.name()?)?, cursor.row.text));
        }
    }
    named.sort_unstable();
    let is_whole = named.iter().map(|&(field, _)| field).eq(0..format.header.len());
    let values = named.iter().rev().map(|&(_, word)| word);
    (is_whole && len <= named.len())
        .then(|| (NumberCursor { unread: "", ..cursor }, values.collect()))
}
