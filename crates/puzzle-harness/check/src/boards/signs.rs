//! From symptoms to the few signs that explain them.
//!
//! A symptom may have several explanations: a neighbour across an edge that the splash missed is
//! "stops at the edges", but also "misses a neighbour". The sign that explains the most is taken
//! first, and takes its symptoms with it. The narrowest explanation of a symptom counts a little
//! more, so that a wider one wins only by symptoms of its own.

use std::collections::{BTreeMap, BTreeSet};

use super::{Sign, Symptom};
use crate::thresholds::boards;

/// A sign, and the symptoms that it explains, each with its trial.
pub(super) struct Pattern<'a> {
    /// `None` for the symptoms that nothing explains.
    pub(super) sign: Option<Sign>,
    pub(super) symptoms: Vec<(usize, &'a Symptom)>,
}

impl Pattern<'_> {
    pub(super) fn trials(&self) -> BTreeSet<usize> {
        self.symptoms.iter().map(|&(trial, _)| trial).collect()
    }
}

/// The most widespread first.
pub(super) fn patterns<'a>(mut symptoms: Vec<(usize, &'a Symptom)>) -> Vec<Pattern<'a>> {
    let mut patterns = Vec::new();
    while let Some(sign) = most_explaining(&symptoms) {
        let explained = symptoms.extract_if(.., |(_, symptom)| symptom.signs.contains(&sign));
        patterns.push(Pattern { sign: Some(sign), symptoms: explained.collect() });
    }
    if !symptoms.is_empty() {
        patterns.push(Pattern { sign: None, symptoms });
    }
    patterns
}

/// A trial counts once for a sign, however many cells show it.
fn most_explaining(symptoms: &[(usize, &Symptom)]) -> Option<Sign> {
    let mut votes = BTreeMap::<Sign, BTreeMap<usize, f64>>::new();
    for &(trial, symptom) in symptoms {
        for (place, &sign) in symptom.signs.iter().enumerate() {
            let vote = votes.entry(sign).or_default().entry(trial).or_default();
            *vote = vote.max(boards::WIDER_SIGN.powi(place as i32));
        }
    }
    let totals = votes.into_iter().map(|(sign, votes)| (sign, votes.into_values().sum::<f64>()));
    totals.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(sign, _)| sign)
}

#[cfg(test)]
mod tests {
    use gridwalk::Pos;

    use super::super::Cause;
    use super::*;

    const NARROW: Sign = Sign::new("narrow", Cause::Missing, "");
    const WIDE: Sign = Sign::new("wide", Cause::Missing, "");

    /// The rules of the patterns, with their trials, for so many symptoms of each kind.
    fn found(either: usize, only_wide: usize, unknown: usize) -> Vec<(&'static str, usize)> {
        let kinds = [(vec![NARROW, WIDE], either), (vec![WIDE], only_wide), (vec![], unknown)];
        let kinds =
            kinds.map(|(signs, count)| vec![Symptom::new(1, Pos::new(0, 0), "", signs); count]);
        let symptoms = kinds.concat();
        let patterns = patterns(symptoms.iter().enumerate().collect());
        patterns
            .iter()
            .map(|p| (p.sign.map_or("none", |sign| sign.rule), p.trials().len()))
            .collect()
    }

    #[test]
    fn a_wider_sign_wins_only_by_symptoms_of_its_own() {
        assert_eq!(found(10, 0, 0), [("narrow", 10)]);
        assert_eq!(found(10, 1, 2), [("narrow", 10), ("wide", 1), ("none", 2)]);
        assert_eq!(found(10, 5, 0), [("wide", 15)]);
    }
}
