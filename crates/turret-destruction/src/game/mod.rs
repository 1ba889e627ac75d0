//! The plain game: the rules as they are stated, each with the situations that put it to the test
//! and the mistakes that people make. A turn is a [`duel`], a [`weapon`] and its [`effects`].

mod duel;
mod effects;
mod state;
mod weapon;

use puzzle_rules::{Context, Field, Input, Refusal, Rules};
pub use state::Game;

use self::duel::Duel;
use crate::board::{POWER, SIDE, TURNS, living, strongest};
use crate::rule::{ANSWER, LAST_TURRET, SHAPE, SIZE};
use crate::{Board, Turn};

const HEADER: [Field; 3] = [
    Field::new("N", "rows", 4..=10).or_beyond(SIDE),
    Field::new("M", "columns", 4..=10).or_beyond(SIDE),
    Field::new("K", "turns", 1..=1000).or_beyond(TURNS),
];
const CELL: Field =
    Field::new("A", "a turret's power, or 0 if it is broken", 0..=5000).or_beyond(POWER);

impl Rules for Board {
    type State = Game;
    type Turn = Turn;

    fn read(input: &mut Input) -> Result<Self, Refusal> {
        let [rows, cols, turns] = &HEADER;
        let (sides, turns) = ([input.count(rows)?, input.count(cols)?], input.turns(turns)?);
        let powers = input.grid(&CELL, sides)?.map(|&power| power as u32);
        input.require(
            living(&powers) > 0,
            "every power is 0; expected at least one living turret",
        )?;
        input.promise(
            living(&powers) > 1,
            "found one living turret; the judge's cases have at least two",
        )?;
        Ok(Self { powers, turns: turns.get() as u32 })
    }

    fn start(&self, cx: &Context) -> impl IntoIterator<Item = Game> {
        let (rows, cols) = (self.powers.rows(), self.powers.cols());
        cx.note(SHAPE, "oblong", rows != cols);
        cx.note(SIZE, "many-turrets", living(&self.powers) >= 12);
        cx.note(SIZE, "long-game", self.turns > 100);
        cx.note(SIZE, "longest-side", rows.max(cols) == 10);
        [Game::new(self)]
    }

    fn turn(&self, game: &mut Game, cx: &Context) -> Option<Turn> {
        turn(game, cx)
    }

    fn answer(&self, game: &Game, cx: &Context) -> String {
        cx.note(LAST_TURRET, "one-turret-left", game.living().count() == 1);
        let powers = game.powers();
        let greatest_row = (0..powers.rows()).map(|row| powers.row(row)).max().unwrap_or_default();
        let of_that_row = greatest_row.iter().copied().fold(0, u32::max);
        cx.decide(ANSWER, strongest(&powers), [("maximum-of-one-row", of_that_row)]).to_string()
    }
}

/// The game lasts K turns, and stops as soon as one turret is left.
fn turn(game: &mut Game, cx: &Context) -> Option<Turn> {
    let k = game.last_turn;
    let last = cx.decide(
        LAST_TURRET,
        k,
        [("one-turn-more", k + 1), ("one-turn-fewer", k.saturating_sub(1))],
    );
    if game.turn >= last {
        return None;
    }
    let duel = Duel::begin(game, cx)?;
    let weapon = weapon::pick(game, &duel, cx);
    let hits = effects::attack(game, &duel, &weapon, cx);
    let repaired = effects::repair(game, &duel, &weapon, &hits, cx);
    let Duel { attacker, target, power, .. } = duel;
    Some(Turn {
        number: game.turn,
        attacker,
        target,
        power: power.max(0) as u32,
        weapon,
        hits,
        repaired,
        board: game.powers(),
    })
}

impl Iterator for Game {
    type Item = Turn;

    fn next(&mut self) -> Option<Turn> {
        turn(self, &Context::default())
    }
}

/// The highest power left, found by playing the plain [`Game`].
/// It is the reference for [`solve`](crate::solve), and far slower.
pub fn solve_plain(board: &Board) -> u32 {
    let mut game = Game::new(board);
    game.by_ref().for_each(drop);
    strongest(&game.powers())
}
