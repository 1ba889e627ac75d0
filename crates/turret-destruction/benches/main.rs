//! Destroy the Turret: whole cases, then cases that load one piece of the tuned solver.

mod ordinary;

use benches::{Solvers, filled};
use fastrand::Rng;
use gridwalk::Pos;
use stopwatch::Suite;

fn all(suite: &mut Suite) {
    let solvers = Solvers { tuned: turret_destruction::solve, ordinary: ordinary::solve };
    solvers.both(suite, "turret/full", 200, [10, 10, 1000], &filled(100, 5000));
    solvers.both(suite, "turret/holes", 200, [10, 10, 1000], &filled(70, 5000));
    solvers.both(suite, "turret/ties", 200, [10, 10, 1000], &filled(100, 50));
    solvers.tuned(suite, "turret/large", 1, [100, 100, 10_000], &filled(80, 5000));
    // Little breaks, and the wall makes many lasers go round.
    solvers.tuned(suite, "turret/mighty", 1, [100, 100, 100_000], &walled(999_000));
    // The slowest known case: the same with powers of all sizes, so that paths keep breaking.
    solvers.tuned(suite, "turret/slowest", 1, [100, 100, 100_000], &walled(1));

    // No two turrets touch, so no route is searched for or walked.
    let apart = |rng: &mut Rng, pos: Pos| rng.i32(1..=5000) * (pos.row * pos.col % 2);
    solvers.tuned(suite, "turret/selection", 200, [10, 10, 1000], &apart);
    solvers.tuned(suite, "turret/route-small", 20, [10, 10, 100], &snake(10));
    solvers.tuned(suite, "turret/route-large", 20, [50, 50, 20], &snake(50));
}

/// Powers from `least` to the limit, on the largest board, with a wall along two edges.
fn walled(least: i32) -> impl Fn(&mut Rng, Pos) -> i32 {
    move |rng, pos| rng.i32(least..=1_000_000) * i32::from(pos.row.max(pos.col) < 99)
}

/// One corridor winds over the board, and is too strong to break.
fn snake(side: i32) -> impl Fn(&mut Rng, Pos) -> i32 {
    move |rng, pos| {
        let is_link = pos.col == if pos.row % 4 == 1 { side - 2 } else { 0 };
        let inside = pos.row.max(pos.col) < side - 1;
        let is_weak = pos.row == 0 && pos.col == 0;
        let power = if is_weak { 1 } else { rng.i32(900_000..=1_000_000) };
        power * i32::from(inside && (pos.row % 2 == 0 || is_link))
    }
}

fn main() {
    stopwatch::run(all);
}
