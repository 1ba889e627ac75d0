//! The plain game: the rules, as they are stated.

use std::cmp::Reverse;

use gridwalk::{Bfs, Dir, Edges, Grid, Pos};

use crate::board::strongest;
use crate::{Board, Choice, Criterion, Hit, Turn, Turret, Weapon};

/// One game: an iterator over its turns. It ends after K turns, or as soon as one turret is left.
#[derive(Clone, Debug)]
pub struct Game {
    pub(crate) turrets: Grid<Turret>,
    pub(crate) boost: u32,
    pub(crate) turn: u32,
    pub(crate) last_turn: u32,
    /// Open where a turret lives.
    pub(crate) bfs: Bfs,
}

impl Turret {
    /// The weaker of two turrets has the lower key.
    pub(crate) fn strength(&self) -> impl Ord + use<> {
        let Pos { row, col } = self.pos;
        (self.power, Reverse((self.last_attack, row + col, col)))
    }

    /// The first part of [`strength`](Self::strength) in which two turrets differ.
    pub(crate) fn criterion(&self, other: &Self) -> Criterion {
        if self.power != other.power {
            Criterion::Power
        } else if self.last_attack != other.last_attack {
            Criterion::Recency
        } else if self.pos.row + self.pos.col != other.pos.row + other.pos.col {
            Criterion::Diagonal
        } else {
            Criterion::Column
        }
    }
}

/// The one of `candidates` with the lowest key.
pub(crate) fn choose<K: Ord>(
    candidates: impl Iterator<Item = Turret> + Clone,
    key: impl Fn(&Turret) -> K,
) -> Option<Choice> {
    let turret = candidates.clone().min_by_key(&key)?;
    let next = candidates.filter(|other| other.pos != turret.pos).min_by_key(&key);
    Some(Choice { turret, runner_up: next.map(|next| (next, turret.criterion(&next))) })
}

impl Game {
    /// A game that has not begun.
    pub fn new(board: &Board) -> Self {
        let powers = board.powers();
        let turret = |pos| Turret { pos, power: powers[pos], last_attack: 0 };
        Self {
            turrets: Grid::from_fn(powers.rows(), powers.cols(), turret),
            boost: board.boost(),
            turn: 0,
            last_turn: board.turns(),
            // Dir::FOUR is the laser's order: right, down, left, up.
            bfs: Bfs::with_moves(powers, &Dir::FOUR, Edges::Wrapping, |&power| power > 0),
        }
    }

    /// The powers as they are now, with 0 for broken.
    pub fn powers(&self) -> Grid<u32> {
        self.turrets.map(|turret| turret.power)
    }

    pub(crate) fn living(&self) -> impl Iterator<Item = Turret> + Clone + '_ {
        self.turrets.cells().iter().copied().filter(|turret| turret.power > 0)
    }

    /// The weakest attacks the strongest of the others. `None` if the game is over.
    pub(crate) fn duel(&self) -> Option<(Choice, Choice)> {
        let attacker =
            choose(self.living(), Turret::strength).filter(|_| self.turn < self.last_turn)?;
        let others = self.living().filter(|turret| turret.pos != attacker.turret.pos);
        Some((attacker, choose(others, |turret| Reverse(turret.strength()))?))
    }

    /// A laser if living turrets join the two, and otherwise a bomb.
    pub(crate) fn weapon(&mut self, attacker: Pos, target: Pos) -> Weapon {
        match self.bfs.start([attacker]).first_shortest_path(target) {
            Some(path) => Weapon::Laser(path.to_vec()),
            None => self.bomb(attacker, target),
        }
    }

    /// The splash covers the target's eight neighbours, but never the attacker.
    pub(crate) fn bomb(&self, attacker: Pos, target: Pos) -> Weapon {
        let around = Dir::EIGHT.iter().map(|&dir| self.turrets.wrap(target + dir));
        Weapon::Bomb(around.filter(|&pos| pos != attacker).collect())
    }

    /// The boost, the damage and the repair.
    pub(crate) fn attack(&mut self, attacker: Choice, target: Choice, weapon: Weapon) -> Turn {
        self.turn += 1;
        let (from, power) = (attacker.turret.pos, attacker.turret.power + self.boost);
        self.turrets[from] = Turret { pos: from, power, last_attack: self.turn };

        let bystanders = match &weapon {
            Weapon::Laser(path) => &path[1..path.len() - 1],
            Weapon::Bomb(splash) => &splash[..],
        };
        let blows = std::iter::once((target.turret.pos, power));
        let blows = blows.chain(bystanders.iter().map(|&pos| (pos, power / 2)));
        let hits: Vec<_> = blows.filter_map(|(pos, damage)| self.hit(pos, damage)).collect();

        let mut involved = self.turrets.map(|turret| turret.pos == from);
        hits.iter().for_each(|hit| involved[hit.pos] = true);
        let repaired: Vec<_> = self.living().map(|t| t.pos).filter(|&pos| !involved[pos]).collect();
        repaired.iter().for_each(|&pos| self.turrets[pos].power += 1);

        Turn {
            number: self.turn,
            attacker,
            target,
            power,
            weapon,
            hits,
            repaired,
            board: self.powers(),
        }
    }

    /// Damages a turret, unless it is broken already. At 0 it is broken for good.
    pub(crate) fn hit(&mut self, pos: Pos, damage: u32) -> Option<Hit> {
        let power = Some(self.turrets[pos].power).filter(|&power| power > 0)?;
        self.turrets[pos].power = power.saturating_sub(damage);
        self.bfs.set_open(pos, power > damage);
        Some(Hit { pos, power, damage })
    }
}

impl Iterator for Game {
    type Item = Turn;

    fn next(&mut self) -> Option<Turn> {
        let (attacker, target) = self.duel()?;
        let weapon = self.weapon(attacker.turret.pos, target.turret.pos);
        Some(self.attack(attacker, target, weapon))
    }
}

/// The highest power left, found by playing the plain [`Game`].
/// It is the reference for [`solve`](crate::solve), and far slower.
pub fn solve_plain(board: &Board) -> u32 {
    let mut game = Game::new(board);
    game.by_ref().for_each(drop);
    strongest(&game.powers())
}
