//! The tests that a puzzle on the kit gets from its rules alone.

use std::process::ExitCode;

use anyhow::{Context as _, Result, ensure};
use libtest_mimic::{Arguments, Trial};
use puzzle_rules::{Context, Input, best_game, numbers};

use super::pretend::Bench;
use super::translations::translations;
use crate::Cli;
use crate::kit::{Kit, subject};

/// The tests of the puzzle whose binary is `cli`, and whose fixtures are in `dir`:
///
/// - Each mistake, run as a program, is caught by a fixture, and named by `check`.
/// - With no mistake, the rules pass both, and agree with [`Kit::solve`].
/// - Each situation comes up in the drafts, and each rule that is named is listed.
/// - Every word is in every language.
///
/// With the environment variable `BLESS` set, a mistake that no fixture catches gets a small one.
pub fn kit<K: Kit>(cli: fn() -> Cli<K>, dir: &'static str) -> ExitCode {
    let bench = Bench::new(subject::<K>(), dir);
    let test = |name: &str, test: Box<dyn FnOnce() -> Result<()> + Send>| {
        Trial::test(name, || Ok(test().map_err(|error| format!("{error:#}"))?))
    };
    let mistakes = bench.subject.book().mistakes().iter().enumerate();
    let mut trials: Vec<_> = mistakes
        .map(|(index, mistake)| {
            test(
                &format!("mistake::{}", mistake.id),
                Box::new(move || is_caught::<K>(bench, index, dir)),
            )
        })
        .collect();
    trials.push(test("no-mistake", Box::new(|| passes::<K>(bench))));
    trials.push(test("drafts", Box::new(|| drafts_suffice::<K>(bench))));
    trials.push(Trial::test("words", move || {
        translations(&cli(), "src");
        Ok(())
    }));
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

/// The answer to one case by the rules, with `mistakes`.
fn answer<K: Kit>(input: &[u8], mistakes: &[&'static str]) -> Option<String> {
    let case = K::read(&mut Input::new(&numbers(str::from_utf8(input).ok()?).ok()?, false)).ok()?;
    let cx = &Context::making(mistakes);
    best_game(&case, cx).map(|[_, end]| case.answer(&end, cx))
}

fn is_caught<K: Kit>(bench: &'static Bench, index: usize, dir: &str) -> Result<()> {
    let mistake = &bench.subject.book().mistakes()[index];
    let play = |input: &[u8]| Some((answer::<K>(input, &[mistake.id.as_str()])?, None));
    let shown = bench.pool()?.showing(&*bench.subject, index);
    if bench.first_failure(&play)?.is_none() {
        let case = shown.min_by_key(|case| case.input().len()).context("no draft shows it")?;
        let file = format!("{dir}/{}", mistake.id);
        ensure!(
            std::env::var_os("BLESS").is_some(),
            "no fixture catches it; `just bless` adds one"
        );
        std::fs::write(format!("{file}.in"), case.input())?;
        std::fs::write(format!("{file}.out"), format!("{}\n", case.right().answer))?;
        println!("Wrote fixtures/{}/{}.in", K::NAME, mistake.id);
    }
    bench.names_by_answers(&play, Some(mistake.rule))
}

fn passes<K: Kit>(bench: &Bench) -> Result<()> {
    bench.names_by_answers(&|input| Some((answer::<K>(input, &[])?, None)), None)
}

fn drafts_suffice<K: Kit>(bench: &Bench) -> Result<()> {
    let book = bench.subject.book();
    ensure!(bench.subject.examine(K::EXAMPLE)?.is_some(), "the judge could not have set EXAMPLE");
    let rules =
        book.situations().iter().map(|it| it.rule).chain(book.mistakes().iter().map(|it| it.rule));
    for rule in rules {
        book.rule(rule).with_context(|| format!("RULES lacks {rule}"))?;
    }
    let lacking = bench.pool()?.lacking(&*bench.subject);
    ensure!(lacking.is_empty(), "too few legal drafts have: {}", lacking.join(", "));
    Ok(())
}
