//! Connected regions, by union-find in one pass over the board.
//!
//! Each cell points to an earlier cell of its region, and the region's first cell to itself. A
//! second pass in reading order can therefore put labels in place of the pointers: a first cell
//! takes a new label, and any other copies that of the cell it points to.

use std::hint::select_unpredictable;
use std::ops::Range;
use std::sync::OnceLock;

use crate::size::Size;
use crate::{Dir, Edges, Grid, Pos};

/// The pointer, and then the label, of a cell that is not open.
const CLOSED: u32 = u32::MAX;

/// The connected regions of a board: a label for each open cell, and a size for each label. Labels
/// count from 0, in the reading order of the regions' first cells.
///
/// ```
/// # use gridwalk::{Grid, Pos, Regions};
/// let map = Grid::parse_chars(
///     "aab.b
///      .ab.b",
/// )?;
/// let islands = Regions::new(&map, |&c| c != '.', |_, _| true);
/// assert_eq!(islands.sizes(), [5, 2]);
///
/// let countries = Regions::new(&map, |&c| c != '.', |a, b| a == b);
/// assert_eq!(countries.count(), 3);
/// assert_eq!(countries.get(Pos::new(1, 2)), Some(1));
/// assert_eq!(countries.get(Pos::new(1, 0)), None);
/// # Ok::<(), gridwalk::ParseError>(())
/// ```
///
/// # Panics
///
/// Building one panics if the board has 2³² − 1 cells or more.
#[derive(Clone, Debug)]
pub struct Regions {
    labels: Grid<u32>,
    count: usize,
    sizes: OnceLock<Vec<usize>>,
}

impl Regions {
    /// The regions of the cells that are `open`, in which four-neighbours belong together if they
    /// are `joined`. That is asked only of open cells, and should not depend on their order.
    pub fn new<T>(
        grid: &Grid<T>,
        open: impl Fn(&T) -> bool,
        joined: impl Fn(&T, &T) -> bool,
    ) -> Self {
        Self::with_moves(grid, &Dir::FOUR, Edges::Bounded, open, joined)
    }

    /// Like [`new`](Self::new), with your own neighbours and edges. A move counts both ways.
    ///
    /// # Panics
    ///
    /// If the board is too large, as [`Regions`] describes.
    pub fn with_moves<T>(
        grid: &Grid<T>,
        moves: &[Dir],
        edges: Edges,
        open: impl Fn(&T) -> bool,
        joined: impl Fn(&T, &T) -> bool,
    ) -> Self {
        let (size, cells) = (grid.size, grid.cells());
        assert!(cells.len() < CLOSED as usize, "a {}x{} board is too large", size.rows, size.cols);
        let joined = |a: &T, b: &T| open(a) && open(b) && joined(a, b);
        let mut moves = moves_back(size, moves, edges);
        let has_runs = moves.contains(&Dir::LEFT);
        moves.retain(|&dir| dir != Dir::LEFT);

        let mut forest = Forest { earlier: vec![0; cells.len()], pairs: Vec::new() };
        for row in (0..size.rows).take_while(|_| size.cols > 0) {
            forest.add_row(cells, size.row(row), &open, |a, b| has_runs && joined(a, b));
            for &dir in moves.iter().filter(|dir| row as i32 + dir.row >= 0) {
                // The cells of this row from which the move stays on the board.
                let first = Pos::new(row as i32, (-dir.col).max(0));
                let width = size.cols - dir.col.unsigned_abs() as usize;
                let stretch = |from| grid.index_of(from)..grid.index_of(from) + width;
                forest.join(cells, stretch(first), stretch(first + dir), joined);
            }
        }
        let (labels, count) = forest.into_labels();
        Self { labels: Grid::from_vec(size.rows, size.cols, labels), count, sizes: OnceLock::new() }
    }

    /// How many regions there are.
    pub fn count(&self) -> usize {
        self.count
    }

    /// The label of the region of `pos`, if that is an open cell.
    #[inline]
    pub fn get(&self, pos: Pos) -> Option<usize> {
        self.labels.get(pos).filter(|&&label| label != CLOSED).map(|&label| label as usize)
    }

    /// The number of cells in each region, by label. The first call counts them, and later ones
    /// take *O*(1), so it is fine to ask for `sizes()[label]` in a loop.
    pub fn sizes(&self) -> &[usize] {
        self.sizes.get_or_init(|| {
            let mut sizes = vec![0; self.count];
            for &label in self.labels.cells().iter().filter(|&&label| label != CLOSED) {
                sizes[label as usize] += 1;
            }
            sizes
        })
    }

    /// The cells of each region in reading order, by label.
    ///
    /// ```
    /// # use gridwalk::{Grid, Pos, Regions};
    /// let islands = Regions::new(&Grid::parse_chars("#.##")?, |&c| c == '#', |_, _| true);
    /// assert_eq!(islands.members()[1], [Pos::new(0, 2), Pos::new(0, 3)]);
    /// # Ok::<(), gridwalk::ParseError>(())
    /// ```
    pub fn members(&self) -> Vec<Vec<Pos>> {
        let mut cells: Vec<_> = self.sizes().iter().map(|&size| Vec::with_capacity(size)).collect();
        for (pos, &label) in self.labels.iter().filter(|&(_, &label)| label != CLOSED) {
            cells[label as usize].push(pos);
        }
        cells
    }
}

/// Moves that join the same cells as `moves`, but never wrap and always go back in reading order.
/// On a torus of 5 columns, for example, a step to the right becomes 1 left and 4 left.
fn moves_back(size: Size, moves: &[Dir], edges: Edges) -> Vec<Dir> {
    let unwrapped = |step: i32, side: usize| {
        let side = side as i32;
        let ahead = step.checked_rem_euclid(side).filter(|_| edges == Edges::Wrapping);
        let steps = ahead.map_or([step, step], |ahead| [ahead, ahead - side]);
        steps.into_iter().filter(move |step| step.unsigned_abs() < side as u32)
    };
    let mut back = Vec::new();
    for dir in moves {
        for row in unwrapped(dir.row, size.rows) {
            for dir in unwrapped(dir.col, size.cols).map(|col| Dir::new(row, col)) {
                let dir = dir.min(-dir);
                if dir != Dir::new(0, 0) && !back.contains(&dir) {
                    back.push(dir);
                }
            }
        }
    }
    back
}

/// Whether two cells are joined is as good as a coin toss, so nothing here branches on it.
struct Forest {
    /// The cell that each cell points to.
    earlier: Vec<u32>,
    /// Room for [`join`](Self::join) to work in.
    pairs: Vec<(u32, u32)>,
}

impl Forest {
    /// Points each cell of a new `row` to the start of its run of joined cells.
    fn add_row<T>(
        &mut self,
        cells: &[T],
        row: Range<usize>,
        open: impl Fn(&T) -> bool,
        joined: impl Fn(&T, &T) -> bool,
    ) {
        let (cells, earlier) = (&cells[row.clone()], &mut self.earlier[row.clone()]);
        let alone =
            |col: usize| select_unpredictable(open(&cells[col]), (row.start + col) as u32, CLOSED);
        let mut run = alone(0);
        earlier[0] = run;
        for col in 1..cells.len() {
            run = select_unpredictable(joined(&cells[col], &cells[col - 1]), run, alone(col));
            earlier[col] = run;
        }
    }

    /// Pairs off the cells of two stretches of equal length, and unites those that are joined.
    fn join<T>(
        &mut self,
        cells: &[T],
        here: Range<usize>,
        there: Range<usize>,
        joined: impl Fn(&T, &T) -> bool,
    ) {
        self.pairs.resize(here.len(), (0, 0));
        let stretch = |at: Range<usize>| cells[at.clone()].iter().zip(&self.earlier[at]);
        // Each pair is written down, and kept by moving the end of the list.
        let pairs = &mut self.pairs[..];
        let mut kept = 0;
        for ((a, &from_a), (b, &from_b)) in stretch(here).zip(stretch(there)) {
            pairs[kept] = (from_a, from_b);
            kept += usize::from(joined(a, b));
        }
        let earlier = &mut self.earlier[..];
        for &(a, b) in &pairs[..kept] {
            let (a, b) = (first_cell(earlier, a), first_cell(earlier, b));
            earlier[a.max(b) as usize] = a.min(b);
        }
    }

    /// Puts labels in place of the pointers, and counts the regions.
    fn into_labels(self) -> (Vec<u32>, usize) {
        let mut cells = self.earlier;
        let mut count = 0;
        for at in 0..cells.len() {
            let earlier = cells[at] as usize;
            // A closed cell copies itself.
            let copied = cells[earlier.min(at)];
            cells[at] = select_unpredictable(earlier == at, count, copied);
            count += u32::from(earlier == at);
        }
        (cells, count as usize)
    }
}

/// The first cell of the region of `cell`. It shortens the way there for the next time.
#[inline]
fn first_cell(earlier: &mut [u32], mut cell: u32) -> u32 {
    loop {
        // Two hops nearly always get there, so the loop's end is easy to predict.
        let ahead = earlier[earlier[cell as usize] as usize];
        if earlier[ahead as usize] == ahead {
            return ahead;
        }
        earlier[cell as usize] = ahead;
        cell = ahead;
    }
}
