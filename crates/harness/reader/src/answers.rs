//! The answers that an input gives, held to ours once its cases are solved.

use std::ops::Range;

use puzzle_words::say;

use crate::error::ReadError;
use crate::label::Trust;
use crate::pasted::Pasted;
use crate::rows::Row;
use crate::words::{split_first, value, words};

/// A row that is, or may be, an answer or a line of one.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Claim<'a> {
    pub(crate) text: &'a str,
    pub(crate) line: u32,
    /// How many cases stand above it.
    pub(crate) cases_above: usize,
    pub(crate) trust: Trust,
    /// Whether its first number is the 2 of `#2 37`.
    pub(crate) is_numbered: bool,
    /// Whether nothing calls it an answer, so that it must have the length of one.
    pub(crate) is_unlabelled: bool,
    /// Whether it could as well belong to a case, so that it must agree with our answer.
    pub(crate) is_doubtful: bool,
    /// Whether it reads as a header and more.
    pub(crate) begins_case: bool,
}

impl<'a> Claim<'a> {
    pub(crate) fn new(row: &Row<'a>, cases_above: usize, trust: Trust) -> Self {
        Self { text: row.text, line: row.line, cases_above, trust, ..Self::default() }
    }

    fn numbers(&self) -> impl Iterator<Item = (&'a str, u32)> {
        words(self.text).skip(self.is_numbered.into()).map(|word| (word, self.line))
    }
}

/// The end of a wrapped case. If it is as long as the answer, the case may be short by that much.
#[derive(Clone, Copy, Debug)]
pub(crate) struct LastLines {
    pub(crate) case: usize,
    pub(crate) line: u32,
    /// How many numbers there are on the line before its last, and on its last.
    pub(crate) numbers: [usize; 2],
}

/// Our answer to each case.
pub(crate) type Ours<'f> = &'f dyn Fn(usize) -> String;

/// Notes on the answers in `pasted` that differ from `ours`.
pub(crate) fn compare(pasted: &Pasted, ours: Ours) -> Result<Vec<String>, ReadError> {
    let claims = &pasted.claims[..];
    for &LastLines { case, line, numbers: [before, last] } in &pasted.last_lines {
        let below = &claims[claims.partition_point(|claim| claim.cases_above <= case)..];
        let has_answer = below.first().is_some_and(|claim| {
            claim.cases_above == case + 1 && claim.trust > Trust::Own && !claim.is_unlabelled
        });
        let length = || ours(case).split_whitespace().count();
        if !has_answer && [last, before + last].contains(&length()) {
            return Err(ReadError::at(line, say!("input-end-or-answer")));
        }
    }
    let is_given = |claim: &&Claim| claim.trust > Trust::Own;
    let stand_above = claims.iter().find(is_given).is_some_and(|first| first.cases_above == 0)
        && claims.iter().rfind(is_given).is_some_and(|last| last.cases_above < pasted.cases.len());

    let mut notes = Vec::new();
    let mut answered = 0;
    for margin in claims.chunk_by(|a, b| a.cases_above == b.cases_above) {
        let above = margin[0].cases_above;
        // Which cases are meant by answers over them is a guess, so those are never compared.
        let is_compared = above > 0 && !stand_above && pasted.len() == pasted.cases.len();
        let cases =
            if above > 0 && !stand_above { answered..above } else { above..pasted.cases.len() };
        let mut is_settled = !is_compared;
        for trust in [Trust::Expected, Trust::Output, Trust::Own] {
            let given: Vec<_> =
                margin.iter().copied().filter(|claim| claim.trust == trust).collect();
            let Some(first) = given.first() else { continue };
            let differences = differences(&given, cases.clone(), ours);
            let length = given.iter().flat_map(Claim::numbers).count();
            let could_be_case = length >= pasted.format.shortest_case()
                && length > ours(cases.start.min(pasted.len() - 1)).split_whitespace().count();
            match differences {
                None if could_be_case
                    || given.iter().any(|claim| claim.is_unlabelled || claim.begins_case) =>
                {
                    return Err(pasted.refuse(&given));
                }
                Some(differences) if first.is_doubtful && !differences.is_empty() => {
                    let text = puzzle_text::quoted(first.text);
                    return Err(ReadError::at(first.line, say!("input-line-or-answer", text)));
                }
                _ if is_settled || trust == Trust::Own => {}
                None => notes.push(say!("note-skipped", line = first.line, others = 0)),
                Some(differences) => notes.extend(differences),
            }
            is_settled = true;
        }
        if margin.iter().any(|claim| claim.trust > Trust::Own) {
            answered = above;
        }
    }
    Ok(notes)
}

/// Notes on how `given` differs from the answers to `cases`, or to the last of them. It may have two
/// tries, such as the right answer and then the writer's. `None` if it has not the length of answers.
fn differences(given: &[Claim], cases: Range<usize>, ours: Ours) -> Option<Vec<String>> {
    let named = given[0].is_numbered.then(|| value(split_first(given[0].text).0)).flatten();
    let named =
        named.map(|number| (number as usize).wrapping_sub(1)).filter(|case| *case < cases.end);
    let starts = named.map_or([cases.end.saturating_sub(1), cases.start], |case| [case; 2]);
    let best = |claims| {
        let readings =
            starts.into_iter().filter_map(|start| compare_in_order(claims, start..cases.end, ours));
        readings.min_by_key(Vec::len)
    };
    best(given).or_else(|| {
        let (first_try, second_try) = given.split_at(given.len() / 2);
        let (first, second) = (best(first_try)?, best(second_try)?);
        let is_twice = given.len().is_multiple_of(2) && !given[0].is_doubtful;
        is_twice.then_some(if second.is_empty() { second } else { first })
    })
}

/// Takes `claims` for the answers to the first few of `cases`, if they end where one of those does.
fn compare_in_order(claims: &[Claim], mut cases: Range<usize>, ours: Ours) -> Option<Vec<String>> {
    let mut numbers = claims.iter().flat_map(Claim::numbers).peekable();
    // Where it could be a row without spaces, `011` is not the answer 11.
    let is_same = |(given, ours): (&&str, &&str)| {
        given == ours || (!claims[0].is_doubtful && value(given) == value(ours))
    };
    let mut notes = Vec::new();
    while let Some(&(_, line)) = numbers.peek() {
        let ours = ours(cases.next()?);
        let ours: Vec<_> = ours.split_whitespace().collect();
        let given: Vec<_> = numbers.by_ref().take(ours.len()).map(|(word, _)| word).collect();
        if given.len() < ours.len() || given.iter().any(|word| value(word).is_none()) {
            return None;
        } else if !given.iter().zip(&ours).all(is_same) {
            let [expected, ours] = [given, ours].map(|words| words.join(" "));
            notes.push(say!("note-miscopied", line, expected, ours));
        }
    }
    Some(notes)
}
