//! The puzzle as a careful contestant solves it: flat arrays, no allocation in a turn, no tricks.
//! The tuned solver's speed is quoted against this.

use std::collections::VecDeque;

use benches::Case;
use gridwalk::Dir;

/// The parent of a cell that the laser's search has not reached.
const UNSEEN: usize = usize::MAX;

/// Each turn has a scan, a search that stops at the target, and a repair.
pub(crate) fn solve(case: &Case) -> i64 {
    let grid = &case.cells;
    let len = grid.cells().len();
    let boost = (grid.rows() + grid.cols()) as i32;
    let around = |pos| Dir::EIGHT.map(|dir| grid.index_of(grid.wrap(pos + dir)));
    let around: Vec<_> = grid.positions().map(around).collect();
    let mut power = grid.cells().to_vec();
    // The lower is the weaker: minus the last attack, minus row + column, minus the column.
    let mut tie: Vec<_> = grid.positions().map(|pos| (0, -pos.row - pos.col, -pos.col)).collect();
    let mut parent = vec![UNSEEN; len];
    let mut involved = vec![0; len];
    let mut queue = VecDeque::new();

    for turn in 1..=case.header[2] {
        let mut living = (0..len).filter(|&cell| power[cell] > 0);
        let Some(first) = living.next() else { break };
        let (mut attacker, mut target) = (first, first);
        for cell in living {
            if (power[cell], tie[cell]) < (power[attacker], tie[attacker]) {
                attacker = cell;
            } else if (power[cell], tie[cell]) > (power[target], tie[target]) {
                target = cell;
            }
        }
        if attacker == target {
            break;
        }
        (power[attacker], tie[attacker].0) = (power[attacker] + boost, -turn);

        parent.fill(UNSEEN);
        parent[attacker] = attacker;
        queue.clear();
        queue.push_back(attacker);
        while let Some(cell) = queue.pop_front().filter(|_| parent[target] == UNSEEN) {
            for &next in around[cell].iter().step_by(2) {
                if power[next] > 0 && parent[next] == UNSEEN {
                    parent[next] = cell;
                    queue.push_back(next);
                }
            }
        }

        let damage = power[attacker];
        let mut hit = |cell: usize, damage: i32| {
            (power[cell], involved[cell]) = ((power[cell] - damage).max(0), turn);
        };
        hit(attacker, 0);
        hit(target, damage);
        if parent[target] == UNSEEN {
            let splash = around[target].into_iter().filter(|&cell| cell != attacker);
            splash.for_each(|cell| hit(cell, damage / 2));
        } else {
            let mut cell = parent[target];
            while cell != attacker {
                hit(cell, damage / 2);
                cell = parent[cell];
            }
        }
        for (power, &involved) in power.iter_mut().zip(&involved) {
            *power += i32::from(*power > 0 && involved != turn);
        }
    }
    power.into_iter().fold(0, i32::max).into()
}
