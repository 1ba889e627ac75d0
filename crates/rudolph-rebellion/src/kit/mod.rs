//! What the harness needs beyond the rules: a few facts, and random cases within the judge's limits.

mod picture;

use gridwalk::{Dir, Pos, Rect};
use puzzle_harness::Catalogue;
use puzzle_harness::kit::{Judge, Kit, Lookalike, Rng, Scale};

use crate::Rebellion;
use crate::rules::*;

impl Kit for Rebellion {
    const NAME: &str = "rudolph-rebellion";
    const TITLE: &str = "Rudolph's Rebellion (Codetree)";
    const EXAMPLE: &str = "4 3 2 1 2\n1 1\n1 2 2\n2 3 3\n";
    const JUDGE: Judge = Judge::CODETREE;
    const LOOKALIKES: &[Lookalike] = puzzle_samples::ALL;

    fn catalogue() -> &'static Catalogue {
        &crate::WORDS
    }

    /// Chains need a crowd and short flights, so Santas often start close to Rudolph and the powers are
    /// often low.
    fn draft(rng: &mut Rng, scale: Scale) -> Vec<i32> {
        let (side, turns, count) = match scale {
            Scale::Tiny => (rng.usize(3..=6), rng.usize(1..=4), rng.usize(1..=6)),
            Scale::Medium => (rng.usize(4..=12), rng.usize(3..=16), rng.usize(2..=10)),
            Scale::Large => {
                let mut up_to =
                    |least, most| if rng.bool() { most } else { rng.usize(least..=most) };
                let side = up_to(13, SIDE.most());
                let count = up_to(1, SANTAS.most());
                (side, if rng.u8(..6) == 0 { TURNS.most() } else { rng.usize(1..=60) }, count)
            }
        };
        let (rudolph, area) = around_rudolph(rng, side, count);
        let mut cells: Vec<_> = area.cells().filter(|&pos| pos != rudolph).collect();
        rng.shuffle(&mut cells);
        let mut listed: Vec<_> = cells.into_iter().take(count).enumerate().collect();
        if rng.bool() {
            rng.shuffle(&mut listed);
        }

        let mut power = || {
            let most = if rng.u8(..3) == 0 { side } else { 2 };
            rng.usize(1..=most) as i32
        };
        let (rudolph_power, santa_power) = (power(), power());
        numbers(&Rebellion { side, turns, rudolph_power, santa_power, rudolph, listed })
    }

    /// The Santas who are not out, numbered afresh. An input cannot say who is stunned.
    fn resume(&self, state: &State) -> Option<Vec<i32>> {
        let listed = state.in_play().map(|(_, pos)| pos).enumerate().collect();
        let turns = self.turns - state.turn;
        Some(numbers(&Self { turns, rudolph: state.rudolph, listed, ..*self }))
    }
}

/// Rudolph's cell, and a square about it with room for `count` Santas.
fn around_rudolph(rng: &mut Rng, side: usize, count: usize) -> (Pos, Rect) {
    let tightest = count.isqrt() + 1;
    let width = if rng.bool() { side } else { rng.usize(tightest..=side.min(tightest + 2)) };
    let corner = Pos::from_indices(rng.usize(..=side - width), rng.usize(..=side - width));
    let inside = Dir::new(rng.i32(0..width as i32), rng.i32(0..width as i32));
    (corner + inside, Rect::new(corner, width, width))
}

/// A case, as its input has it.
fn numbers(case: &Rebellion) -> Vec<i32> {
    let mut numbers = [case.side, case.turns, case.listed.len()].map(|count| count as i32).to_vec();
    numbers.extend([case.rudolph_power, case.santa_power]);
    numbers.extend([case.rudolph.row + 1, case.rudolph.col + 1]);
    for &(santa, pos) in &case.listed {
        numbers.extend([santa as i32 + 1, pos.row + 1, pos.col + 1]);
    }
    numbers
}
