//! Random cases of a puzzle whose input is `N M X` and a board, and how a solver is timed on them.

use std::hint::black_box;

use fastrand::Rng;
use gridwalk::{Grid, Pos};
use puzzle_rules::{Input, Rules};
use stopwatch::Suite;

/// An ordinary solver is slow enough that this many cases time it.
const ORDINARY_CASES: usize = 50;

/// The numbers of a case.
pub struct Case {
    /// The rows, the columns, and the range or the turns.
    pub header: [i32; 3],
    /// The board.
    pub cells: Grid<i32>,
}

impl Case {
    /// The puzzle's own type for it.
    ///
    /// # Panics
    ///
    /// If the puzzle refuses it.
    pub fn read<R: Rules>(&self) -> R {
        let numbers = [&self.header, self.cells.cells()].concat();
        R::read(&mut Input::for_solving(&numbers)).expect("a valid case")
    }
}

/// Gives a cell of a random board its value.
pub type Fill<'a> = &'a dyn Fn(&mut Rng, Pos) -> i32;

/// `count` cases with this header.
pub fn cases(count: usize, header: [i32; 3], fill: Fill) -> Vec<Case> {
    let rng = &mut Rng::with_seed(1);
    let [rows, cols, _] = header.map(|number| number as usize);
    let case = |_| Case { header, cells: Grid::from_fn(rows, cols, |pos| fill(rng, pos)) };
    (0..count).map(case).collect()
}

/// Fills `percent` of the cells with values from 1 to `most`.
pub fn filled(percent: u8, most: i32) -> impl Fn(&mut Rng, Pos) -> i32 {
    move |rng, _| if rng.u8(..100) < percent { rng.i32(1..=most) } else { 0 }
}

/// One puzzle's two solvers.
pub struct Solvers<R> {
    /// The tuned one.
    pub tuned: fn(&R) -> u32,
    /// Its rival.
    pub ordinary: fn(&Case) -> i64,
}

impl<R: Rules> Solvers<R> {
    /// Times the tuned solver on `count` [`cases`]. There should be so many that the CPU cannot
    /// learn their branches.
    pub fn tuned(&self, suite: &mut Suite, name: &str, count: usize, header: [i32; 3], fill: Fill) {
        suite.bench_cases(&format!("{name}/tuned"), count, |timer| {
            let boards: Vec<R> = cases(count, header, fill).iter().map(Case::read).collect();
            timer.time(|| black_box(&boards).iter().map(self.tuned).map(u64::from).sum::<u64>());
        });
    }

    /// Times the tuned solver, and on the first few cases, the ordinary one.
    ///
    /// # Panics
    ///
    /// If the two disagree.
    pub fn both(&self, suite: &mut Suite, name: &str, count: usize, header: [i32; 3], fill: Fill) {
        let few = count.min(ORDINARY_CASES);
        suite.bench_cases(&format!("{name}/ordinary"), few, |timer| {
            let cases = cases(few, header, fill);
            let agree = |case| (self.ordinary)(case) == i64::from((self.tuned)(&case.read()));
            assert!(cases.iter().all(agree), "{name}");
            timer.time(|| black_box(&cases).iter().map(self.ordinary).sum::<i64>());
        });
        self.tuned(suite, name, count, header, fill);
    }
}
