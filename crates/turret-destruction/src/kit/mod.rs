//! What the harness needs beyond the rules: a few facts, and random cases within the judge's limits.

mod picture;

use gridwalk::{Dir, Grid, Pos};
use puzzle_harness::Catalogue;
use puzzle_harness::kit::{Context, Judge, Kit, Lookalike, Objection, Rng, Scale};

use crate::Board;
use crate::rules::*;

impl Kit for Board {
    const NAME: &str = "turret-destruction";
    const TITLE: &str = "Destroy the Turret (Codetree)";
    const EXAMPLE: &str = "4 4 2\n3 9 0 0\n0 20 0 0\n0 0 0 15\n0 0 0 0\n";
    const JUDGE: Judge = Judge::CODETREE;
    const LOOKALIKES: &[Lookalike] = puzzle_samples::ALL;

    fn catalogue() -> &'static Catalogue {
        &crate::WORDS
    }

    fn solve(&self) -> Result<String, Objection> {
        Ok(crate::solve(self).to_string())
    }

    /// The tuned solver cannot begin within a game, so it plays a shorter one from the start.
    fn skip(&self, state: &mut State, turns: usize, _: &Context) -> usize {
        let played = state.turn as usize;
        let turns = played.saturating_add(turns).min(self.turns as usize) as u32;
        let standings = crate::tuned::standings(&Self { turns, powers: self.powers.clone() });
        state.power = standings.map(|&(power, _)| power);
        state.last_attack = standings.map(|&(_, last_attack)| last_attack);
        state.turn = state.last_attack.cells().iter().copied().fold(0, i32::max);
        state.turn as usize - played
    }

    /// Uniform boards hardly ever have ties, islands or high powers, so a draft picks a layout and a
    /// palette of powers separately.
    fn draft(rng: &mut Rng, scale: Scale) -> Vec<i32> {
        match rng.u8(..SPECIAL_ONE_IN) {
            0 if scale == Scale::Medium => return isolated(rng),
            1 if scale == Scale::Medium => return walled_off(rng),
            _ => {}
        }
        let (sides, turns) = match scale {
            Scale::Tiny => (
                if rng.u8(..5) > 0 { 4..=5 } else { 4..=7 },
                if rng.bool() { 1..=2 } else { 1..=4 },
            ),
            Scale::Medium => (4..=8, 2..=20),
            Scale::Large if rng.u8(..3) == 0 => {
                (10..=10, if rng.bool() { 1000..=1000 } else { 1..=10 })
            }
            Scale::Large => (4..=10, if rng.bool() { 20..=1000 } else { 1..=100 }),
        };
        let rows = rng.usize(sides.clone());
        let cols = if rng.u8(..3) == 0 { rows } else { rng.usize(sides) };
        let mut cells = Grid::new(rows, cols, 0);
        let count = match scale {
            Scale::Tiny => rng.usize(2..=4) + rng.usize(..=1) * rng.usize(..=4),
            _ if rng.u8(..6) == 0 => rows * cols,
            _ => rng.usize(4..=rows * cols),
        };
        let places = layout(rng, &cells, count);
        let powers = palette(rng, places.len(), scale);
        places.into_iter().zip(powers).for_each(|(pos, power)| cells[pos] = power);
        numbers(&cells, rng.i32(turns))
    }

    /// It forgets who attacked when, which seldom matters.
    fn resume(&self, state: &State) -> Option<Vec<i32>> {
        Some(numbers(&picture::powers(state), self.turns as i32 - state.turn))
    }
}

/// How rare each of the two special boards is among medium drafts.
const SPECIAL_ONE_IN: u8 = 16;

/// Turrets at the top power, none of which touches another. Each turn breaks one and repairs the
/// rest, so that even the weakest climbs as far past 5,000 as any game allows.
fn isolated(rng: &mut Rng) -> Vec<i32> {
    let (rows, cols) = (2 * rng.usize(4..=5), 2 * rng.usize(4..=5));
    let first = rng.i32(0..=1);
    let cells = Grid::from_fn(rows, cols, |pos| {
        5000 * i32::from(pos.row % 2 == first && pos.col % 2 == first)
    });
    numbers(&cells, rng.i32(12..=24))
}

/// One turn on a full board whose strongest turret is walled off, so that a search must visit all
/// the rest in vain.
fn walled_off(rng: &mut Rng) -> Vec<i32> {
    let (rows, cols) = (rng.usize(6..=10), rng.usize(6..=10));
    let mut cells = Grid::from_fn(rows, cols, |_| rng.i32(1..=40));
    let target = Pos::new(rng.i32(0..rows as i32), rng.i32(0..cols as i32));
    for wall in Dir::FOUR.map(|dir| cells.wrap(target + dir)) {
        cells[wall] = 0;
    }
    cells[target] = 99;
    numbers(&cells, 1)
}

/// Up to `count` different cells, the first of which is meant for the weakest turret.
fn layout(rng: &mut Rng, board: &Grid<i32>, count: usize) -> Vec<Pos> {
    let mut places: Vec<_> = board.positions().collect();
    rng.shuffle(&mut places);
    let style = rng.u8(..5);
    if style == 0 || count == places.len() || (style < 3 && count > 8) {
        places.truncate(count);
        return places;
    }
    // A cluster grows from its members: by a king's moves, by a laser's, or as a corridor.
    let moves = if style <= 2 { &Dir::EIGHT[..] } else { &Dir::FOUR };
    let is_corridor = style == 4 && rng.bool();
    let mut taken = board.map(|_| false);
    places.truncate(1);
    taken[places[0]] = true;
    for _ in 0..6 * count {
        let back = rng.usize(..if is_corridor { places.len().min(2) } else { places.len() });
        let pos = board.wrap(places[places.len() - 1 - back] + moves[rng.usize(..moves.len())]);
        let touches = || Dir::FOUR.iter().filter(|&&dir| taken[board.wrap(pos + dir)]).count();
        if places.len() == count {
            break;
        } else if !taken[pos] && (!is_corridor || touches() == 1) {
            taken[pos] = true;
            places.push(pos);
        }
    }
    if !is_corridor {
        rng.shuffle(&mut places);
    }
    places
}

/// The answer shows only the strongest turret, so most palettes put several close to the top.
fn palette(rng: &mut Rng, count: usize, scale: Scale) -> Vec<i32> {
    let most = if scale == Scale::Tiny { 40 } else { rng.choice([40, 300, 5000]).unwrap_or(40) };
    let base = rng.i32(1..=most);
    let (range, weakest) = match rng.u8(..16) {
        0..=3 => (1..=most, None),
        4..=6 => (base..=base + rng.i32(0..=2), None),
        7..=10 => (base + 10..=base + 10 + rng.i32(0..=6), Some(rng.i32(1..=9))),
        11..=14 => (1..=rng.i32(2..=25), None),
        _ => (5000 - rng.i32(0..=1) * rng.i32(0..=8)..=5000, None),
    };
    let mut powers: Vec<_> = (0..count).map(|_| rng.i32(range.clone()).min(5000)).collect();
    powers[0] = weakest.unwrap_or(powers[0]);
    powers
}

/// A case, as its input has it.
fn numbers(powers: &Grid<i32>, turns: i32) -> Vec<i32> {
    [&[powers.rows() as i32, powers.cols() as i32, turns], powers.cells()].concat()
}
