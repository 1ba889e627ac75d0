//! The rows between two cases, or before the first. A bare one is an answer, or else it is refused or
//! named in a note. An embedded one is skipped, unless it is an answer or plainly a damaged case.

use crate::answers::Claim;
use crate::attempt::Attempt;
use crate::cases::Group;
use crate::error::ReadError;
use crate::format::Format;
use crate::label::{Heading, Trust};
use crate::pasted::Pasted;
use crate::rows::{Gap, Row};
use crate::text::{LONGEST_PAGE, endless};

/// This many numbers together could be a case, even in code, whose tables of directions have eight.
const MANY: usize = 9;
/// No answer has more rows than this.
const LONGEST_ANSWER: usize = 1000;

#[derive(Default)]
pub(crate) struct Margin<'a> {
    /// The cases right above it.
    pub(crate) above: Option<Group<'a>>,
    /// How many cases stand above it with no answer between them.
    waiting: usize,
    pub(crate) heading: Option<Heading>,
    pub(crate) claims: Vec<Claim<'a>>,
    pub(crate) last_row: Option<Row<'a>>,
    /// The trust in that row, if it was taken for an answer.
    pub(crate) last_trust: Option<Trust>,
    /// How many numbers have been skipped with no text between them.
    skipped: usize,
    /// The first bare row, which is to blame if no case comes.
    pub(crate) stray: Option<Row<'a>>,
}

impl<'a> Margin<'a> {
    /// The margin under the `group` that ends this one.
    pub(crate) fn next(&self, group: Group<'a>) -> Self {
        let waiting = group.cases + if self.claims.is_empty() { self.waiting } else { 0 };
        Self { above: Some(group), waiting, ..Self::default() }
    }

    /// The quick test for whether a case could begin in `row`. None begins halfway down a column of
    /// answers.
    pub(crate) fn could_end_at(&self, row: &Row, format: &Format) -> bool {
        let is_short = row.len < format.header.len();
        if row.is_bare {
            !is_short || self.claims.is_empty() || row.gap != Gap::Wrapping
        } else {
            (!is_short && row.len > 1) || row.name().is_some()
        }
    }

    /// Whether a case with a number on each line could as well be the answers of those above it.
    pub(crate) fn could_be_answers(&self, group: &Group) -> bool {
        let is_column = |group: &Group| group.shape.rows == group.shape.numbers;
        is_column(group)
            && group.shape.is_wrapped()
            && group.shape.numbers <= self.waiting
            && self.heading != Some(Heading::Other)
            && !self.above.as_ref().is_some_and(is_column)
    }

    /// Whether `row` stands right under a case, and is as long as the last line of that.
    pub(crate) fn could_be_extra_line(&self, row: &Row) -> bool {
        let Some(Group { shape, .. }) = &self.above else { return false };
        let is_packed = row.len == 1 && shape.has_digits;
        let length = if is_packed { row.text.len() } else { row.len };
        let is_right_under = self.last_row.is_none() && row.gap < Gap::Text;
        is_right_under && shape.rows > 1 && length == shape.last_line
    }

    /// Takes a row in which no case begins, with the `failure` if one was sought there.
    pub(crate) fn take(
        &mut self,
        pasted: &mut Pasted,
        row: &Row<'a>,
        failure: Option<&Attempt>,
    ) -> Result<(), ReadError> {
        let header = pasted.format.header.len();
        let begins_case = failure.is_some_and(|failure| failure.shape.numbers > header);
        let claim = self.as_answer(row, pasted.cases.len());
        if claim.is_none() {
            self.skip(pasted, row, failure)?;
        }
        self.add(pasted, row, claim.map(|claim| Claim { begins_case, ..claim }))
    }

    /// Adds `row`, which is an answer if it has a `claim`. A margin that is longer than any page or
    /// any answers is refused.
    pub(crate) fn add(
        &mut self,
        pasted: &Pasted,
        row: &Row<'a>,
        claim: Option<Claim<'a>>,
    ) -> Result<(), ReadError> {
        self.stray = self.stray.or(row.is_bare.then_some(*row));
        self.last_row = Some(*row);
        self.last_trust = claim.map(|claim| claim.trust);
        self.claims.extend(claim);
        let end_of = |row: &Row| pasted.offset(row.text) + row.text.len();
        let cases_end = self.above.map_or(0, |group| end_of(&group.end.row));
        if pasted.offset(row.text) > 2 * cases_end + LONGEST_PAGE {
            return Err(endless());
        } else if self.claims.len() > LONGEST_ANSWER * self.waiting.max(1) {
            return Err(pasted.refuse(&self.claims));
        }
        Ok(())
    }

    /// `row` as an answer to the `cases` above it, if it may be one.
    fn as_answer(&self, row: &Row<'a>, cases: usize) -> Option<Claim<'a>> {
        let claim = |trust| Claim::new(row, cases, trust);
        let has_own_marker = self.above.is_none_or(|group| group.end.row.lead != row.lead);
        let is_numbered = row.is_numbered_answer() && has_own_marker;
        if !row.is_bare || is_numbered {
            let is_in_list =
                self.last_row.is_some_and(|last| last.line == row.line) && row.continues_list();
            let trust_of_list = self.last_trust.filter(|_| is_in_list);
            if let Some(trust) = trust_of_list.or_else(|| row.answer(cases)) {
                return Some(Claim { is_numbered, ..claim(trust) });
            }
        }
        let is_on_last_line = self.above.is_some_and(|group| group.end.row.line == row.line);
        let is_extra = self.could_be_extra_line(row) || (is_on_last_line && row.len > 1);
        if !(row.is_bare || (is_extra && row.len > 1 && row.gap == Gap::Wrapping)) {
            return None;
        }
        match self.heading {
            Some(Heading::Answer(trust)) => return Some(claim(trust)),
            Some(Heading::Statistics) => return None,
            Some(Heading::Other) if row.len == 1 => return None,
            _ if row.len == 1 && row.lead.contains('#') && has_own_marker => return None,
            _ => {}
        }
        let Group { shape, end, .. } = self.above?;
        let is_unlabelled = !row.is_comment || end.row.is_comment;
        let could_be_in_case = is_extra || (shape.is_wrapped() && self.claims.is_empty());
        let is_doubtful = is_unlabelled && could_be_in_case;
        Some(Claim { is_unlabelled, is_doubtful, ..claim(Trust::Output) })
    }

    /// Skips a row, unless it is plainly a damaged case. Many numbers together earn a note.
    fn skip(
        &mut self,
        pasted: &mut Pasted,
        row: &Row,
        failure: Option<&Attempt>,
    ) -> Result<(), ReadError> {
        let is_explained = self.above.is_none() && self.heading == Some(Heading::Statistics);
        let is_stray = row.is_bare && !is_explained;
        if is_stray && self.above.is_none() && !row.is_comment {
            return Err(pasted.failure_at(row.text));
        }
        let is_code = row.len == 1 || row.lead.trim_end().ends_with(['(', '[', '{']);
        let could_be_case = if is_code { MANY } else { MANY.min(pasted.format.shortest_case()) };
        if let Some(failure @ Attempt { shape, is_mid_line, .. }) = failure {
            let has_begun_board = !is_code && shape.rows > 1 && shape.odd_row.is_none();
            if *is_mid_line || has_begun_board || shape.numbers >= could_be_case {
                return Err(failure.explain());
            }
        }
        let before = if row.gap == Gap::Wrapping { self.skipped } else { 0 };
        self.skipped = before + row.len;
        if (is_stray && row.len > 1) || (before < could_be_case && self.skipped >= could_be_case) {
            pasted.skipped.push(row.line);
        }
        Ok(())
    }
}
