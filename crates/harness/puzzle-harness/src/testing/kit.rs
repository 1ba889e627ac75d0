//! The tests that a puzzle on the kit gets from its rules alone.

use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context as _, Result, anyhow, bail, ensure};
use libtest_mimic::{Arguments, Trial};
use puzzle_check::{Case, Mistake, Subject};
use puzzle_golden::{fixture_tests, guarded};

use super::in_process::PuzzleUnderTest;
use super::{drafts, words};
use crate::kit::Kit;

/// The tests of the puzzle that has this `binary`, and whose fixtures are in `dir`:
///
/// | Test | Passes if |
/// |---|---|
/// | `[fixture] NAME` | The binary gives that fixture's answer |
/// | `[kit] mistake::ID` | A fixture catches that mistake, run as a program, and `check` names its rule first |
/// | `[kit] no-mistake` | The rules pass the fixtures, and `check` finds no difference from [`Kit::solve`] |
/// | `[kit] drafts` | [`Kit::EXAMPLE`] is legal, the drafts reach each call, and enough legal ones have each situation and scale |
/// | `[kit] words` | Each message that is used is in every language, and no other |
///
/// Each fixture must be the bare numbers of one case. With the environment variable `BLESS` set, a
/// missing `.out` file is first written from the rules, and not from [`Kit::solve`], which the fixture
/// is to test. Each mistake that no fixture catches then gets a small one. No file that exists is changed.
pub fn kit<K: Kit>(binary: &'static str, dir: &'static str) -> ExitCode {
    let reference = |input: &str| {
        ensure!(!input.trim().is_empty(), "it has no case");
        let refused = |why| anyhow!("the rules refuse it, or it is not bare numbers: {why}");
        guarded(|| puzzle_rules::answers::<K>(input))?.map_err(refused)
    };
    let mut trials = fixture_tests(binary, K::COMPARISON, dir.as_ref(), reference);

    let puzzle = PuzzleUnderTest::<K>::new(dir);
    let is_blessing = std::env::var_os("BLESS").is_some();
    for (index, mistake) in puzzle.subject.book().mistakes.iter().enumerate() {
        // One at a time and before any test, as one new fixture may catch several mistakes.
        let blessed = if is_blessing { bless(puzzle, index) } else { Ok(()) };
        let run = move || blessed.and_then(|()| is_caught(puzzle, index));
        trials.push(test(&format!("mistake::{}", mistake.id), run));
    }
    trials.push(test("no-mistake", || passes(puzzle)));
    trials.push(test("drafts", || drafts::suffice(puzzle)));
    trials.push(test("words", || {
        words::are_whole(&puzzle.subject);
        Ok(())
    }));
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

fn test(name: &str, run: impl FnOnce() -> Result<()> + Send + 'static) -> Trial {
    Trial::test(name, || Ok(run().map_err(|error| format!("{error:#}"))?)).with_kind("kit")
}

/// Unless a fixture catches the mistake, adds the shortest draft that does.
fn bless<K: Kit>(puzzle: &PuzzleUnderTest<K>, index: usize) -> Result<()> {
    let mistake @ Mistake { id, .. } = &puzzle.subject.book().mistakes[index];
    if puzzle.first_failure(Some(mistake))?.is_some() {
        return Ok(());
    }
    let case = shortest_showing(puzzle, index)?;
    let dir = Path::new(puzzle.fixtures);
    let [input, output] = ["in", "out"].map(|kind| dir.join(format!("{id}.{kind}")));
    ensure!(!input.exists(), "{id}.in does not catch it; rename or remove that pair");
    std::fs::write(input, &case.input)?;
    std::fs::write(output, format!("{}\n", case.right.answer))?;
    println!("Wrote fixtures/{}/{id}.in and {id}.out", K::NAME);
    Ok(())
}

/// The shortest draft whose answer the mistake changes.
fn shortest_showing<K: Kit>(puzzle: &PuzzleUnderTest<K>, index: usize) -> Result<&Case> {
    let id = puzzle.subject.book().mistakes[index].id;
    let shown = puzzle.pool()?.showing(&puzzle.subject, index);
    shown.min_by_key(|case| case.input.len()).with_context(|| {
        format!(
            "`{id}` changes the answer of no legal draft; add a style of draft in which it does"
        )
    })
}

fn is_caught<K: Kit>(puzzle: &PuzzleUnderTest<K>, index: usize) -> Result<()> {
    let mistake = &puzzle.subject.book().mistakes[index];
    if puzzle.first_failure(Some(mistake))?.is_none() {
        shortest_showing(puzzle, index)?;
        bail!("no fixture catches it; `just bless` adds one");
    }
    puzzle.check(Some(mistake))
}

fn passes<K: Kit>(puzzle: &PuzzleUnderTest<K>) -> Result<()> {
    // Such a fixture would seem to catch every mistake.
    if let Some(why) = puzzle.first_failure(None)? {
        bail!("the rules fail a fixture, or it is not the bare numbers of one case: {why}");
    }
    puzzle.check(None)
}
