//! The reader, from bytes to validated boards.

use std::hint::black_box;

use benches::cases::{cases, filled};
use puzzle_harness::{Case, Puzzle, input};
use stopwatch::{Suite, Throughput};

fn time<P: Puzzle>(suite: &mut Suite, name: &str, header: &[i32], percent: u8, most: i32) {
    for (form, line_end) in [("clean", "\n"), ("crlf", "\r\n"), ("commented", "\n// ")] {
        suite.bench(&format!("reading/{name}/{form}"), |timer| {
            let cases = cases::<P>(1000, header, filled(percent, most));
            let text =
                cases.iter().map(Case::to_string).collect::<String>().replace('\n', line_end);
            timer
                .throughput(Throughput::BytesDecimal(text.len() as u64))
                .time(|| input::read::<P>(black_box(text.as_bytes())).expect("valid input"));
        });
    }
}

fn main() {
    stopwatch::run(|suite| {
        time::<castle_defense::Board>(suite, "castle", &[15, 15, 10], 50, 1);
        time::<turret_destruction::Board>(suite, "turret", &[10, 10, 1000], 70, 5000);
    });
}
