//! What the program has done so far, case by case.

use std::collections::HashMap;
use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use puzzle_replay::Difference;

use crate::case::{Case, Ending};
use crate::state::{OwnState, Reader};
use crate::verdict::{Outcome, Verdict};

/// A case, and what the program did with it.
pub(crate) struct Trial {
    pub(crate) case: Arc<Case>,
    pub(crate) outcome: Outcome,
    /// The program's own state at the end, if that was read; and whether that is wrong.
    pub(crate) state: Option<OwnState>,
    pub(crate) has_wrong_state: bool,
}

impl Trial {
    pub(crate) fn set_state(&mut self, state: Option<OwnState>) {
        self.state = state;
        self.has_wrong_state = !self.differences(&self.case.right).is_empty();
    }

    /// Whether its run failed in any way, or its state is wrong.
    pub(crate) fn has_failed(&self) -> bool {
        !self.outcome.is_right || self.has_wrong_state
    }

    /// Whether it gave an answer, and that or its state is wrong.
    pub(crate) fn is_wrong(&self) -> bool {
        self.outcome.answer.is_some() && self.has_failed()
    }

    /// Whether all that was seen of it is as in `ending`.
    pub(crate) fn ended_as(&self, ending: &Ending) -> bool {
        // Most mistakes share the right ending, with which it has been compared already.
        if std::ptr::eq(ending, &*self.case.right) {
            return self.outcome.answer.is_some() && !self.is_wrong();
        }
        self.outcome.answer.as_ref().is_some_and(|given| ending.answer.is(given))
            && self.differences(ending).is_empty()
    }

    /// Whether two endings differ in something that was seen of it.
    pub(crate) fn tells_apart(&self, one: &Ending, other: &Ending) -> bool {
        one.answer != other.answer
            || (one != other && self.differences(one) != self.differences(other))
    }

    fn differences(&self, ending: &Ending) -> Vec<Difference> {
        let both = self.state.as_ref().zip(ending.state.as_ref());
        both.map(|(own, state)| own.differences(state).collect()).unwrap_or_default()
    }
}

/// The trials in the order in which they were run. Elsewhere, a trial is known by its place here.
#[derive(Default)]
pub(crate) struct Trials {
    all: Vec<Trial>,
    by_input: HashMap<String, usize>,
    /// Where the program keeps its state, once that is sure; and how many trials have been read there.
    pub(crate) readers: Arc<[Reader]>,
    pub(crate) states_read: usize,
    /// Whether an overload has had the full time. Until then, time is set aside for that.
    pub(crate) has_sure_overload: bool,
}

impl Trials {
    pub(crate) fn record(&mut self, case: Arc<Case>, outcome: Outcome) {
        self.by_input.insert(case.input.clone(), self.all.len());
        self.all.push(Trial { case, outcome, state: None, has_wrong_state: false });
    }

    pub(crate) fn of(&self, case: &Case) -> Option<usize> {
        self.by_input.get(&case.input).copied()
    }

    pub(crate) fn has_failed(&self) -> bool {
        self.iter().any(|trial| !trial.outcome.is_right)
    }

    pub(crate) fn first_timeout(&self) -> Option<&Trial> {
        self.iter().find(|trial| trial.outcome.verdict == Verdict::Timeout)
    }

    /// The first few of `cases` that are `wanted`, and have not been run.
    pub(crate) fn untried<'c>(
        &self,
        cases: impl IntoIterator<Item = &'c Arc<Case>>,
        most: usize,
        wanted: impl Fn(&Case) -> bool,
    ) -> Vec<Arc<Case>> {
        let untried = cases.into_iter().filter(|case| self.of(case).is_none() && wanted(case));
        untried.take(most).cloned().collect()
    }

    /// The smallest trial that is `wanted`.
    pub(crate) fn smallest(&self, wanted: impl Fn(&Trial) -> bool) -> Option<usize> {
        let mut trials: Vec<_> = (0..self.len()).collect();
        trials.sort_by_key(|&trial| self[trial].case.bulk);
        trials.into_iter().find(|&trial| wanted(&self[trial]))
    }
}

impl Deref for Trials {
    type Target = [Trial];

    fn deref(&self) -> &[Trial] {
        &self.all
    }
}

impl DerefMut for Trials {
    fn deref_mut(&mut self) -> &mut [Trial] {
        &mut self.all
    }
}
