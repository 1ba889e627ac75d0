//! What a puzzle draws: a board, and what is to be said about it.

use gridwalk::{Dir, Grid, Pos};
use serde_json::{Value, json};

/// Something that a board can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Feature {
    /// The mark with this symbol.
    Mark(char),
    /// A [shaded](Cell::shaded) cell.
    Shade,
    /// One of a scene's [arrows](Scene::arrows).
    Arrow,
    /// An arrow that flies [in an arc](Effects::is_lobbed).
    Lob,
    /// A cell that is [lost](Effects::ruins).
    Ruin,
    /// The last row. If the legend lists it, it has no number and is drawn as the base of the board.
    Wall,
}

/// What the replay draws on a [`Scene`]. The default is nothing.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Effects {
    /// Whether the scene's arrows fly over the board in an arc, and end in a burst.
    pub is_lobbed: bool,
    /// The cells that are destroyed in this turn, each with the damage that it was dealt.
    pub ruins: Vec<(Pos, u32)>,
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

impl Scene {
    /// A board with no arrows, of which nothing is said.
    pub fn of(cells: Grid<Cell>) -> Self {
        Self { cells, arrows: Vec::new(), sentences: Vec::new() }
    }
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

/// A position as JSON: `[row, column]`, from 1.
pub fn place_json(pos: Pos) -> Value {
    json!([pos.row + 1, pos.col + 1])
}

/// A grid as JSON: an array of rows.
pub fn grid_json<T: Clone + Into<Value>>(grid: &Grid<T>) -> Value {
    (0..grid.rows()).map(|row| grid.row(row)).collect()
}
