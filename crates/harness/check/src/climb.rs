//! Hill climbing towards the extremes of what a puzzle measures, such as the longest path. Random
//! drafts come nowhere near those.
//!
//! A climb mutates one case again and again, and moves on to each mutant that measures no less. The
//! moves that gain nothing matter most: they cross the plateau to where a gain can be had.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::sync::Arc;

use anyhow::Result;
use fastrand::Rng;
use rayon::prelude::*;

use crate::case::Case;
use crate::mutate::{Distance, mutant};
use crate::subject::Subject;
use crate::thresholds::mutation::{CLIMBS, RECORDS, STEPS, WORK};

/// For each measure, the record holders of a few climbs, which begin at the best of `drafts`.
pub(crate) fn extremes(
    subject: &dyn Subject,
    drafts: &[Arc<Case>],
    rng: &mut Rng,
) -> Result<Vec<Arc<Case>>> {
    let mut climbs = Vec::new();
    for measure in subject.book().measures() {
        let mut best: Vec<_> = drafts.iter().filter(|case| case.is_short).collect();
        best.sort_by_key(|case| (Reverse(case.measures[measure]), case.work));
        // A small case has further to go, but takes many more steps in the same time.
        let small = best.iter().filter(|case| case.is_small);
        let starts = best.iter().take(CLIMBS / 2).chain(small.take(CLIMBS / 2));
        climbs.extend(starts.map(|&start| (start, measure, rng.fork())));
    }
    let records =
        climbs.into_par_iter().map(|(start, measure, rng)| climb(subject, start, measure, rng));
    Ok(records.collect::<Result<Vec<_>>>()?.concat())
}

fn climb(
    subject: &dyn Subject,
    start: &Arc<Case>,
    measure: usize,
    mut rng: Rng,
) -> Result<Vec<Arc<Case>>> {
    let height = |case: &Case| case.measures[measure];
    let mut current = start.clone();
    let mut records = Vec::new();
    let mut tried = HashSet::new();
    let mut work = 0;
    for _ in 0..STEPS {
        let Some(next) = mutant(subject, &current, Distance::OneChange, &mut tried, &mut rng)?
        else {
            continue;
        };
        work += next.work;
        let is_higher = height(&next) > height(&current);
        // More turns, or far more numbers, would slow each later step.
        let is_cheap = next.turns() <= current.turns()
            && next.work <= 2 * records.last().unwrap_or(start).work;
        let is_level = height(&next) == height(&current) && is_cheap;
        if work > WORK {
            break;
        } else if next.is_short && (is_higher || is_level) {
            current = Arc::new(Case { size: start.size, ..next });
            if is_higher {
                records.push(current.clone());
            }
        }
    }
    let stride = records.len().div_ceil(RECORDS).max(1);
    Ok(records.into_iter().rev().step_by(stride).collect())
}
