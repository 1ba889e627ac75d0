//! The plain game: the rules as they are stated, each with the situations that put it to the test
//! and the mistakes that people make. How one archer picks a target is in [`aim`].

mod aim;
mod state;

use gridwalk::{Dir, Pos};
use puzzle_rules::{Context, Field, Input, Refusal, Rules, best_game};
pub use state::{Game, Volley};

use crate::board::{COLS, RANGE, ROWS};
use crate::rule::{self, ADVANCE, PLACEMENT, SHAPE, SIMULTANEOUS, SIZE};
use crate::{Board, Placement, Turn};

const HEADER: [Field; 3] = [
    Field::new("N", "rows", 3..=15).or_beyond(ROWS),
    Field::new("M", "columns", 3..=15).or_beyond(COLS),
    Field::new("D", "the archers' range", 1..=10).or_beyond(RANGE),
];
const CELL: Field = Field::new("A", "a cell, with 1 for an enemy", 0..=1);

impl Rules for Board {
    type State = Game;
    type Turn = Volley;

    fn read(input: &mut Input) -> Result<Self, Refusal> {
        let [rows, cols, range] = &HEADER;
        let (sides, range) = ([input.count(rows)?, input.count(cols)?], input.number(range)?);
        Ok(Self { enemies: input.grid(&CELL, sides)?.map(|&cell| cell == 1), range: range as u32 })
    }

    /// Every choice of three different columns is played, each on a fresh board.
    fn start(&self, cx: &Context) -> impl IntoIterator<Item = Game> {
        let (rows, cols, first) =
            (self.enemies.rows(), self.enemies.cols(), Game::begin(self, [0, 1, 2]));
        cx.note(SHAPE, "oblong", rows != cols);
        cx.note(rule::RANGE, "range-beyond-board", self.range as usize > rows);
        let walks = first.enemies.iter().map(|enemy| rows - enemy.row as usize);
        cx.measure(ADVANCE, "rows-to-walk", walks.max().unwrap_or(0));
        cx.note(SIZE, "many-enemies", first.enemies.len() > 100);
        cx.note(SIZE, "long-range", self.range >= 7);
        cx.note(SIZE, "longest-side", rows.max(cols) == 15);

        let is_tried = move |&[left, _, right]: &Placement| {
            let is_tried = cx.decide(
                PLACEMENT,
                true,
                [
                    ("only-first-placement", right == 2),
                    ("only-last-placement", left == cols - 3),
                    ("first-column-unused", left > 0),
                    ("last-column-unused", right < cols - 1),
                    ("side-by-side", right == left + 2),
                ],
            );
            cx.decide(SHAPE, is_tried, [("first-n-columns", right < rows)])
        };
        self.placements().filter(is_tried).map(move |archers| Game { archers, ..first.clone() })
    }

    fn turn(&self, game: &mut Game, cx: &Context) -> Option<Volley> {
        turn(game, cx)
    }

    fn score(&self, game: &Game) -> i64 {
        game.kills.into()
    }

    fn answer(&self, game: &Game, _: &Context) -> String {
        game.kills.to_string()
    }
}

/// The archers shoot, and then the enemies move. The game ends when the board is empty.
fn turn(game: &mut Game, cx: &Context) -> Option<Volley> {
    let last_turn = cx.decide(ADVANCE, game.rows, [("one-turn-fewer", game.rows - 1)]);
    if game.enemies.is_empty()
        || game.turn >= cx.decide(SHAPE, last_turn, [("m-turns", game.cols.min(last_turn))])
    {
        return None;
    }
    if cx.errs(ADVANCE, "moves-first") && game.turn == 0 {
        advance(game, cx);
    }
    let (before, kills_before) = (game.enemies.clone(), game.kills);
    let targets = shoot(game, cx);
    advance(game, cx);
    if cx.errs(ADVANCE, "stops-without-kill") && game.kills == kills_before {
        game.enemies.clear();
    }
    game.turn += 1;
    Some(Volley { before, targets })
}

/// All three aim at once. Every enemy that is aimed at is removed, and counts once.
fn shoot(game: &mut Game, cx: &Context) -> [Option<Pos>; 3] {
    let in_turn = cx.decide(
        SIMULTANEOUS,
        None,
        [("in-turn-from-left", Some([0, 1, 2])), ("in-turn-from-right", Some([2, 1, 0]))],
    );
    let (habit, standing, mut targets) = (aim::Habit::of(game, cx), game.enemies.len(), [None; 3]);
    for archer in in_turn.unwrap_or([0, 1, 2]) {
        targets[archer] = habit.aim(game, archer, cx);
        if in_turn.is_some() {
            game.enemies.retain(|&enemy| Some(enemy) != targets[archer]);
        }
    }
    game.enemies.retain(|&enemy| !targets.contains(&Some(enemy)));

    let (kills, shots) = (standing - game.enemies.len(), targets.iter().flatten().count());
    cx.note(SIMULTANEOUS, "shared-target", shots > kills);
    game.kills += cx.decide(SIMULTANEOUS, kills, [("counted-twice", shots)]) as u32;
    targets
}

/// Every enemy moves down one row, and those who leave the board are gone.
fn advance(game: &mut Game, cx: &Context) {
    let bottom = game.rows - 1;
    // A row that stays as it is, and the last row that enemies move into.
    let (kept, last) = cx.decide(
        ADVANCE,
        (None, bottom),
        [
            ("top-row-kept", (Some(0), bottom)),
            ("stay-at-wall", (Some(bottom), bottom)),
            ("bottom-row-frozen", (Some(bottom), bottom - 1)),
        ],
    );
    let staying: Vec<_> =
        game.enemies.iter().copied().filter(|enemy| Some(enemy.row) == kept).collect();
    game.enemies.iter_mut().for_each(|enemy| *enemy += Dir::DOWN);
    game.enemies.retain(|enemy| enemy.row <= last && !staying.contains(enemy));
    game.enemies.extend(staying);
}

impl Iterator for Game {
    type Item = Turn;

    fn next(&mut self) -> Option<Turn> {
        turn(self, &Context::default()).map(|volley| self.record(&volley))
    }
}

/// The most kills, found by playing every placement with the plain [`Game`].
/// It is the reference for [`solve`](crate::solve), and far slower.
pub fn solve_plain(board: &Board) -> u32 {
    best_game(board, &Context::default()).map_or(0, |[_, end]| end.kills)
}
