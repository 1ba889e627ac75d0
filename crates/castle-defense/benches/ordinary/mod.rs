//! The puzzle as a careful contestant solves it: flat arrays, no allocation in a turn, no tricks.
//! The tuned solver's speed is quoted against this.

use benches::Case;

/// Every placement is played on a copy of the board.
pub(crate) fn solve(case: &Case) -> i64 {
    let cols = case.cells.cols();
    let range = case.header[2] as usize;
    let start: Vec<bool> = case.cells.cells().iter().map(|&cell| cell == 1).collect();
    let mut board = start.clone();
    let mut best = 0;
    for a in 0..cols {
        for b in a + 1..cols {
            for c in b + 1..cols {
                board.copy_from_slice(&start);
                let mut kills = 0;
                // The enemies stand still, and the wall moves up.
                for wall in (1..=case.cells.rows()).rev() {
                    let targets = [a, b, c].map(|archer| aim(&board, cols, wall, archer, range));
                    for target in targets.into_iter().flatten() {
                        kills += i64::from(std::mem::take(&mut board[target]));
                    }
                }
                best = best.max(kills);
            }
        }
    }
    best
}

/// The first enemy met at distance 1, 2 and so on, each from left to right.
fn aim(board: &[bool], cols: usize, wall: usize, archer: usize, range: usize) -> Option<usize> {
    for distance in 1..=range.min(wall + cols) {
        for col in (archer + 1).saturating_sub(distance)..cols.min(archer + distance) {
            let up = distance - archer.abs_diff(col);
            if up <= wall && board[(wall - up) * cols + col] {
                return Some((wall - up) * cols + col);
            }
        }
    }
    None
}
