//! The reader, from bytes to validated boards.

use std::hint::black_box;

use benches::cases::{cases, filled};
use criterion::{Criterion, Throughput, criterion_main};
use puzzle_harness::{Case, Puzzle, input};

fn time<P: Puzzle>(c: &mut Criterion, name: &str, cases: &[Case]) {
    let clean: String = cases.iter().map(Case::to_string).collect();
    let mut group = c.benchmark_group(format!("reading/{name}"));
    for (form, line_end) in [("clean", "\n"), ("crlf", "\r\n"), ("commented", "\n// ")] {
        let text = clean.replace('\n', line_end);
        group.throughput(Throughput::BytesDecimal(text.len() as u64)).bench_function(form, |b| {
            b.iter(|| input::read::<P>(black_box(text.as_bytes())).expect("valid input"))
        });
    }
}

fn all() {
    let c = &mut benches::criterion();
    time::<castle_defense::Board>(c, "castle", &cases(1000, [15, 15, 10], filled(50, 1)));
    time::<turret_destruction::Board>(c, "turret", &cases(1000, [10, 10, 1000], filled(70, 5000)));
}

criterion_main!(all);
