//! The record of one turn of the plain game.

use gridwalk::{Grid, Pos};

/// An archer's choice of target.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Shot {
    /// The enemy aimed at.
    pub target: Pos,
    /// How far away it is.
    pub distance: u32,
    /// The enemies just as near that were passed over because they are further right.
    pub tied: Vec<Pos>,
}

/// What happened in one turn. Positions are those at the time of shooting.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// Counts from 1.
    pub number: u32,
    /// The enemies that the archers saw.
    pub before: Grid<bool>,
    /// Each archer's shot, in the order of the placement; `None` if nobody was in range.
    pub shots: [Option<Shot>; 3],
    /// The enemies killed, each listed once.
    pub killed: Vec<Pos>,
    /// The enemies that then walked off the board.
    pub escaped: Vec<Pos>,
    /// The enemies after they have moved down.
    pub board: Grid<bool>,
    /// The kills of the game so far.
    pub total: u32,
}
