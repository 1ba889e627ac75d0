//! Wrong solvers as tests: each must be caught, and for the right reason.

use std::fmt::Debug;
use std::process::ExitCode;

use anyhow::{Result, ensure};
use gridwalk::Grid;
use libtest_mimic::{Arguments, Trial};

use super::in_process::{Play, PuzzleUnderTest, read};
use crate::kit::Kit;

/// A solver's answer, and perhaps its last board.
type Played = (i64, Option<Grid<i64>>);

/// Makes each of `mistakes`, given with the id of the rule that it breaks, a test: some fixture in
/// `dir` catches it, and `check` finds it and names that rule. One more test has `solve` make no
/// mistake, and pass both.
///
/// `solve` gives its answer, and its last board if that is all of its state. Then the rule
/// must be named both from the answers alone and from the boards, which must name no other.
///
/// All of it happens in this process, and by a made-up clock, so it is quick and does not depend on
/// the machine's load. Let a mistake panic where it would hang.
pub fn diagnoses<K: Kit, M: Copy + Debug + Send + Sync + 'static>(
    dir: &'static str,
    mistakes: &[(M, &'static str)],
    solve: fn(&K, Option<M>) -> Played,
) -> ExitCode {
    let puzzle = PuzzleUnderTest::new::<K>(dir);
    let wrong =
        mistakes.iter().map(|&(mistake, rule)| (format!("{mistake:?}"), Some(mistake), Some(rule)));
    let trials = wrong.chain([("NoMistake".into(), None, None)]).map(|(name, mistake, rule)| {
        Trial::test(name, move || {
            let play = |input: &[u8]| -> Option<_> {
                let (answer, board) = solve(&read(input)?, mistake);
                Some((answer.to_string(), board))
            };
            let has_board = play(K::EXAMPLE.as_bytes()).is_some_and(|(_, board)| board.is_some());
            Ok(diagnose(puzzle, &play, rule, has_board).map_err(|e| format!("{e:#}"))?)
        })
    });
    libtest_mimic::run(&Arguments::from_args(), trials.collect()).exit_code()
}

fn diagnose(
    puzzle: &PuzzleUnderTest,
    play: Play,
    rule: Option<&str>,
    has_board: bool,
) -> Result<()> {
    let failure = puzzle.first_failure(play)?;
    ensure!(failure.is_some() == rule.is_some(), "the fixtures gave {failure:?}");
    puzzle.names_by_answers(play, rule)?;
    rule.filter(|_| has_board).map_or(Ok(()), |rule| puzzle.names_by_boards(play, rule))
}
