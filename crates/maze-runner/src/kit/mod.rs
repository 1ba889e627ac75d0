//! What the harness needs beyond the rules: a few facts, and random cases within the judge's limits.

mod picture;

use gridwalk::{Grid, Pos};
use puzzle_harness::Catalogue;
use puzzle_harness::kit::{Judge, Kit, Lookalike, Rng, Scale};

use crate::rules::*;

impl Kit for Escape {
    const NAME: &str = "maze-runner";
    const TITLE: &str = "Maze Runner (Codetree)";
    const EXAMPLE: &str = "4 2 3\n0 0 0 0\n0 2 1 0\n0 0 0 3\n0 0 0 0\n1 2\n4 4\n3 2\n";
    const JUDGE: Judge = Judge::CODETREE;
    const LOOKALIKES: &[Lookalike] = puzzle_samples::ALL;

    fn catalogue() -> &'static Catalogue {
        &crate::WORDS
    }

    /// In an open maze all leave within seconds, so walls are often many and strong. People often start
    /// together or side by side. The largest squares need them all on the edge across from the exit.
    fn draft(rng: &mut Rng, scale: Scale) -> Vec<i32> {
        let (side, count, seconds) = match scale {
            Scale::Tiny => (rng.usize(4..=5), rng.usize(1..=4), rng.usize(1..=4)),
            Scale::Medium => (rng.usize(4..=8), rng.usize(1..=8), rng.usize(3..=20)),
            Scale::Large => {
                let mut up_to =
                    |least, most| if rng.bool() { most } else { rng.usize(least..=most) };
                (up_to(4, SIDE.most()), up_to(1, PEOPLE.most()), up_to(1, SECONDS.most()))
            }
        };
        let percent = rng.u8(..=100);
        let strengths = [1..=2, 1..=9, 9..=9][rng.usize(..3)].clone();
        let wall = |_| if rng.u8(..100) < percent { rng.i32(strengths.clone()) } else { EMPTY };
        let mut walls = Grid::from_fn(side, side, wall);

        let exit = Pos::from_indices(rng.usize(..side), rng.usize(..side));
        let mut cells: Vec<_> = walls.positions().filter(|&pos| pos != exit).collect();
        rng.shuffle(&mut cells);
        let first = cells[0];
        match rng.u8(..4) {
            0 => cells.sort_by_key(|pos| std::cmp::Reverse(pos.chebyshev(exit))),
            1 => cells.sort_by_key(|pos| pos.manhattan(first)),
            _ => {}
        }
        let shares = rng.bool();
        let people: Vec<_> = (0..count)
            .map(|index| cells[if shares { rng.usize(..=index) } else { index }])
            .collect();

        people.iter().chain([&exit]).for_each(|&pos| walls[pos] = EMPTY);
        numbers(&walls, &people, exit, seconds)
    }

    /// The maze as it stands, with those who are still in it.
    fn resume(&self, maze: &Maze) -> Option<Vec<i32>> {
        let people: Vec<_> = maze.places().collect();
        Some(numbers(&maze.walls, &people, maze.exit, self.seconds - maze.elapsed))
    }
}

/// A case, as its input has it.
fn numbers(walls: &Grid<i32>, people: &[Pos], exit: Pos, seconds: usize) -> Vec<i32> {
    let header = [walls.rows(), people.len(), seconds].map(|count| count as i32);
    let mut numbers = [&header, walls.cells()].concat();
    numbers.extend(people.iter().chain([&exit]).flat_map(|pos| [pos.row + 1, pos.col + 1]));
    numbers
}
