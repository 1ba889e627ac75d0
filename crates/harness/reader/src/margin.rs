//! The rows between two cases, or before the first. A bare one is an answer, or else it is refused or
//! named in a note. An embedded one is skipped, unless it is an answer or plainly a damaged case.

use puzzle_text::quoted;
use puzzle_words::say;

use crate::answers::Claim;
use crate::cases::Group;
use crate::error::ReadError;
use crate::failure::Failure;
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
    pub(crate) last_row: Option<Row<'a>>,
    /// The trust in that row, if it was taken for an answer; and how many rows were.
    last_trust: Option<Trust>,
    claims: usize,
    /// How many numbers have been skipped with no text between them.
    skipped: usize,
    /// The first bare row, which is to blame if no case comes.
    stray: Option<Row<'a>>,
}

impl<'a> Margin<'a> {
    pub(crate) fn heed_title(&mut self, row: &Row) {
        self.heading = row.title.map(|title| Heading::of(title.text)).or(self.heading);
    }

    /// The quick test for whether a case could begin in `row`. None begins halfway down a column of
    /// answers.
    pub(crate) fn could_end_at(&self, row: &Row, format: &Format) -> bool {
        let is_short = row.len < format.header.len();
        if row.is_bare {
            !is_short || self.claims == 0 || row.gap != Gap::Wrapping
        } else {
            (!is_short && row.len > 1) || row.name().is_some()
        }
    }

    /// The margin under the `group` that ends this one, and that begins in `first`.
    pub(crate) fn end(
        &self,
        pasted: &Pasted,
        first: &Row,
        group: Group<'a>,
    ) -> Result<Self, ReadError> {
        // Over cases that are commented out, a row that is too was not left out on purpose.
        let is_damage = |stray: &Row| stray.is_comment && first.is_comment && stray.len > 1;
        if let Some(stray) = self.stray.filter(|stray| self.above.is_none() && is_damage(stray)) {
            return Err(pasted.failure_at(stray.text));
        }
        let waiting = group.cases + if self.claims > 0 { 0 } else { self.waiting };
        Ok(Self { above: Some(group), waiting, ..Self::default() })
    }

    /// The error of an input that is all margin.
    pub(crate) fn no_case(&self, pasted: &Pasted) -> ReadError {
        if let Some(stray) = self.stray {
            return pasted.failure_at(stray.text);
        }
        let header = pasted.format.header_names();
        let fault = match pasted.text.lines().find(|line| !line.trim().is_empty()) {
            Some(text) => say!("input-only-text", text = quoted(text), header),
            None => say!("input-empty", header),
        };
        ReadError::new(fault).unfinished()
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
        pasted: &mut Pasted<'a>,
        row: &Row<'a>,
        failure: Option<&Failure>,
    ) -> Result<(), ReadError> {
        let cases_end = self.above.map_or(0, |group| pasted.offset(group.end.row.text));
        if pasted.offset(row.text) > 2 * cases_end + LONGEST_PAGE {
            return Err(endless());
        } else if row.is_bare {
            self.stray.get_or_insert(*row);
        }
        let mut claim = self.as_answer(row, pasted.cases.len());
        let is_unexplained = row.is_bare && !matches!(self.heading, Some(Heading::Statistics));
        match &mut claim {
            Some(claim) => {
                let header = pasted.format.header.len();
                claim.begins_case = failure.is_some_and(|failure| failure.shape.numbers > header);
            }
            None if is_unexplained && self.above.is_none() && !row.is_comment => {
                let sought = || pasted.failure_at(row.text);
                return Err(failure.map_or_else(sought, |failure| failure.explain(pasted.format)));
            }
            None => self.skip(
                pasted,
                row,
                failure,
                row.is_bare && row.len > 1 && (is_unexplained || self.above.is_some()),
            )?,
        }
        self.add(pasted, row, claim)
    }

    /// Takes a row that begins a case or is an answer, so that it must agree with ours.
    pub(crate) fn take_doubtful(
        &mut self,
        pasted: &mut Pasted<'a>,
        row: &Row<'a>,
    ) -> Result<(), ReadError> {
        let claim = Claim::new(row, pasted.cases.len(), Trust::Output);
        self.add(pasted, row, Some(Claim { is_unlabelled: true, is_doubtful: true, ..claim }))
    }

    /// The last row was a title, and so no answer.
    pub(crate) fn withdraw_last_row(&mut self, pasted: &mut Pasted) {
        if self.last_trust.take().is_some() {
            pasted.claims.pop();
            self.claims -= 1;
        }
    }

    /// `row` as an answer to the `cases` above it, if it may be one.
    fn as_answer(&self, row: &Row<'a>, cases: usize) -> Option<Claim<'a>> {
        let claim = |trust| Claim::new(row, cases, trust);
        let has_own_marker = self.above.is_none_or(|group| group.end.row.lead != row.lead);
        let is_numbered = row.is_numbered_answer() && has_own_marker;
        if !row.is_bare || is_numbered {
            let is_in_list =
                self.last_row.is_some_and(|last| last.line == row.line) && row.continues_list();
            if let Some(trust) =
                self.last_trust.filter(|_| is_in_list).or_else(|| row.answer(cases))
            {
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
        let could_be_in_case = is_extra || (shape.is_wrapped() && self.claims == 0);
        Some(Claim {
            is_unlabelled,
            is_doubtful: is_unlabelled && could_be_in_case,
            ..claim(Trust::Output)
        })
    }

    fn add(
        &mut self,
        pasted: &mut Pasted<'a>,
        row: &Row<'a>,
        claim: Option<Claim<'a>>,
    ) -> Result<(), ReadError> {
        self.last_row = Some(*row);
        self.last_trust = claim.map(|claim| claim.trust);
        self.claims += usize::from(claim.is_some());
        pasted.claims.extend(claim);
        if self.claims > LONGEST_ANSWER * self.waiting.max(1) {
            return Err(pasted.refuse(&pasted.claims[pasted.claims.len() - self.claims..]));
        }
        Ok(())
    }

    /// Skips a row, unless it is plainly a damaged case. Many numbers together earn a note.
    fn skip(
        &mut self,
        pasted: &mut Pasted,
        row: &Row,
        failure: Option<&Failure>,
        needs_note: bool,
    ) -> Result<(), ReadError> {
        let is_code = row.len == 1 || row.lead.trim_end().ends_with(['(', '[', '{']);
        let could_be_case = if is_code { MANY } else { MANY.min(pasted.format.shortest_case()) };
        if let Some(failure @ Failure { shape, is_mid_line, .. }) = failure {
            let has_begun_board = !is_code && shape.rows > 1 && shape.odd_row.is_none();
            if *is_mid_line || has_begun_board || shape.numbers >= could_be_case {
                return Err(failure.explain(pasted.format));
            }
        }
        let before = if row.gap == Gap::Wrapping { self.skipped } else { 0 };
        self.skipped = before + row.len;
        if needs_note || (before < could_be_case && self.skipped >= could_be_case) {
            pasted.skip(row.line);
        }
        Ok(())
    }
}
