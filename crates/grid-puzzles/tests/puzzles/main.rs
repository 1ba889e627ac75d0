//! What holds for all the puzzles. It is one executable, so that each puzzle is compiled and drafted once.

mod claims;
mod cli;
mod input;
mod shape;
mod states;
mod turns;

use std::collections::BTreeMap;
use std::sync::{Mutex, OnceLock};
use std::time::Duration;

use puzzle_check::{Pool, Settings, Subject};
use puzzle_harness::kit::{Kit, subject};
use solution_runner::Limits;

/// A puzzle as a check meets it, and its pool for this `seed`.
fn drafted<K: Kit>(seed: u64) -> &'static (Box<dyn Subject>, Pool) {
    type Drafted = OnceLock<(Box<dyn Subject>, Pool)>;
    static ALL: Mutex<BTreeMap<(&str, u64), &Drafted>> = Mutex::new(BTreeMap::new());
    let slot =
        *ALL.lock().unwrap().entry((K::NAME, seed)).or_insert_with(|| Box::leak(Box::default()));
    slot.get_or_init(|| {
        let subject = subject::<K>();
        let pool = Pool::new(&*subject, seed).unwrap();
        (subject, pool)
    })
}

/// Those of a made-up program, which has `time` for one run and `budget` for all.
const fn settings(time: Duration, budget: Duration) -> Settings {
    Settings {
        seed: 1,
        budget,
        limits: Limits { time, memory: u64::MAX },
        numbered: false,
        jobs: 1,
        is_built: true,
        is_erratic: false,
    }
}

/// The exit status, standard output and standard error of one run of the binary.
fn run(args: &[&str], input: impl Into<Vec<u8>>) -> (i32, String, String) {
    let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_grid-puzzles"));
    let output = command.arg("--lang=en").args(args).write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}
