//! Castle Defense: whole cases, then cases that load one piece of the tuned solver.

mod ordinary;

use benches::{Solvers, filled};
use fastrand::Rng;
use gridwalk::Pos;
use stopwatch::Suite;

fn all(suite: &mut Suite) {
    let solvers = Solvers { tuned: castle_defense::solve, ordinary: ordinary::solve };
    solvers.both(suite, "castle/sparse", 1000, [15, 15, 10], &filled(10, 1));
    solvers.both(suite, "castle/half", 1000, [15, 15, 10], &filled(50, 1));
    solvers.both(suite, "castle/dense", 1000, [15, 15, 10], &filled(90, 1));
    solvers.both(suite, "castle/short", 1000, [15, 15, 3], &filled(25, 1));
    solvers.tuned(suite, "castle/large", 10, [150, 150, 10], &filled(5, 1));
    // A crowd makes every list long, and a thin far row keeps the archers from three kills a turn.
    let crowd_and_row =
        |_: &mut Rng, pos: Pos| i32::from(pos.row > 60 || (pos.row == 0 && pos.col % 3 == 0));
    solvers.tuned(suite, "castle/crowd", 1, [150, 150, 150], &crowd_and_row);
    // The slowest known case: above a crowd stand a few enemies, of whom every placement misses some.
    // The ceilings are then out of reach, and rule little out.
    let crowd_and_few = |rng: &mut Rng, pos: Pos| i32::from(pos.row >= 75 || rng.u8(..100) < 2);
    solvers.tuned(suite, "castle/slowest", 1, [150, 150, 60], &crowd_and_few);

    // Three columns have one placement, so there is nothing to do but aim.
    solvers.tuned(suite, "castle/targeting", 200, [150, 3, 10], &filled(100, 1));
    // Two rows leave little to play, so the time goes to ruling placements out.
    solvers.tuned(suite, "castle/placements", 20, [2, 150, 1], &filled(10, 1));
}

fn main() {
    stopwatch::run(all);
}
