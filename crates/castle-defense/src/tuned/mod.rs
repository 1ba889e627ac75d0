//! The tuned solver: play few placements, and those many at a time.
//!
//! **Why it is right.** A placement is skipped only when a ceiling on its kills is no better than a
//! score already reached. There are two ceilings:
//!
//! - Archers cannot kill more enemies than stand in the columns that they reach.
//! - An archer fires no more often in company than alone. By induction over the turns, whoever
//!   lives in the joint game also lives in the solo game: the solo archer's target is either dead
//!   already in the joint game, or is that archer's first choice there too. So on each turn that
//!   it has a target in company, it has one alone.
//!
//! Archers with no enemy in common kill exactly what they kill alone, so they need no game.
//!
//! **Why it is fast.** On crowded boards and easy ones, archers spread evenly along the wall kill
//! three enemies a turn or all of them, and a [`single`] game settles the case. Otherwise the best archers
//! that stand apart set a high score to beat, the ceilings leave a small share of the placements,
//! and [`Batch`] plays those 64 at a time.

mod batch;
mod field;
mod single;

use std::cmp::Reverse;

use crate::{Board, Placement};
use batch::{Batch, LANES};
use field::Field;

/// Placements are listed by blocks of this many third archers. Those of a batch then share most of
/// their columns, and a batch costs by its columns.
const BLOCK: usize = 16;

/// The most kills that any placement achieves.
pub fn solve(board: &Board) -> u32 {
    search(board, |_| ()).0
}

/// The placement with the most kills; among equals, the first in ascending order.
pub fn best_placement(board: &Board) -> Placement {
    search(board, Reverse).1.0
}

/// The greatest (kills, `tie_break(placement)`) of all placements.
fn search<T: Copy + Ord>(board: &Board, tie_break: impl Fn(Placement) -> T) -> (u32, T) {
    let field = Field::new(board);
    let cols = field.cols;
    let mut batch = Batch::new(&field);

    let spread = [cols / 6, cols / 2, cols - 1 - cols / 6];
    let kills = match field.apart(spread[0], spread[1]) && field.apart(spread[1], spread[2]) {
        true => spread.iter().map(|&col| batch.solo_kills(col)).sum(),
        false => single::kills(&field, spread),
    };
    let mut best = (kills, tie_break(spread));
    let unbeatable = (field.enemies().min(3 * field.rows as u32), tie_break([0, 1, 2]));
    if best == unbeatable {
        return best;
    }

    let solo: Vec<_> = (0..cols).map(|col| batch.solo_kills(col)).collect();
    let reach: Vec<_> = (0..cols).map(|col| field.in_reach(col)).collect();
    for b in 0..cols {
        let left = (0..b).take_while(|&a| field.apart(a, b)).max_by_key(|&a| solo[a]);
        let right = (b + 1..cols).rev().take_while(|&c| field.apart(b, c)).max_by_key(|&c| solo[c]);
        if let (Some(a), Some(c)) = (left, right) {
            best = best.max((solo[a] + solo[b] + solo[c], tie_break([a, b, c])));
        }
    }

    // A batch is in ascending order within a block, so its first best lane wins its ties.
    let mut play = |waiting: &mut Vec<Placement>, best: &mut (u32, T)| {
        let (kills, lane) = batch.play(waiting);
        *best = (kills, tie_break(waiting[lane])).max(*best);
        waiting.clear();
    };
    let mut waiting = Vec::with_capacity(LANES);
    for block in (0..cols).step_by(BLOCK).map(|start| start..cols.min(start + BLOCK)) {
        let best_solo = solo[block.clone()].iter().copied().fold(0, u32::max);
        for a in 0..block.end {
            for b in a + 1..block.end {
                let pair = (solo[a] + solo[b]).min(reach[b].end - reach[a].start);
                if pair + best_solo < best.0 {
                    continue;
                }
                let first = reach[a].start.max(reach[b].start.saturating_sub(solo[a]));
                for c in block.start.max(b + 1)..block.end {
                    let ceiling = (pair + solo[c]).min(reach[c].end - first);
                    if (ceiling, tie_break([a, b, c])) > best {
                        waiting.push([a, b, c]);
                        if waiting.len() == LANES {
                            play(&mut waiting, &mut best);
                        }
                    }
                }
            }
        }
        if !waiting.is_empty() {
            play(&mut waiting, &mut best);
        }
    }
    best
}
