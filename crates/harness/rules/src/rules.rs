//! A puzzle's rules, and the solver that they are.

use std::error::Error;
use std::num::ParseIntError;

use crate::context::Context;
use crate::input::Input;
use crate::refusal::Refusal;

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
    games.min_by_key(|[_, end]| std::cmp::Reverse(case.score(end)))
}

/// The answer by the rules.
pub fn solve<R: Rules>(case: &R) -> String {
    let cx = &Context::default();
    best_game(case, cx).map(|[_, end]| case.answer(&end, cx)).unwrap_or_default()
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
        answers += &(solve(&R::read(&mut input)?) + "\n");
        rest = &rest[input.taken()..];
    }
    Ok(answers)
}
