//! Gathers what stands around the cases: a count, expected answers, and numbers that were skipped.

use super::answers::{Answers, BareList};
use super::claims::{self, Claim, Trust};
use super::count::{self, Counts, Form, Verdict};
use super::error::{Fault, InputError, Note};
use super::label::{is_prose, is_statistic};
use super::line::Line;
use super::puzzle::Format;
use super::runs::{LONG_RUN, could_hold_case, numerals};
use super::vocabulary::{Term, terms};

/// How many answers one case may have: the right one, and the writer's own.
const FOR_ONE_CASE: usize = 2;

/// What an input says besides its cases.
pub(super) struct Around {
    /// How many cases are to be answered, if it says so.
    pub(super) count: Option<usize>,
    pub(super) remarks: Vec<Note>,
    pub(super) expected: Answers,
}

pub(super) struct Margins<'a> {
    format: &'a Format,
    /// How many cases have gone by.
    pub(super) cases: usize,
    /// The latest label since then, which says what the lone numbers under it are.
    heading: Option<Line<'a>>,
    /// What the heading says, once a lone number has asked.
    subject: Option<Subject>,
    /// The lone numbers since the latest label or case: the line of the first, and how many.
    column: Option<(usize, usize)>,
    counts: Counts,
    expected: Answers,
    /// The lines on which a possible case was skipped.
    skipped: Vec<usize>,
}

/// What the lone numbers under a heading are.
#[derive(Clone, Copy)]
enum Subject {
    NoHeading,
    Answers(Trust),
    Statistics,
    Unknown,
}

impl<'a> Margins<'a> {
    pub(super) fn new(format: &'a Format) -> Self {
        Self {
            format,
            cases: 0,
            heading: None,
            subject: None,
            column: None,
            counts: Counts::default(),
            expected: Answers::default(),
            skipped: Vec::new(),
        }
    }

    /// Passes a case whose header is on `line`, and whose remarks hide the lines `skipped`.
    pub(super) fn case(
        &mut self,
        line: usize,
        marker: &str,
        skipped: Vec<usize>,
    ) -> Result<(), InputError> {
        if self.cases == 0 {
            self.counts.choose(line, marker)?;
        }
        self.cases += 1;
        self.skipped.extend(skipped);
        self.set_heading(None);
        Ok(())
    }

    /// Whether a count could still come.
    pub(super) fn awaits_count(&self) -> bool {
        self.cases == 0 && !self.counts.is_given()
    }

    /// Takes the count with which the numbers on `line` begin.
    pub(super) fn count(&mut self, line: &Line, value: i32) {
        self.counts.offer(line, value, Form::Plain, self.cases);
    }

    /// The line of the lone number above the one on `line`, or else that line. There is none if two
    /// stand above it, which is more than a count or an answer.
    pub(super) fn top_of_short_column(&self, line: &Line) -> Option<usize> {
        self.column.map_or(Some(line.number), |(first, length)| (length == 1).then_some(first))
    }

    /// Notes it if `text`, which is on `line` and is not read, could hold a case.
    pub(super) fn skip(&mut self, line: &Line, text: &str) {
        if could_hold_case(text, self.format) {
            self.skipped.push(line.number);
        }
    }

    /// Takes a label that has no digits.
    pub(super) fn prose(&mut self, line: Line<'a>) {
        // The `text` that opens a Markdown block does not part it from its heading.
        if !line.marker().starts_with("```") {
            self.set_heading(Some(line));
        }
    }

    /// Takes any other label.
    pub(super) fn label(&mut self, line: Line<'a>) {
        if let Some((value, form)) = count::in_label(line.body()) {
            self.counts.offer(&line, value, form, self.cases);
        }
        if line.body().contains(char::is_alphanumeric) {
            self.set_heading(Some(line));
        }
    }

    /// Takes the answers that a label gives, and tells whether they account for all its numbers.
    pub(super) fn answers(&mut self, line: &Line) -> bool {
        // The `#` of `#1 17` was taken for a comment marker.
        let text = line.marker().ends_with('#').then(|| format!("#{}", line.body()));
        let (claims, is_all) = claims::read(text.as_deref().unwrap_or(line.body()), self.cases);
        let count = |trust| claims.iter().filter(|claim| claim.trust == trust).count();
        let numbered = claims.iter().filter(|claim| claim.ordinal.is_some()).count();
        let fits = match numbered {
            // Over the first case, it is not yet known how long a list can be.
            0 if self.cases == 0 && count(Trust::Expected) > 0 => {
                !could_hold_case(line.body(), self.format)
            }
            0 => [Trust::Own, Trust::Output, Trust::Expected]
                .map(count)
                .iter()
                .all(|&n| n <= FOR_ONE_CASE || n == self.cases),
            _ => numbered == claims.len(),
        };
        if fits {
            claims.iter().for_each(|&claim| self.expected.add(claim, line.number, self.cases));
        }
        fits && is_all && !claims.is_empty()
    }

    /// Offers a line with a number for each case as their answers, and tells whether it was taken.
    /// Without a heading it is taken on trial, once in an input, and only if it `is_last`: no rows
    /// follow. If it is as long as a row of `cols`, all of it will have to be right; otherwise half.
    pub(super) fn answer_list(&mut self, line: &Line, cols: usize, is_last: bool) -> bool {
        let (body, cases) = (line.body(), self.cases);
        if !self.is_under_answer_heading() {
            if !is_last || self.expected.bare_list.is_some() {
                return false;
            }
            self.expected.bare_list = Some(BareList {
                values: numerals(body).map(|at| body[at].parse().ok()).collect(),
                needed: if cases == cols { cases } else { cases.div_ceil(2) },
                otherwise: Fault::HeaderOrAnswers(line.quote()).at(line.number),
            });
        }
        let trust =
            if let Subject::Answers(trust) = self.subject() { trust } else { Trust::Output };
        numerals(body).for_each(|at| self.claim(line, &body[at], trust));
        self.set_heading(None);
        true
    }

    /// Takes a number that stands alone. `is_marked` if a comment marker sets it apart.
    pub(super) fn lone_number(
        &mut self,
        line: &Line,
        value: i32,
        is_marked: bool,
    ) -> Result<(), InputError> {
        if line.is_fragment() {
            return Ok(());
        }
        let subject = self.subject();
        let form = match subject {
            Subject::Answers(Trust::Output | Trust::Expected) if self.column.is_none() => {
                Form::IfRight
            }
            Subject::Statistics => Form::IfAdjacent,
            _ => Form::Plain,
        };
        self.counts.offer(line, value, form, self.cases);

        let is_next = value as usize == self.cases + 1;
        let is_title = line.marker().ends_with('#') || (line.marker().contains('#') && is_next);
        match subject {
            _ if is_marked && is_title => {}
            Subject::Answers(trust) => self.claim(line, line.body(), trust),
            Subject::NoHeading if is_marked || self.cases > 0 => {
                self.claim(line, line.body(), Trust::Output);
            }
            _ => {}
        }

        self.extend_column(line, is_marked)
    }

    /// Counts one more lone number. Too many could be a case with a number on each line.
    fn extend_column(&mut self, line: &Line, is_marked: bool) -> Result<(), InputError> {
        let is_answer =
            !is_marked && self.cases > 0 && !matches!(self.subject(), Subject::Statistics);
        let (first, length) = self.column.get_or_insert((line.number, 0));
        *length += 1;
        if is_answer && *length > self.cases.max(FOR_ONE_CASE) {
            return Err(Fault::TooManyAnswers { first: *first }.at(line.number));
        } else if *length == LONG_RUN.max(self.cases + 1) {
            self.skipped.push(*first);
        }
        Ok(())
    }

    fn claim(&mut self, line: &Line, word: &str, trust: Trust) {
        if let Ok(value) = word.parse() {
            let claim = Claim { value, trust, ordinal: None, is_sure: true };
            self.expected.add(claim, line.number, self.cases);
        }
    }

    /// The latest label, if there has been one since the latest case.
    pub(super) fn heading(&self) -> Option<&str> {
        self.heading.as_ref().map(Line::body)
    }

    /// Whether the latest label announces answers, and does nothing else.
    fn is_under_answer_heading(&mut self) -> bool {
        let is_bare = |heading: &str| {
            terms(heading).all(|term| term != Term::Other)
                && claims::read(heading, usize::MAX).0.is_empty()
        };
        matches!(self.subject(), Subject::Answers(_))
            && self.column.is_none()
            && self.heading().is_some_and(is_bare)
    }

    /// Takes `line` if it is the one row of a table of statistics, and tells whether it did.
    pub(super) fn table_row(&mut self, line: &Line) -> bool {
        let is_table = |it: &str| terms(it).filter(|&term| term == Term::Statistic).count() > 1;
        let is_row =
            self.column.is_none() && self.heading().is_some_and(|it| is_prose(it) && is_table(it));
        if is_row {
            self.skip(line, line.body());
            self.set_heading(None);
        }
        is_row
    }

    fn set_heading(&mut self, heading: Option<Line<'a>>) {
        (self.heading, self.subject, self.column) = (heading, None, None);
    }

    fn subject(&mut self) -> Subject {
        *self.subject.get_or_insert_with(|| {
            let Some(heading) = self.heading.as_ref().map(Line::body) else {
                return Subject::NoHeading;
            };
            match claims::heading(heading) {
                Some(trust) => Subject::Answers(trust),
                None if is_statistic(heading) || terms(heading).any(|it| it == Term::Statistic) => {
                    Subject::Statistics
                }
                None => Subject::Unknown,
            }
        })
    }

    /// Ends the input.
    pub(super) fn finish(mut self) -> Result<Around, InputError> {
        let (count, note) = match self.counts.verdict(self.cases)? {
            Verdict::NoCount(note) => (None, note),
            Verdict::Titles => {
                self.expected.doubt(0..self.cases);
                (None, None)
            }
            Verdict::Count(count, note) => {
                // A number over the cases that are left may be their own count.
                self.expected.doubt(count..self.cases);
                (Some(count), note)
            }
        };
        self.skipped.dedup();
        let skipped = self.skipped.split_first();
        let skipped = skipped.map(|(&line, others)| Note::Skipped { line, others: others.len() });
        let remarks = note.into_iter().chain(skipped).collect();
        Ok(Around { count, remarks, expected: self.expected })
    }
}
