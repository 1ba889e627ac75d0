//! "It chose ...": the one other candidate of one choice that gives the program's state.
//!
//! That can be chance, as two faults may come to the same on a small board. So it is told only once
//! further inputs go wrong by the same choice.

use anyhow::Result;
use puzzle_rules::{Choice, Label, Named};
use puzzle_words::Constant;

use crate::case::{Case, Ending};
use crate::findings::Tally;
use crate::shrink::turn_by_turn;
use crate::tester::Tester;
use crate::thresholds::choosing;

/// The last turn of a case, with one pick made otherwise.
#[derive(Clone)]
pub struct Detour {
    /// The kind of pick.
    pub choice: &'static Choice,
    /// The first number of its key in which the other candidate loses, from 0.
    pub criterion: usize,
    /// The other candidate.
    pub own: Named,
    /// The right one.
    pub right: Named,
    /// What the turn then comes to.
    pub ending: Ending,
}

impl Detour {
    pub(crate) fn rule(&self) -> Option<&'static str> {
        Some(self.choice.criteria.get(self.criterion)?.0?.id)
    }
}

/// What `choice` picks, a candidate that has no cells, and why the right one wins by each criterion.
/// A catalogue has them as `choice-ID`, `choice-ID-none`, `choice-ID-1` and so on.
pub fn choice_words(choice: &Choice) -> ([Constant; 2], Vec<Constant>) {
    let Label { id, english } = Label::of(choice.label);
    let words = |ending: &str, english| Constant::new(&["choice", id, ending], english);
    let reasons = choice.criteria.iter().zip(1..);
    let reasons = reasons.map(|(&(_, why), number)| words(&number.to_string(), why));
    ([words("", english), words("none", choice.none)], reasons.collect())
}

/// The wrong choice in the first wrong one of `turns`, and how many of the failures that were asked
/// went wrong by a choice against the same rule. They are the smallest that are `wanted`.
pub(crate) fn wrong_choice(
    tester: &mut Tester,
    turns: &[usize],
    wanted: impl Fn(&Case) -> bool,
) -> Result<Option<(Detour, Tally)>> {
    let Some(detour) = first_detour(tester, turns) else { return Ok(None) };
    let mut failures: Vec<_> = (0..tester.trials.len()).collect();
    failures.retain(|trial| !turns.contains(trial));
    failures.retain(|&trial| {
        let trial = &tester.trials[trial];
        // Those made from the example would agree with it whatever the fault.
        let is_drafted = trial.case.size.is_some();
        trial.has_wrong_state
            && is_drafted
            && trial.case.turns().is_some_and(|turns| turns <= choosing::MOST_TURNS)
            && wanted(&trial.case)
    });
    failures.sort_by_key(|&trial| tester.trials[trial].case.bulk);
    failures.truncate(choosing::ASKED);

    let mut agreement = Tally { hits: 0, of: failures.len() };
    for trial in failures {
        let turns = turn_by_turn(tester, trial)?;
        let agrees = |other: Detour| match detour.rule() {
            Some(rule) => other.rule() == Some(rule),
            None => other.choice.id() == detour.choice.id(),
        };
        agreement.hits += usize::from(first_detour(tester, &turns).is_some_and(agrees));
    }
    Ok((agreement.hits >= choosing::LEAST).then_some((detour, agreement)))
}

/// Whether so many agree that the choice's rule is the one to mend.
pub(crate) fn names_rule(Tally { hits, of }: Tally) -> bool {
    hits as f64 >= choosing::SHARE * of as f64
}

/// The detour that gives the program's state in the first wrong one of `turns`, if one alone does.
fn first_detour(tester: &Tester, turns: &[usize]) -> Option<Detour> {
    let first_wrong =
        turns.iter().map(|&trial| &tester.trials[trial]).find(|trial| trial.has_failed());
    let trial = first_wrong.filter(|trial| trial.has_wrong_state)?;
    let mut fitting = tester.subject.detours(&trial.case);
    fitting.retain(|detour| trial.ended_as(&detour.ending));
    let [alone] = <[Detour; 1]>::try_from(fitting).ok()?;
    Some(alone)
}
