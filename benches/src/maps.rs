//! Maps in the style of the Moving AI benchmarks. `true` is open, and so is [`START`].

use fastrand::Rng;
use gridwalk::{Dir, Grid, Pos};

/// Where searches begin.
pub const START: Pos = Pos::new(1, 1);

/// Corridors one cell wide, with exactly one way between any two cells.
pub fn maze(side: usize) -> Grid<bool> {
    let mut rng = Rng::with_seed(1);
    let mut map = Grid::new(side, side, false);
    map[START] = true;
    let mut trail = vec![START];
    while let Some(&pos) = trail.last() {
        let mut dirs = Dir::FOUR;
        rng.shuffle(&mut dirs);
        match dirs.into_iter().find(|&dir| map.get(pos + dir * 2) == Some(&false)) {
            Some(dir) => {
                (map[pos + dir], map[pos + dir * 2]) = (true, true);
                trail.push(pos + dir * 2);
            }
            None => drop(trail.pop()),
        }
    }
    map
}

/// Rooms of 15×15, with a door in four walls out of five.
pub fn rooms(side: usize) -> Grid<bool> {
    let mut rng = Rng::with_seed(1);
    let mut map = Grid::from_fn(side, side, |pos| pos.row % 16 != 0 && pos.col % 16 != 0);
    for corner in map.positions().filter(|pos| pos.row % 16 == 0 && pos.col % 16 == 0) {
        for wall in [Dir::RIGHT, Dir::DOWN] {
            map[corner + wall * rng.i32(1..16)] = rng.u8(..5) > 0;
        }
    }
    map
}

/// Open ground with `percent` of its cells blocked at random.
pub fn random(side: usize, percent: u8, seed: u64) -> Grid<bool> {
    let mut rng = Rng::with_seed(seed);
    Grid::from_fn(side, side, |pos| pos.manhattan(START) < 2 || rng.u8(..100) >= percent)
}
