//! The first step of a check: does the program start, read the input, and answer this puzzle?
//! If not, no rule is to blame, and it is better to say so at once.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use puzzle_golden::output::{printed, tail};
use puzzle_words::say;
use solution_runner::{Crash, End, Run};

use crate::case::Case;
use crate::count::{Sample, reads_count};
use crate::findings::Trouble;
use crate::lookalike::solved_by;
use crate::protocol::{Protocol, numbers};
use crate::search;
use crate::tester::{Isolation, Tester};
use crate::thresholds::sanity::{AGREEMENT, CONVINCING, DRAWS, EASY_SIZES, GLANCES, SAMPLES};
use crate::thresholds::{coverage, time};
use crate::trials::Trial;
use crate::verdict::Outcome;

/// A command that started, but did not get as far as the user's program.
#[derive(Debug)]
pub struct NotStarted {
    /// How it ended.
    pub crash: Crash,
    /// The end of its standard error.
    pub said: Vec<String>,
}

/// The exit status of the `python3` that Windows has when Python is not installed.
pub const WINDOWS_NOT_FOUND: i32 = 9009;

impl NotStarted {
    /// `None` if `run` got as far as the program.
    pub fn of(run: &Run) -> Option<Self> {
        /// What shells exit with for a command that cannot be run or found.
        const STATUSES: [i32; 4] = [126, 127, WINDOWS_NOT_FOUND, WINDOWS_NOT_FOUND % 256];
        /// What launchers say of a program that is missing or does not compile. Java's may be in
        /// Korean.
        const COMPLAINTS: [&str; 10] = [
            ": can't open file",
            ": No module named",
            "can't find '__main__' module",
            "Could not find or load main class",
            "찾거나 로드할 수 없습니다",
            "Main method not found",
            "Unable to access jarfile",
            "UnsupportedClassVersionError",
            "error: compilation failed",
            "Cannot find module",
        ];
        let End::Crashed(crash @ Crash::Status(status)) = run.end else { return None };
        let said = puzzle_text::decode_lossy(&run.stderr);
        let is_syntax =
            ["SyntaxError", "IndentationError", "TabError"].iter().any(|name| said.contains(name));
        let complains = is_syntax || COMPLAINTS.iter().any(|words| said.contains(words));
        let is_launchers = STATUSES.contains(&status) || (complains && !said.contains("Traceback"));
        (is_launchers && run.stdout.is_empty()).then(|| Self { crash, said: tail(&run.stderr, 8) })
    }
}

impl std::fmt::Display for NotStarted {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&say!("check-not-started", crash = self.crash))?;
        self.said.iter().try_for_each(|line| write!(f, "\n  | {line}"))
    }
}

impl std::error::Error for NotStarted {}

/// Finds the program's protocol and sets it in `tester`, with the first trials. Returns the trouble, if
/// there is one that makes it useless to go on.
pub(crate) fn sanity_check(tester: &mut Tester) -> Result<Option<Trouble>> {
    let samples = samples(tester)?;
    // The start of a program that we built does not count.
    let start_up = if tester.settings.is_built { Duration::ZERO } else { time::GLANCE };
    let glance = tester.limit_from(start_up).max(tester.short_limit());
    tester.protocol.counted = tester.settings.numbered || has_count(tester, &samples, glance)?;
    try_samples(tester, &samples, glance)?;
    if tester.trials.first_timeout().is_some() {
        let answers = tester.trials.iter().all(|trial| trial.outcome.printed_right);
        let waits = answers && reads_too_much(tester)?;
        return Ok(Some(if waits { Trouble::ReadsTooMuch } else { Trouble::Hangs }));
    }
    let rights = tester.trials.iter().filter(|trial| trial.outcome.is_right).count();
    if tester.trials.is_empty()
        || tester.trials.iter().filter(|t| t.outcome.passed()).count() >= CONVINCING
    {
        return Ok(None);
    }
    if reads_too_much(tester)? {
        return Ok(Some(Trouble::ReadsTooMuch));
    } else if rights < CONVINCING
        && let Some(puzzle) = other_puzzle(tester)?
    {
        return Ok(Some(Trouble::OtherPuzzle(puzzle)));
    } else if ignores_input(tester)? {
        return Ok(Some(Trouble::IgnoresInput));
    }
    let none_passed = |tester: &Tester| tester.trials.iter().all(|trial| !trial.outcome.passed());
    let goes_on = |tester: &Tester| none_passed(tester) && tester.trials.len() < coverage::HOPELESS;
    let mut opening: Vec<_> = tester.pool.opening.iter().map(|(_, case)| case.clone()).collect();
    tester.rng.shuffle(&mut opening);
    tester.test_while(&opening, goes_on)?;
    search::round(tester, goes_on)?;
    // A slow program may have had only a few inputs, which one broken rule could all spoil.
    let is_sure =
        tester.trials.len() >= SAMPLES || tester.trials.iter().all(|t| t.outcome.printed_right);
    let is_hopeless =
        !tester.trials.iter().any(|trial| trial.outcome.ends_with(&trial.case.right.answer))
            && agreement(&tester.trials) < AGREEMENT
            && !has_known_mistake(tester);
    Ok((is_hopeless && is_sure).then_some(Trouble::FailsEverything))
}

/// Whether one mistake gives every answer of the program's, as one that is wrong on all inputs does.
fn has_known_mistake(tester: &Tester) -> bool {
    (0..tester.subject.book().mistakes.len()).any(|mistake| {
        tester.trials.iter().filter(|trial| trial.case.is_short).all(|trial| {
            let ending = tester.subject.ending(&trial.case, &[mistake]);
            ending.is_some_and(|ending| trial.ended_as(&ending))
        })
    })
}

/// Cohen's kappa of the program's answers and the right ones: 1 if all are right, and about 0 if they
/// are right no more often than they would be for other inputs.
fn agreement(trials: &[Trial]) -> f64 {
    let share_right_for = |case: &Case| {
        let given = trials.iter().filter_map(|trial| trial.outcome.answer.as_ref());
        given.filter(|given| case.right.answer.is(given)).count() as f64 / trials.len() as f64
    };
    let by_chance: f64 = trials.iter().map(|trial| share_right_for(&trial.case)).sum();
    let right = trials.iter().filter(|trial| trial.outcome.is_right).count();
    (right as f64 - by_chance) / (trials.len() as f64 - by_chance)
}

/// Easy inputs, no two of which have the same answer.
fn samples(tester: &Tester) -> Result<Vec<Arc<Case>>> {
    let mut sizes = tester.subject.sizes();
    sizes.truncate(if tester.subject.book().rules.is_empty() { EASY_SIZES } else { 1 });
    let mut samples = Vec::<Arc<Case>>::new();
    for (draw, size) in (0..DRAWS).zip(sizes.into_iter().cycle()) {
        let case = tester.subject.drafted(size, tester.settings.seed.wrapping_add(draw))?;
        // Many a broken program prints 0.
        let is_new = |case: &Case| {
            !case.right.answer.is("0")
                && samples.iter().all(|sample| sample.right.answer != case.right.answer)
        };
        samples.extend(case.filter(is_new).map(Arc::new));
        if samples.len() == SAMPLES {
            break;
        }
    }
    Ok(samples)
}

/// Runs the program for a `glance`. A command that does not get as far as the program is an error.
fn glimpse(tester: &Tester, input: &str, glance: Duration) -> Result<Option<Run>> {
    let is_first = tester.spending.runs() == 0 && !tester.settings.is_built;
    let run = tester.run(input, glance, tester.isolation)?;
    match run.as_ref().and_then(NotStarted::of) {
        Some(failure) if is_first => Err(failure.into()),
        _ => Ok(run),
    }
}

fn has_count(tester: &Tester, samples: &[Arc<Case>], glance: Duration) -> Result<bool> {
    let samples = samples.iter();
    let samples =
        samples.map(|case| Sample { input: &case.input, cases: 1, answer: &case.right.answer });
    reads_count(&Vec::from_iter(samples), |input| glimpse(tester, input, glance))
}

/// Runs samples until a few have passed, and finds where the answer stands in the output. A run that
/// outlasts the `glance` tells nothing, as a first start is often slow, unless all do.
fn try_samples(tester: &mut Tester, samples: &[Arc<Case>], glance: Duration) -> Result<()> {
    let outcome =
        |(case, run): &(&Arc<Case>, Run), protocol| Outcome::new(run, &case.right.answer, protocol);
    let is_stopped = |(_, run): &(_, Run)| run.end == End::TimedOut;
    let mut runs = Vec::new();
    for some in samples.chunks(CONVINCING) {
        let new = tester
            .each(some, |case| glimpse(tester, &tester.protocol.send(&case.input), glance))?;
        runs.extend(some.iter().zip(new).filter_map(|(case, run)| Some((case, run?))));
        let passes = runs.iter().filter(|run| outcome(run, tester.protocol).passed()).count();
        if passes >= CONVINCING || runs.iter().filter(|run| is_stopped(run)).count() >= GLANCES {
            break;
        }
    }
    if !runs.iter().all(is_stopped) {
        runs.retain(|run| !is_stopped(run));
    }
    let rights = |answers_first| {
        let protocol = Protocol { answers_first, ..tester.protocol };
        runs.iter().filter(|run| outcome(run, protocol).is_right).count()
    };
    tester.protocol.answers_first = rights(true) > rights(false);
    for run in &runs {
        tester.trials.record(run.0.clone(), outcome(run, tester.protocol));
    }
    Ok(())
}

/// Whether a second case after the first changes what the program does, on two inputs: it answers
/// that one too, or it no longer crashes or waits.
fn reads_too_much(tester: &Tester) -> Result<bool> {
    let mut signs = 0;
    for pair in tester.trials.windows(2).filter(|pair| !pair[0].outcome.passed()).take(CONVINCING) {
        let (alone, second) = (&pair[0].outcome, &pair[1].case);
        let input = tester.protocol.send(&pair[0].case.input) + &second.input;
        let Some(run) = tester.run(&input, tester.short_limit(), tester.isolation)? else {
            break;
        };
        let outcome = Outcome::new(
            &run,
            &second.right.answer,
            Protocol { answers_first: false, ..tester.protocol },
        );
        let answers_both = outcome.printed_right
            && numbers(&printed(&run)).count() > second.right.answer.numbers().unwrap_or(1)
            && outcome.stdout != alone.stdout;
        let is_content = alone.end != End::Finished && run.end == End::Finished;
        signs += usize::from(answers_both || is_content);
    }
    Ok(signs == CONVINCING)
}

/// The puzzle whose samples the program answers, if there is one.
fn other_puzzle(tester: &Tester) -> Result<Option<&'static str>> {
    let run = |input: &str| tester.run(input, tester.short_limit(), tester.isolation);
    solved_by(&tester.subject.book().lookalikes, run)
}

/// Whether it did the same on all samples: printed one answer, or failed just as it does on no input.
fn ignores_input(tester: &Tester) -> Result<bool> {
    let first = &tester.trials[0].outcome;
    let is_same = |other: &Outcome| (other.end, &other.stdout) == (first.end, &first.stdout);
    if tester.trials.len() < SAMPLES / 2
        || !tester.trials.iter().all(|trial| is_same(&trial.outcome))
    {
        return Ok(false);
    } else if first.end == End::Finished {
        return Ok(!first.stdout.is_empty());
    }
    let Some(run) = tester.run("", tester.short_limit(), Isolation::Fresh)? else {
        return Ok(false);
    };
    let starved = Outcome::new(&run, &tester.trials[0].case.right.answer, tester.protocol);
    let opens_file = ["No such file", "FileNotFound", "NoSuchFile"]
        .iter()
        .any(|words| first.stderr.iter().any(|line| line.contains(words)));
    Ok(is_same(&starved) && (opens_file || !first.stdout.is_empty()))
}
