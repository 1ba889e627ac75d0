//! Showing a game turn by turn. A puzzle turns each record of its plain game into a [`Scene`], which
//! the harness writes as text or as a replay page, and into JSON.

pub mod constants;
pub mod excerpt;
pub mod film;
pub mod html;
pub mod json;
mod legend;
pub mod reel;
pub mod text;

use gridwalk::{Dir, Grid, Pos};
use puzzle_reader::Puzzle;
pub use puzzle_words::place;
use puzzle_words::say;
pub use serde_json::{Value, json};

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
    /// What is worth finding in a long game. The replay marks the turns that have each on its
    /// timeline, and jumps between them.
    const LANDMARKS: &'static [Feature] = &[];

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

    /// What the replay draws on the scene of a turn.
    fn effects(&self, _turn: &Self::Turn) -> Effects {
        Effects::default()
    }

    /// The rest of the legend: each feature that the scenes have besides marks and shade, and what
    /// it means.
    fn features() -> Vec<(Feature, String)> {
        Vec::new()
    }

    /// What to call the result of a game that [`FLAG`](Self::FLAG) picked. It is shown beside the
    /// puzzle's answer.
    fn score_name() -> String {
        say!("trace-score")
    }

    /// The value of [`FLAG`](Self::FLAG) that picks the game which `scene` is from. `check --html`
    /// shows that game around the turn where a what-if leaves it.
    fn flag_of(_scene: &Scene) -> Option<String> {
        None
    }
}

/// Something that a board can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Feature {
    /// The [`Mark`] with this symbol.
    Mark(char),
    /// A [shaded](Cell::shaded) cell.
    Shade,
    /// One of a scene's [arrows](Scene::arrows).
    Arrow,
    /// An arrow that flies [in an arc](Effects::is_lobbed).
    Lob,
    /// A cell that is [lost](Effects::ruins).
    Ruin,
    /// The last row. If [`Trace::features`] lists it, it has no number and is drawn as the base of the board.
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

/// A position as JSON: `[row, column]`, from 1.
pub fn place_json(pos: Pos) -> Value {
    json!([pos.row + 1, pos.col + 1])
}

/// A grid as JSON: an array of rows.
pub fn grid_json<T: Clone + Into<Value>>(grid: &Grid<T>) -> Value {
    (0..grid.rows()).map(|row| grid.row(row)).collect()
}

static WORDS: puzzle_words::Catalogue = puzzle_words::catalogue!["trace", "page"];

#[test]
fn every_message_is_in_every_language() {
    puzzle_words::translations::assert_whole(&WORDS, "src", &[]);
}
