//! The first shortest path on a board with no closed cell: straight along one axis, and then along
//! the other. Each leg goes the shorter way round, and the move that comes first in the order wins
//! both a tie and the first leg.

use std::hint::select_unpredictable;

use crate::size::Size;
use crate::{Dir, Edges};

/// Some steps with one move, which is known by its place in the order.
#[derive(Clone, Copy)]
pub(super) struct Leg {
    pub(super) steps: u32,
    pub(super) choice: usize,
}

#[derive(Clone, Debug)]
pub(super) struct ManhattanPaths {
    cols: u32,
    /// For a row and a column, the steps once round. A bounded board is a corner of a torus of twice
    /// its size, on which no shortest path wraps.
    rings: [u32; 2],
    /// The places of right, down, left and up in the order.
    choices: [usize; 4],
}

impl ManhattanPaths {
    pub(super) fn new(Size { rows, cols }: Size, order: [Dir; 4], edges: Edges) -> Self {
        let ring = |side| side as u32 * if edges == Edges::Wrapping { 1 } else { 2 };
        let choices = Dir::FOUR.map(|dir| super::place(order, dir));
        Self { cols: cols as u32, rings: [cols, rows].map(ring), choices }
    }

    #[inline(always)]
    pub(super) fn legs(&self, from: u8, to: u8) -> [Leg; 2] {
        let (from, to) = (u32::from(from), u32::from(to));
        let cols = self.cols;
        let (a, b) = (self.leg(0, from % cols, to % cols), self.leg(1, from / cols, to / cols));
        select_unpredictable(a.choice < b.choice, [a, b], [b, a])
    }

    #[inline(always)]
    fn leg(&self, axis: usize, from: u32, to: u32) -> Leg {
        let ring = self.rings[axis];
        let ahead = select_unpredictable(to < from, to + ring, to) - from;
        let on = Leg { steps: ahead, choice: self.choices[axis] };
        let back = Leg { steps: ring - ahead, choice: self.choices[axis + 2] };
        let rank = |leg: Leg| leg.steps as usize * 4 + leg.choice;
        select_unpredictable(rank(on) < rank(back), on, back)
    }
}
