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
            let all = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../../fixtures");
            let puzzle = env!("CARGO_PKG_NAME");
            $crate::each_input(puzzle, &$crate::inputs(&all.join(puzzle))?, $solve);
            Ok(())
        }
    };
}

/// The name and the text of each `NAME.in` in or below `folder`.
///
/// # Errors
///
/// If the folder, or an input in it, cannot be read.
pub fn inputs(folder: &Path) -> io::Result<Vec<(String, String)>> {
    let mut inputs = Vec::new();
    for entry in walkdir::WalkDir::new(folder).sort_by_file_name() {
        let path = entry?.into_path();
        let name = path.strip_prefix(folder).unwrap_or(&path).to_string_lossy().replace('\\', "/");
        if let Some(name) = name.strip_suffix(".in") {
            inputs.push((name.to_owned(), puzzle_text::read_text(&path)?));
        }
    }
    Ok(inputs)
}

/// Times `solve` on each of a puzzle's named `inputs`.
///
/// # Panics
///
/// If an input is not solved.
pub fn each_input<E: Debug>(
    puzzle: &str,
    inputs: &[(String, String)],
    solve: fn(&str) -> Result<String, E>,
) {
    run(|suite| {
        for (name, input) in inputs {
            suite.bench(&format!("{puzzle}/{name}"), |timer| {
                timer.time(|| solve(black_box(input)).expect("a fixture is solved"));
            });
        }
    });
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
