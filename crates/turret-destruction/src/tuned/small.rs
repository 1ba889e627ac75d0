//! Lasers on boards of up to 128 cells, which fit in one `u128`.
//!
//! The first shortest path begins with the first move, in move order, that gets one step nearer to
//! the target, and goes on in the same way from there. So a single BFS *from the target* gives the
//! next hop of every cell, and with it the path of every attacker. That BFS moves a whole layer at
//! a time by shifts, and its table lasts until a turret breaks, which few turns do.
//!
//! Turrets never come back, so a cell that a target's BFS once failed to reach stays out of reach,
//! and most bombs need no search at all.

use gridwalk::Grid;

use super::Map;

pub(super) const CELLS: usize = 128;

/// A set of cells.
type Cells = u128;

pub(super) struct SmallMap {
    len: usize,
    cols: usize,
    first_col: Cells,
    alive: Cells,
    /// For each of right, down, left and up, the neighbour of each cell.
    neighbors: [[u8; CELLS]; 4],
    /// For each target, the next hop of each cell, and the cells that reached it when last seen.
    hops: Vec<[u8; CELLS]>,
    reach: [Cells; CELLS],
    /// The targets whose hops are up to date.
    fresh: [bool; CELLS],
}

impl Map for SmallMap {
    fn new(powers: &Grid<u32>) -> Self {
        let (len, cols) = (powers.cells().len(), powers.cols());
        let mut neighbors = [[0; CELLS]; 4];
        let (mut alive, mut first_col) = (0, 0);
        for (cell, (pos, &power)) in powers.iter().enumerate() {
            alive |= Cells::from(power > 0) << cell;
            first_col |= Cells::from(pos.col == 0) << cell;
            for (neighbors, dir) in neighbors.iter_mut().zip(gridwalk::Dir::FOUR) {
                let next = powers.wrap(pos + dir);
                neighbors[cell] = (next.row as usize * cols + next.col as usize) as u8;
            }
        }
        let (hops, reach) = (vec![[0; CELLS]; len], [alive; CELLS]);
        Self { len, cols, first_col, alive, neighbors, hops, reach, fresh: [false; CELLS] }
    }

    #[inline(always)]
    fn laser(&mut self, attacker: usize, target: usize, mut hit: impl FnMut(usize)) -> bool {
        let joined =
            |map: &Self| map.reach[target] >> attacker & map.reach[attacker] >> target & 1 == 1;
        if !joined(self) {
            return false;
        }
        if !self.fresh[target] {
            self.search(target);
            if !joined(self) {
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
        self.alive &= !(1 << cell);
        self.fresh = [false; CELLS];
    }
}

impl SmallMap {
    #[inline(always)]
    fn search(&mut self, target: usize) {
        // A side is at least 3, so these are below 64; saying so makes the shifts cheap.
        let (row, across) = (self.cols % 64, (self.cols - 1) % 64);
        let (first_col, last_col) = (self.first_col, self.first_col << across);
        let last_row = self.len - self.cols;

        let mut layer: Cells = 1 << target;
        let mut unseen = self.alive & !layer;
        // The cells that get nearer by going right, down and left. The rest go up.
        let mut nearer = [0; 3];
        while layer != 0 {
            let right = (layer & !first_col) >> 1 | (layer & first_col) << across;
            let down = layer >> row | layer << last_row;
            let left = (layer & !last_col) << 1 | (layer & last_col) >> across;
            let up = layer << row | layer >> last_row;
            nearer =
                [nearer[0] | right & unseen, nearer[1] | down & unseen, nearer[2] | left & unseen];
            layer = (right | down | left | up) & unseen;
            unseen ^= layer;
        }
        self.reach[target] = self.alive ^ unseen;
        self.fresh[target] = true;

        let mut hops = self.neighbors[3];
        for (cells, neighbors) in nearer.iter().zip(&self.neighbors).rev() {
            let masks = cells.to_le_bytes().map(|byte| SPREAD[usize::from(byte)]);
            for ((hop, next), mask) in hops.iter_mut().zip(neighbors).zip(masks.as_flattened()) {
                *hop = *hop & !mask | next & mask;
            }
        }
        self.hops[target] = hops;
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
