//! A place in the text, from which lines are taken. It is cheap to clone, to look ahead.

use std::ops::RangeInclusive;
use std::rc::Rc;

use super::line::Line;
use super::{plain, wrapping};

/// The lines of a text that hold anything but spaces and markers.
#[derive(Clone)]
pub(super) struct Lines<'a> {
    rest: &'a str,
    /// The number of the line at which `rest` begins.
    pub(super) number: usize,
    /// The parts of a line that was taken apart, and the index of the next. They come before `rest`.
    parts: Option<(Rc<[Line<'a>]>, usize)>,
}

impl<'a> Lines<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { rest: text, number: 1, parts: None }
    }

    /// Makes `parts`, of the whole line that was just taken, come next.
    pub(super) fn put_back(&mut self, parts: Vec<Line<'a>>) {
        self.parts = (!parts.is_empty()).then(|| (parts.into(), 0));
    }

    /// The next line, or if it is wrapped in brackets, quotes or tags, its first part.
    pub(super) fn next_unwrapped(&mut self) -> Option<Line<'a>> {
        loop {
            let line = self.next()?;
            if line.is_part() || !wrapping::may_wrap(line.body()) || line.is_numbers() {
                return Some(line);
            }
            let parts = wrapping::split(line.body());
            if matches!(&parts[..], [only] if only.text == line.body()) {
                return Some(line);
            }
            let parts = parts.into_iter();
            self.put_back(parts.filter_map(|part| line.part(&part.text, part.ends_line)).collect());
        }
    }

    /// The quick test for whether the next line could be plain numbers.
    pub(super) fn is_at_digit(&self) -> bool {
        self.rest.as_bytes().first().is_some_and(u8::is_ascii_digit)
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
        if self.parts.is_some() {
            return None;
        }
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

    /// Takes the text up to the next line end, and that line end.
    fn take_raw(&mut self) -> &'a str {
        const ENDS: [&str; 6] = ["\r\n", "\n", "\r", "\u{85}", "\u{2028}", "\u{2029}"];
        let text = self.rest;
        let may_start_an_end =
            |&(_, byte): &(usize, u8)| matches!(byte, b'\n' | b'\r' | 0xc2 | 0xe2);
        let (raw, rest) = (text.bytes().enumerate().filter(may_start_an_end))
            .map(|(at, _)| text.split_at(at))
            .find_map(|(raw, rest)| {
                Some((raw, ENDS.iter().find_map(|end| rest.strip_prefix(end))?))
            })
            .unwrap_or((text, ""));
        self.rest = rest;
        self.number += 1;
        raw
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        if let Some((parts, index)) = self.parts.take() {
            let part = parts[index].clone();
            self.parts = (index + 1 < parts.len()).then_some((parts, index + 1));
            return Some(part);
        }
        while !self.rest.is_empty() {
            let (number, raw) = (self.number, self.take_raw());
            if !raw.is_empty() {
                let line = Line::new(number, raw);
                if !line.body().is_empty() {
                    return Some(line);
                }
            }
        }
        None
    }
}
