//! What the reader knows of a puzzle.

use std::ops::RangeInclusive;

use puzzle_rules::{Field, Input, Label, NumberSource, Objection, Refusal, Rules, Wanted};
use puzzle_words::{Catalogue, Constant, say};

/// How one puzzle's cases are read.
#[derive(Clone, Debug)]
pub struct Format {
    /// The puzzle's own `read`, without its result.
    pub(crate) read: fn(&mut Input) -> Result<(), Refusal>,
    /// The fields of a case's first line.
    pub(crate) header: Vec<&'static Field>,
    pub(crate) is_strict: bool,
    pub(crate) catalogue: &'static Catalogue,
}

impl Format {
    /// The format of `R`, whose `catalogue` has the words for its fields and objections. With
    /// `is_strict`, only the judge's limits and plain format are taken.
    pub fn of<R: Rules>(catalogue: &'static Catalogue, is_strict: bool) -> Self {
        let read: fn(&mut Input) -> _ = |input| R::read(input).map(drop);
        let mut header = FirstLine(Vec::new());
        // It ends with a refusal, as the second line is withheld.
        _ = read(&mut Input::from_source(&mut header, false));
        Self { read, header: header.0, is_strict, catalogue }
    }

    /// The header as the statement gives it, such as `N M D`.
    pub fn header_names(&self) -> String {
        self.header.iter().map(|field| field.name).collect::<Vec<_>>().join(" ")
    }

    /// The place in the header of the field with this name.
    pub(crate) fn field_named(&self, name: &str) -> Option<usize> {
        self.header.iter().position(|field| field.name.eq_ignore_ascii_case(name))
    }

    /// The fields that the last words of `text` name, if there is a word for each.
    pub(crate) fn fields_named_in(&self, text: &str) -> Option<Vec<usize>> {
        let mut words = text.rsplit(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
        let fields = self.header.iter().map(|_| self.field_named(words.next()?));
        let mut fields = fields.collect::<Option<Vec<_>>>()?;
        fields.reverse();
        Some(fields)
    }

    /// Fewer numbers than this are not taken for a damaged case: a header of three or more, and a
    /// line of two.
    pub(crate) fn shortest_case(&self) -> usize {
        self.header.len().max(3) + 2
    }

    /// A field's letter and its meaning.
    pub(crate) fn name(&self, field: &Field) -> String {
        say!("input-field", name = field.name, meaning = meaning(field).said(self.catalogue))
    }
}

/// What `field` stands for. A catalogue has it by its letter, as `field-N`.
pub fn meaning(field: &Field) -> Constant {
    Constant::new(&["field", field.name], field.meaning)
}

/// The words of `objection`. A catalogue has them as `refusal-ID`.
pub fn reason(objection: Objection) -> Constant {
    let Label { id, english } = Label::of(objection.0);
    Constant::new(&["refusal", if id.is_empty() { english } else { id }], english)
}

/// Finds a header's fields, by giving each the judge's smallest value.
struct FirstLine(Vec<&'static Field>);

impl NumberSource for FirstLine {
    fn number(&mut self, Wanted { field, starts_line, cell }: Wanted) -> Option<i32> {
        // A case may begin with a row of a board whose size is fixed.
        let is_listed = cell.is_none() && self.0.contains(&field);
        if (starts_line && !self.0.is_empty()) || is_listed {
            return None;
        }
        self.0.push(field);
        Some(*field.judge.start())
    }
}

/// A range in words.
pub fn describe(range: &RangeInclusive<i32>) -> String {
    match (*range.start(), *range.end()) {
        (low, i32::MAX) => say!("range-at-least", low),
        (low, high) if low + 1 == high => say!("range-of-two", low, high),
        (low, high) => say!("range", low, high),
    }
}
