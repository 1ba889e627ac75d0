//! All that changes in a game.

use gridwalk::{Grid, Pos};

use crate::{Board, Turret};

/// One game: an iterator over its turns. It ends after K turns, or as soon as one turret is left.
#[derive(Clone, Debug)]
pub struct Game {
    /// A turret at 0 or below is broken.
    pub(super) power: Grid<i32>,
    pub(super) last_attack: Grid<u32>,
    /// Who attacked or was hit in the last turn.
    pub(super) involved: Grid<bool>,
    pub(crate) turn: u32,
    pub(super) last_turn: u32,
}

impl Game {
    /// A game that has not begun.
    pub fn new(board: &Board) -> Self {
        let powers = board.powers();
        Self {
            power: powers.map(|&power| power as i32),
            last_attack: powers.map(|_| 0),
            involved: powers.map(|_| false),
            turn: 0,
            last_turn: board.turns(),
        }
    }

    /// The powers as they are now, with 0 for broken.
    pub fn powers(&self) -> Grid<u32> {
        self.power.map(|&power| power.max(0) as u32)
    }

    pub(super) fn living(&self) -> impl Iterator<Item = Pos> + '_ {
        self.power.find_all(|&power| power > 0)
    }

    pub(super) fn turret(&self, pos: Pos) -> Turret {
        Turret { pos, power: self.power[pos].max(0) as u32, last_attack: self.last_attack[pos] }
    }
}
