//! Showing a game turn by turn. A puzzle turns each record of its plain game into a [`Scene`], which
//! the harness writes as text or as a replay page, and into JSON.

pub(crate) mod html;
pub(crate) mod json;
pub(crate) mod text;

use std::ops::RangeInclusive;

use gridwalk::{Dir, Grid, Pos};
pub use serde_json::{Value, json};

use crate::Puzzle;

/// A puzzle that is played in turns.
pub trait Trace: Puzzle {
    /// The record of one turn.
    type Turn;
    /// Every mark that a [`Cell`] may have.
    const LEGEND: &'static [Mark];
    /// What a [shaded](Cell::shaded) cell means.
    const SHADE: &'static str;
    /// A flag of the puzzle's own, which picks the game to show.
    const FLAG: Option<Flag> = None;

    /// The game to show, given the value of [`FLAG`](Self::FLAG).
    ///
    /// # Errors
    ///
    /// With a message for the user, if that value is bad.
    fn story(&self, flag: Option<&str>) -> Result<Story<Self::Turn>, String>;

    /// One turn as a picture and a few sentences.
    fn scene(&self, turn: &Self::Turn) -> Scene;

    /// One turn as a JSON object. The harness adds the key `turn`.
    fn json(turn: &Self::Turn) -> Value;
}

/// A flag that takes a value.
#[derive(Clone, Copy, Debug)]
pub struct Flag {
    /// Its name, without the dashes.
    pub name: &'static str,
    /// What `--help` calls its value.
    pub value: &'static str,
    /// What `--help` says of it.
    pub help: &'static str,
}

/// One game.
pub struct Story<T> {
    /// The board before the first turn.
    pub opening: Scene,
    /// The turns, played as they are asked for.
    pub turns: Box<dyn Iterator<Item = T>>,
    /// The result of this game.
    pub answer: i64,
    /// An object with more keys for the top level of the JSON trace.
    pub facts: Value,
}

/// A board, and what is to be said about it.
#[derive(Clone, Debug)]
pub struct Scene {
    /// The board, which has the same size in every scene of a game.
    pub cells: Grid<Cell>,
    /// Each from a cell by a step. One that leaves the board is drawn coming in on the far side.
    pub arrows: Vec<(Pos, Dir)>,
    /// What happened, and why.
    pub sentences: Vec<String>,
}

/// One cell of a [`Scene`]. The default is an empty one.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cell {
    /// The number in it; 0 is shown as none.
    pub value: i32,
    /// The symbol of one of the puzzle's marks.
    pub mark: Option<char>,
    /// Whether it lies in an area of effect.
    pub shaded: bool,
}

/// An entry of the legend.
#[derive(Clone, Copy, Debug)]
pub struct Mark {
    /// An ASCII character, so that nothing is told by colour alone.
    pub symbol: char,
    /// What it means.
    pub meaning: &'static str,
    /// How it is coloured.
    pub tone: Tone,
}

/// The part that a marked cell plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tone {
    /// It acts.
    Actor,
    /// It is acted on.
    Target,
    /// It suffers on the side.
    Harm,
    /// It gains.
    Gain,
    /// It is just there.
    Plain,
}

/// A position as people count it: `(row, column)`, from 1.
pub fn place(pos: Pos) -> String {
    format!("({}, {})", pos.row + 1, pos.col + 1)
}

/// A position as JSON: `[row, column]`, from 1.
pub fn place_json(pos: Pos) -> Value {
    json!([pos.row + 1, pos.col + 1])
}

/// A grid as JSON: an array of rows.
pub fn grid_json<T: Clone + Into<Value>>(grid: &Grid<T>) -> Value {
    (0..grid.rows()).map(|row| grid.row(row)).collect()
}

/// The part of a story that was asked for.
pub(crate) struct Excerpt<T> {
    opening: Scene,
    /// The turn before the excerpt. The opening is shown only if there is none.
    previous: Option<T>,
    /// With their numbers.
    turns: Box<dyn Iterator<Item = (usize, T)>>,
    answer: i64,
    facts: Value,
}

impl<T: 'static> Story<T> {
    /// The turns in `range`, or the length of the game if it ends before them.
    pub(crate) fn excerpt(mut self, range: RangeInclusive<usize>) -> Result<Excerpt<T>, usize> {
        let (skipped, previous) = (1..*range.start()).zip(&mut self.turns).last().unzip();
        let mut turns = range.clone().zip(self.turns).peekable();
        if *range.start() > 1 && turns.peek().is_none() {
            return Err(skipped.unwrap_or(0));
        }
        let Self { opening, answer, facts, .. } = self;
        Ok(Excerpt { opening, previous, turns: Box::new(turns), answer, facts })
    }
}

impl<T> Excerpt<T> {
    /// The numbers on the board before the first of the scenes.
    fn first_values<P: Trace<Turn = T>>(&self, puzzle: &P) -> Grid<i32> {
        let previous = self.previous.as_ref().map(|turn| puzzle.scene(turn));
        previous.as_ref().unwrap_or(&self.opening).cells.map(|cell| cell.value)
    }

    /// Each scene with the number of its turn; the opening is turn 0.
    fn scenes<P: Trace<Turn = T>>(self, puzzle: &P) -> impl Iterator<Item = (usize, Scene)> {
        let turns = self.turns.map(|(number, turn)| (number, puzzle.scene(&turn)));
        self.previous.is_none().then_some((0, self.opening)).into_iter().chain(turns)
    }
}
