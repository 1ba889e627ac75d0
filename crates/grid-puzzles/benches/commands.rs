//! The commands that people wait for, each as a whole process.

use std::process::{Command, Stdio};

use fastrand::Rng;
use stopwatch::Timer;

/// A puzzle, and the lines of a random case at its widest limits.
type Widest = (&'static str, fn(&mut Rng) -> Vec<Vec<i32>>);

const WIDEST: [Widest; puzzle_samples::ALL.len()] = [
    ("castle-defense", |rng| board([150, 150, 10], |_| (rng.u8(..10) < 3).into())),
    ("turret-destruction", |rng| board([100, 100, 10_000], |_| rng.i32(1..=5000))),
    ("royal-knight-duel", |rng| {
        let mut lines = board([400, 300, 1000], |_| (rng.u8(..5) == 0).into());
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
        let wall = |(_, col)| if col % 99 == 0 { 0 } else { rng.i32(0..=9) };
        let mut lines = board([100, 100, 1000], wall);
        lines.extend((1..=100).map(|row| vec![row, 1]).chain([vec![50, 100]]));
        lines
    }),
    ("magical-forest-exploration", |rng| {
        let golems = (0..10_000).map(|_| vec![rng.i32(2..=699), rng.i32(0..=3)]);
        [vec![700, 700, 10_000]].into_iter().chain(golems).collect()
    }),
    ("ancient-ruin-exploration", |rng| {
        // With four kinds of piece, most turns find a relic.
        let line = |length| (0..length).map(|_| rng.i32(1..=4)).collect();
        [vec![1000, 100_000]].into_iter().chain([5, 5, 5, 5, 5, 100_000].map(line)).collect()
    }),
    ("codetree-mon-bread", |rng| {
        // The camps are in the upper half, and the stores in the lower.
        let mut lines = board([150, 300], |(row, _)| (row < 75 && rng.u8(..25) == 0).into());
        lines.extend((0..300).map(|nth| vec![80 + nth / 10 * 2, nth % 10 * 15 + rng.i32(1..=13)]));
        lines
    }),
];

/// A `header`, and a square board whose side is its first number.
fn board<const N: usize>(
    header: [i32; N],
    mut cell: impl FnMut((i32, i32)) -> i32,
) -> Vec<Vec<i32>> {
    let rows = (0..header[0]).map(|row| (0..header[0]).map(|col| cell((row, col))).collect());
    [header.to_vec()].into_iter().chain(rows).collect()
}

fn command(puzzle: &str, args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_grid-puzzles"));
    command.arg(puzzle).args(args);
    command
}

fn time(timer: Timer, mut command: Command) {
    command.stdout(Stdio::null());
    timer.time(|| assert!(command.status().is_ok_and(|status| status.success())));
}

/// The number of the last turn, which ends the heading of a trace.
fn last_turn(puzzle: &str, file: &str) -> String {
    let trace = command(puzzle, &["trace", file, "--turns=1", "--lang=en"]).output();
    let trace = String::from_utf8(trace.expect("it starts").stdout).expect("it is text");
    let heading = trace.lines().next().and_then(|heading| heading.rsplit(' ').next());
    heading.expect("the case is legal").to_owned()
}

fn main() {
    stopwatch::run(|suite| {
        for (puzzle, lines) in WIDEST {
            let file = &format!("{}/{puzzle}.in", env!("CARGO_TARGET_TMPDIR"));
            let words = |line: &Vec<i32>| line.iter().map(i32::to_string).collect::<Vec<_>>();
            let lines = lines(&mut Rng::with_seed(1));
            let text: String = lines.iter().map(|line| words(line).join(" ") + "\n").collect();
            std::fs::write(file, text).expect("cargo has made the folder");

            let name = |what: &str| format!("commands/{puzzle}/{what}");
            let others = [
                ("solve", &[&**file][..]),
                ("gen-one", &["gen"]),
                ("gen-many", &["gen", "--count=10000"]),
            ];
            for (what, args) in others {
                suite.bench(&name(what), |timer| time(timer, command(puzzle, args)));
            }
            for format in ["text", "json", "html"] {
                let trace = |turn: &str| {
                    command(puzzle, &["trace", file, "--turns", turn, "--format", format])
                };
                suite.bench(&name(&format!("second/{format}")), |timer| time(timer, trace("2")));
                suite.bench(&name(&format!("last/{format}")), |timer| {
                    time(timer, trace(&last_turn(puzzle, file)))
                });
            }
        }
    });
}
