//! Making a failing input smaller, while it stays legal and fails in the same way.

use anyhow::Result;
use gridwalk::{Grid, Pos};

use super::lab::Lab;
use super::probe::{Probe, weight};
use super::{Bearing, Diagnose};
use crate::{Case, Format};

/// How many candidates are run side by side.
const BATCH: usize = 4;

/// Shrinks the input of `trial` in about `runs` runs, trying only candidates whose bearings are
/// `wanted`. Returns the trial of the smallest.
pub(super) fn shrink<P: Diagnose>(
    lab: &mut Lab<P>,
    mut trial: usize,
    runs: usize,
    wanted: impl Fn(&[Bearing]) -> bool,
) -> Result<usize> {
    let stop = lab.runs + runs;
    'smaller: loop {
        let probe = &lab.trials[trial].probe;
        let mut cases = [probe.puzzle.shortcuts(), simpler(&probe.case, &P::FORMAT)].concat();
        cases.retain(|case| weight(case) < probe.weight());
        cases.sort_by_key(weight);
        cases.dedup();
        let mut candidates =
            cases.into_iter().filter_map(Probe::<P>::new).filter(|probe| wanted(&probe.bearings));
        while lab.runs < stop && lab.has_time(0.9) {
            let batch: Vec<_> = candidates.by_ref().take(BATCH).collect();
            let cases: Vec<_> = batch.iter().map(|probe| probe.case.clone()).collect();
            if cases.is_empty() {
                break;
            }
            lab.test(batch)?;
            let mut trials = cases.iter().filter_map(|case| lab.trial_of(case));
            if let Some(smaller) =
                trials.find(|&t| lab.trials[t].outcome.is_like(&lab.trials[trial].outcome))
            {
                trial = smaller;
                continue 'smaller;
            }
        }
        return Ok(trial);
    }
}

/// `case` with something taken away: a number of the header lowered, a row or column dropped, cells
/// emptied, or values made smaller.
fn simpler(case: &Case, format: &Format) -> Vec<Case> {
    let (cells, mut found) = (&case.cells, Vec::new());
    let (rows, cols) = (cells.rows(), cells.cols());
    for field in
        (0..case.header.len()).filter(|&field| field != format.rows && field != format.cols)
    {
        let now = case.header[field];
        for value in (1..4).chain(halvings(now as usize).map(|step| now - step as i32)) {
            let mut case = case.clone();
            case.header[field] = value;
            found.push(case);
        }
    }

    let mut grids = Vec::new();
    let without = |row: usize, col: usize| {
        let skip = |at: i32, gone: usize| at + i32::from(at as usize >= gone);
        Grid::from_fn(rows - usize::from(row < rows), cols - usize::from(col < cols), |pos| {
            cells[Pos::new(skip(pos.row, row), skip(pos.col, col))]
        })
    };
    if format.rows != format.cols {
        grids.extend(
            (0..rows).map(|row| without(row, cols)).chain((0..cols).map(|col| without(rows, col))),
        );
    }
    // A square board stays square, in case that matters.
    grids.extend((0..rows).filter(|_| rows == cols).map(|both| without(both, both)));

    let filled: Vec<_> = cells.find_all(|&cell| cell != 0).collect();
    for group in halvings(filled.len()).flat_map(|length| filled.chunks(length)) {
        grids.push(Grid::from_fn(
            rows,
            cols,
            |pos| if group.contains(&pos) { 0 } else { cells[pos] },
        ));
    }
    let least = filled.iter().map(|&pos| cells[pos]).min().unwrap_or(1);
    grids.push(cells.map(|&cell| if cell == 0 { 0 } else { cell.saturating_sub(least) + 1 }));
    grids.extend(
        [64, 8, 2].map(|by| cells.map(|&cell| (cell - cell.signum()) / by + cell.signum())),
    );

    found.extend(grids.into_iter().map(|cells| {
        let mut header = case.header.clone();
        (header[format.rows], header[format.cols]) = (cells.rows() as i32, cells.cols() as i32);
        Case { header, cells }
    }));
    found
}

/// Half of `whole`, a quarter, and so on down to 1.
fn halvings(whole: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(whole.div_ceil(2)), |&part| Some(part / 2))
        .take_while(|&part| part > 0)
}
