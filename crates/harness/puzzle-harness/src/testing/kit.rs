//! The tests that a puzzle on the kit gets from its rules alone.

use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context as _, Result, bail, ensure};
use libtest_mimic::{Arguments, Trial};
use puzzle_check::choice_words;
use puzzle_reader::reason;
use puzzle_replay::{Excerpt, Legend, Snapshot};
use puzzle_rules::{ANSWER, Context, Objection, best_game};
use puzzle_words::Constant;
use puzzle_words::translations::{Call, assert_whole};

use super::in_process::{PuzzleUnderTest, read};
use crate::Cli;
use crate::kit::{Declarations, Kit};
use crate::puzzle::KitPuzzle;

/// The tests of the puzzle that has this binary, and whose fixtures are in `dir`:
///
/// | Test | Passes if |
/// |---|---|
/// | `mistake::ID` | A fixture catches that mistake, run as a program, and `check` names its rule first |
/// | `no-mistake` | The rules pass the fixtures, and `check` finds no difference from [`Kit::solve`] |
/// | `drafts` | [`Kit::EXAMPLE`] is legal, each rule that is named is stated, and enough legal drafts have each situation and scale |
/// | `words` | Each message that is used is in every language, and no other |
///
/// Each fixture must be the bare numbers of one case. With the environment variable `BLESS` set, each
/// mistake that no fixture catches first gets a small one. No file that exists is changed.
pub fn kit<K: Kit>(_cli: fn() -> Cli<K>, dir: &'static str) -> ExitCode {
    let puzzle = PuzzleUnderTest::new::<K>(dir);
    let test = |name: &str, test: Box<dyn FnOnce() -> Result<()> + Send>| {
        Trial::test(name, || Ok(test().map_err(|error| format!("{error:#}"))?))
    };
    let is_blessing = std::env::var_os("BLESS").is_some();
    let mut trials = Vec::new();
    for (index, mistake) in puzzle.subject.book().mistakes().iter().enumerate() {
        // One at a time and before any test, as one new fixture may catch several mistakes.
        let blessed = if is_blessing { bless::<K>(puzzle, index, dir) } else { Ok(()) };
        let run = move || blessed.and_then(|()| is_caught::<K>(puzzle, index));
        trials.push(test(&format!("mistake::{}", mistake.id), Box::new(run)));
    }
    trials.push(test("no-mistake", Box::new(|| passes::<K>(puzzle))));
    trials.push(test("drafts", Box::new(|| drafts_suffice::<K>(puzzle))));
    trials.push(Trial::test("words", move || {
        let constants =
            [KitPuzzle::of::<K>().constants(), legend_words::<K>(), call_words::<K>()].concat();
        assert_whole(K::catalogue(), "src", &constants);
        Ok(())
    }));
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

/// The names of the signs, and of the values and tallies that a game of the example has.
fn legend_words<K: Kit>() -> Vec<Constant> {
    let mut ids: Vec<_> = K::LEGEND.iter().map(|sign| sign.id).collect();
    ids.extend(K::FLAG.map(|_| Excerpt::SCORE));
    if let Some(case) = read::<K>(K::EXAMPLE.as_bytes()) {
        let states = best_game(&case, &Context::default()).into_iter().flatten();
        for Snapshot { pieces, tallies, .. } in states.map(|state| case.describe(&state)) {
            let values = pieces.into_iter().flat_map(|piece| piece.values);
            ids.extend(values.chain(tallies).map(|(name, _)| name));
        }
    }
    ids.into_iter().map(Legend::message).collect()
}

/// The words of each choice, and of each reason for which the source in `src` refuses a case.
fn call_words<K: Kit>() -> Vec<Constant> {
    let mut words = Vec::new();
    for choice in Declarations::of::<K>().choices {
        let (names, reasons) = choice_words(choice);
        words.extend(names.into_iter().filter(Constant::has_english).chain(reasons));
    }
    let refuses = |call: &Call| [".require", ".promise", ".promise_that"].contains(&&*call.callee);
    for call in Call::in_folder("src").into_iter().filter(refuses) {
        words.extend(call.strings().map(|label| reason(Objection(label.leak()))));
    }
    words
}

/// The answer to one case by the rules, with `mistakes`.
fn answer<K: Kit>(input: &[u8], mistakes: &[&'static str]) -> Option<String> {
    let (answer, _) = puzzle_rules::play(&read::<K>(input)?, &Context::making(mistakes)).ok()?;
    Some(answer)
}

/// Unless a fixture catches the mistake, adds the shortest draft that does.
fn bless<K: Kit>(puzzle: &'static PuzzleUnderTest, index: usize, dir: &str) -> Result<()> {
    let id = puzzle.subject.book().mistakes()[index].id;
    if puzzle.first_failure(&|input| Some((answer::<K>(input, &[id])?, None)))?.is_some() {
        return Ok(());
    }
    let shown = puzzle.pool()?.showing(&*puzzle.subject, index);
    let case = shown.min_by_key(|case| case.input().len()).context("no draft shows it")?;
    let [input, output] = ["in", "out"].map(|kind| Path::new(dir).join(format!("{id}.{kind}")));
    ensure!(!input.exists(), "{id}.in does not catch it; rename or remove that pair");
    std::fs::write(input, case.input())?;
    std::fs::write(output, format!("{}\n", case.right().answer))?;
    println!("Wrote fixtures/{}/{id}.in and {id}.out", K::NAME);
    Ok(())
}

fn is_caught<K: Kit>(puzzle: &'static PuzzleUnderTest, index: usize) -> Result<()> {
    let mistake = &puzzle.subject.book().mistakes()[index];
    let play = |input: &[u8]| Some((answer::<K>(input, &[mistake.id])?, None));
    ensure!(puzzle.first_failure(&play)?.is_some(), "no fixture catches it; `just bless` adds one");
    puzzle.names_by_answers(&play, Some(mistake.rule))
}

fn passes<K: Kit>(puzzle: &PuzzleUnderTest) -> Result<()> {
    let play = |input: &[u8]| Some((answer::<K>(input, &[])?, None));
    // Such a fixture would seem to catch every mistake.
    if let Some(why) = puzzle.first_failure(&play)? {
        bail!("the rules fail a fixture, or it is not the bare numbers of one case: {why}");
    }
    puzzle.names_by_answers(&play, None)
}

fn drafts_suffice<K: Kit>(puzzle: &PuzzleUnderTest) -> Result<()> {
    let book = puzzle.subject.book();
    ensure!(puzzle.subject.examine(K::EXAMPLE)?.is_some(), "the judge could not have set EXAMPLE");
    for rule in book.rules().iter().filter(|rule| rule.statement.is_empty() && **rule != ANSWER) {
        bail!("the rule {0} has no statement; declare it with `Rule::new(\"{0}: …\", …)`", rule.id);
    }
    let lacking = puzzle.pool()?.lacking(&*puzzle.subject);
    ensure!(lacking.is_empty(), "too few legal drafts have: {}", lacking.join(", "));
    Ok(())
}
