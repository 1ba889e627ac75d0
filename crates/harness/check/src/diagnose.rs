//! From failing trials to faults. One cause is one fault: what an earlier fault accounts for is set
//! aside, and only the rest may make another.

use anyhow::Result;

use crate::case::Case;
use crate::confirm::any_overload;
use crate::example::{filled_in, shown};
use crate::findings::{Blame, Evidence, Fault, Need, Tally};
use crate::mistakes::{MistakeMatches, Vote, matching_mistakes, without};
use crate::rulebook::{ANSWER, SIZE};
use crate::shrink::{shrink, to_first_wrong_turn};
use crate::situations::{FailureKind, need};
use crate::state;
use crate::subject::Subject;
use crate::tester::Tester;
use crate::thresholds::{self, runs};
use crate::trials::Trial;

/// The faults so far, and the situations and mistakes behind them.
struct Diagnosis<'a> {
    subject: &'a dyn Subject,
    faults: Vec<Fault>,
    situations: Vec<usize>,
    mistakes: Vec<usize>,
    /// The rules of the mistakes that nearly fit.
    near_rules: Vec<&'static str>,
}

/// The faults behind the trials that failed, those with a rule first and those of size last.
pub(crate) fn faults(tester: &mut Tester) -> Result<Vec<Fault>> {
    let mut known = Diagnosis {
        subject: tester.subject,
        faults: Vec::new(),
        situations: Vec::new(),
        mistakes: Vec::new(),
        near_rules: Vec::new(),
    };
    // Crashes are set aside first: where a program does not get through, its answers say little.
    let crash = known.by_situation(tester, FailureKind::Crash)?;
    known.wrong_answers(tester)?;
    // A crash of no known cause may be the mistakes' doing.
    let is_own = |fault: &Fault| {
        fault.blame.is_some() || known.smallest_open(tester, FailureKind::Crash).is_some()
    };
    let crash = crash.filter(is_own);
    known.add(crash);
    // What gives a wrong answer on a small input, such as an index out of bounds, may well crash on
    // a large one, and the other way about.
    let is_size = |fault: &Fault| fault.rule() == Some(SIZE.id);
    let fails_small = |failure| smallest(tester, failure, |case| case.is_light).is_some();
    if fails_small(FailureKind::Wrong) || fails_small(FailureKind::Crash) {
        known.faults.retain(|fault| !is_size(fault));
    }
    let overload = known.overload(tester)?;
    known.add(overload);
    known.faults.sort_by_key(|fault| (is_size(fault), fault.blame.is_none()));
    Ok(known.faults)
}

/// The smallest trial that shows `failure` in its answer, on a case that is `wanted`.
fn smallest(
    tester: &Tester,
    failure: FailureKind,
    wanted: impl Fn(&Case) -> bool,
) -> Option<usize> {
    tester.trials.smallest(|trial| {
        !trial.outcome.is_right && FailureKind::of(trial) == Some(failure) && wanted(&trial.case)
    })
}

impl Diagnosis<'_> {
    /// Whether nothing that is known could make a program fail on `case`.
    fn is_open(&self, case: &Case) -> bool {
        !self.situations.iter().any(|&situation| case.has(situation))
            && self.subject.is_unchanged(case, &self.mistakes)
    }

    fn smallest_open(&self, tester: &Tester, failure: FailureKind) -> Option<usize> {
        smallest(tester, failure, |case| self.is_open(case))
    }

    fn add(&mut self, fault: Option<Fault>) {
        let is_named = |rule| self.faults.iter().any(|known| known.rule() == Some(rule));
        self.faults.extend(fault.filter(|fault| !fault.rule().is_some_and(is_named)));
    }

    fn wrong_answers(&mut self, tester: &mut Tester) -> Result<()> {
        let Some(first) = self.smallest_open(tester, FailureKind::Wrong) else { return Ok(()) };
        if !tester.trials[first].case.is_small {
            shrink(tester, first, runs::MAIN_EXAMPLE, |case| self.is_open(case), |_| true)?;
        }
        state::locate(tester)?;
        let MistakeMatches { sure, near } = matching_mistakes(tester, &|case| self.is_open(case))?;
        self.near_rules = near;
        let mistakes: Vec<_> = sure.iter().map(|&(mistake, _)| mistake).collect();
        for found in sure {
            let fault = self.by_mistake(tester, found, &mistakes)?;
            self.add(fault);
        }
        let is_first = self.faults.is_empty();
        if !is_first {
            self.mistakes = mistakes;
        }
        let rest = self.by_situation(tester, FailureKind::Wrong)?;
        // What is left beside a mistake is often the same fault, where the program differs a little.
        // And a large case gives any mistake more ways to differ.
        self.add(rest.filter(|fault| is_first || fault.rule().is_some_and(|rule| rule != SIZE.id)));
        Ok(())
    }

    /// The fault of one of the `mistakes` that the program acts like, on an input that shows no other
    /// if there is one.
    fn by_mistake(
        &self,
        tester: &mut Tester,
        (mistake, matches): (usize, Tally),
        mistakes: &[usize],
    ) -> Result<Option<Fault>> {
        let subject = self.subject;
        let sets = [mistakes, &without(mistakes, mistake)];
        let vote = |trial: &Trial| Vote::of(trial, subject, sets);
        let tells = |case: &Case| subject.tells_apart(case, sets) && self.is_open(case);
        let is_alone = |case: &Case| subject.is_unchanged(case, sets[1]);
        let shows_it = |trial: &Trial| {
            !trial.outcome.is_right && tells(&trial.case) && vote(trial) == Some(Vote::Like)
        };
        let alone = tester.trials.smallest(|trial| shows_it(trial) && is_alone(&trial.case));
        let Some(start) = alone.or_else(|| tester.trials.smallest(shows_it)) else {
            return Ok(None);
        };

        let wanted = |case: &Case| tells(case) && (alone.is_none() || is_alone(case));
        let example = shrink(tester, start, self.runs(), wanted, shows_it)?;
        let example = to_first_wrong_turn(tester, example, wanted, shows_it)?;
        // The sample was only some of the runs, and there have been more since.
        let speaks_against = |trial: &Trial| {
            trial.case.is_short && self.is_open(&trial.case) && vote(trial) == Some(Vote::Unlike)
        };
        if tester.trials.iter().any(speaks_against) {
            return Ok(None);
        }
        let rule = subject.book().rule(subject.book().mistakes[mistake].rule);
        let blame =
            rule.map(|rule| Blame { rule, evidence: Evidence::ActsAsIf { mistake, matches } });
        shown(tester, example, blame, mistakes)
    }

    /// The fault behind the open failures of one kind, with the situation that they need if there is one.
    fn by_situation(&mut self, tester: &mut Tester, failure: FailureKind) -> Result<Option<Fault>> {
        let Some(start) = self.smallest_open(tester, failure) else { return Ok(None) };
        let first = shrink(tester, start, self.runs(), |case| self.is_open(case), |_| true)?;
        state::catch_up(tester)?;
        let need = need(tester, failure, &self.near_rules, &|case| self.is_open(case))?;

        // Questioning may have come upon a smaller failure.
        let wanted =
            |case: &Case| need.is_none_or(|need| case.has(need.situation)) && self.is_open(case);
        let mut example = smallest(tester, failure, wanted).unwrap_or(first);
        if example != first {
            example = shrink(tester, example, runs::MINOR_EXAMPLE, wanted, |_| true)?;
        }
        let example = to_first_wrong_turn(tester, example, wanted, |_| true)?;
        let blame = match need {
            None if failure == FailureKind::Wrong => self.right_states(tester),
            _ => need.and_then(|need| self.blame(need)),
        };
        let fault = shown(tester, example, blame, &[])?;
        self.situations.extend(need.filter(|_| fault.is_some()).map(|need| need.situation));
        Ok(fault)
    }

    /// An overload is confirmed before it is explained, as most runs that are stopped early were only slow.
    fn overload(&self, tester: &mut Tester) -> Result<Option<Fault>> {
        // In a large case every mistake makes some difference, but none makes it slow.
        let is_open = |case: &Case| !case.is_small || self.is_open(case);
        // A small case that is not light may shrink to one that is.
        let is_hang = |trial: &Trial| {
            trial.outcome.verdict.is_overload() && trial.case.is_small && is_open(&trial.case)
        };
        if let Some(hang) = tester.trials.smallest(is_hang) {
            shrink(tester, hang, runs::OVERLOAD_EXAMPLE, is_open, |_| true)?;
        }
        let Some((trial, fault)) = any_overload(tester, is_open)? else { return Ok(None) };
        let need = need(tester, FailureKind::Overload, &[], &is_open)?;
        let blame = need.and_then(|need| self.blame(need));
        filled_in(tester, trial, Fault { blame, ..fault }, &[]).map(Some)
    }

    fn blame(&self, need: Need) -> Option<Blame> {
        let book = self.subject.book();
        let rule = book.rule(book.situations[need.situation].rule)?;
        Some(Blame { rule, evidence: Evidence::OnlyWhen(need) })
    }

    /// The blame of the answer itself, if each open wrong one that was looked into has a right state.
    fn right_states(&self, tester: &Tester) -> Option<Blame> {
        let wrong = tester
            .trials
            .iter()
            .filter(|trial| !trial.outcome.is_right && self.is_open(&trial.case));
        let read: Vec<_> = wrong
            .filter_map(|trial| trial.state.as_ref().zip(trial.case.right.state.as_ref()))
            .collect();
        let is_shown = read.len() >= thresholds::state::LEAST_RIGHT
            && read.iter().all(|(own, state)| own.is_all_of(state));
        is_shown.then_some(Blame {
            rule: ANSWER,
            evidence: Evidence::RightStates { inputs: read.len() },
        })
    }

    /// How many runs the next example may take to shrink.
    fn runs(&self) -> usize {
        if self.faults.is_empty() { runs::MAIN_EXAMPLE } else { runs::MINOR_EXAMPLE }
    }
}
