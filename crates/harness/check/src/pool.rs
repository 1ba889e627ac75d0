//! Thousands of cases, drafted once. A program is slow to run and the rules are not, so these are
//! sifted for each input that is worth a run.

use std::sync::{Arc, OnceLock};

use anyhow::Result;
use fastrand::Rng;
use rayon::prelude::*;

use crate::case::Case;
use crate::climb::extremes;
use crate::rulebook::ANSWER;
use crate::subject::{Scale, Subject};
use crate::thresholds::coverage;

/// How many cases are drafted at each [`Scale`]. One tiny draft in a thousand is then enough to test
/// a rule.
const DRAFTS: [usize; Scale::ALL.len()] = [4000, 600, 30];

/// The cases of one puzzle and seed. It is empty for a puzzle that has no rules to sift for.
#[derive(Default)]
pub struct Pool {
    /// By their scale.
    pub(crate) cases: Vec<Arc<Case>>,
    /// A few for each situation and mistake, with the id of its rule. They are the first to be run.
    pub(crate) opening: Vec<(&'static str, Arc<Case>)>,
    /// Most programs fail before these are needed.
    extremes: OnceLock<Vec<Arc<Case>>>,
}

impl Pool {
    /// Drafts the pool of `subject`.
    ///
    /// # Errors
    ///
    /// If the puzzle's own code fails.
    pub fn new(subject: &dyn Subject, seed: u64) -> Result<Self> {
        if subject.book().rules.is_empty() {
            return Ok(Self::default());
        }
        let mut rng = Rng::with_seed(seed);
        let mut cases = Vec::new();
        for (size, drafts) in DRAFTS.into_iter().enumerate() {
            cases.extend(subject.drafts(size, rng.u64(..), drafts)?);
        }
        Ok(Self { opening: opening(subject, &cases), cases, extremes: OnceLock::new() })
    }

    /// The cases that are [climbed](crate::climb) to from its own.
    pub(crate) fn extremes(&self, subject: &dyn Subject, seed: u64) -> Result<&[Arc<Case>]> {
        if let Some(known) = self.extremes.get() {
            return Ok(known);
        }
        let found = extremes(subject, &self.cases, &mut Rng::with_seed(seed))?;
        Ok(self.extremes.get_or_init(|| found))
    }

    /// The cases in which `mistake` changes the answer.
    pub fn showing<'a>(
        &'a self,
        subject: &'a dyn Subject,
        mistake: usize,
    ) -> impl Iterator<Item = &'a Case> {
        self.cases
            .iter()
            .map(|case| &**case)
            .filter(move |case| subject.tells_apart(case, [&[mistake], &[]]))
    }

    /// A sentence for each situation and scale of which it has too few cases to test a rule.
    pub fn lacking(&self, subject: &dyn Subject) -> Vec<String> {
        let lack = |what: String, wanted: &dyn Fn(&Case) -> bool| {
            let (all, needed) = (self.cases.len(), coverage::EACH_RULE);
            let found = self.cases.iter().filter(|case| wanted(case)).count();
            (found < needed)
                .then(|| format!("Of {all} legal drafts, {found} {what}; {needed} must."))
        };
        let situations = subject.book().situations().iter().enumerate();
        let situations = situations
            .map(|(at, known)| lack(format!("have `{}`", known.id), &|case| case.has(at)));
        let scales = Scale::ALL.iter().enumerate();
        let scales = scales
            .map(|(size, scale)| lack(format!("are {scale:?}"), &|case| case.size == Some(size)));
        situations.chain(scales).flatten().collect()
    }

    /// The share of the cases that have `situation`.
    pub(crate) fn share(&self, situation: usize) -> f64 {
        let having = self.cases.iter().filter(|case| case.has(situation));
        having.count() as f64 / self.cases.len().max(1) as f64
    }

    /// Whether `wide` comes up in every case in which `narrow` does.
    pub(crate) fn implies(&self, narrow: usize, wide: usize) -> bool {
        self.cases.iter().all(|case| !case.has(narrow) || case.has(wide))
    }
}

/// One case for each mistake and situation, then a second for each, and so on.
fn opening(subject: &dyn Subject, cases: &[Arc<Case>]) -> Vec<(&'static str, Arc<Case>)> {
    /// Each looks from a place of its own, so that the first few cases do not stand in for all.
    const STRIDE: usize = 7;
    let book = subject.book();
    let picks = |nth: usize, rule, wanted: &dyn Fn(&Case) -> bool| {
        let (before, after) = cases.split_at((STRIDE * nth).min(cases.len()));
        let found = after.iter().chain(before).filter(|case| wanted(case));
        found
            .take(coverage::EACH_RULE)
            .map(|case| (rule, case.clone()))
            .enumerate()
            .collect::<Vec<_>>()
    };
    let of_mistakes = book.mistakes.par_iter().enumerate().flat_map_iter(|(mistake, pick)| {
        picks(mistake, pick.rule, &|case| subject.tells_apart(case, [&[mistake], &[]]))
    });
    let of_situations =
        book.situations.par_iter().enumerate().flat_map_iter(|(situation, pick)| {
            picks(book.mistakes.len() + situation, pick.rule, &|case| case.has(situation))
        });
    let mut all: Vec<_> = of_mistakes.chain(of_situations).collect();
    all.sort_by_key(|&(round, _)| round);
    all.into_iter().map(|(_, pick)| pick).collect()
}

/// Legal inputs without end: those that put `rule` to the test, or else those for any rule among
/// larger ones. It ends only if the puzzle has no such inputs, or its own code fails.
pub fn generate<'a>(
    subject: &'a dyn Subject,
    seed: u64,
    rule: Option<&'a str>,
) -> impl Iterator<Item = Result<String>> + 'a {
    let mut rng = Rng::with_seed(seed);
    let mut batch = move || -> Result<Vec<Arc<Case>>> {
        let Pool { cases, opening, .. } = Pool::new(subject, rng.u64(..))?;
        let is_wanted = |of: &str| rule.is_none_or(|rule| rule == of || rule == ANSWER.id);
        let mut batch: Vec<_> =
            opening.into_iter().filter(|pick| is_wanted(pick.0)).map(|pick| pick.1).collect();
        let situations = &subject.book().situations;
        let tests_rule = |case: &Arc<Case>| match rule {
            Some(_) => (0..situations.len())
                .any(|situation| case.has(situation) && is_wanted(situations[situation].rule)),
            None => true,
        };
        // The largest are at the end.
        let mut others = cases.into_iter().rev().filter(tests_rule);
        batch.extend(others.by_ref().take(batch.len()));
        rng.shuffle(&mut batch);
        // Sifting a pool takes far longer than drafting it, so the rest of it is not thrown away.
        let mut rest: Vec<_> =
            others.filter(|case| !batch.iter().any(|pick| Arc::ptr_eq(pick, case))).collect();
        rng.shuffle(&mut rest);
        batch.extend(rest);
        Ok(batch)
    };
    let batches = std::iter::repeat_with(move || match batch() {
        Ok(cases) => cases.iter().map(|case| Ok(case.input.clone())).collect(),
        Err(error) => vec![Err(error)],
    });
    batches.take_while(|batch| !batch.is_empty()).flatten()
}
