//! Counting the regions of one colour, as in Baekjoon 10026.

use fastrand::Rng;
use gridwalk::{Bfs, Dir, Grid, Pos, Regions};
use pathfinding::prelude::bfs_reach;
use stopwatch::Suite;

use crate::{around, race};

type Picture = Grid<u8>;

fn by_hand(picture: &Picture) -> usize {
    let (side, colours) = (picture.rows(), picture.cells());
    let (mut seen, mut stack, mut count) = (vec![false; colours.len()], Vec::new(), 0);
    for first in 0..colours.len() {
        if seen[first] {
            continue;
        }
        (seen[first], count) = (true, count + 1);
        stack.push((first / side, first % side));
        while let Some(cell) = stack.pop() {
            for to in around(cell, side) {
                let index = to.0 * side + to.1;
                if colours[index] == colours[first] && !seen[index] {
                    seen[index] = true;
                    stack.push(to);
                }
            }
        }
    }
    count
}

/// A search for each region.
fn with_pathfinding(picture: &Picture) -> usize {
    let (mut seen, mut count) = (picture.map(|_| false), 0);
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

fn with_components(picture: &Picture) -> usize {
    Bfs::new(picture, |_| true).components_by(|a, b| picture[a] == picture[b]).len()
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
                ("by-hand", &by_hand),
                ("pathfinding", &with_pathfinding),
                ("regions", &|picture| Regions::new(picture, |_| true, |a, b| a == b).count()),
                ("components", &with_components),
            ],
        );
    }
}
