//! Counting the regions of one colour, as in Baekjoon 10026, and listing their cells.

use std::hint::black_box;

use gridwalk::{Grid, Pos, Regions};
use stopwatch::Suite;

use crate::{Cell, OFFSETS, Rival, boards, race, step};

type Picture = Grid<u8>;

/// Counts the regions, and tells `visit` each cell with the number of its region.
fn by_hand(picture: &Picture, mut visit: impl FnMut(usize, Cell)) -> u64 {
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
            for offset in OFFSETS {
                let Some(to) = step(cell, offset, side) else { continue };
                let index = to.0 * side + to.1;
                if colours[index] == colours[first] && !seen[index] {
                    seen[index] = true;
                    stack.push(to);
                }
            }
        }
        count += 1;
    }
    count as u64
}

fn lists_by_hand(picture: &Picture) -> u64 {
    let mut lists = Vec::new();
    by_hand(picture, |region, (row, col)| {
        lists.resize_with(region + 1, Vec::new);
        lists[region].push(Pos::from_indices(row, col));
    });
    black_box(lists).len() as u64
}

fn regions(picture: &Picture) -> Regions {
    Regions::new(picture, |_| true, |a, b| a == b)
}

pub(crate) fn add(suite: &mut Suite) {
    let counts: [Rival<Picture>; 2] = [
        ("by-hand", |picture| by_hand(picture, |_, _| ())),
        ("regions", |picture| regions(picture).count() as u64),
    ];
    let lists: [Rival<Picture>; 2] = [
        ("by-hand", lists_by_hand),
        ("regions", |picture| black_box(regions(picture).members()).len() as u64),
    ];
    for (name, side, colours) in [("noise", 512, 3), ("blank", 512, 1), ("small", 10, 3)] {
        let pictures = boards(side, |rng, _| rng.u8(..colours));
        race(suite, &format!("regions/{name}"), &pictures, &counts);
        race(suite, &format!("regions/{name}-lists"), &pictures, &lists);
    }
}
