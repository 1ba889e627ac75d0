//! Three archers stand just below a board of enemies. Each turn they shoot, and then the enemies move
//! down a row. The answer is the most kills that any placement of the archers achieves.
//!
//! Every placement is simulated, and an archer looks outwards for its target, ring by ring. Each
//! call of `cx`, [`situations`] or [`mistakes`] is for `check`. It leaves the right value as it is,
//! unless a mistake is switched on.

use gridwalk::{Dir, Grid, Pos};
use puzzle_rules::{Context, Field, Input, Refusal, Rules};

use crate::mistakes::{self, SIMULTANEOUS};
use crate::{Board, Placement, situations};

pub(crate) const ROWS: Field = Field::new("N", "rows", 3..=15).or_beyond(1..=150);
pub(crate) const COLS: Field = Field::new("M", "columns", 3..=15).or_beyond(3..=150);
pub(crate) const DISTANCE: Field =
    Field::new("D", "the archers' range", 1..=10).or_beyond(1..=i32::MAX);
const CELL: Field = Field::new("A", "a cell, with 1 for an enemy", 0..=1);

/// The game of one placement, after so many turns.
#[derive(Clone, Debug)]
pub struct State {
    pub(crate) archers: Placement,
    pub(crate) enemies: Grid<bool>,
    pub(crate) kills: u32,
    pub(crate) turn: usize,
    /// Whether `trace` has found this to be the best placement, and so need not search again.
    pub is_known_best: bool,
}

/// What happened in one turn.
#[derive(Clone, Debug)]
pub struct Turn {
    /// The enemies as the archers saw them.
    pub seen: Grid<bool>,
    pub targets: [Option<Pos>; 3],
}

impl Rules for Board {
    type State = State;
    type Turn = Turn;

    fn read(input: &mut Input) -> Result<Self, Refusal> {
        let sides = [input.count(&ROWS)?, input.count(&COLS)?];
        let range = input.number(&DISTANCE)? as u32;
        let enemies = input.grid(&CELL, sides)?.map(|&cell| cell == 1);
        Ok(Self { enemies, range })
    }

    /// Each placement is a game of its own, on a fresh board.
    fn start(&self, cx: &Context) -> impl IntoIterator<Item = State> {
        cx.aside(|| situations::note_case(self, cx));
        let placements = self.placements().filter(|&archers| !mistakes::skips(archers, self, cx));
        placements.map(|archers| self.game(archers))
    }

    /// The archers shoot, and then the enemies move. The board is empty after at most N turns.
    fn turn(&self, state: &mut State, cx: &Context) -> Option<Turn> {
        let last_turn = mistakes::last_turn(self.enemies.rows(), self, cx);
        if state.turn == last_turn || !state.enemies.cells().contains(&true) {
            return None;
        }
        state.turn += 1;

        let turn = Turn { seen: state.enemies.clone(), targets: self.aim(state, cx) };
        state.shoot(turn.targets, cx);
        state.advance(cx);
        cx.aside(|| mistakes::after_turn(state, &turn, cx));
        Some(turn)
    }

    /// The best game is the one with the most kills.
    fn score(&self, state: &State) -> i64 {
        state.kills.into()
    }

    fn answer(&self, state: &State, _: &Context) -> String {
        state.kills.to_string()
    }
}

impl Board {
    /// Every choice of three different columns, in ascending order.
    pub fn placements(&self) -> impl Iterator<Item = Placement> + use<> {
        let cols = self.enemies.cols();
        let pairs = (0..cols).flat_map(move |a| (a + 1..cols).map(move |b| (a, b)));
        pairs.flat_map(move |(a, b)| (b + 1..cols).map(move |c| [a, b, c]))
    }

    pub(crate) fn game(&self, archers: Placement) -> State {
        State { archers, enemies: self.enemies.clone(), kills: 0, turn: 0, is_known_best: false }
    }

    /// An archer stands just below the board.
    pub(crate) fn post(&self, col: usize) -> Pos {
        Pos::from_indices(self.enemies.rows(), col)
    }

    /// All three aim at once, each at the nearest enemy within distance D, the leftmost among equals.
    fn aim(&self, state: &State, cx: &Context) -> [Option<Pos>; 3] {
        let farthest = self.range.min((self.enemies.rows() + self.enemies.cols()) as u32) as i32;
        // The cells at one distance from an archer, from left to right, are a ring like a roof: /\
        let ring = |distance: i32| {
            (1 - distance..distance).map(move |right| Dir::new(right.abs() - distance, right))
        };
        let targets = state.archers.map(|col| {
            let post = self.post(col);
            let is_enemy = |&pos: &Pos| state.enemies.get(pos) == Some(&true);
            (1..=farthest).find_map(|distance| ring(distance).map(|way| post + way).find(is_enemy))
        });
        cx.aside(|| situations::note_aim(targets, self, state, cx));
        cx.revise(targets, |right| mistakes::targets(right, self, state, cx))
    }
}

impl State {
    /// Every enemy that is aimed at is removed, and counts once.
    fn shoot(&mut self, targets: [Option<Pos>; 3], cx: &Context) {
        for target in targets.into_iter().flatten() {
            let is_standing = self.enemies[target];
            cx.note(SIMULTANEOUS, "shared-target: two archers aim at the same enemy", !is_standing);
            if is_standing
                || cx.errs(SIMULTANEOUS, "counted-twice: a shared target counted for each archer")
            {
                self.enemies[target] = false;
                self.kills += 1;
            }
        }
    }

    /// Every enemy moves down one row, and those who leave the board are gone.
    fn advance(&mut self, cx: &Context) {
        let mut moved = Grid::new(self.enemies.rows(), self.enemies.cols(), false);
        for row in 1..moved.rows() {
            moved.row_mut(row).copy_from_slice(self.enemies.row(row - 1));
        }
        self.enemies = cx.revise(moved, |right| mistakes::advanced(right, &self.enemies, cx));
    }
}
