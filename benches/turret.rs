//! Destroy the Turret: whole cases, then cases that load one piece of the tuned solver.

use benches::cases::{both, cases, filled, tuned};
use criterion::criterion_main;
use turret_destruction::Board;

fn all() {
    let c = &mut benches::criterion();
    both::<Board>(c, "turret/full", &cases(200, [10, 10, 1000], filled(100, 5000)));
    both::<Board>(c, "turret/holes", &cases(200, [10, 10, 1000], filled(70, 5000)));
    both::<Board>(c, "turret/ties", &cases(200, [10, 10, 1000], filled(100, 50)));
    tuned::<Board>(c, "turret/large", &cases(1, [100, 100, 10_000], filled(80, 5000)));

    // No two turrets touch, so no route is searched for or walked.
    let apart = cases(200, [10, 10, 1000], |rng, pos| rng.i32(1..=5000) * (pos.row * pos.col % 2));
    tuned::<Board>(c, "turret/selection", &apart);
    // One corridor winds over the board, and is too strong to break.
    let snake = |side: i32| {
        cases(20, [side, side, 1000 / side], move |rng, pos| {
            let is_link = pos.col == if pos.row % 4 == 1 { side - 2 } else { 0 };
            let inside = pos.row.max(pos.col) < side - 1;
            let is_weak = pos.row == 0 && pos.col == 0;
            let power = if is_weak { 1 } else { rng.i32(900_000..=1_000_000) };
            power * i32::from(inside && (pos.row % 2 == 0 || is_link))
        })
    };
    tuned::<Board>(c, "turret/route-small", &snake(10));
    tuned::<Board>(c, "turret/route-large", &snake(50));
}

criterion_main!(all);
