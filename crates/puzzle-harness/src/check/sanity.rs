//! The first step of a check: does the program start, read the input, and answer this puzzle?
//! If not, no rule is to blame, and it is better to say so at once.

use std::cmp::Reverse;
use std::time::Duration;

use anyhow::Result;
use solution_runner::{Crash, End, Run};

use super::findings::Trouble;
use super::lab::{Care, Lab};
use super::protocol::{Protocol, numbers};
use super::subject::{Aim, Answer, Probe};
use super::thresholds::{coverage, time};
use super::verdict::Outcome;
use crate::output::{printed, tail};

/// How many easy inputs, with different answers, are tried at most.
const SAMPLES: usize = 8;
/// One right answer can be luck, and two different ones hardly.
const CONVINCING: usize = 2;

/// A command that started, but did not get as far as the user's program.
#[derive(Debug)]
pub(crate) struct NotStarted {
    pub(crate) crash: Crash,
    /// The end of its standard error.
    pub(crate) said: Vec<String>,
}

/// The exit status of the `python3` that Windows has when Python is not installed.
pub(crate) const WINDOWS_NOT_FOUND: i32 = 9009;

impl NotStarted {
    pub(crate) fn of(run: &Run) -> Option<Self> {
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
        let said = crate::input::decode(&run.stderr);
        let is_syntax =
            ["SyntaxError", "IndentationError", "TabError"].iter().any(|name| said.contains(name));
        let complains = is_syntax || COMPLAINTS.iter().any(|words| said.contains(words));
        let is_launchers = STATUSES.contains(&status) || (complains && !said.contains("Traceback"));
        (is_launchers && run.stdout.is_empty()).then(|| Self { crash, said: tail(&run.stderr, 8) })
    }
}

impl std::fmt::Display for NotStarted {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "your program did not start ({})", self.crash)?;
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
    fn outcomes(&self, samples: &[Probe], answers_first: bool) -> Vec<(usize, Outcome)> {
        let protocol = Protocol { counted: self.counted, answers_first };
        let runs = self.runs.iter().zip(samples).enumerate();
        runs.filter_map(|(index, (run, sample))| {
            Some((index, Outcome::new(run.as_ref()?, &sample.answer, protocol)))
        })
        .collect()
    }

    /// The better way to find the answers in this output, and how many are right by it.
    fn best(&self, samples: &[Probe]) -> (Protocol, usize) {
        let rights =
            |first| self.outcomes(samples, first).iter().filter(|(_, o)| o.is_right).count();
        let (last, first) = (rights(false), rights(true));
        (Protocol { counted: self.counted, answers_first: first > last }, first.max(last))
    }

    fn ended(&self, end: End) -> usize {
        self.runs.iter().flatten().filter(|run| run.end == end).count()
    }
}

/// Finds the program's protocol and sets it in `lab`, with the first trials. Returns the trouble, if
/// there is one that makes it useless to go on.
pub(super) fn sound_out(lab: &mut Lab) -> Result<Option<Trouble>> {
    let samples = samples(lab)?;
    let full = lab.settings.limits.time;
    let mut chosen = audition(lab, &samples, time::GLANCE.min(full), 3)?;
    if chosen.best(&samples).1 == 0 && chosen.ended(End::TimedOut) > 0 && time::GLANCE < full {
        // It may only be slow to start.
        chosen = audition(lab, &samples, full, 1)?;
    }
    let (protocol, rights) = chosen.best(&samples);
    lab.protocol = protocol;
    for (index, outcome) in chosen.outcomes(&samples, protocol.answers_first) {
        lab.record(samples[index].clone(), outcome);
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
    let mut aims = lab.subject.plan(0);
    lab.rng.shuffle(&mut aims);
    lab.probe(&aims, |lab| is_hopeless(lab) && lab.trials.len() < coverage::HOPELESS)?;
    Ok(is_hopeless(lab).then_some(Trouble::FailsEverything))
}

/// Easy inputs, no two of which have the same answer.
fn samples(lab: &Lab) -> Result<Vec<Probe>> {
    const TRIES: u64 = 60;
    let mut samples = Vec::<Probe>::new();
    for draw in 0..TRIES {
        let probe = lab.subject.probe(Aim::Easy, lab.settings.seed.wrapping_add(draw))?;
        // Many a broken program prints 0.
        let is_new = |probe: &Probe| {
            probe.answer != Answer::Number(0) && samples.iter().all(|s| s.answer != probe.answer)
        };
        samples.extend(probe.filter(is_new));
        if samples.len() == SAMPLES {
            break;
        }
    }
    Ok(samples)
}

/// Tries the samples one at a time, each in the way that has done best so far and, if that fails,
/// in the other. Returns the better way. A way is given up after `most_timeouts`.
fn audition(
    lab: &Lab,
    samples: &[Probe],
    time: Duration,
    most_timeouts: usize,
) -> Result<Audition> {
    let ways: &[bool] = if lab.settings.numbered { &[true] } else { &[false, true] };
    let blank = |&counted| Audition { counted, runs: vec![None; samples.len()] };
    let mut auditions: Vec<_> = ways.iter().map(blank).collect();
    let rights = |audition: &Audition| audition.best(samples).1;
    for (index, sample) in samples.iter().enumerate() {
        for audition in auditions.iter_mut().filter(|a| a.ended(End::TimedOut) < most_timeouts) {
            let before = rights(audition);
            let input =
                Protocol { counted: audition.counted, answers_first: false }.send(&sample.input);
            audition.runs[index] = lab.run(&input, time, lab.care)?;
            let failure = audition.runs[index].as_ref().and_then(NotStarted::of);
            if let Some(failure) = failure.filter(|_| !lab.settings.is_built && index == 0) {
                return Err(failure.into());
            }
            // One that hangs for the full time either way would use up the budget.
            let has_hung = time > time::GLANCE && audition.ended(End::TimedOut) > 0;
            if rights(audition) > before || has_hung {
                break;
            }
        }
        auditions.sort_by_key(|audition| Reverse(rights(audition)));
        let best = &auditions[0];
        if rights(best) >= CONVINCING || (time > time::GLANCE && best.ended(End::TimedOut) > 0) {
            break;
        }
    }
    // A count is believed only on right answers, as garbage in may well give a number out.
    auditions
        .sort_by_key(|audition| Reverse(rights(audition).saturating_sub(audition.counted.into())));
    let first_plain =
        auditions.iter().position(|a| !a.counted).filter(|_| rights(&auditions[0]) < CONVINCING);
    Ok(auditions.swap_remove(first_plain.unwrap_or(0)))
}

/// Whether a second case after the first changes what the program does, on two inputs: it answers
/// that one too, or it no longer crashes or waits.
fn reads_too_much(lab: &Lab) -> Result<bool> {
    let mut signs = 0;
    for pair in lab.trials.windows(2).filter(|pair| !pair[0].outcome.passed()).take(CONVINCING) {
        let (alone, second) = (&pair[0].outcome, &pair[1].probe);
        let input = lab.protocol.send(&pair[0].probe.input) + &second.input;
        let Some(run) = lab.run(&input, lab.short_limit(), lab.care)? else { break };
        let outcome =
            Outcome::new(&run, &second.answer, Protocol { answers_first: false, ..lab.protocol });
        let answers_both = outcome.printed_right
            && numbers(&printed(&run)).count() > 1
            && outcome.stdout != alone.stdout;
        let is_content = alone.end != End::Finished && run.end == End::Finished;
        signs += usize::from(answers_both || is_content);
    }
    Ok(signs == CONVINCING)
}

/// The puzzle whose samples the program answers, if there is one.
fn other_puzzle(lab: &Lab) -> Result<Option<&'static str>> {
    for other in lab.subject.lookalikes() {
        for counted in [false, true] {
            let (protocol, mut rights) = (Protocol { counted, answers_first: false }, 0);
            for &(input, answer) in other.samples {
                let run = lab.run(&protocol.send(input), lab.short_limit(), lab.care)?;
                if !run.is_some_and(|run| {
                    Outcome::new(&run, &Answer::Number(answer), protocol).is_right
                }) {
                    break;
                }
                rights += 1;
            }
            if rights == other.samples.len() {
                return Ok(Some(other.name));
            }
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
    let starved = Outcome::new(&run, &lab.trials[0].probe.answer, lab.protocol);
    let opens_file = ["No such file", "FileNotFound", "NoSuchFile"]
        .iter()
        .any(|words| first.stderr.iter().any(|line| line.contains(words)));
    Ok(is_same(&starved) && (opens_file || !first.stdout.is_empty()))
}
