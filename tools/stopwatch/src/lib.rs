//! Benchmarks that are written once, and timed by criterion, `just compare` and `just profile` alike.
//!
//! A benchmark target's executable only takes orders, which [`Benchmark`] gives:
//!
//! | Arguments | The executable |
//! |---|---|
//! | `--stopwatch-list` | prints the number of cases and the name of each benchmark |
//! | `--stopwatch-serve NAME` | sets that one up; then, for each count on a line of standard input, runs it so many times and prints `stopwatch ns: ` and the time |
//! | Any others, as from `cargo bench` | passes them to this crate's binary, in which criterion gives the orders |
//!
//! So no puzzle depends on criterion, which cargo would otherwise build for each of its tests.
//! `crates/castle-defense/benches/main.rs` is a short example.

mod client;

use std::fmt::Debug;
use std::hint::black_box;
use std::path::Path;
use std::time::Instant;
use std::{env, io, process, thread};

pub use client::{Benchmark, Server};

const LIST: &str = "--stopwatch-list";
const SERVE: &str = "--stopwatch-serve";
const REPLY: &str = "stopwatch ns: ";

/// As much as a puzzle's binary gives its solver, for deep recursion.
const STACK: usize = 512 << 20;

/// The `main` of a benchmark target. `add` adds its benchmarks.
///
/// # Panics
///
/// If a benchmark does, or the system has no thread or process to give.
pub fn run(add: impl FnOnce(&mut Suite) + Send) {
    let mut args = env::args().skip(1);
    let served = match args.next().as_deref() {
        Some(LIST) => None,
        Some(SERVE) => args.next(),
        _ => process::exit(hand_over_to_criterion().expect("cargo starts")),
    };
    thread::scope(|scope| {
        let thread = thread::Builder::new().stack_size(STACK);
        thread.spawn_scoped(scope, || add(&mut Suite { served })).expect("a thread starts");
    });
}

/// Gives criterion's exit status.
fn hand_over_to_criterion() -> io::Result<i32> {
    let mut cargo = process::Command::new(env!("CARGO"));
    cargo.args(["run", "--quiet", "--package=stopwatch", "--features=criterion", "--"]);
    cargo.args(env::args_os().skip(1)).env("STOPWATCH_EXECUTABLE", env::current_exe()?);
    Ok(cargo.status()?.code().unwrap_or(1))
}

/// The `main` of a puzzle's benchmark target, which times a function from text to a `Result` of
/// text on each of the puzzle's fixtures.
#[macro_export]
macro_rules! fixtures {
    ($solve:expr) => {
        fn main() -> std::io::Result<()> {
            $crate::each_fixture(env!("CARGO_PKG_NAME"), env!("CARGO_MANIFEST_DIR"), $solve)
        }
    };
}

/// Times `solve` on each `NAME.in` in or below the fixtures folder of the `puzzle` in `crate_folder`.
///
/// # Errors
///
/// If the folder, or an input in it, cannot be read.
///
/// # Panics
///
/// If an input is not solved.
pub fn each_fixture<E: Debug>(
    puzzle: &str,
    crate_folder: &str,
    solve: fn(&str) -> Result<String, E>,
) -> io::Result<()> {
    let all = Path::new(crate_folder).join("../../fixtures");
    let mut inputs = Vec::new();
    for entry in walkdir::WalkDir::new(all.join(puzzle)).sort_by_file_name() {
        let path = entry?.into_path();
        let name = path.strip_prefix(&all).unwrap_or(&path).to_string_lossy().replace('\\', "/");
        if let Some(name) = name.strip_suffix(".in") {
            inputs.push((name.to_owned(), puzzle_text::read_text(&path)?));
        }
    }
    run(|suite| {
        for (name, input) in &inputs {
            let work = || solve(black_box(input)).expect("a fixture is solved");
            suite.bench(name, |timer| timer.time(work));
        }
    });
    Ok(())
}

/// The benchmarks of one target.
pub struct Suite {
    /// The one that is to run. Without one, all are listed.
    served: Option<String>,
}

impl Suite {
    /// Adds a benchmark with a name such as `turret/holes/tuned`. `bench` makes its input, which is
    /// not timed, and hands the work to [`Timer::time`].
    pub fn bench(&mut self, name: &str, bench: impl FnOnce(Timer)) {
        self.bench_cases(name, 1, bench);
    }

    /// The same for work that gets through several `cases`. Criterion then shows the cases a second.
    pub fn bench_cases(&mut self, name: &str, cases: usize, bench: impl FnOnce(Timer)) {
        match &self.served {
            None => println!("{cases} {name}"),
            Some(served) if served == name => bench(Timer(())),
            Some(_) => {}
        }
    }
}

/// Times one benchmark.
#[must_use = "nothing is measured until `time` is called"]
pub struct Timer(());

impl Timer {
    /// Calls `work` as often as it is ordered to, and tells the time by the wall clock.
    pub fn time<T>(self, mut work: impl FnMut() -> T) {
        for times in io::stdin().lines().map_while(|line| line.ok()?.parse::<u64>().ok()) {
            let start = Instant::now();
            (0..times).for_each(|_| drop(black_box(work())));
            println!("{REPLY}{}", start.elapsed().as_nanos());
        }
    }
}
