//! Benchmarks that are written once, and run in two ways.
//!
//! Under `cargo bench`, criterion runs them. Under `just compare` and `just profile`, the same
//! executable takes orders, so that a saved build and a new one can take short turns on the CPU:
//!
//! | Arguments | The executable |
//! |---|---|
//! | `--stopwatch-list` | prints the name of each benchmark |
//! | `--stopwatch-serve NAME` | sets that one up; then, for each count on a line of standard input, runs it so many times and prints `stopwatch ns: ` and the time |
//!
//! `crates/castle-defense/benches/main.rs` is a short example.

#![cfg(feature = "criterion")]

use std::fmt::Debug;
use std::hint::black_box;
use std::time::{Duration, Instant};

use criterion::Criterion;
pub use criterion::Throughput;

/// As much as a puzzle's binary gives its solver, for deep recursion.
const STACK: usize = 512 << 20;

/// The `main` of a benchmark target. `add` adds its benchmarks.
///
/// # Panics
///
/// If a benchmark does, or the system has no thread to give.
pub fn run(add: impl FnOnce(&mut Suite) + Send) {
    std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().stack_size(STACK);
        thread.spawn_scoped(scope, || run_here(add)).expect("a thread starts");
    });
}

/// The `main` of a benchmark target that times `solve` on each of a puzzle's named `inputs`.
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

fn run_here(add: impl FnOnce(&mut Suite)) {
    let mut args = std::env::args().skip(1);
    let mode = match args.next().as_deref() {
        Some("--stopwatch-list") => Mode::List,
        Some("--stopwatch-serve") => Mode::Serve(args.next().unwrap_or_default()),
        _ => Mode::Criterion(Box::new(criterion())),
    };
    let mut suite = Suite(mode);
    add(&mut suite);
    if let Mode::Criterion(criterion) = suite.0 {
        criterion.final_summary();
    }
}

/// Criterion with runs short enough for a tuning loop, and the fewest samples that it allows, as one
/// can take a second. Command-line flags override them.
fn criterion() -> Criterion {
    Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(1))
        .configure_from_args()
}

/// The benchmarks of one target.
pub struct Suite(Mode);

enum Mode {
    Criterion(Box<Criterion>),
    List,
    Serve(String),
}

impl Suite {
    /// Adds a benchmark with a name such as `turret/holes/tuned`. `bench` makes its input, which is
    /// not timed, and hands the work to [`Timer::time`].
    pub fn bench(&mut self, name: &str, bench: impl FnOnce(Timer)) {
        let criterion = match &mut self.0 {
            Mode::Criterion(criterion) => Some(&mut **criterion),
            Mode::Serve(wanted) if wanted == name => None,
            Mode::Serve(_) => return,
            Mode::List => return println!("{name}"),
        };
        bench(Timer { criterion, name, throughput: None });
    }
}

/// Times one benchmark.
#[must_use = "nothing is measured until `time` is called"]
pub struct Timer<'a> {
    /// `None` when taking orders.
    criterion: Option<&'a mut Criterion>,
    name: &'a str,
    throughput: Option<Throughput>,
}

impl Timer<'_> {
    /// Says how much one call of the work gets done.
    pub fn throughput(self, throughput: Throughput) -> Self {
        Self { throughput: Some(throughput), ..self }
    }

    /// Calls `work` many times.
    pub fn time<T>(self, mut work: impl FnMut() -> T) {
        // Both ways of running share this one copy of the work's machine code.
        self.measure(&mut |times| (0..times).for_each(|_| drop(black_box(work()))));
    }

    #[inline(never)]
    fn measure(self, repeat: &mut dyn FnMut(u64)) {
        let mut timed = |times| {
            let start = Instant::now();
            repeat(times);
            start.elapsed()
        };
        let Some(criterion) = self.criterion else { return serve(timed) };
        let (group, function) = self.name.rsplit_once('/').unwrap_or((self.name, "all"));
        let mut group = criterion.benchmark_group(group);
        if let Some(throughput) = self.throughput {
            group.throughput(throughput);
        }
        group.bench_function(function, |bencher| bencher.iter_custom(&mut timed));
    }
}

fn serve(mut timed: impl FnMut(u64) -> Duration) {
    for times in std::io::stdin().lines().map_while(|line| line.ok()?.parse().ok()) {
        println!("stopwatch ns: {}", timed(times).as_nanos());
    }
}
