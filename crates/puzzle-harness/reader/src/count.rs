//! Finds the count of cases among the numbers that come before the first case.

use std::collections::HashMap;

use super::error::{Fault, InputError, Note};
use super::line::Line;
use super::runs::numerals;
use super::vocabulary::{Term, terms};

/// How a possible count is written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Form {
    /// `3`, `T = 3` or `Input: 3`.
    Plain,
    /// `3 cases` or `3 <- T`.
    Worded,
    /// `TC: 3`, which could also be the title of a case.
    Titled,
    /// After a statistic, or in code as in `<pre>3`. It counts right above the header.
    IfAdjacent,
    /// Under a heading such as `Output`. It counts if there are that many cases.
    IfRight,
    /// `Here are 3 cases`, or `// 3 cases` over plain ones. It is no count, but tells of missing cases.
    Mentioned,
}

#[derive(Clone)]
struct Candidate {
    line: usize,
    value: i32,
    form: Form,
}

/// The possible counts of an input.
#[derive(Default)]
pub(super) struct Counts {
    /// By comment marker. Two with one marker are enough to know that neither is a count.
    plain: HashMap<String, Vec<Candidate>>,
    /// The last that has a label, with its comment marker.
    labelled: Option<(Candidate, String)>,
    /// The last lone number that is more likely something else.
    doubtful: Option<Candidate>,
    chosen: Option<Candidate>,
    /// How many cases come before the next number of the chosen one's form.
    recurs_after: Option<usize>,
}

/// What the count means for the cases that were found.
pub(super) enum Verdict {
    NoCount(Option<Note>),
    /// Each case has a number over it.
    Titles,
    /// So many are to be answered.
    Count(usize, Option<Note>),
}

impl Counts {
    /// Takes a possible count on `line`, which has `cases` cases before it.
    pub(super) fn offer(&mut self, line: &Line, value: i32, form: Form, cases: usize) {
        let candidate = Candidate { line: line.number, value, form };
        match form {
            _ if cases > 0 => {
                let recurs = self.chosen.as_ref().is_some_and(|first| {
                    let is_next = (first.value, cases, value) == (1, 1, 2);
                    first.form == form && (is_next || matches!(form, Form::Worded | Form::Titled))
                });
                self.recurs_after = self.recurs_after.or(recurs.then_some(cases));
            }
            Form::Plain => {
                let same_marker = self.plain.entry(line.marker().into()).or_default();
                same_marker.extend(Some(candidate).filter(|_| same_marker.len() < 2));
            }
            Form::Worded | Form::Titled => self.labelled = Some((candidate, line.marker().into())),
            Form::IfAdjacent | Form::IfRight => self.doubtful = Some(candidate),
            Form::Mentioned => _ = self.doubtful.get_or_insert(candidate),
        }
    }

    /// Whether there is a count already, so that the next number is not one.
    pub(super) fn is_given(&self) -> bool {
        self.plain.contains_key("") || self.labelled.as_ref().is_some_and(|(_, own)| own.is_empty())
    }

    /// Chooses the count, given the line and marker of the first header. A count is written as the
    /// header is, or plainly: `# 1` over a plain case is a title.
    pub(super) fn choose(&mut self, header: usize, marker: &str) -> Result<(), InputError> {
        let mut plain = ["", marker].into_iter().filter_map(|it| self.plain.remove(it)).flatten();
        let first = plain.next();
        if let (Some(first), Some(second)) = (&first, plain.next()) {
            return Err(Fault::TwoCounts { first: first.line }.at(second.line));
        }
        let doubtful = self.doubtful.take().map(|it| match it.form {
            Form::IfAdjacent if it.line + 1 == header => Candidate { form: Form::Plain, ..it },
            _ => it,
        });
        let labelled = self.labelled.take().and_then(|(it, own)| match it.form {
            _ if own.is_empty() || own == marker => Some(it),
            Form::Worded => Some(Candidate { form: Form::Mentioned, ..it }),
            _ => None,
        });
        self.chosen = first.or(labelled).or(doubtful);
        Ok(())
    }

    /// Compares the count with the number of cases that were `found`.
    pub(super) fn verdict(self, found: usize) -> Result<Verdict, InputError> {
        let Some(Candidate { line, value, form }) = self.chosen else {
            return Ok(Verdict::NoCount(None));
        };
        let promised = usize::try_from(value).unwrap_or(0);
        let missing = (promised > found).then_some(Note::CasesMissing { line, promised, found });
        Ok(match form {
            _ if self.recurs_after.is_some_and(|cases| cases < found) => Verdict::Titles,
            Form::Mentioned => Verdict::NoCount(missing),
            // Over the only case, `TC: 3` is as likely to be its title.
            Form::Titled if found == 1 => Verdict::NoCount(missing),
            _ if promised == found => Verdict::Count(found, None),
            Form::IfAdjacent | Form::IfRight => Verdict::NoCount(None),
            _ if (1..found).contains(&promised) => {
                let left = Note::CasesLeft { line, answered: promised, left: found - promised };
                Verdict::Count(promised, Some(left))
            }
            _ => return Err(Fault::WrongCount { promised: value, found }.at(line)),
        })
    }
}

/// The count that a label gives, if it gives one.
pub(super) fn in_label(body: &str) -> Option<(i32, Form)> {
    let numeral = numerals(body).last()?;
    let (before, after) = (body[..numeral.start].trim_end(), body[numeral.end..].trim_start());
    let terse = is_terse(&body[..numeral.start], after).then_some(Form::Mentioned);
    let value = body[numeral].parse().ok()?;
    let is_alone = || numerals(before).next().is_none();
    let worded = || in_words(before, after).or(terse);
    let form = in_code(before, after).or_else(|| worded().filter(|_| is_alone()))?;
    (value > 0 || form == Form::Plain).then_some((value, form))
}

/// Whether a label calls its one number the count, as `T = 3` does, so that it is no header.
pub(super) fn names_count(body: &str) -> bool {
    numerals(body).nth(1).is_none()
        && in_label(body).is_some()
        && terms(body).any(|term| matches!(term, Term::T | Term::Cases | Term::CaseOrCount))
}

/// A number that opens a string or a block of HTML.
fn in_code(before: &str, after: &str) -> Option<Form> {
    let label = before.trim_end_matches(['"', '\'', ' ']);
    let opens_block = before.ends_with("\"\"\"") || before.ends_with("'''");
    if after.is_empty() && opens_block && label.ends_with([':', '=']) {
        return Some(Form::Plain);
    }
    let is_tag = before.ends_with('>') && (before.contains("<pre") || before.contains("<code"));
    let opens = before.is_empty() || before.ends_with(['"', '\'', '`']) || is_tag;
    let ends_line =
        after.is_empty() || ["\\n", "\\r", "<br"].iter().any(|end| after.starts_with(end));
    // A quote that ends the line was taken for a marker, so `x = "3"` looks like `x = "3`.
    let is_whole_string = after.is_empty() && !opens_block && before.ends_with(['"', '\'']);
    (opens && ends_line && !is_whole_string && !label.contains("print")).then_some(Form::IfAdjacent)
}

/// A number whose label has only words for the count.
fn in_words(before: &str, after: &str) -> Option<Form> {
    let words = terms(before).chain(terms(after));
    let has = |wanted| words.clone().any(|term| term == wanted);
    let is_pointed_at = before.is_empty() && (after.starts_with("<-") || after.starts_with('←'));
    let is_known = |term| {
        matches!(
            term,
            Term::T | Term::Case | Term::CaseOrCount | Term::Cases | Term::Amount | Term::Input
        )
    };
    if !words.clone().all(is_known) {
        let is_answer = || has(Term::Expected) || has(Term::Output) || has(Term::Own);
        let counts_cases = after.starts_with(char::is_alphabetic)
            && terms(after).find(|&term| term != Term::Case) == Some(Term::Cases);
        let mention = counts_cases.then_some(Form::Mentioned);
        return (is_pointed_at && !is_answer()).then_some(Form::Titled).or(mention);
    }

    let name =
        before.trim_end_matches(['"', '\'', ' ']).strip_suffix([':', '=']).map(str::trim_end);
    let is_plural = has(Term::Cases)
        || (has(Term::Amount) && (has(Term::T) || has(Term::Case) || has(Term::CaseOrCount)));
    let is_name =
        |it: &str| ["t", "input", "입력"].iter().any(|name| it.eq_ignore_ascii_case(name));
    if is_formula(name.unwrap_or(before), after) || is_list_item(after) {
        None
    } else if after.is_empty() && name.is_some_and(is_name) {
        Some(Form::Plain)
    } else if is_plural
        || (has(Term::T) && (name.is_some() || before.is_empty() || before.ends_with("->")))
    {
        Some(Form::Worded)
    } else if before.is_empty() && (has(Term::Case) || has(Term::CaseOrCount)) {
        Some(if is_pointed_at { Form::Worded } else { Form::Titled })
    } else {
        (is_pointed_at || (name.is_some() && has(Term::CaseOrCount))).then_some(Form::Titled)
    }
}

/// Whether the label is `T 3` or `3개`, which say too little to be sure of. `before` keeps its last
/// space, as `T3` is a title.
fn is_terse(before: &str, after: &str) -> bool {
    (before.eq_ignore_ascii_case("t ") && after.is_empty())
        || (terms(before).next().is_none() && after.trim_end() == "개")
}

/// Whether the number is an operand, as in `T <= 3` and `t += 1`.
fn is_formula(before: &str, after: &str) -> bool {
    let is_operator = |c| "<>≤≥=+-*/[".contains(c);
    (before.ends_with(is_operator) && !before.ends_with("->"))
        || after.starts_with(['≤', '≥', '='])
        || after.starts_with("<=")
}

/// Whether the number only counts off a heading, as in `3. Test cases`.
fn is_list_item(after: &str) -> bool {
    after.len() > 1 && after.starts_with(['.', ')', ':'])
}
