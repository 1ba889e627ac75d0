//! Counting the regions of one colour, as in Baekjoon 10026, and listing their cells.

use std::hint::black_box;

use fastrand::Rng;
use gridwalk::{Dir, Grid, Pos, Regions};
use pathfinding::prelude::bfs_reach;
use stopwatch::Suite;

use crate::{Cell, around, race};

type Picture = Grid<u8>;

/// Counts the regions, and tells `visit` each cell with the number of its region.
fn by_hand(picture: &Picture, mut visit: impl FnMut(usize, Cell)) -> usize {
    let (side, colours) = (picture.rows(), picture.cells());
    let mut seen = vec![false; colours.len()];
    let mut stack = Vec::new();
    let mut count = 0;
    for first in 0..colours.len() {
        if seen[first] {
            continue;
        }
        seen[first] = true;
        stack.push((first / side, first % side));
        while let Some(cell) = stack.pop() {
            visit(count, cell);
            for to in around(cell, side) {
                let index = to.0 * side + to.1;
                if colours[index] == colours[first] && !seen[index] {
                    seen[index] = true;
                    stack.push(to);
                }
            }
        }
        count += 1;
    }
    count
}

fn lists_by_hand(picture: &Picture) -> Vec<Vec<Pos>> {
    let mut lists = Vec::new();
    by_hand(picture, |region, (row, col)| {
        lists.resize_with(region + 1, Vec::new);
        lists[region].push(Pos::from_indices(row, col));
    });
    lists
}

/// A search for each region.
fn with_pathfinding(picture: &Picture) -> usize {
    let mut seen = picture.map(|_| false);
    let mut count = 0;
    for (first, &colour) in picture.iter() {
        if !seen[first] {
            let alike =
                |&pos: &Pos| picture.neighbors(pos, &Dir::FOUR).filter(|&to| picture[to] == colour);
            bfs_reach(first, alike).for_each(|pos| seen[pos] = true);
            count += 1;
        }
    }
    count
}

fn regions(picture: &Picture) -> Regions {
    Regions::new(picture, |_| true, |a, b| a == b)
}

pub(crate) fn add(suite: &mut Suite) {
    for (name, colours) in [("regions/noise", 3), ("regions/blank", 1)] {
        let picture = || {
            let mut rng = Rng::with_seed(1);
            Grid::from_fn(512, 512, |_| rng.u8(..colours))
        };
        race(
            suite,
            name,
            picture,
            &[
                ("by-hand", &|picture| by_hand(picture, |_, _| ())),
                ("pathfinding", &with_pathfinding),
                ("regions", &|picture| regions(picture).count()),
            ],
        );
        race(
            suite,
            &format!("{name}-lists"),
            picture,
            &[
                ("by-hand", &|picture| black_box(lists_by_hand(picture)).len()),
                ("regions", &|picture| black_box(regions(picture).members()).len()),
            ],
        );
    }
}
