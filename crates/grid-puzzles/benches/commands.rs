//! The commands that people wait for, each as a whole process.

use std::process::{Command, Stdio};

use fastrand::Rng;
use stopwatch::Suite;

/// A puzzle, and the lines of a random case at its widest limits.
type Widest = (&'static str, fn(&mut Rng) -> Vec<Vec<i32>>);

const WIDEST: [Widest; 4] = [
    ("royal-knight-duel", |rng| {
        let mut lines = vec![vec![400, 300, 1000]];
        lines.extend((0..400).map(|_| (0..400).map(|_| (rng.u8(..5) == 0).into()).collect()));
        lines.extend((1..=300).map(|row| vec![row, rng.i32(1..=390), 1, rng.i32(1..=10), 100]));
        lines.extend((0..1000).map(|_| vec![rng.i32(1..=300), rng.i32(0..=3)]));
        lines
    }),
    ("rudolph-rebellion", |rng| {
        let santas = (1..=300).map(|santa| vec![santa, santa + 100, rng.i32(1..=500)]);
        [vec![500, 10_000, 300, 2, 1], vec![1, 1]].into_iter().chain(santas).collect()
    }),
    ("maze-runner", |rng| {
        // The people stand in the first column, and the exit is in the last.
        let mut wall = |col| if col % 99 == 0 { 0 } else { rng.i32(0..=9) };
        let mut lines = vec![vec![100, 100, 1000]];
        lines.extend((0..100).map(|_| (0..100).map(&mut wall).collect()));
        lines.extend((1..=100).map(|row| vec![row, 1]).chain([vec![50, 100]]));
        lines
    }),
    ("magical-forest-exploration", |rng| {
        let golems = (0..10_000).map(|_| vec![rng.i32(2..=699), rng.i32(0..=3)]);
        [vec![700, 700, 10_000]].into_iter().chain(golems).collect()
    }),
];

fn time(suite: &mut Suite, puzzle: &str, name: &str, args: &[&str]) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_grid-puzzles"));
    command.arg(puzzle).args(args).stdout(Stdio::null());
    suite.bench(&format!("commands/{puzzle}/{name}"), |timer| {
        timer.time(|| assert!(command.status().is_ok_and(|status| status.success())));
    });
}

fn main() {
    stopwatch::run(|suite| {
        for (puzzle, lines) in WIDEST {
            let file = &format!("{}/{puzzle}.in", env!("CARGO_TARGET_TMPDIR"));
            let words = |line: &Vec<i32>| line.iter().map(i32::to_string).collect::<Vec<_>>();
            let lines = lines(&mut Rng::with_seed(1));
            let text: String = lines.iter().map(|line| words(line).join(" ") + "\n").collect();
            std::fs::write(file, text).expect("cargo has made the folder");
            time(suite, puzzle, "solve", &[file]);
            for format in ["text", "json", "html"] {
                time(suite, puzzle, format, &["trace", file, "--turns=2", "--format", format]);
            }
        }
        for puzzle in puzzle_samples::ALL.iter().map(|puzzle| puzzle.name) {
            time(suite, puzzle, "gen", &["gen", "--count=10000"]);
        }
    });
}
