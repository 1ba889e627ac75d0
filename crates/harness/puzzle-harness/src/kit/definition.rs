//! What a puzzle gives, beyond its rules.

use gridwalk::Grid;
use puzzle_check::{Judge, Lookalike, Rng, Rule, Scale};
use puzzle_replay::{Effects, Flag, Legend, Scene, grid_json};
use puzzle_rules::{Context, Rules, best_game};
use puzzle_words::Catalogue;
use serde_json::{Value, json};

/// A puzzle that has all that the harness offers. The items that have a default are for special needs.
pub trait Kit: Rules + Send + Sync + 'static {
    /// The name of the binary.
    const NAME: &'static str;
    /// The puzzle's name for people.
    const TITLE: &'static str;
    /// A case in the judge's plain format, for `--help`.
    const EXAMPLE: &'static str;
    /// Each rule that a situation or a mistake names. `size` and `answer` need not be listed.
    const RULES: &'static [Rule];

    /// The puzzle's words.
    fn catalogue() -> &'static Catalogue;

    /// The numbers of a random case. Vary the style, so that each situation comes up, and each mistake
    /// changes the answer, in at least one draft in a thousand. Drafts that the judge could not have
    /// set are thrown away.
    fn draft(rng: &mut Rng, scale: Scale) -> Vec<i32>;

    /// What the things on its board stand for. List the marks from the main one down.
    fn legend() -> Legend;

    /// The board in `state`, and what is to be said of the `turn` that led to it, if one did. If
    /// nothing is, the replay lists the turn's situations.
    fn draw(&self, state: &Self::State, turn: Option<&Self::Turn>) -> Scene;

    /// The judge's limits.
    const JUDGE: Judge = Judge::baekjoon(1, 512);
    /// Puzzles whose programs people may check as this one's by mistake. It may be among them.
    const LOOKALIKES: &'static [Lookalike] = &[];
    /// How to make sense of a program's own board, if programs keep one that can be read.
    const OWN_BOARD: Option<OwnBoard<Self::State>> = None;
    /// A flag of `trace`, whose value [`pick_game`](Self::pick_game) is given.
    const FLAG: Option<Flag> = None;

    /// The answer, if there is a quicker way to it than the rules.
    fn solve(&self) -> String {
        puzzle_rules::solve(self)
    }

    /// The numbers of a case that begins in `state` and plays the rest of this one. It lets `check`
    /// skip the turns before a fault, and need not be exact.
    fn resume(&self, _state: &Self::State) -> Option<Vec<i32>> {
        None
    }

    /// The start of the game that `trace` shows: unless a flag says otherwise, the one that gives the answer.
    ///
    /// # Errors
    ///
    /// With a message for the user, if the value of the flag is bad.
    fn pick_game(&self, _flag: Option<&str>) -> Result<Self::State, String> {
        best_game(self, &Context::default()).map(|[start, _]| start).ok_or_else(String::new)
    }

    /// What the page draws on the scene of a turn.
    fn effects(&self, _turn: &Self::Turn) -> Effects {
        Effects::default()
    }

    /// What [`draw`](Self::draw) shows, as a JSON object for `trace`. The start's keys go to the top level.
    fn json(&self, state: &Self::State, turn: Option<&Self::Turn>) -> Value {
        let numbers = grid_json(&self.draw(state, turn).cells.map(|cell| cell.value));
        json!({ if turn.is_some() { "board" } else { "start" }: numbers })
    }
}

/// The table of numbers that a learner's program keeps as its board. It must be the numbers that
/// [`Kit::draw`] shows, with 0 for an empty cell, and the input must be one game and count its turns.
pub struct OwnBoard<State> {
    pub(super) landmark: &'static str,
    pub(super) of: fn(&State) -> Grid<i64>,
    pub(super) meaning: fn(i64) -> i64,
    pub(super) answer: fn(&Grid<i64>) -> String,
}

impl<State> OwnBoard<State> {
    /// The board that `of` takes from a state, and that gives `answer` at the end of a game.
    ///
    /// It is found by the case `landmark`: one turn, not square, with numbers that are far apart and
    /// of which few change by much.
    pub const fn new(
        landmark: &'static str,
        of: fn(&State) -> Grid<i64>,
        answer: fn(&Grid<i64>) -> String,
    ) -> Self {
        Self { landmark, of, meaning: |number| number, answer }
    }

    /// Says what a number in a program's board stands for, where several stand for the same.
    #[must_use]
    pub const fn with_meaning(self, meaning: fn(i64) -> i64) -> Self {
        Self { meaning, ..self }
    }
}
