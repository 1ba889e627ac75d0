//! Each archer's enemies, in the order in which it prefers them.
//!
//! All enemies move down together, so which of two is nearer to an archer never changes, and nor
//! does which is further left. One sorted list therefore serves a column on every turn of every
//! game, and the enemies in range are always a prefix of it.

use std::ops::Range;

use crate::Board;
use crate::board::{COLS, ROWS};

const MAX_DISTANCE: usize = (*ROWS.end() + *COLS.end()) as usize;

/// An enemy as seen from one column. Turns count from 0.
#[derive(Clone, Copy, Default)]
pub(super) struct Sighting {
    pub(super) enemy: u16,
    /// The turn on which it comes into range.
    pub(super) arrives: u8,
    /// The last turn on which it is on the board.
    pub(super) leaves: u8,
}

/// The enemies, numbered column by column from the left.
pub(super) struct Field {
    pub(super) rows: usize,
    pub(super) cols: usize,
    /// How many columns to either side an archer reaches: D - 1.
    pub(super) reach: usize,
    /// Each enemy's column and its height above the bottom row.
    places: Vec<(u8, u8)>,
    /// The number of the first enemy in each column, then the count of all.
    starts: Vec<u32>,
}

impl Field {
    pub(super) fn new(board: &Board) -> Self {
        let (rows, cols) = (board.enemies().rows(), board.enemies().cols());
        let mut places = vec![(0, 0); rows * cols];
        let mut starts = vec![0; cols + 1];
        let mut count = 0;
        for col in 0..cols {
            for (height, row) in (0..rows).rev().enumerate() {
                places[count] = (col as u8, height as u8);
                count += usize::from(board.enemies().cells()[row * cols + col]);
            }
            starts[col + 1] = count as u32;
        }
        places.truncate(count);
        Self { rows, cols, reach: (board.range() as usize - 1).min(rows + cols), places, starts }
    }

    pub(super) fn enemies(&self) -> u32 {
        self.places.len() as u32
    }

    /// The places of the enemies in one column, the lowest first.
    pub(super) fn column(&self, col: usize) -> &[(u8, u8)] {
        &self.places[self.starts[col] as usize..self.starts[col + 1] as usize]
    }

    pub(super) fn cols_in_reach(&self, col: usize) -> Range<usize> {
        col.saturating_sub(self.reach)..self.cols.min(col + self.reach + 1)
    }

    /// The enemies that come into range of an archer at `col`.
    pub(super) fn in_reach(&self, col: usize) -> Range<u32> {
        let cols = self.cols_in_reach(col);
        self.starts[cols.start]..self.starts[cols.end]
    }

    /// Whether no enemy comes into range of both an archer at `left` and one at `right`.
    pub(super) fn apart(&self, left: usize, right: usize) -> bool {
        self.in_reach(left).end <= self.in_reach(right).start
    }

    /// Appends the list of an archer at `col`, closed by an enemy that never arrives, and returns
    /// its start. It is a counting sort by distance, which keeps equals in order from left to right.
    pub(super) fn list(&self, col: usize, lists: &mut Vec<Sighting>) -> usize {
        let enemies = self.in_reach(col);
        let places = &self.places[enemies.start as usize..enemies.end as usize];
        let distance = |&(at, height): &(u8, u8)| usize::from(height) + col.abs_diff(at.into());

        let slots = &mut [0_u16; MAX_DISTANCE][..self.rows + self.reach.min(self.cols)];
        places.iter().for_each(|place| slots[distance(place)] += 1);
        slots.iter_mut().fold(0, |first, slot| first + std::mem::replace(slot, first));

        let start = lists.len();
        lists
            .resize(start + places.len() + 1, Sighting { arrives: u8::MAX, ..Sighting::default() });
        let list = &mut lists[start..];
        for (enemy, place) in enemies.zip(places) {
            let slot = &mut slots[distance(place)];
            let arrives = distance(place).saturating_sub(self.reach) as u8;
            list[usize::from(*slot)] = Sighting { enemy: enemy as u16, arrives, leaves: place.1 };
            *slot += 1;
        }
        start
    }
}
