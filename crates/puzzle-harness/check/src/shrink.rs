//! Making a failing input smaller, while it stays legal and fails in the same way.

use anyhow::Result;

use super::Bearing;
use super::lab::{Lab, Trial};
use super::thresholds::budget;

/// How many candidates are run side by side.
const BATCH: usize = 4;

/// Shrinks the input of `trial` in about `runs` runs, and returns the trial of the smallest. It runs
/// only candidates whose bearings are `wanted`, and moves on only to trials that it may `keep`.
pub(super) fn shrink(
    lab: &mut Lab,
    mut trial: usize,
    runs: usize,
    wanted: impl Fn(&[Bearing]) -> bool,
    keep: impl Fn(&Trial) -> bool,
) -> Result<usize> {
    let stop = lab.runs() + runs;
    'smaller: loop {
        let candidates = lab.subject.simpler(&lab.trials[trial].probe);
        let mut candidates =
            candidates.filter(|probe| !probe.as_ref().is_ok_and(|probe| !wanted(&probe.bearings)));
        while lab.runs() < stop && lab.has_time(budget::SHRINKING) {
            let batch = candidates.by_ref().take(BATCH).collect::<Result<Vec<_>>>()?;
            let inputs: Vec<_> = batch.iter().map(|probe| probe.input.clone()).collect();
            if inputs.is_empty() {
                break;
            }
            lab.test(batch)?;
            let is_as_good =
                |other: &Trial| other.outcome.is_like(&lab.trials[trial].outcome) && keep(other);
            let mut trials = inputs.iter().filter_map(|input| lab.trial_of(input));
            if let Some(smaller) = trials.find(|&other| is_as_good(&lab.trials[other])) {
                trial = smaller;
                continue 'smaller;
            }
        }
        return Ok(trial);
    }
}
