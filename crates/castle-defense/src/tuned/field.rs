//! Each archer's enemies, in the order in which it prefers them.
//!
//! All enemies move down together, so which of two is nearer to an archer never changes, and nor
//! does which is further left. One sorted list therefore serves a column on every turn of every
//! game, and the enemies in range are always a prefix of it.

use std::ops::{Add, Range};

use super::limits::{MAX_COLS, MAX_ROWS};
use crate::Board;

/// Every distance, counted from 0, is below this.
const DISTANCES: usize = MAX_ROWS + MAX_COLS;
/// A turn that never comes.
pub(super) const NEVER: u8 = u8::MAX;

const _: () = {
    assert!(MAX_ROWS <= NEVER as usize, "a height or a turn must fit in a u8, below NEVER");
    assert!(MAX_COLS - 1 <= u8::MAX as usize, "a column must fit in a u8");
    assert!(MAX_ROWS * MAX_COLS <= u16::MAX as usize, "the count of enemies must fit in a u16");
};

/// An enemy as seen from one column. Turns count from 0.
#[derive(Clone, Copy, Default)]
pub(super) struct Sighting {
    pub(super) enemy: u16,
    /// The turn on which it comes into range.
    pub(super) arrives: u8,
    /// The last turn on which it is on the board.
    pub(super) leaves: u8,
}

/// The enemies, numbered column by column from the left.
pub(super) struct Field {
    pub(super) rows: usize,
    pub(super) cols: usize,
    /// How many columns to either side an archer reaches: D - 1.
    pub(super) reach: usize,
    /// Each enemy's column and its height above the bottom row.
    places: Vec<(u8, u8)>,
    /// The number of the first enemy in each column, then the count of all.
    starts: Vec<u32>,
}

impl Field {
    pub(super) fn new(board: &Board) -> Self {
        let (rows, cols) = (board.enemies().rows(), board.enemies().cols());
        let mut places = vec![(0, 0); rows * cols];
        let mut starts = vec![0; cols + 1];
        let mut count = 0;
        for col in 0..cols {
            for (height, row) in (0..rows).rev().enumerate() {
                places[count] = (col as u8, height as u8);
                count += usize::from(board.enemies().cells()[row * cols + col]);
            }
            starts[col + 1] = count as u32;
        }
        places.truncate(count);
        Self { rows, cols, reach: board.reach(), places, starts }
    }

    pub(super) fn enemies(&self) -> u32 {
        self.places.len() as u32
    }

    /// The enemies that come into range of an archer at `col`.
    pub(super) fn in_reach(&self, col: usize) -> Range<u32> {
        self.starts[col.saturating_sub(self.reach)]
            ..self.starts[self.cols.min(col + self.reach + 1)]
    }

    /// Whether no enemy comes into range of both an archer at `left` and one at `right`.
    pub(super) fn apart(&self, left: usize, right: usize) -> bool {
        self.in_reach(left).end <= self.in_reach(right).start
    }

    /// The kills of three archers who may stand anywhere on each turn, and choose their targets. The
    /// lowest enemy in range is the first to leave, so it is best to shoot that.
    pub(super) fn most_kills(&self) -> u32 {
        let mut below = vec![0_u32; self.rows + 1];
        self.places.iter().for_each(|&(_, height)| below[usize::from(height)] += 1);
        counts_to_starts(&mut below);
        // The lowest `gone` enemies have been shot or have left.
        let (mut gone, mut kills) = (0, 0);
        for turn in 0..self.rows {
            gone = gone.max(below[turn]);
            let shot = (below[self.rows.min(turn + self.reach + 1)] - gone).min(3);
            (gone, kills) = (gone + shot, kills + shot);
        }
        kills
    }

    /// Appends the list of an archer at `col`, closed by an enemy that never arrives, and returns
    /// its start. It is a counting sort by distance, which keeps equals in order from left to right.
    pub(super) fn list(&self, col: usize, lists: &mut Vec<Sighting>) -> usize {
        let enemies = self.in_reach(col);
        let places = &self.places[enemies.start as usize..enemies.end as usize];
        let distance = |&(at, height): &(u8, u8)| usize::from(height) + col.abs_diff(at.into());

        let slots = &mut [0_u16; DISTANCES][..self.rows + self.reach.min(self.cols)];
        places.iter().for_each(|place| slots[distance(place)] += 1);
        counts_to_starts(slots);

        let start = lists.len();
        lists.resize(start + places.len() + 1, Sighting { arrives: NEVER, ..Sighting::default() });
        let list = &mut lists[start..];
        for (enemy, place) in enemies.zip(places) {
            let slot = &mut slots[distance(place)];
            // In a column within reach, an enemy arrives no later than it leaves.
            let arrives = distance(place).saturating_sub(self.reach) as u8;
            list[usize::from(*slot)] = Sighting { enemy: enemy as u16, arrives, leaves: place.1 };
            *slot += 1;
        }
        // Sifting pays only where there are more enemies than shots.
        if places.len() > 3 * self.rows {
            let whole = lists.split_off(start);
            lists.extend(ever_shot(whole));
        }
        start
    }
}

/// A `list` without the enemies that its archer shoots in no game.
///
/// At most `3 * t` enemies die before turn `t`. So if an enemy's last turn is `t`, and more than that
/// many come before it in the list and stay as long, one of them is always alive and preferred.
fn ever_shot(list: Vec<Sighting>) -> impl Iterator<Item = Sighting> {
    // By turn, how many of the enemies kept so far are still on the board.
    let mut staying_until = [0_u16; MAX_ROWS];
    list.into_iter().filter(move |seen| {
        let last_turn = usize::from(seen.leaves);
        let is_kept =
            seen.arrives == NEVER || usize::from(staying_until[last_turn]) <= 3 * last_turn;
        if is_kept {
            staying_until[..=last_turn].iter_mut().for_each(|count| *count += 1);
        }
        is_kept
    })
}

/// Turns the sizes of some groups into their starts, and gives the total.
fn counts_to_starts<T: Copy + Default + Add<Output = T>>(counts: &mut [T]) -> T {
    counts.iter_mut().fold(T::default(), |start, count| start + std::mem::replace(count, start))
}

#[cfg(test)]
mod tests {
    use gridwalk::Grid;
    use puzzle_rules::{Context, Rules};

    use super::Field;
    use crate::Board;

    /// A wrong list seldom changes the best game, so this holds the lists to every game.
    #[test]
    fn a_list_has_each_enemy_that_its_archer_shoots() {
        let rng = &mut fastrand::Rng::with_seed(1);
        for _ in 0..300 {
            let (rows, cols) = (rng.usize(2..=4), rng.usize(6..=9));
            let percents: Vec<_> = (0..rows).map(|_| rng.u8(..=100)).collect();
            let enemies =
                Grid::from_fn(rows, cols, |pos| rng.u8(..100) < percents[pos.row as usize]);
            let board = Board::new(enemies, rng.u32(3..=12)).unwrap();
            let field = Field::new(&board);
            for archers in board.placements() {
                let mut state = board.game(archers);
                while let Some(turn) = board.turn(&mut state, &Context::default()) {
                    for (archer, target) in archers.into_iter().zip(turn.targets) {
                        let Some(target) = target else { continue };
                        let height = rows as u8 - 1 - target.row as u8 + (state.turn - 1) as u8;
                        let mut list = Vec::new();
                        field.list(archer, &mut list);
                        list.pop(); // the enemy that never arrives
                        let mut places =
                            list.iter().map(|entry| field.places[usize::from(entry.enemy)]);
                        assert!(places.any(|at| at == (target.col as u8, height)), "{board:?}");
                    }
                }
            }
        }
    }
}
