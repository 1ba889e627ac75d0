//! Every placement at once, for a judge-sized board.
//!
//! The 455 placements are the lanes of eight words. Each column is paired with each enemy in its
//! reach, and the pairs are listed as archers prefer them: by distance, then from the left. That
//! order never changes (see [`field`](super::field)), so a turn is one pass over the pairs in range,
//! in which nothing branches on the games.

use std::array::from_fn;

use gridwalk::Grid;

use crate::{Board, Placement};

type Lanes = super::lanes::Lanes<8>;

/// The most rows and columns.
pub(super) const SIDE: usize = 15;
const PLACEMENTS: usize = SIDE * (SIDE - 1) * (SIDE - 2) / 6;
/// More than any column or any row's enemies, and as many pairs as fill a vector.
const WIDTH: usize = 16;
const COUNT_BITS: usize = 6;

const _: () = {
    assert!(PLACEMENTS <= Lanes::COUNT, "each placement needs a lane");
    assert!(3 * SIDE < 1 << COUNT_BITS, "a game's kills must fit in the counter");
    assert!(SIDE < WIDTH, "a row needs an entry for its end");
    assert!(SIDE * SIDE <= u8::MAX as usize, "an enemy's number must fit in a u8");
};

/// The games with an archer in each column. A `code` is three columns, as digits in base `SIDE`.
const MANNED: [Lanes; SIDE] = {
    let (mut manned, mut lane, mut code) = ([Lanes::NONE; SIDE], 0, 0);
    while code < SIDE * SIDE * SIDE {
        let (a, b, c) = (code % SIDE, code / SIDE % SIDE, code / SIDE / SIDE);
        if a < b && b < c {
            manned[a].insert(lane);
            manned[b].insert(lane);
            manned[c].insert(lane);
            lane += 1;
        }
        code += 1;
    }
    manned
};

/// An archer's column, and an enemy in its reach, as `enemy * WIDTH + col`.
type Pair = u16;

/// The enemies, numbered from the bottom row up, and from the left within a row.
struct Ranks {
    /// Each enemy, paired with its own column.
    own: [Pair; WIDTH * WIDTH],
    /// By height and column, how many enemies come before that cell. A row has one more at its end.
    before: [[u8; WIDTH]; SIDE],
    count: usize,
}

impl Ranks {
    #[inline(always)]
    fn new(enemies: &Grid<bool>) -> Self {
        let (mut own, mut before, mut count) = ([0; WIDTH * WIDTH], [[0; WIDTH]; SIDE], 0_u8);
        for (before, row) in before.iter_mut().zip((0..enemies.rows()).rev()) {
            for ((before, &is_enemy), col) in before.iter_mut().zip(enemies.row(row)).zip(0..) {
                // Each cell is written down, and kept by counting it.
                own[usize::from(count)] = Pair::from(count) * WIDTH as Pair + col;
                *before = count;
                count += u8::from(is_enemy);
            }
            before[enemies.cols()] = count;
        }
        Self { own, before, count: count.into() }
    }

    /// Writes the pairs at `distance` from `pairs[len]` on, and gives the new length.
    ///
    /// The enemies of one row, seen from the same number of columns aside, are all equally far. Their
    /// pairs are thus a stretch of `own` less that number, which is one vector operation. Going from
    /// left to right settles the ties. At distance 2 from an archer below `^`:
    ///
    /// ```text
    /// height 2    .  .  x  .  .
    /// height 1    .  x  .  x  .
    /// height 0    x  .  ^  .  x
    /// aside      -2 -1  0  1  2
    /// ```
    #[inline(always)]
    fn add_pairs(
        &self,
        board: &Board,
        distance: usize,
        pairs: &mut [Pair],
        mut len: usize,
    ) -> usize {
        let (rows, cols) = (board.enemies().rows(), board.enemies().cols());
        let widest = distance.min(board.reach()).min(cols - 1) as isize;
        for aside in -widest..widest + 1 {
            let height = distance - aside.unsigned_abs();
            let Some(before) = self.before[..rows].get(height) else { continue };
            // The enemies whose archer would stand on the board.
            let first = usize::from(before[aside.max(0) as usize]);
            let end = usize::from(before[cols - aside.min(0).unsigned_abs()]);
            // A whole vector is written, and the next stretch overwrites what lies past `end`.
            let own = &self.own[first..first + WIDTH];
            let stretch: [Pair; WIDTH] = from_fn(|i| own[i].wrapping_sub(aside as Pair));
            pairs[len..len + WIDTH].copy_from_slice(&stretch);
            len += end - first;
        }
        len
    }
}

/// The most kills, and the first placement with them.
pub(super) fn best(board: &Board) -> (u32, Placement) {
    #[cfg(all(target_arch = "x86_64", not(portable)))]
    if is_x86_feature_detected!("avx2") {
        #[target_feature(enable = "avx2")]
        fn best_avx2(board: &Board) -> (u32, Placement) {
            best_portable(board)
        }
        // SAFETY: this CPU has the feature, as was just checked. It halves the instructions of a
        // turn; the benchmarks show what that gains under `--cfg portable`.
        #[allow(unsafe_code)]
        return unsafe { best_avx2(board) };
    }
    best_portable(board)
}

/// It is inlined, so that it is compiled for the CPU features of its caller.
#[inline(always)]
fn best_portable(board: &Board) -> (u32, Placement) {
    // On a narrower board, some lanes have an archer beyond the last column.
    let candidates =
        MANNED[board.enemies().cols()..].iter().fold(Lanes::ALL, |lanes, &off| lanes & !off);
    let (kills, mut lanes) = candidates.most_dead::<COUNT_BITS>(&survivors(board));

    // Keep the games with the leftmost first archer, then second, then third.
    let (mut archers, mut placed) = ([0; 3], 0);
    for (col, &manned) in MANNED.iter().enumerate() {
        if !(lanes & manned).is_empty() {
            (lanes, archers[placed], placed) = (lanes & manned, col, placed + 1);
        }
    }
    (kills, archers)
}

/// The games in which each enemy is never shot.
#[inline(always)]
fn survivors(board: &Board) -> Vec<Lanes> {
    let (rows, cols, ranks) =
        (board.enemies().rows(), board.enemies().cols(), Ranks::new(board.enemies()));
    let up_to_height = |height: usize| usize::from(ranks.before[height.min(rows - 1)][cols]);
    // All archers aim at those who are `alive`, and the shots show in `spared` until the turn ends.
    let mut both = vec![Lanes::ALL; 2 * ranks.count];
    let (spared, alive) = both.split_at_mut(ranks.count);
    // The pairs in range are `pairs[..active]`, and there is room to write one more stretch.
    let (mut pairs, mut active) = (vec![0; ranks.count * cols + WIDTH], 0);
    let mut distance = 0;
    for turn in 0..rows {
        let farthest = (turn + board.reach()).min(rows + cols);
        while distance <= farthest {
            active = ranks.add_pairs(board, distance, &mut pairs, active);
            distance += 1;
        }

        let (mut aiming, mut kept, first_to_stay) = (MANNED, 0, up_to_height(turn));
        for at in 0..active {
            let pair = pairs[at];
            let (enemy, col) = (usize::from(pair) / WIDTH, usize::from(pair) % WIDTH);
            let shot = aiming[col] & alive[enemy];
            aiming[col] = aiming[col] ^ shot;
            spared[enemy] = spared[enemy] & !shot;
            // The pair is kept, unless its enemy leaves the board now.
            pairs[kept] = pair;
            kept += usize::from(enemy >= first_to_stay);
        }
        active = kept;

        let still_in_range = first_to_stay..up_to_height(farthest);
        alive[still_in_range.clone()].copy_from_slice(&spared[still_in_range]);
    }
    both.truncate(ranks.count);
    both
}

#[cfg(test)]
mod tests {
    use gridwalk::Grid;

    use super::{SIDE, best, best_portable};
    use crate::Board;

    /// `tests.rs` holds whichever path this CPU takes to the rules.
    #[test]
    fn the_portable_path_agrees() {
        let mut rng = fastrand::Rng::with_seed(1);
        for percent in 0..=100 {
            let (rows, cols) = (rng.usize(1..=SIDE), rng.usize(3..=SIDE));
            let enemies = Grid::from_fn(rows, cols, |_| rng.u8(..100) < percent);
            let board = Board::new(enemies, rng.u32(1..=12)).unwrap();
            assert_eq!(best_portable(&board), best(&board));
        }
    }
}
