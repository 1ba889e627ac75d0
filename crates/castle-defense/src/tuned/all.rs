//! Every placement at once, for a judge-sized board.
//!
//! The 455 placements are the lanes of eight words. Each column is paired with each enemy in its
//! reach, and the pairs are sorted as archers prefer them: by distance, then from the left. That
//! order never changes (see [`field`](super::field)), so a turn is one pass over the pairs in range,
//! in which nothing branches on the games.

use super::field::{Field, counts_to_starts};
use crate::Placement;

type Lanes = super::lanes::Lanes<8>;

/// The most rows and columns.
pub(super) const SIDE: usize = 15;
const PLACEMENTS: usize = SIDE * (SIDE - 1) * (SIDE - 2) / 6;
/// Every distance on such a board, counted from 0, is below this.
const DISTANCES: usize = 2 * SIDE;
const COUNT_BITS: usize = 6;

const _: () = {
    assert!(PLACEMENTS <= Lanes::COUNT, "each placement needs a lane");
    assert!(3 * SIDE < 1 << COUNT_BITS, "a game's kills must fit in the counter");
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

/// An archer's column, and an enemy in its reach.
#[derive(Clone, Copy, Default)]
struct Pair {
    col: u8,
    enemy: u8,
}

/// The pairs in order, with the enemies numbered from the bottom row up.
struct Pairs {
    pairs: Vec<Pair>,
    /// Where the pairs at each distance end, and where the enemies of each row end. Both are looked
    /// up by the farthest distance in range, so rows go on past the top of the board.
    distance_ends: [usize; DISTANCES],
    row_ends: [usize; DISTANCES],
}

impl Pairs {
    /// Two counting sorts at once. Enemies come from the left, which settles ties.
    fn new(field: &Field) -> Self {
        let (mut by_distance, mut by_row) = ([0; DISTANCES], [0; DISTANCES]);
        for (col, height) in field.places() {
            by_row[height] += 1;
            for archer in field.cols_in_reach(col) {
                by_distance[height + archer.abs_diff(col)] += 1;
            }
        }
        counts_to_starts(&mut by_row);
        let mut pairs = vec![Pair::default(); counts_to_starts(&mut by_distance)];
        for (col, height) in field.places() {
            let enemy = by_row[height] as u8;
            by_row[height] += 1;
            for archer in field.cols_in_reach(col) {
                let slot = &mut by_distance[height + archer.abs_diff(col)];
                pairs[*slot] = Pair { col: archer as u8, enemy };
                *slot += 1;
            }
        }
        Self { pairs, distance_ends: by_distance, row_ends: by_row }
    }
}

/// The most kills, and the first placement with them.
pub(super) fn best(field: &Field) -> (u32, Placement) {
    #[cfg(all(target_arch = "x86_64", not(portable)))]
    if is_x86_feature_detected!("avx2") {
        #[target_feature(enable = "avx2")]
        fn best_avx2(field: &Field) -> (u32, Placement) {
            best_portable(field)
        }
        // SAFETY: this CPU has the feature, as was just checked. It halves the instructions of a
        // turn; the benchmarks show what that gains under `--cfg portable`.
        #[allow(unsafe_code)]
        return unsafe { best_avx2(field) };
    }
    best_portable(field)
}

/// It is inlined, so that it is compiled for the CPU features of its caller.
#[inline(always)]
fn best_portable(field: &Field) -> (u32, Placement) {
    // On a narrower board, some lanes have an archer beyond the last column.
    let candidates = MANNED[field.cols..].iter().fold(Lanes::ALL, |lanes, &off| lanes & !off);
    let (kills, mut lanes) = candidates.most_dead::<COUNT_BITS>(&survivors(field));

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
fn survivors(field: &Field) -> Vec<Lanes> {
    let Pairs { mut pairs, distance_ends, row_ends } = Pairs::new(field);
    // All archers aim at those who are `alive`, and the shots show in `spared` until the turn ends.
    let enemies = field.enemies() as usize;
    let mut both = vec![Lanes::ALL; 2 * enemies];
    let (spared, alive) = both.split_at_mut(enemies);
    // The pairs in range are `pairs[..active]`, and those still to come are `pairs[arrived..]`.
    let (mut active, mut arrived) = (0, 0);
    for turn in 0..field.rows {
        let farthest = (turn + field.reach).min(DISTANCES - 1);
        let arriving = arrived..distance_ends[farthest];
        pairs.copy_within(arriving.clone(), active);
        (active, arrived) = (active + arriving.len(), arriving.end);

        let (mut aiming, mut kept, first_to_stay) = (MANNED, 0, row_ends[turn]);
        for at in 0..active {
            let pair = pairs[at];
            let (col, enemy) = (usize::from(pair.col), usize::from(pair.enemy));
            let shot = aiming[col] & alive[enemy];
            aiming[col] = aiming[col] ^ shot;
            spared[enemy] = spared[enemy] & !shot;
            // The pair is kept, unless its enemy leaves the board now.
            pairs[kept] = pair;
            kept += usize::from(enemy >= first_to_stay);
        }
        active = kept;

        let still_in_range = first_to_stay..row_ends[farthest];
        alive[still_in_range.clone()].copy_from_slice(&spared[still_in_range]);
    }
    both.truncate(enemies);
    both
}

#[cfg(test)]
mod tests {
    use gridwalk::Grid;

    use super::{Field, SIDE, best, best_portable};
    use crate::Board;

    /// `tests/tuned.rs` holds whichever path this CPU takes to the plain game.
    #[test]
    fn the_portable_path_agrees() {
        let mut rng = fastrand::Rng::with_seed(1);
        for percent in 0..=100 {
            let (rows, cols) = (rng.usize(1..=SIDE), rng.usize(3..=SIDE));
            let enemies = Grid::from_fn(rows, cols, |_| rng.u8(..100) < percent);
            let field = Field::new(&Board::new(enemies, rng.u32(1..=12)).unwrap());
            assert_eq!(best_portable(&field), best(&field));
        }
    }
}
