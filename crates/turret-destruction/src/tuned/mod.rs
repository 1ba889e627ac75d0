//! The tuned solver: a turn is little more than one scan of the turrets.
//!
//! The rules spend a turn on three passes over the board: choosing, searching and repairing.
//! Here [`roster`] packs each turret into one integer, so that choosing is a vector minimum and
//! maximum and repair costs nothing. The laser's route comes from gridwalk, and seldom takes a
//! search: from `Routes` on a [`small`] board, and from `Bfs` on a [`large`] one. Each module says
//! why its part is exact; what is left here is the order of a turn.

mod large;
pub(crate) mod limits;
mod roster;
mod small;
#[cfg(test)]
mod tests;

use gridwalk::{Grid, Pos};

use crate::Board;
use large::LargeArena;
use roster::{Extremes, Key, Roster};
use small::SmallArena;

/// The highest power left when the game ends.
pub fn solve(board: &Board) -> u32 {
    standings(board).cells().iter().fold(0, |highest, &(power, _)| highest.max(power)) as u32
}

/// The powers when the game ends, with 0 for broken.
pub fn final_board(board: &Board) -> Grid<u32> {
    standings(board).map(|&(power, _)| power.max(0) as u32)
}

/// A turret's power, and the turn of its last attack. A broken turret's own power is not kept. It has
/// the lowest of them all, as a trace tells whether any has fallen below 0.
type Standing = (i32, i32);

/// The turrets when the game ends.
pub(crate) fn standings(board: &Board) -> Grid<Standing> {
    #[cfg(all(target_arch = "x86_64", not(portable)))]
    if is_x86_feature_detected!("avx2") && is_x86_feature_detected!("bmi2") {
        #[target_feature(enable = "avx2,bmi2")]
        fn play_avx2(board: &Board) -> Grid<Standing> {
            play_portable(board)
        }
        // SAFETY: this CPU has the features, as was just checked. Plain x86-64 has no vector
        // minimum of 32-bit integers; the benchmarks show what that costs under `--cfg portable`.
        #[allow(unsafe_code)]
        return unsafe { play_avx2(board) };
    }
    play_portable(board)
}

/// An arena's own number for a cell.
type Slot = u16;

/// Where the turrets' keys stand.
trait Arena<K> {
    fn slot(&self, pos: Pos) -> Slot;
    fn get(&self, slot: Slot) -> K;
    fn set(&mut self, slot: Slot, key: K);

    /// Marks a turret as broken.
    fn remove(&mut self, slot: Slot);

    fn extremes(&mut self) -> Extremes<K>;

    /// Takes `loss` from each turret on the laser's path, or else from those that the bomb splashes.
    /// Neither the attacker nor the target is among them.
    fn graze(&mut self, attacker: Slot, target: Slot, loss: K);
}

/// Everything below is inlined, so that it is compiled for the CPU features of its caller.
#[inline(always)]
fn play_portable(board: &Board) -> Grid<Standing> {
    if roster::bits_needed(board) < i32::BITS {
        play_with::<i32>(board)
    } else {
        play_with::<i64>(board)
    }
}

#[inline(always)]
fn play_with<K: Key>(board: &Board) -> Grid<Standing> {
    if let Some(arena) = SmallArena::<K, 2>::new(board.powers()) {
        play(board, arena)
    } else if let Some(arena) = SmallArena::<K, 4>::new(board.powers()) {
        play(board, arena)
    } else {
        play(board, LargeArena::<K>::new(board.powers()))
    }
}

#[inline(always)]
fn play<K: Key>(board: &Board, mut arena: impl Arena<K>) -> Grid<Standing> {
    let mut roster = Roster::new(board, &mut arena);
    while !roster.is_over() {
        let Extremes { weakest, strongest } = arena.extremes();
        if weakest == strongest {
            break;
        }
        if roster.power(weakest) <= 0 {
            // The last turn broke it.
            arena.remove(roster.strike_off(weakest));
            continue;
        }
        let (attacker, target) = (roster.slot(weakest), roster.slot(strongest));
        let power = roster.power(weakest) + i64::from(board.boost());
        arena.set(target, strongest - roster.loss(power));
        arena.set(attacker, roster.end_turn(attacker, power));
        arena.graze(attacker, target, roster.loss(power >> 1)); // half, rounded down
    }
    let (rows, cols) = (board.powers().rows(), board.powers().cols());
    Grid::from_fn(rows, cols, |pos| roster.standing(arena.get(arena.slot(pos))))
}
