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
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") && is_x86_feature_detected!("bmi2") {
        #[target_feature(enable = "avx2,bmi2")]
        fn play_avx2(board: &Board) -> Grid<u32> {
            play_portable(board)
        }
        // SAFETY: this CPU has the features, as was just checked. Plain x86-64 has no vector
        // minimum of 32-bit integers; the `turret/selection` benchmark shows what that costs.
        #[allow(unsafe_code)]
        return unsafe { play_avx2(board) };
    }
    play_portable(board)
}

/// Finds lasers' routes. Cells are numbered in reading order.
trait Map {
    fn new(powers: &Grid<u32>) -> Self;

    /// Calls `hit` with each turret strictly between the two on the laser's path, and tells whether
    /// there is a path.
    fn laser(&mut self, attacker: usize, target: usize, hit: impl FnMut(usize)) -> bool;

    /// Takes a broken turret off the map.
    fn remove(&mut self, cell: usize);
}

/// Everything below is inlined, so that it is compiled for the CPU features of its caller.
#[inline(always)]
fn play_portable(board: &Board) -> Grid<u32> {
    match (board.powers().cells().len() <= small::CELLS, roster::bits_needed(board) < i32::BITS) {
        (true, true) => play::<SmallMap, i32>(board),
        (true, false) => play::<SmallMap, i64>(board),
        (false, true) => play::<LargeMap, i32>(board),
        (false, false) => play::<LargeMap, i64>(board),
    }
}

#[inline(always)]
fn play<M: Map, K: Key>(board: &Board) -> Grid<u32> {
    let powers = board.powers();
    let (mut roster, mut map) = (Roster::<K>::new(board), M::new(powers));
    let number = |pos: gridwalk::Pos| (pos.row as usize * powers.cols() + pos.col as usize) as u16;
    let around: Vec<_> = powers
        .positions()
        .map(|pos| Dir::EIGHT.map(|dir| number(powers.wrap(pos + dir))))
        .collect();

    while let Some(mut attack) = roster.next_attack() {
        let (attacker, target) = (attack.attacker, attack.target);
        if !map.laser(attacker, target, |cell| attack.graze(cell)) {
            around[target].into_iter().for_each(|cell| attack.graze(cell.into()));
        }
        attack.finish().for_each(|cell| map.remove(cell));
    }
    Grid::from_vec(powers.rows(), powers.cols(), roster.powers())
}
