//! The board that a breadth-first search runs on.
//!
//! Cells are numbered row by row inside a margin as wide as the longest move. A move is then one
//! addition, with no test for the edge: on a bounded board the margin is wall, and on a torus a
//! table folds it onto the far side.

use crate::size::Size;
use crate::{Dir, Edges, Pos};

#[derive(Clone, Debug)]
pub(super) struct Layout {
    pub(super) size: Size,
    /// How many nodes there are, margin included.
    pub(super) nodes: usize,
    stride: u32,
    /// Just under 2⁶⁴ / `stride`.
    reciprocal: u64,
    /// The node of the top left cell.
    origin: u32,
    /// Each move, and what it adds to a node's number, modulo 2³².
    pub(super) moves: Vec<(Dir, u32)>,
    /// On a torus, the node on the board that each node stands for. Empty otherwise.
    fold: Vec<u32>,
}

impl Layout {
    pub(super) fn new(size: Size, moves: &[Dir], edges: Edges) -> Self {
        let (rows, cols) = (size.rows as i32, size.cols as i32);
        let wraps = edges == Edges::Wrapping && rows > 0 && cols > 0;
        // A move longer than the board is the same as a shorter one, or as impossible.
        let shorten = |step: i32, side: i32| match step.clamp(-side, side) {
            clamped if wraps && clamped != step => step % side,
            clamped => clamped,
        };
        let short = |dir: &Dir| Dir::new(shorten(dir.row, rows), shorten(dir.col, cols));
        let mut moves: Vec<_> = moves.iter().map(|dir| (short(dir), 0)).collect();
        let (above, beside) = moves.iter().fold((0, 0), |(above, beside), (dir, _)| {
            (dir.row.abs().max(above), dir.col.abs().max(beside))
        });
        let (above, beside) = (above as usize, beside as usize);

        let stride = size.cols + 2 * beside;
        let nodes = stride.saturating_mul(size.rows + 2 * above);
        assert!(nodes < u32::MAX as usize, "a {rows}x{cols} board is too large to search");
        let origin = (above * stride + beside) as u32;
        let stride = stride as u32;
        let fold = if wraps { fold(size, above, beside) } else { Vec::new() };

        for (dir, offset) in &mut moves {
            *offset = (dir.row as u32).wrapping_mul(stride).wrapping_add(dir.col as u32);
        }
        let reciprocal = u64::MAX / u64::from(stride.max(1));
        Self { size, nodes, stride, reciprocal, origin, moves, fold }
    }

    #[inline]
    pub(super) fn wraps(&self) -> bool {
        !self.fold.is_empty()
    }

    /// The node of `pos`, if that is on the board or wraps onto it.
    #[inline]
    pub(super) fn node(&self, pos: Pos) -> Option<usize> {
        let pos = if self.wraps() { self.size.wrap(pos) } else { pos };
        self.size.contains(pos).then(|| self.node_on_board(pos))
    }

    #[inline]
    pub(super) fn node_on_board(&self, pos: Pos) -> usize {
        self.origin as usize + pos.row as usize * self.stride as usize + pos.col as usize
    }

    #[inline]
    pub(super) fn pos(&self, node: u32) -> Pos {
        let place = node - self.origin;
        // `place / stride`, but quicker: the product lies strictly between that and
        // `(place + 1) / stride`, with 64 bits after the point.
        let row = ((u128::from(place + 1) * u128::from(self.reciprocal)) >> 64) as u32;
        Pos::new(row as i32, (place - row * self.stride) as i32)
    }

    /// Where a move by `offset` from the node `from` ends.
    #[inline]
    pub(super) fn step(&self, from: u32, offset: u32) -> u32 {
        let to = from.wrapping_add(offset);
        self.fold.get(to as usize).copied().unwrap_or(to)
    }
}

/// The table for a torus whose margin is `above` rows high and `beside` columns wide.
fn fold(size: Size, above: usize, beside: usize) -> Vec<u32> {
    let stride = size.cols + 2 * beside;
    let mut fold: Vec<u32> = (0..(stride * (size.rows + 2 * above)) as u32).collect();
    for row in fold.chunks_exact_mut(stride) {
        for col in 0..beside {
            row[col] += size.cols as u32;
            row[beside + size.cols + col] -= size.cols as u32;
        }
    }
    let (margin, board) = (above * stride, size.rows * stride);
    fold.copy_within(board..board + margin, 0);
    fold.copy_within(margin..2 * margin, margin + board);
    fold
}
