//! Each search of gridwalk, beside a loop written by hand and the `pathfinding` crate.
//!
//! Every side pays for its set-up, except in the benchmarks whose names end in `reused`.

mod cells;
mod costs;
mod regions;
mod states;

use std::fmt::Debug;

use stopwatch::Suite;

/// A row and a column, as a program without gridwalk has them.
type Cell = (usize, usize);

/// The four neighbours of a cell of a square board, as one writes them by hand.
#[inline(always)]
fn around((row, col): Cell, side: usize) -> impl Iterator<Item = Cell> {
    let all =
        [(row, col + 1), (row + 1, col), (row, col.wrapping_sub(1)), (row.wrapping_sub(1), col)];
    all.into_iter().filter(move |&(row, col)| row < side && col < side)
}

/// A name, and a way to get an answer from an input.
type Rival<'a, I, A> = (&'a str, &'a dyn Fn(&I) -> A);

/// Times each of `rivals` on one input, after checking that it agrees with the first.
fn race<I, A: PartialEq + Debug>(
    suite: &mut Suite,
    name: &str,
    input: impl Fn() -> I,
    rivals: &[Rival<I, A>],
) {
    for (rival, solve) in rivals {
        suite.bench(&format!("{name}/{rival}"), |timer| {
            let input = input();
            assert_eq!(solve(&input), rivals[0].1(&input), "{name}/{rival}");
            timer.time(|| solve(std::hint::black_box(&input)));
        });
    }
}

/// Times a search by hand, by the `pathfinding` crate and by `explore`, in that order.
fn race_explore<I, A: PartialEq + Debug>(
    suite: &mut Suite,
    name: &str,
    input: impl Fn() -> I,
    rivals: [fn(&I) -> A; 3],
) {
    let [by_hand, pathfinding, explore] = &rivals;
    race(
        suite,
        name,
        input,
        &[("by-hand", by_hand), ("pathfinding", pathfinding), ("explore", explore)],
    );
}

fn main() {
    stopwatch::run(|suite| {
        cells::add(suite);
        states::add(suite);
        costs::add(suite);
        regions::add(suite);
    });
}
