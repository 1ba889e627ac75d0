//! The tuned solver: a turn touches only the turrets that it hits.
//!
//! The plain game spends a turn on three passes over the board: choosing, searching and repairing.
//! Here [`roster`] packs each turret into one integer, so that choosing is a vector minimum and
//! maximum and repair costs nothing. The laser's route comes from a table that lasts until a turret
//! breaks ([`small`]), or on boards too large for that, from a search that is seldom needed
//! ([`large`]). Each module says why its part is exact; what is left here is the order of a turn.

mod large;
mod roster;
mod small;
#[cfg(test)]
mod tests;

use gridwalk::{Dir, Grid};

use crate::Board;
use crate::board::strongest;
use large::LargeMap;
use roster::{Key, Roster};
use small::SmallMap;

/// The highest power left when the game ends.
pub fn solve(board: &Board) -> u32 {
    strongest(&final_board(board))
}

/// The powers when the game ends, with 0 for broken.
pub fn final_board(board: &Board) -> Grid<u32> {
    #[cfg(all(target_arch = "x86_64", not(portable)))]
    if is_x86_feature_detected!("avx2") && is_x86_feature_detected!("bmi2") {
        #[target_feature(enable = "avx2,bmi2")]
        fn play_avx2(board: &Board) -> Grid<u32> {
            play_portable(board)
        }
        // SAFETY: this CPU has the features, as was just checked. Plain x86-64 has no vector
        // minimum of 32-bit integers; the benchmarks show what that costs under `--cfg portable`.
        #[allow(unsafe_code)]
        return unsafe { play_avx2(board) };
    }
    play_portable(board)
}

/// A cell's neighbours on the torus, in the order of [`Dir::EIGHT`].
type Around = [u16; 8];

/// Finds lasers' routes. Cells are numbered in reading order.
trait Map {
    fn new(powers: &Grid<u32>, around: &[Around]) -> Self;

    /// Calls `hit` with each turret strictly between the two on the laser's path, and tells whether
    /// there is a path.
    fn laser(&mut self, attacker: usize, target: usize, hit: impl FnMut(usize)) -> bool;

    /// Takes a broken turret off the map.
    fn remove(&mut self, cell: usize);
}

/// Everything below is inlined, so that it is compiled for the CPU features of its caller.
#[inline(always)]
fn play_portable(board: &Board) -> Grid<u32> {
    if roster::bits_needed(board) < i32::BITS {
        play_with::<i32>(board)
    } else {
        play_with::<i64>(board)
    }
}

#[inline(always)]
fn play_with<K: Key>(board: &Board) -> Grid<u32> {
    if SmallMap::<2>::fits(board.powers()) {
        play::<K, SmallMap<2>, false>(board)
    } else if SmallMap::<4>::fits(board.powers()) {
        play::<K, SmallMap<4>, false>(board)
    } else {
        play::<K, LargeMap, true>(board)
    }
}

#[inline(always)]
fn play<K: Key, M: Map, const BLOCKS: bool>(board: &Board) -> Grid<u32> {
    let powers = board.powers();
    let around = around(powers.rows(), powers.cols());
    let (mut roster, mut map) = (Roster::<K, BLOCKS>::new(board), M::new(powers, &around));
    while let Some(attack) = roster.begin_attack(|cell| map.remove(cell)) {
        let mut graze = |cell| roster.hit(cell, attack.power >> 1);
        if !map.laser(attack.attacker, attack.target, &mut graze) {
            around[attack.target].into_iter().map(usize::from).for_each(graze);
        }
        roster.finish(&attack);
    }
    Grid::from_vec(powers.rows(), powers.cols(), roster.powers().take(around.len()).collect())
}

fn around(rows: usize, cols: usize) -> Vec<Around> {
    // A coordinate and its two neighbours on a ring, indexed by the step plus 1.
    let ring = |at: usize, len: usize| {
        [at.checked_sub(1).unwrap_or(len - 1), at, if at + 1 < len { at + 1 } else { 0 }]
    };
    let mut all = Vec::with_capacity(rows * cols);
    for down in (0..rows).map(|row| ring(row, rows).map(|row| row * cols)) {
        all.extend((0..cols).map(|col| {
            let across = ring(col, cols);
            Dir::EIGHT
                .map(|dir| (down[(dir.row + 1) as usize] + across[(dir.col + 1) as usize]) as u16)
        }));
    }
    all
}
