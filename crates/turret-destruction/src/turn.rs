//! The record of one turn of the plain game.

use gridwalk::{Grid, Pos};

/// What happened in one turn.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// Counts from 1.
    pub number: u32,
    /// The weakest turret, before its boost.
    pub attacker: Choice,
    /// The strongest of the others.
    pub target: Choice,
    /// The attacker's power after its boost.
    pub power: u32,
    /// How it attacked.
    pub weapon: Weapon,
    /// Who was hit: the target first.
    pub hits: Vec<Hit>,
    /// The turrets that gained 1, in reading order.
    pub repaired: Vec<Pos>,
    /// The powers after repair, with 0 for broken.
    pub board: Grid<u32>,
}

/// A turret at the start of a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turret {
    /// Where it stands.
    pub pos: Pos,
    /// Its power; 0 if it is broken.
    pub power: u32,
    /// The turn of its latest attack; 0 if there was none.
    pub last_attack: u32,
}

/// The turret picked to attack or be attacked, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Choice {
    /// The one picked.
    pub turret: Turret,
    /// The next in line, and the first criterion on which the two differ. `None` if there was
    /// nobody else.
    pub runner_up: Option<(Turret, Criterion)>,
}

/// The criteria by which one turret is weaker than another, in the order in which they apply.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Criterion {
    /// Lower power.
    Power,
    /// A more recent attack.
    Recency,
    /// A larger row + column.
    Diagonal,
    /// A larger column.
    Column,
}

/// How the attack reached the target.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Weapon {
    /// Along this path, from the attacker to the target, both included.
    Laser(Vec<Pos>),
    /// With a splash on these neighbours of the target, broken ones included.
    Bomb(Vec<Pos>),
}

/// Damage to one living turret.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hit {
    /// Where it stands.
    pub pos: Pos,
    /// Its power before the hit.
    pub power: u32,
    /// What it was dealt. If that is its power or more, it broke.
    pub damage: u32,
}
