//! A small board as a few words, on which a whole layer of a search moves by shifts.
//!
//! The board is cut into bands of whole rows, and each band is a word with a bit for each cell.
//! Here are 4×3 cells in two words, and the shifts that give the cells one move *before* a layer:
//!
//! ```text
//! word 0    0 1 2      before a move right:  >> 1, but from the first column << cols - 1
//!           3 4 5      before a move down:   >> cols, but from the first row into the word above,
//! word 1    0 1 2                            << the bit at which its last row begins
//!           3 4 5      On a torus, the word above word 0 is word 1. Left and up are mirror images.
//! ```

use std::array::from_fn;

use crate::size::Size;

/// A set of cells.
pub(super) type Cells<const WORDS: usize> = [u64; WORDS];

/// Each mask and shift is given for every band, so that the bands can be the lanes of a vector.
#[derive(Clone, Debug)]
pub(super) struct Bands<const WORDS: usize> {
    /// Each band's first cell.
    pub(super) starts: [usize; WORDS],
    cols: [u64; WORDS],
    first_col: Cells<WORDS>,
    last_col: Cells<WORDS>,
    /// For right, down, left and up.
    seams: [Seam<WORDS>; 4],
}

/// Where a move crosses the edge of a band: the cells that it can end on, and how far that is from
/// where it began.
#[derive(Clone, Debug)]
struct Seam<const WORDS: usize> {
    cells: Cells<WORDS>,
    shift: [u64; WORDS],
}

/// What a search from a goal has found.
#[derive(Clone, Debug)]
pub(super) struct NextMoves<const WORDS: usize> {
    pub(super) unseen: Cells<WORDS>,
    /// The cells that get one step nearer by going right, down, left and up.
    pub(super) nearer: [Cells<WORDS>; 4],
}

impl<const WORDS: usize> Bands<WORDS> {
    pub(super) fn new(Size { rows, cols }: Size, wraps: bool) -> Option<Self> {
        // A word cannot be shifted by a row as long as itself.
        let fits = (1..64).contains(&cols) && rows.div_ceil(WORDS) * cols <= 64;
        // Each band needs a row. Closed ones can be made up, but not between edges that meet.
        let wraps_over = wraps && rows > 1;
        if !fits || (wraps_over && rows < WORDS) {
            return None;
        }
        let start = |band: usize| band * rows.max(WORDS) / WORDS * cols;
        let last_row = |band: usize| (start(band + 1) - start(band) - cols) as u64;
        let first_col = (0..64).step_by(cols).fold(0, |col, bit| col | 1 << bit);
        let last_col = first_col << (cols - 1);

        let sideways = |col| Seam {
            cells: [if wraps { col } else { 0 }; WORDS],
            shift: [cols as u64 - 1; WORDS],
        };
        // The shift leaves only one row in the band, so the others need no masking.
        let upright = |outer_band: usize, shift| Seam {
            cells: from_fn(|band| if wraps_over || band != outer_band { u64::MAX } else { 0 }),
            shift,
        };
        Some(Self {
            starts: from_fn(start),
            cols: [cols as u64; WORDS],
            first_col: [first_col; WORDS],
            last_col: [last_col; WORDS],
            seams: [
                sideways(first_col),
                upright(WORDS - 1, from_fn(last_row)),
                sideways(last_col),
                upright(0, from_fn(|band| last_row((band + WORDS - 1) % WORDS))),
            ],
        })
    }

    /// The set of one cell.
    #[inline(always)]
    pub(super) fn only(&self, cell: usize) -> Cells<WORDS> {
        let band = self.starts.iter().filter(|&&start| start <= cell).count() - 1;
        from_fn(|word| u64::from(word == band) << (cell - self.starts[band]))
    }

    /// Calls `visit` with each cell of a set.
    pub(super) fn for_each(&self, cells: Cells<WORDS>, mut visit: impl FnMut(usize)) {
        for (start, mut bits) in self.starts.into_iter().zip(cells) {
            while bits != 0 {
                visit(start + bits.trailing_zeros() as usize);
                bits &= bits - 1;
            }
        }
    }

    /// Breadth-first search from `goal` through the cells that are `open`.
    #[inline(always)]
    pub(super) fn search(&self, goal: usize, open: Cells<WORDS>, found: &mut NextMoves<WORDS>) {
        let mut layer = self.only(goal);
        found.unseen = from_fn(|band| open[band] & !layer[band]);
        found.nearer = [[0; WORDS]; 4];
        while layer.iter().fold(0, |all, band| all | band) != 0 {
            let last = layer;
            for (band, new) in layer.iter_mut().enumerate() {
                let [right, down, left, up] = self.before(last, band);
                for (nearer, cells) in found.nearer.iter_mut().zip([right, down, left, up]) {
                    nearer[band] |= cells & found.unseen[band];
                }
                *new = (right | down | left | up) & found.unseen[band];
                found.unseen[band] ^= *new;
            }
        }
    }

    /// The cells of `band` from which a move right, down, left and up ends in `layer`, and some bits
    /// that are no cells.
    #[inline(always)]
    fn before(&self, layer: Cells<WORDS>, band: usize) -> [u64; 4] {
        let [right, down, left, up] = &self.seams;
        let here = layer[band];
        let cols = self.cols[band];
        let (above, below) = (layer[(band + WORDS - 1) % WORDS], layer[(band + 1) % WORDS]);
        [
            (here & !self.first_col[band]) >> 1 | (here & right.cells[band]) << right.shift[band],
            here >> cols | (below & down.cells[band]) << down.shift[band],
            (here & !self.last_col[band]) << 1 | (here & left.cells[band]) >> left.shift[band],
            here << cols | (above & up.cells[band]) >> up.shift[band],
        ]
    }
}
