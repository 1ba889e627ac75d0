//! Castle Defense: whole cases, then cases that load one piece of the tuned solver.

use benches::cases::{both, cases, filled, tuned};
use castle_defense::Board;
use criterion::criterion_main;

fn all() {
    let c = &mut benches::criterion();
    both::<Board>(c, "castle/sparse", &cases(1000, [15, 15, 10], filled(10, 1)));
    both::<Board>(c, "castle/half", &cases(1000, [15, 15, 10], filled(50, 1)));
    both::<Board>(c, "castle/dense", &cases(1000, [15, 15, 10], filled(90, 1)));
    both::<Board>(c, "castle/short", &cases(1000, [15, 15, 3], filled(25, 1)));
    tuned::<Board>(c, "castle/large", &cases(10, [150, 150, 10], filled(5, 1)));

    // Three columns have one placement, so there is nothing to do but aim.
    tuned::<Board>(c, "castle/targeting", &cases(200, [150, 3, 10], filled(100, 1)));
    // Two rows leave little to play, so the time goes to ruling placements out.
    tuned::<Board>(c, "castle/placements", &cases(20, [2, 150, 1], filled(10, 1)));
}

criterion_main!(all);
