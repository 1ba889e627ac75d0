//! The count of cases that may stand before them.

use puzzle_words::say;

use crate::attempt::Attempt;
use crate::cases::Cases;
use crate::error::ReadError;
use crate::format::Format;
use crate::label::{Heading, is_arrow};
use crate::pasted::Pasted;
use crate::rows::{Cursor, Gap, Row};
use crate::vocabulary::{Term, terms};
use crate::words::{split_first, value};

/// A number that says, or may say, how many cases follow.
#[derive(Clone, Copy)]
pub(crate) struct CaseCount {
    pub(crate) value: i32,
    pub(crate) line: u32,
    pub(crate) form: CountForm,
    is_comment: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum CountForm {
    /// `3`. It is a title if it is 1 and the next case has a 2.
    Bare,
    /// `T = 3`, `3 <- T`, `3 cases`
    Labelled,
    /// `TC: 3`. It is a title if a later case has such a line too, or there is no later case.
    CountOrTitle,
    /// `Here are 3 cases`. It is no count, but earns a note if there are fewer.
    Mentioned,
}

impl CaseCount {
    /// The first number of `row` as a count.
    pub(crate) fn new(row: &Row, form: CountForm) -> Option<Self> {
        let value = value(split_first(row.text).0)?;
        Some(Self { value, line: row.line, form, is_comment: row.is_comment })
    }

    /// The count in an embedded row, if the text beside it makes it one.
    pub(crate) fn labelled(row: &Row) -> Option<Self> {
        Self::new(row, form(row)?).filter(|count| row.len == 1 && count.value > 0)
    }

    /// Whether a later count takes its place.
    pub(crate) fn is_weak(self) -> bool {
        self.is_comment || self.form == CountForm::Mentioned
    }

    /// Holds the cases of `pasted` to it. Over cases that are not `commented`, a comment is no count.
    pub(crate) fn apply(self, pasted: &mut Pasted, commented: bool) -> Result<(), ReadError> {
        let (Self { value: promised, line, form, is_comment }, found) = (self, pasted.cases.len());
        let is_only_mentioned = form == CountForm::Mentioned
            || (form == CountForm::CountOrTitle && found == 1)
            || (is_comment && !commented);
        let is_kept = (1..=found).contains(&(promised as usize));
        if is_only_mentioned {
            if !is_kept && form != CountForm::Bare {
                pasted.notes.push(say!("note-cases-missing", line, promised, found));
            }
            return Ok(());
        } else if !is_kept {
            if let Some(&damaged) = pasted.claims.iter().find(|claim| claim.begins_case) {
                return Err(pasted.refuse(&[damaged]));
            }
            let fault = say!("input-wrong-count", promised, found);
            return Err(ReadError::at(line, fault).unfinished());
        }
        pasted.count = Some(promised as usize);
        let left = found - pasted.len();
        if left > 0 {
            pasted.notes.push(say!("note-cases-left", line, answered = promised, left));
        }
        Ok(())
    }
}

/// Whether the first number at `start`, which stands under `heading`, is the count of cases and not
/// a case's first.
pub(crate) fn begins_with_count(
    format: &Format,
    start: Cursor,
    heading: Option<Heading>,
) -> Result<bool, ReadError> {
    let is_alone = start.row.len == 1;
    let rest = if is_alone { start.next_row() } else { Some(start.after_one_word()) };
    let cases_after = Cases::ahead(format, rest, 1).len();
    if (!is_alone && cases_after == 0) || Attempt::case_in_lines(format, start).is_some() {
        return Ok(false);
    } else if Cases::ahead(format, Some(start), 1).len() == 0 {
        let is_count = match heading {
            Some(Heading::Answer(_)) => false,
            Some(Heading::Statistics) => {
                cases_after > 0 && rest.is_some_and(|rest| rest.row.gap < Gap::Text)
            }
            // Where a header is one number too, this may be that of a damaged case.
            _ => format.header.len() > 1 || cases_after == 1,
        };
        return Ok(!is_alone || (start.row.is_bare && is_count));
    }
    // The reading that gets further is meant.
    let reach = |cursor| {
        let cases = Cases::ahead(format, cursor, usize::MAX);
        (cases.len(), (0..cases.len()).map(|case| cases.get(case).len()).sum::<usize>())
    };
    let (_, numbers_without) = reach(Some(start));
    let (cases, numbers) = reach(rest);
    let count = value(split_first(start.row.text).0).unwrap_or_default();
    if (numbers..=numbers + 1).contains(&numbers_without) && cases >= count as usize {
        return Err(ReadError::at(start.row.line, say!("input-count-or-header", count)));
    }
    Ok(numbers > numbers_without)
}

fn form(row: &Row) -> Option<CountForm> {
    let (lead, remark) = (row.lead.trim(), row.remark().trim());
    let opens_input =
        lead.ends_with(['"', '\'', '`']) || terms(lead).eq([Term::Input]) && lead.ends_with(':');
    let is_printed = lead.contains("print") || lead.contains("<<");
    if opens_input && !is_printed && row.trail.trim().is_empty()
        || lead.is_empty() && remark.starts_with("<-")
    {
        return Some(CountForm::Labelled);
    }
    let signs = [lead, remark].concat().replace("->", "=").replace("<-", "=");
    if signs.contains(['<', '>', '≤', '≥', '+', '-', '[']) || remark.starts_with(". ") {
        return None;
    }
    let words = || terms(lead).chain(terms(remark));
    let has = |wanted| words().any(|term| term == wanted);
    let is_counting = |term| {
        matches!(term, Term::T | Term::Case | Term::CaseOrCount | Term::Cases | Term::Amount)
    };
    let has_sign = signs.contains([':', '=', '(', '←']) || is_arrow(lead);
    let says_how_many =
        has(Term::Cases) || has(Term::Amount) && (has(Term::Case) || has(Term::CaseOrCount));
    if !words().all(is_counting) {
        says_how_many.then_some(CountForm::Mentioned)
    } else if says_how_many || has(Term::T) && has_sign {
        Some(CountForm::Labelled)
    } else if has(Term::CaseOrCount) && has_sign {
        Some(CountForm::CountOrTitle)
    } else {
        (has(Term::T) || has(Term::Amount)).then_some(CountForm::Mentioned)
    }
}
