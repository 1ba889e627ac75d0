//! A search that plays few placements, and those many at a time.
//!
//! **Why it is right.** A placement is skipped only when a ceiling on its kills is no better than a
//! score already reached. Every ceiling comes from three facts:
//!
//! - Archers who stand still kill no more than if they could move: [`Field::most_kills`].
//! - Archers cannot kill more enemies than stand in the columns that they reach.
//! - An archer fires no more often in company than alone. By induction over the turns, whoever
//!   lives in the joint game also lives in the solo game: the solo archer's target is either dead
//!   already in the joint game, or is that archer's first choice there too. So on each turn that
//!   it has a target in company, it has one alone.
//!
//! The second bounds a group of archers, and the third a single one. Cutting a placement `a < b < c`
//! into groups gives its ceilings: `(a)(b)(c)`, `(a b)(c)`, `(a)(b c)` and `(a b c)`. An archer that is
//! not placed yet counts as the best solo that it could be, which rules out a whole loop at a time.
//!
//! Archers with no enemy in common kill exactly what they kill alone, so they need no game.
//!
//! **Why it is fast.** The best archers that stand apart set a high score to beat, the ceilings
//! leave a small share of the placements, and [`Batch`] plays those many at a time.

use std::ops::Range;

use super::batch::{Batch, LANES};
use super::field::Field;
use crate::Placement;

/// Placements are listed by blocks of this many third archers. Those of a batch then share most of
/// their columns, and a batch costs by its columns.
const BLOCK: usize = 16;

/// The greatest (kills, `tie_break(placement)`) of all placements. `best` is a start: some
/// placement, with no more than its true kills.
pub(super) fn best<T: Copy + Ord>(
    field: &Field,
    best: (u32, T),
    tie_break: impl Fn(Placement) -> T,
) -> (u32, T) {
    let mut batch = Batch::new(field);
    let solo: Vec<_> = (0..field.cols).map(|col| batch.solo_kills(col)).collect();
    let reach: Vec<_> = (0..field.cols).map(|col| field.in_reach(col)).collect();
    let (waiting, most) = (Vec::with_capacity(LANES), field.most_kills());
    let mut contest = Contest { batch, waiting, tie_break, best, most };

    try_archers_apart(field, &solo, &mut contest);
    for start in (0..field.cols).step_by(BLOCK) {
        try_block(start..field.cols.min(start + BLOCK), &solo, &reach, &mut contest);
    }
    contest.best
}

/// Gives each middle archer the best partners that share no enemy with it.
fn try_archers_apart<T: Copy + Ord>(
    field: &Field,
    solo: &[u32],
    contest: &mut Contest<T, impl Fn(Placement) -> T>,
) {
    for b in 0..field.cols {
        let left = (0..b).take_while(|&a| field.apart(a, b)).max_by_key(|&a| solo[a]);
        let right =
            (b + 1..field.cols).rev().take_while(|&c| field.apart(b, c)).max_by_key(|&c| solo[c]);
        if let (Some(a), Some(c)) = (left, right) {
            contest.record(solo[a] + solo[b] + solo[c], [a, b, c]);
        }
    }
}

/// Plays the placements whose third archer is in `block`, and which the ceilings leave a chance.
/// By column, `solo` has an archer's kills on its own, and `reach` the enemies that it can shoot.
fn try_block<T: Copy + Ord>(
    block: Range<usize>,
    solo: &[u32],
    reach: &[Range<u32>],
    contest: &mut Contest<T, impl Fn(Placement) -> T>,
) {
    let together = |left: usize, right: usize| reach[right].end - reach[left].start;
    let best_solo = |cols: Range<usize>| solo[cols].iter().copied().fold(0, u32::max);
    let (best_second, best_third) = (best_solo(0..block.end), best_solo(block.clone()));
    for a in 0..block.end {
        if !contest.may_win(solo[a] + best_second + best_third, [a, a + 1, a + 2]) {
            continue;
        }
        for b in a + 1..block.end {
            let first_two = (solo[a] + solo[b]).min(together(a, b));
            if !contest.may_win(first_two + best_third, [a, b, b + 1]) {
                continue;
            }
            for c in block.start.max(b + 1)..block.end {
                let ceiling =
                    (first_two + solo[c]).min(solo[a] + together(b, c)).min(together(a, c));
                contest.enter(ceiling, [a, b, c]);
            }
        }
    }
    contest.play_waiting();
}

/// The best placement so far, and those that may yet beat it.
struct Contest<'a, T, F> {
    batch: Batch<'a>,
    /// In ascending order, so that the first best lane wins the ties of a batch.
    waiting: Vec<Placement>,
    tie_break: F,
    best: (u32, T),
    /// No placement kills more.
    most: u32,
}

impl<T: Copy + Ord, F: Fn(Placement) -> T> Contest<'_, T, F> {
    fn record(&mut self, kills: u32, archers: Placement) {
        self.best = self.best.max((kills, (self.tie_break)(archers)));
    }

    /// Whether `archers`, or a placement after them, would win with `ceiling` kills.
    #[inline(always)]
    fn may_win(&self, ceiling: u32, archers: Placement) -> bool {
        (ceiling.min(self.most), (self.tie_break)(archers)) > self.best
    }

    /// Takes a placement that kills `ceiling` at most, if that would be enough to win.
    #[inline(always)]
    fn enter(&mut self, ceiling: u32, archers: Placement) {
        if self.may_win(ceiling, archers) {
            self.waiting.push(archers);
            if self.waiting.len() == LANES {
                self.play_waiting();
            }
        }
    }

    fn play_waiting(&mut self) {
        if !self.waiting.is_empty() {
            let (kills, first) = self.batch.play(&self.waiting);
            self.record(kills, self.waiting[first]);
            self.waiting.clear();
        }
    }
}
