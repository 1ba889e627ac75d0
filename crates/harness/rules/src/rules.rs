//! A puzzle's rules, and the solver that they are.

use std::cmp::Reverse;
use std::error::Error;
use std::num::ParseIntError;

use crate::context::{Context, Review};
use crate::input::Input;
use crate::refusal::{Objection, Refusal};

/// A puzzle's rules. Implement it for the type that holds one case.
pub trait Rules: Sized {
    /// All that changes in a game.
    type State: Clone;
    /// What a replay should know of a turn, beyond the state that it leaves.
    type Turn;

    /// Reads one case.
    ///
    /// # Errors
    ///
    /// If the numbers are no case.
    fn read(input: &mut Input) -> Result<Self, Refusal>;

    /// The state before the first turn: one, or one for each game if the answer is the best of many.
    /// A situation that is noted here belongs to the whole case.
    fn start(&self, cx: &Context) -> impl IntoIterator<Item = Self::State>;

    /// Plays one turn. `None` if the game is over.
    fn turn(&self, state: &mut Self::State, cx: &Context) -> Option<Self::Turn>;

    /// What to print for a game that ends in `state`, with no line end after it.
    fn answer(&self, state: &Self::State, cx: &Context) -> String;

    /// Of many games, the first with the highest score gives the answer.
    fn score(&self, _end: &Self::State) -> i64 {
        0
    }
}

/// The first and the last state of the game that gives the answer. `None` if there is no game.
pub fn best_game<R: Rules>(case: &R, cx: &Context) -> Option<[R::State; 2]> {
    let games = case.start(cx).into_iter().map(|start| {
        let mut end = start.clone();
        while case.turn(&mut end, cx).is_some() {}
        [start, end]
    });
    games.min_by_key(|[_, end]| Reverse(case.score(end)))
}

/// The answer, and the last state of the game that gives it.
///
/// # Errors
///
/// If a game lacks what its rules [require](Context::require).
pub fn play<R: Rules>(case: &R, cx: &Context) -> Result<(String, R::State), Objection> {
    let review = Review::default();
    let cx = &cx.reviewed_in(&review);
    let ends = case.start(cx).into_iter().map(|mut state| {
        while case.turn(&mut state, cx).is_some() {}
        state
    });
    let best = ends.min_by_key(|end| Reverse(case.score(end)));
    review.objection.get().map_or(Ok(()), Err)?;
    let end = best.ok_or(Objection("there is no game"))?;
    Ok((case.answer(&end, cx), end))
}

/// The answer by the rules.
///
/// # Errors
///
/// As for [`play`].
pub fn solve<R: Rules>(case: &R) -> Result<String, Objection> {
    play(case, &Context::default()).map(|(answer, _)| answer)
}

/// The numbers in `text`.
#[doc(hidden)]
pub fn numbers(text: &str) -> Result<Vec<i32>, ParseIntError> {
    text.split_ascii_whitespace().map(str::parse).collect()
}

/// The answer of each case in `text`, which holds nothing but their numbers. A judge's program needs
/// no more than this.
///
/// # Errors
///
/// If `text` is anything else.
pub fn answers<R: Rules>(text: &str) -> Result<String, Box<dyn Error>> {
    let numbers = numbers(text)?;
    let mut rest = &numbers[..];
    let mut answers = String::new();
    while !rest.is_empty() {
        let mut input = Input::for_solving(rest);
        answers += &(solve(&R::read(&mut input)?)? + "\n");
        rest = &rest[input.taken..];
    }
    Ok(answers)
}
