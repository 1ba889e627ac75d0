//! The first step of a check: does the program start, read the input, and answer this puzzle?
//! If not, no rule is to blame, and it is better to say so at once.

use std::cmp::Reverse;
use std::sync::Arc;

use anyhow::Result;
use puzzle_golden::output::{printed, tail, without_case_numbers};
use puzzle_words::say;
use solution_runner::{Crash, End, Run};

use crate::case::Case;
use crate::findings::Trouble;
use crate::lab::{Care, Lab};
use crate::protocol::{Protocol, numbers};
use crate::search;
use crate::thresholds::sanity::{CONVINCING, DRAWS, EASY_SIZES, GLANCES, MOST_CASES, SAMPLES};
use crate::thresholds::{coverage, time};
use crate::verdict::{Outcome, Verdict};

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

/// The samples' runs with a count before the case, or without.
struct Audition {
    counted: bool,
    /// In the order of the samples, and `None` for one that was not run.
    runs: Vec<Option<Run>>,
}

impl Audition {
    fn outcomes(&self, samples: &[Arc<Case>], answers_first: bool) -> Vec<(usize, Outcome)> {
        let protocol = Protocol { counted: self.counted, answers_first };
        let runs = self.runs.iter().zip(samples).enumerate();
        runs.filter_map(|(index, (run, sample))| {
            Some((index, Outcome::new(run.as_ref()?, &sample.right.answer, protocol)))
        })
        .collect()
    }

    /// The better way to find the answers in this output, and how many are right by it.
    fn best(&self, samples: &[Arc<Case>]) -> (Protocol, usize) {
        let rights =
            |first| self.outcomes(samples, first).iter().filter(|(_, o)| o.is_right).count();
        let (last, first) = (rights(false), rights(true));
        (Protocol { counted: self.counted, answers_first: first > last }, first.max(last))
    }

    fn timeouts(&self) -> usize {
        self.runs.iter().flatten().filter(|run| run.end == End::TimedOut).count()
    }
}

/// How long the samples' runs get.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Patience {
    /// A moment each. A program that is sent its input in the wrong way may wait for more.
    Glance,
    /// The full time. One hang is then all that the budget allows.
    Full,
}

/// Finds the program's protocol and sets it in `lab`, with the first trials. Returns the trouble, if
/// there is one that makes it useless to go on.
pub(crate) fn sound_out(lab: &mut Lab) -> Result<Option<Trouble>> {
    let samples = samples(lab)?;
    let mut patience = Patience::Glance;
    let mut chosen = audition(lab, &samples, patience)?;
    let was_hasty = chosen.timeouts() > 0 && time::GLANCE < lab.settings.limits.time;
    if was_hasty && chosen.best(&samples).1 == 0 {
        // It may only be slow to start.
        patience = Patience::Full;
        chosen = audition(lab, &samples, patience)?;
    }
    let (protocol, rights) = chosen.best(&samples);
    lab.protocol = protocol;
    for (index, outcome) in chosen.outcomes(&samples, protocol.answers_first) {
        // A run that outlasts a glance tells nothing. The first start of a program is often slow.
        if !(was_hasty && patience == Patience::Glance && outcome.verdict == Verdict::Timeout) {
            lab.record(samples[index].clone(), outcome);
        }
    }
    if lab.trials.is_empty()
        || lab.trials.iter().filter(|t| t.outcome.passed()).count() >= CONVINCING
    {
        return Ok(None);
    }
    if reads_too_much(lab)? {
        return Ok(Some(Trouble::ReadsTooMuch));
    } else if rights >= CONVINCING {
        return Ok(None);
    } else if let Some(puzzle) = other_puzzle(lab)? {
        return Ok(Some(Trouble::OtherPuzzle(puzzle)));
    } else if ignores_input(lab)? {
        return Ok(Some(Trouble::IgnoresInput));
    }
    let is_hopeless = |lab: &Lab| lab.trials.iter().all(|trial| !trial.outcome.is_right);
    let goes_on = |lab: &Lab| is_hopeless(lab) && lab.trials.len() < coverage::HOPELESS;
    let mut opening: Vec<_> = lab.pool.opening.iter().map(|(_, case)| case.clone()).collect();
    lab.rng.shuffle(&mut opening);
    lab.test_while(&opening, goes_on)?;
    search::round(lab, goes_on)?;
    // A slow program may have had only a few inputs, which one broken rule could all spoil.
    let is_sure = lab.trials.len() >= SAMPLES || lab.trials.iter().all(|t| t.outcome.printed_right);
    Ok((is_hopeless(lab) && is_sure).then_some(Trouble::FailsEverything))
}

/// Easy inputs, no two of which have the same answer.
fn samples(lab: &Lab) -> Result<Vec<Arc<Case>>> {
    let mut sizes = lab.subject.sizes();
    sizes.truncate(if lab.subject.book().rules.is_empty() { EASY_SIZES } else { 1 });
    let mut samples = Vec::<Arc<Case>>::new();
    for (draw, size) in (0..DRAWS).zip(sizes.into_iter().cycle()) {
        let case = lab.subject.drafted(size, lab.settings.seed.wrapping_add(draw))?;
        // Many a broken program prints 0.
        let is_new = |case: &Arc<Case>| {
            !case.right.answer.is("0")
                && samples.iter().all(|it| it.right.answer != case.right.answer)
        };
        samples.extend(case.filter(is_new));
        if samples.len() == SAMPLES {
            break;
        }
    }
    Ok(samples)
}

/// Tries the samples one at a time, each in the way that has done best so far and, if that fails,
/// in the other. Returns the better way.
fn audition(lab: &Lab, samples: &[Arc<Case>], patience: Patience) -> Result<Audition> {
    let full = lab.settings.limits.time;
    let time = if patience == Patience::Glance { time::GLANCE.min(full) } else { full };
    let ways: &[bool] = if lab.settings.numbered { &[true] } else { &[false, true] };
    let blank = |&counted| Audition { counted, runs: vec![None; samples.len()] };
    let mut auditions: Vec<_> = ways.iter().map(blank).collect();
    let rights = |audition: &Audition| audition.best(samples).1;

    'samples: for (index, sample) in samples.iter().enumerate() {
        for audition in auditions.iter_mut().filter(|way| way.timeouts() < GLANCES) {
            let before = rights(audition);
            let protocol = Protocol { counted: audition.counted, answers_first: false };
            audition.runs[index] = lab.run(&protocol.send(&sample.input), time, lab.care)?;
            let failure = audition.runs[index].as_ref().and_then(NotStarted::of);
            if let Some(failure) = failure.filter(|_| !lab.settings.is_built && index == 0) {
                return Err(failure.into());
            }
            let has_hung = patience == Patience::Full && audition.timeouts() > 0;
            if rights(audition) >= CONVINCING || has_hung {
                break 'samples;
            } else if rights(audition) > before {
                break;
            }
        }
        auditions.sort_by_key(|audition| Reverse(rights(audition)));
    }

    // Garbage in may well give a number out, so a count is believed only with good reason.
    let counted = match auditions.iter().find(|audition| rights(audition) >= CONVINCING) {
        Some(convincing) => convincing.counted,
        None => lab.settings.numbered || answers_each_case(lab, samples)?,
    };
    let chosen = auditions.iter().position(|audition| audition.counted == counted);
    Ok(auditions.swap_remove(chosen.unwrap_or(0)))
}

/// Whether the program prints an answer for each case, however many it is told of. A T loop does so
/// even if its answers are wrong.
fn answers_each_case(lab: &Lab, samples: &[Arc<Case>]) -> Result<bool> {
    let Some(sample) = samples.first() else { return Ok(false) };
    let Some(numbers) = sample.right.answer.numbers() else { return Ok(false) };
    for count in 1..=MOST_CASES {
        let input = format!("{count}\n{}", sample.input.repeat(count));
        let run = lab.run(&input, time::GLANCE.min(lab.settings.limits.time), lab.care)?;
        let answers = run.map(|run| without_case_numbers(&printed(&run))).unwrap_or_default();
        let words: Vec<_> = answers.split_whitespace().collect();
        if words.len() != count * numbers || words.iter().any(|word| word.parse::<i64>().is_err()) {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Whether a second case after the first changes what the program does, on two inputs: it answers
/// that one too, or it no longer crashes or waits.
fn reads_too_much(lab: &Lab) -> Result<bool> {
    let mut signs = 0;
    for pair in lab.trials.windows(2).filter(|pair| !pair[0].outcome.passed()).take(CONVINCING) {
        let (alone, second) = (&pair[0].outcome, &pair[1].case);
        let input = lab.protocol.send(&pair[0].case.input) + &second.input;
        let Some(run) = lab.run(&input, lab.short_limit(), lab.care)? else { break };
        let outcome = Outcome::new(
            &run,
            &second.right.answer,
            Protocol { answers_first: false, ..lab.protocol },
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
fn other_puzzle(lab: &Lab) -> Result<Option<&'static str>> {
    for other in &lab.subject.book().lookalikes {
        if other.is_solved_by(|input| lab.run(input, lab.short_limit(), lab.care))? {
            return Ok(Some(other.name));
        }
    }
    Ok(None)
}

/// Whether it did the same on all samples: printed one answer, or failed just as it does on no input.
fn ignores_input(lab: &Lab) -> Result<bool> {
    let first = &lab.trials[0].outcome;
    let is_same = |other: &Outcome| (other.end, &other.stdout) == (first.end, &first.stdout);
    if lab.trials.len() < SAMPLES / 2 || !lab.trials.iter().all(|trial| is_same(&trial.outcome)) {
        return Ok(false);
    } else if first.end == End::Finished {
        return Ok(!first.stdout.is_empty());
    }
    let Some(run) = lab.run("", lab.short_limit(), Care::Careful)? else { return Ok(false) };
    let starved = Outcome::new(&run, &lab.trials[0].case.right.answer, lab.protocol);
    let opens_file = ["No such file", "FileNotFound", "NoSuchFile"]
        .iter()
        .any(|words| first.stderr.iter().any(|line| line.contains(words)));
    Ok(is_same(&starved) && (opens_file || !first.stdout.is_empty()))
}
