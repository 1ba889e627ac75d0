//! The cells around a cell, in a form that the compiler unrolls.

use std::ops::Range;
use std::slice;

use crate::size::Size;
use crate::{Dir, Pos};

/// With more moves than this, unrolling a `for` loop makes it slower.
const MOST_UNROLLED: usize = 4;

/// A `filter` would do, but a `for` loop over one has no count of rounds that the compiler can see.
pub(crate) struct Neighbors<'a> {
    pos: Pos,
    moves: slice::Iter<'a, Dir>,
    /// They never run out before the moves.
    rounds: Range<usize>,
    size: Size,
    cells: usize,
}

impl<'a> Neighbors<'a> {
    #[inline(always)]
    pub(crate) fn new(pos: Pos, moves: &'a [Dir], size: Size, cells: usize) -> Self {
        let rounds = if moves.len() <= MOST_UNROLLED { 0..moves.len() } else { 0..usize::MAX };
        Self { pos, moves: moves.iter(), rounds, size, cells }
    }
}

impl Iterator for Neighbors<'_> {
    type Item = Pos;

    #[inline(always)]
    fn next(&mut self) -> Option<Pos> {
        self.rounds.next()?;
        loop {
            let to = self.pos + *self.moves.next()?;
            if self.size.index(to, self.cells).is_some() {
                return Some(to);
            }
            seldom();
        }
    }

    #[inline(always)]
    fn fold<B, F: FnMut(B, Pos) -> B>(self, start: B, f: F) -> B {
        let ends = self.moves.map(|&dir| self.pos + dir);
        ends.filter(|&to| self.size.index(to, self.cells).is_some()).fold(start, f)
    }
}

/// Tells the compiler that the code that calls it is seldom run.
#[cold]
fn seldom() {}
