//! The one way in which a check meets a puzzle.

use std::sync::{Arc, PoisonError};

use anyhow::Result;
use fastrand::Rng;
use puzzle_replay::Recording;
use rayon::prelude::*;

use crate::case::{Case, Ending};
use crate::choices::Detour;
use crate::rulebook::Rulebook;

/// A way to another case, if that is legal. Most are never taken, so no case is made before it is needed.
pub type Step<'a> = Box<dyn Fn() -> Result<Option<Case>> + 'a>;

/// A puzzle, as a check sees it.
#[allow(clippy::missing_errors_doc, reason = "a method fails only if the puzzle's own code does")]
pub trait Subject: Send + Sync {
    /// Its rules, situations and mistakes.
    fn book(&self) -> &Rulebook;

    /// The sizes that it drafts at, the smallest first. Unless it says so, they are the [`Scale`]s.
    fn sizes(&self) -> Vec<usize> {
        (0..Scale::ALL.len()).collect()
    }

    /// A random case of one of those sizes. `None` if the judge could not have set it.
    fn draft(&self, rng: &mut Rng, size: usize) -> Result<Option<Case>>;

    /// The case that has these numbers, if it is legal. It is asked only of a puzzle whose cases have a layout.
    fn examine(&self, _numbers: &[i32]) -> Result<Option<Case>> {
        Ok(None)
    }

    /// How `case` ends if these mistakes are made, as far as that can be told.
    fn play(&self, _case: &Case, _mistakes: &[usize]) -> Option<Ending> {
        None
    }

    /// The ways to smaller cases that may fail as `case` does, beyond those made by taking things away.
    fn shortcuts(&self, case: &Case) -> Result<Vec<Step<'_>>>;

    /// The last turn of `case`, with each other candidate of each pick in it.
    fn detours(&self, _case: &Case) -> Vec<Detour> {
        Vec::new()
    }

    /// The game of `case`. Of several games, one that these mistakes change.
    fn recordings(&self, _case: &Case, _mistakes: &[usize]) -> Option<Recordings> {
        None
    }
}

impl dyn Subject + '_ {
    /// How `case` ends with these mistakes, or with none.
    pub(crate) fn ending(&self, case: &Case, mistakes: &[usize]) -> Option<Arc<Ending>> {
        if mistakes.is_empty() {
            return Some(case.right.clone());
        }
        let played = || case.played.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = played().get(mistakes) {
            return known.clone();
        }
        // Most mistakes change nothing in a given case, and need no room of their own.
        let ending = self
            .play(case, mistakes)
            .map(|ending| if ending == *case.right { case.right.clone() } else { ending.into() });
        played().insert(mistakes.into(), ending.clone());
        ending
    }

    /// Whether `case` is known to end as by the rules, in spite of these mistakes.
    pub(crate) fn is_unchanged(&self, case: &Case, mistakes: &[usize]) -> bool {
        self.ending(case, mistakes).is_some_and(|end| end == case.right)
    }

    /// How `case` ends with each of two sets of mistakes, if both can be told.
    pub(crate) fn endings(
        &self,
        case: &Case,
        [one, other]: [&[usize]; 2],
    ) -> Option<(Arc<Ending>, Arc<Ending>)> {
        self.ending(case, one).zip(self.ending(case, other))
    }

    /// Whether `case` is short, and its answer tells the two sets of mistakes apart.
    pub(crate) fn tells_apart(&self, case: &Case, sets: [&[usize]; 2]) -> bool {
        case.is_short
            && self.endings(case, sets).is_some_and(|(one, other)| one.answer != other.answer)
    }

    /// The legal ones of `count` drafts at `size`.
    pub(crate) fn drafts(&self, size: usize, seed: u64, count: usize) -> Result<Vec<Arc<Case>>> {
        let mut rng = Rng::with_seed(seed);
        let seeds: Vec<_> = (0..count).map(|_| rng.u64(..)).collect();
        let legal = seeds.into_par_iter().filter_map(|seed| self.drafted(size, seed).transpose());
        legal.map(|case| case.map(Arc::new)).collect()
    }

    /// The case that `seed` drafts at `size`, if it is legal.
    pub(crate) fn drafted(&self, size: usize, seed: u64) -> Result<Option<Case>> {
        let case = self.draft(&mut Rng::with_seed(seed), size)?;
        Ok(case.map(|case| Case { size: Some(size), ..case }))
    }
}

/// One game, played in two ways.
#[derive(Clone)]
pub struct Recordings {
    /// By the rules.
    pub right: Recording,
    /// With mistakes, as far as that is known.
    pub wrong: Option<Recording>,
}

/// How large a draft should be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Scale {
    /// Small enough to play on paper.
    Tiny,
    /// Large enough for rules to meet.
    Medium,
    /// Up to the judge's limits, extremes included.
    Large,
}

impl Scale {
    /// Each, at its size.
    #[doc(hidden)]
    pub const ALL: [Self; 3] = [Self::Tiny, Self::Medium, Self::Large];
}
