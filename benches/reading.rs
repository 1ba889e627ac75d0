//! The reader, from bytes to boards that are ready to be solved.

use std::hint::black_box;

use benches::{Case, cases, filled};
use puzzle_harness::kit::{Input, Kit};
use puzzle_reader::{Format, Pasted, ReadError, Text};
use stopwatch::Suite;

const CASES: usize = 1000;

fn read<K: Kit>(bytes: &[u8]) -> Result<(), ReadError> {
    let (text, format) = (Text::of(bytes)?, Format::of::<K>(K::catalogue(), false));
    let pasted = Pasted::read(&text, &format)?;
    for case in 0..pasted.len() {
        _ = black_box(K::read(&mut Input::for_solving(&pasted.numbers(case))));
    }
    Ok(())
}

fn lines(Case { header, cells }: &Case) -> impl Iterator<Item = String> {
    let lines = [&header[..]].into_iter().chain((0..cells.rows()).map(|row| cells.row(row)));
    lines.map(|line| line.iter().map(i32::to_string).collect::<Vec<_>>().join(" "))
}

fn time<K: Kit>(suite: &mut Suite, name: &str, header: [i32; 3], percent: u8, most: i32) {
    for (form, marker, line_end) in
        [("clean", "", "\n"), ("crlf", "", "\r\n"), ("commented", "// ", "\n")]
    {
        suite.bench_cases(&format!("reading/{name}/{form}"), CASES, |timer| {
            let cases = cases(CASES, header, &filled(percent, most));
            let lines = cases.iter().flat_map(lines);
            let text: String = lines.map(|line| [marker, &line, line_end].concat()).collect();
            timer.time(|| read::<K>(black_box(text.as_bytes())).expect("valid input"));
        });
    }
}

fn main() {
    stopwatch::run(|suite| {
        time::<castle_defense::Board>(suite, "castle", [15, 15, 10], 50, 1);
        time::<turret_destruction::Board>(suite, "turret", [10, 10, 1000], 70, 5000);
    });
}
