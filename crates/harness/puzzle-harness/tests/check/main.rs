//! Whole checks of made-up programs, in process and by a made-up clock.

mod faults;
#[path = "../programs/halving.rs"]
mod halving;
mod limits;
mod ordinary;
mod sanity;

use std::sync::{LazyLock, Mutex};
use std::time::Duration;

use halving::Halving;
use puzzle_check::{Environment, Pool, ReportWriter, Settings, Subject, investigate};
use puzzle_harness::kit::{Input, Rules, subject};
use serde_json::Value;
use solution_runner::{Crash, End, Error, Limits, Run, Runner};

const SETTINGS: Settings = Settings {
    seed: 1,
    budget: Duration::from_secs(20),
    limits: Limits { time: Duration::from_secs(5), memory: 500 << 20 },
    numbered: false,
    jobs: 1,
    is_built: false,
    is_erratic: false,
};

/// A run that finishes in 10 ms and prints this line.
fn prints(line: impl ToString) -> Run {
    let (stdout, time) = ((line.to_string() + "\n").into(), Duration::from_millis(10));
    Run { end: End::Finished, stdout, stderr: Vec::new(), time, memory: Some(1 << 20) }
}

fn crashes(stderr: &str) -> Run {
    Run { end: End::Crashed(Crash::Status(1)), stderr: stderr.into(), ..prints("") }
}

fn hangs() -> Run {
    Run { time: Duration::MAX, ..prints("") }
}

/// Reads numbers as a learner's program does: word by word, with no checks.
struct Words<'a>(std::str::SplitWhitespace<'a>);

impl Words<'_> {
    fn number(&mut self) -> Option<i32> {
        self.0.next()?.parse().ok()
    }

    fn case(&mut self) -> Option<Halving> {
        let header = (0..3).map(|_| self.number()).collect::<Option<Vec<_>>>()?;
        let cells = (0..header[0] * header[1]).map(|_| self.number()).collect::<Option<_>>()?;
        Halving::read(&mut Input::for_solving(&[header, cells].concat())).ok()
    }
}

/// The game as a learner writes it, apart from the rules.
impl Halving {
    fn sum(&self, turns: usize, halve: fn(i32) -> i32) -> i64 {
        let mut cells = self.cells.cells().to_vec();
        for _ in 0..turns {
            let largest = cells.iter_mut().max().unwrap();
            *largest = halve(*largest);
        }
        cells.into_iter().map(i64::from).sum()
    }

    fn solve(&self) -> i64 {
        self.sum(self.turns, |n| n / 2)
    }
}

/// A program is given its input, and whether its process is a fresh one. `None` is a crash.
struct MadeUp<F> {
    program: F,
    clock: Mutex<Duration>,
}

impl<F: Fn(&mut Words, bool) -> Option<Run> + Sync> MadeUp<F> {
    fn play(&self, input: &[u8], limits: Limits, is_fresh: bool) -> Run {
        let words = &mut Words(str::from_utf8(input).unwrap().split_whitespace());
        let mut run = (self.program)(words, is_fresh).unwrap_or_else(|| crashes("end of input"));
        if run.time > limits.time {
            (run.end, run.time) = (End::TimedOut, limits.time);
        } else if run.memory > Some(limits.memory) {
            run.end = End::OutOfMemory;
        }
        *self.clock.lock().unwrap() += run.time;
        run
    }
}

impl<F: Fn(&mut Words, bool) -> Option<Run> + Sync> Runner for MadeUp<F> {
    fn run(&self, input: &[u8], limits: Limits) -> Result<Run, Error> {
        Ok(self.play(input, limits, false))
    }

    fn run_fresh(&self, input: &[u8], limits: Limits) -> Result<Run, Error> {
        Ok(self.play(input, limits, true))
    }
}

struct Checked {
    json: Value,
    text: String,
    /// By the made-up clock.
    seconds: f64,
}

impl Checked {
    /// The verdict, the rules and the notes, as words.
    fn gist(&self) -> String {
        let rules = self.json["rules"].as_array().unwrap().iter();
        let notes = self.json["notes"].as_array().unwrap().iter().map(|note| &note["id"]);
        let words = [&self.json["verdict"]].into_iter().chain(rules).chain(notes);
        words.map(|word| word.as_str().unwrap()).collect::<Vec<_>>().join(" ")
    }

    #[track_caller]
    fn assert(&self, gist: &str, says: &str) {
        assert!(self.gist() == gist && self.text.contains(says), "{}\n{}", self.gist(), self.text);
    }
}

fn try_check(
    settings: Settings,
    program: impl Fn(&mut Words, bool) -> Option<Run> + Sync,
) -> anyhow::Result<Checked> {
    static POOL: LazyLock<Pool> = LazyLock::new(|| Pool::new(&*subject::<Halving>(), 1).unwrap());
    check_against(&*subject::<Halving>(), &POOL, settings, program)
}

fn check_against(
    subject: &dyn Subject,
    pool: &Pool,
    settings: Settings,
    program: impl Fn(&mut Words, bool) -> Option<Run> + Sync,
) -> anyhow::Result<Checked> {
    let program = MadeUp { program, clock: Mutex::default() };
    let environment =
        Environment { program: &program, elapsed: &|| *program.clock.lock().unwrap(), ran: &|| () };
    let report = investigate(subject, pool, environment, settings)?;
    let writer = ReportWriter::new(&report, subject.book());
    Ok(Checked {
        json: writer.json(),
        text: writer.text(),
        seconds: (environment.elapsed)().as_secs_f64(),
    })
}

/// Checks a program that reads one case.
fn check_with(settings: Settings, program: impl Fn(&Halving) -> Run + Sync) -> Checked {
    try_check(settings, |words, _| Some(program(&words.case()?))).unwrap()
}

fn check(program: impl Fn(&Halving) -> Run + Sync) -> Checked {
    check_with(SETTINGS, program)
}

fn rounding_up(case: &Halving) -> i64 {
    case.sum(case.turns, |n| (n + 1) / 2)
}
