//! The way in: turns the outline's cases into puzzles. Nothing below this file knows a solver.

use puzzle_words::Constant;

use super::answers::Answers;
use super::case::CaseReader;
use super::error::{InputError, Note, text};
use super::margins::Around;
use super::puzzle::{Case, Puzzle};
use super::{outline, strict};

/// Everything in one input.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Input<P> {
    /// At least one case, and no more than a leading count asks for.
    pub cases: Vec<P>,
    /// Whether a count came first, so that answers are expected as `#1 9`.
    pub numbered: bool,
    /// The notes that do not depend on our answers.
    remarks: Vec<Note>,
    /// The answers that the input itself gives.
    expected: Answers,
}

impl<P> Input<P> {
    /// What the user should hear of, given the `answers` of the cases in order. Without answers,
    /// it still tells of anything that was left out.
    pub fn notes(&self, answers: &[i64]) -> impl Iterator<Item = Note> {
        self.remarks.iter().copied().chain(self.expected.disagreements(answers))
    }
}

/// Reads cases in any accepted form, within the puzzle's wider limits.
///
/// # Errors
///
/// If the input is damaged, ambiguous or past a limit.
pub fn read<P: Puzzle>(bytes: &[u8]) -> Result<Input<P>, InputError> {
    gather::<P, _>(bytes, false, |case| P::from_case(&case), P::solve)
}

/// Reads cases in the judge's plain format, within the judge's limits.
///
/// # Errors
///
/// If the input is anything else.
pub fn read_strict<P: Puzzle>(bytes: &[u8]) -> Result<Input<P>, InputError> {
    let legal = |case| {
        let puzzle = P::from_case(&case)?;
        let objection = puzzle.judge_objection().map(Constant::phrase);
        objection.map_or(Ok(puzzle), |why| Err(why.said(P::catalogue())))
    };
    let input = gather::<P, _>(bytes, true, legal, P::solve)?;
    strict::check_layout(bytes, &P::FORMAT)?;
    Ok(input)
}

/// As [`read`], but keeps the cases as numbers, even those to which the puzzle objects.
#[doc(hidden)]
pub fn read_as_written<P: Puzzle>(bytes: &[u8]) -> Result<Input<Case>, InputError> {
    gather::<P, _>(bytes, false, Ok, |case| P::from_case(case).map_or(0, |it| it.solve()))
}

/// Parses cases in the format of `P`, and keeps what `build` makes of each. It solves them only to
/// tell whether a bare line of numbers is their answers.
fn gather<P: Puzzle, T>(
    bytes: &[u8],
    strict: bool,
    build: impl Fn(Case) -> Result<T, String>,
    solve: impl Fn(&T) -> i64,
) -> Result<Input<T>, InputError> {
    let reader = CaseReader { format: &P::FORMAT, catalogue: P::catalogue(), strict };
    let mut cases = Vec::new();
    let mut keep = |case| build(case).map(|it| cases.push(it));
    let Around { count, remarks, expected } = outline::parse(&text(bytes)?, reader, &mut keep)?;
    expected.confirm(cases.iter().map(solve))?;
    cases.truncate(count.unwrap_or(usize::MAX));
    Ok(Input { cases, numbered: count.is_some(), remarks, expected })
}
