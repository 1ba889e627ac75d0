//! Lasers on boards that fit in a few words, one bit to a cell.
//!
//! The first shortest path begins with the first move, in move order, that gets one step nearer to
//! the target, and goes on in the same way from there. So a single BFS *from the target* gives the
//! next hop of every cell, and with it the path of every attacker. That BFS moves a whole layer at
//! a time by shifts, and its table lasts until a turret breaks, which few turns do.
//!
//! Turrets never come back, so islands only split: two turrets once seen on different islands need
//! no search again, and most bombs are known at once.

use std::array::from_fn;

use gridwalk::Grid;

use super::{Around, Map};

/// A byte for each cell. Any byte is a valid index, which spares the walk its bounds checks.
type Table = [u8; 256];

/// The board is cut into `BANDS` bands of whole rows, and each band is a word.
pub(super) struct SmallMap<const BANDS: usize> {
    cols: usize,
    /// Each band's first cell, and the bit at which its last row begins.
    starts: [usize; BANDS],
    last_rows: [usize; BANDS],
    first_col: u64,
    /// The band and the bit of each cell.
    places: Vec<(usize, u64)>,
    alive: [u64; BANDS],
    /// Where each cell gets to by going right, down, left, up and nowhere.
    neighbors: [Table; 5],
    /// For each target, the next hop of each cell, and whether that is up to date. A cell that is
    /// cut off from the target goes nowhere.
    hops: Vec<Table>,
    fresh: [bool; 256],
}

impl<const BANDS: usize> SmallMap<BANDS> {
    pub(super) fn fits(powers: &Grid<u32>) -> bool {
        // A word cannot be shifted by a row as long as itself.
        let (rows, cols) = (powers.rows(), powers.cols());
        rows >= BANDS && cols < 64 && rows.div_ceil(BANDS) * cols <= 64
    }

    #[inline(always)]
    fn cut_off(&self, cell: usize, target: usize) -> bool {
        self.hops[target][cell % 256] == cell as u8
    }

    #[inline(always)]
    fn search(&mut self, target: usize) {
        let (cols, first_col) = (self.cols, self.first_col);
        let last_col = first_col << (cols - 1);
        let (band, bit) = self.places[target];
        let mut layer: [u64; BANDS] = from_fn(|i| if i == band { bit } else { 0 });
        let mut unseen: [u64; BANDS] = from_fn(|i| self.alive[i] & !layer[i]);
        // The cells that get nearer by going right, down and left. The rest go up.
        let mut nearer = [[0; BANDS]; 3];
        while layer.iter().fold(0, |all, band| all | band) != 0 {
            layer = from_fn(|i| {
                let (here, above, below) = (layer[i], (i + BANDS - 1) % BANDS, (i + 1) % BANDS);
                let right = (here & !first_col) >> 1 | (here & first_col) << (cols - 1);
                let down = here >> cols | layer[below] << self.last_rows[i];
                let left = (here & !last_col) << 1 | (here & last_col) >> (cols - 1);
                let up = here << cols | layer[above] >> self.last_rows[above];
                nearer[0][i] |= right & unseen[i];
                nearer[1][i] |= down & unseen[i];
                nearer[2][i] |= left & unseen[i];
                let new = (right | down | left | up) & unseen[i];
                unseen[i] ^= new;
                new
            });
        }
        self.fresh[target] = true;

        // A band writes 64 hops, and the next band overwrites those past its end.
        for (band, start) in self.starts.into_iter().enumerate() {
            let mut hops: [u8; 64] = from_fn(|i| self.neighbors[3][start..start + 64][i]);
            for (cells, dir) in [(nearer[2], 2), (nearer[1], 1), (nearer[0], 0), (unseen, 4)] {
                let masks = cells[band].to_le_bytes().map(|byte| SPREAD[usize::from(byte)]);
                let moves = self.neighbors[dir][start..start + 64].iter().zip(masks.as_flattened());
                for (hop, (next, mask)) in hops.iter_mut().zip(moves) {
                    *hop = *hop & !mask | next & mask;
                }
            }
            self.hops[target][start..start + 64].copy_from_slice(&hops);
        }
    }
}

impl<const BANDS: usize> Map for SmallMap<BANDS> {
    fn new(powers: &Grid<u32>, around: &[Around]) -> Self {
        let (len, cols) = (powers.cells().len(), powers.cols());
        let start = |band: usize| band * powers.rows() / BANDS * cols;
        let (mut places, mut alive) = (Vec::with_capacity(len), [0; BANDS]);
        for (band, alive) in alive.iter_mut().enumerate() {
            for (bit, &power) in powers.cells()[start(band)..start(band + 1)].iter().enumerate() {
                places.push((band, 1 << bit));
                *alive |= u64::from(power > 0) << bit;
            }
        }
        let mut neighbors = [from_fn(|cell| cell as u8); 5];
        for (cell, around) in around.iter().enumerate() {
            (0..4).for_each(|dir| neighbors[dir][cell] = around[2 * dir] as u8);
        }
        Self {
            cols,
            starts: from_fn(start),
            last_rows: from_fn(|band| start(band + 1) - start(band) - cols),
            first_col: (0..64).step_by(cols).fold(0, |col, bit| col | 1 << bit),
            places,
            alive,
            neighbors,
            hops: vec![neighbors[0]; len],
            fresh: [false; 256],
        }
    }

    #[inline(always)]
    fn laser(&mut self, attacker: usize, target: usize, mut hit: impl FnMut(usize)) -> bool {
        if self.cut_off(attacker, target) | self.cut_off(target, attacker) {
            return false;
        }
        if !self.fresh[target] {
            self.search(target);
            if self.cut_off(attacker, target) {
                return false;
            }
        }
        let hops = &self.hops[target];
        let mut cell = usize::from(hops[attacker]);
        while cell != target {
            hit(cell);
            cell = usize::from(hops[cell]);
        }
        true
    }

    #[inline(always)]
    fn remove(&mut self, cell: usize) {
        let (band, bit) = self.places[cell];
        self.alive[band] &= !bit;
        self.fresh = [false; 256];
    }
}

/// Each bit of a byte as a whole byte.
static SPREAD: [[u8; 8]; 256] = {
    let (mut table, mut i) = ([[0; 8]; 256], 0);
    while i < 256 * 8 {
        table[i / 8][i % 8] = ((i / 8) >> (i % 8) & 1) as u8 * u8::MAX;
        i += 1;
    }
    table
};
