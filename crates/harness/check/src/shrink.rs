//! Making a failing input smaller, while it stays legal and fails in the same way.

use std::sync::Arc;

use anyhow::Result;

use crate::case::Case;
use crate::edits::{self, Edit};
use crate::mutate::{Distance, mutants};
use crate::state;
use crate::subject::{Step, Subject};
use crate::tester::Tester;
use crate::thresholds::{budget, runs};
use crate::trials::Trial;

/// How many candidates are run side by side.
const BATCH: usize = 4;
/// How many inputs of each size are drafted in the hope of a smaller failure, where an input's
/// shape is unknown.
const FRESH_DRAFTS: u64 = 30;

/// The ways to a smaller case than `case`, the boldest first. It was drafted at `own_size`, or made
/// from a case that was.
fn steps<'a>(
    subject: &'a dyn Subject,
    case: &'a Case,
    own_size: Option<usize>,
) -> Result<Vec<Step<'a>>> {
    let shortcuts = subject.shortcuts(case)?.into_iter();
    let shortcuts = shortcuts
        .map(|take| -> Step { Box::new(move || Ok(take()?.map(|made| made.by_shortcut(case)))) });
    let Some(layout) = &case.layout else {
        let sizes = subject.sizes().into_iter().filter(|&size| Some(size) <= own_size);
        let draft = |size, seed| -> Step { Box::new(move || subject.drafted(size, seed)) };
        let drafts = sizes.flat_map(|size| (0..FRESH_DRAFTS).map(move |seed| draft(size, seed)));
        return Ok(shortcuts.chain(drafts).collect());
    };
    let edited = |edit: Edit| -> Step { Box::new(move || subject.examine(&edit.apply(layout))) };
    let cuts = edits::cuts(layout).into_iter().map(edited);
    Ok(cuts.chain(shortcuts).chain(edits::smaller(layout).into_iter().map(edited)).collect())
}

/// Shrinks the input of `trial` in about `runs` runs, and returns the trial of the smallest. It runs
/// only cases that are `wanted`, and moves on only to trials that it may `keep`.
///
/// After a success it goes on from the same place in the new case's steps, as the bolder ones
/// before it have just failed. It ends once a whole pass has none.
pub(crate) fn shrink(
    tester: &mut Tester,
    mut trial: usize,
    runs: usize,
    wanted: impl Fn(&Case) -> bool,
    keep: impl Fn(&Trial) -> bool,
) -> Result<usize> {
    let stop = tester.spending.runs() + runs;
    let mut place = 0;
    let mut size = None;
    'smaller: loop {
        let case = tester.trials[trial].case.clone();
        size = case.size.or(size);
        let steps = steps(tester.subject, &case, size)?;
        let mut places = (place.min(steps.len())..steps.len()).chain(0..place.min(steps.len()));
        while tester.spending.runs() < stop && tester.has_time(budget::SHRINKING) {
            let mut batch = Vec::new();
            while let Some(place) = (batch.len() < BATCH).then(|| places.next()).flatten() {
                let next = steps[place]()?.filter(|next| next.bulk < case.bulk && wanted(next));
                batch.extend(next.map(|next| (place, Arc::new(next))));
            }
            if batch.is_empty() {
                break;
            }
            tester
                .test(&Vec::from_iter(batch.iter().map(|(_, next)| next.clone())), budget::RUNS)?;
            // Shortcuts may lead back to an input that was left behind, and that keeps its bulk.
            let is_as_good = |other: &Trial| {
                other.case.bulk < case.bulk
                    && other.outcome.is_like(&tester.trials[trial].outcome)
                    && keep(other)
            };
            let mut trials =
                batch.iter().filter_map(|(place, next)| Some((*place, tester.trials.of(next)?)));
            if let Some(found) = trials.find(|&(_, other)| is_as_good(&tester.trials[other])) {
                (place, trial) = found;
                continue 'smaller;
            }
        }
        return Ok(trial);
    }
}

/// The example `trial`, or if its state goes wrong before its last turn, one that ends there. It is
/// sought near that turn, since an example must also have a wrong answer.
pub(crate) fn to_first_wrong_turn(
    tester: &mut Tester,
    trial: usize,
    wanted: impl Fn(&Case) -> bool,
    keep: impl Fn(&Trial) -> bool,
) -> Result<usize> {
    let turns = turn_by_turn(tester, trial)?;
    let first_wrong = turns.into_iter().find(|&cut| tester.trials[cut].has_wrong_state);
    let Some(cut) = first_wrong.filter(|&cut| cut != trial) else { return Ok(trial) };
    let cut = [tester.trials[cut].case.clone()];
    let ends_there = |case: &Case| case.turns() <= cut[0].turns() && wanted(case);
    let near = mutants(
        tester.subject,
        &cut,
        Distance::FewChanges,
        runs::SHORTER_GAMES,
        &mut tester.rng,
        ends_there,
    )?;
    tester.test(&near, budget::SHRINKING)?;
    let example = &tester.trials[trial].outcome;
    let fails =
        |other: &Trial| other.outcome.is_like(example) && ends_there(&other.case) && keep(other);
    let Some(shorter) = tester.trials.smallest(fails) else { return Ok(trial) };
    shrink(tester, shorter, runs::MINOR_EXAMPLE, ends_there, keep)
}

/// The trials of the first 1, 2, 3 ... turns of `trial`, as far as they can all be had.
pub(crate) fn turn_by_turn(tester: &mut Tester, trial: usize) -> Result<Vec<usize>> {
    let Trial { case, outcome, .. } = &tester.trials[trial];
    // A run that is stopped early is not known to be too slow, so only the example itself counts.
    let most = if outcome.verdict.is_overload() { 1 } else { runs::MOST_TURNS };
    let turns = case.turns().filter(|&turns| turns <= most).unwrap_or(0);
    let Some(layout) = &case.layout else { return Ok(Vec::new()) };
    let cuts = (1..=turns).filter_map(|turn| edits::cut(layout, turn));
    let examine = |cut: Edit| Ok(tester.subject.examine(&cut.apply(layout))?.map(Arc::new));
    let cuts: Vec<_> = cuts.map(examine).collect::<Result<_>>()?;
    tester.test_while(&Vec::from_iter(cuts.iter().flatten().cloned()), |_| true)?;
    let trials: Vec<_> = cuts.iter().map_while(|cut| tester.trials.of(cut.as_ref()?)).collect();
    state::read_in(tester, &trials)?;
    Ok(trials)
}
