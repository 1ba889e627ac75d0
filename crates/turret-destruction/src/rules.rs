//! Turrets stand on a board whose opposite edges are joined. Each turn the weakest attacks the
//! strongest: by laser if living turrets join the two, and otherwise with a bomb. The answer is the
//! highest power that is left after K turns.
//!
//! The game is simulated turn by turn, and a breadth-first search finds the laser's path. Each call
//! of `cx`, [`situations`] or [`mistakes`] is for `check`. It leaves the right value as it is,
//! unless a mistake is switched on.

use gridwalk::{Bfs, Dir, Edges, Grid, Pos};
use puzzle_rules::{Context, Field, Input, Refusal, Rules};

use crate::choices::{self, ATTACKER, PATH, TARGET, WEAPON};
use crate::mistakes::{self, BOOST, BROKEN, REPAIR};
use crate::{Board, situations};

pub(crate) const ROWS: Field = Field::new("N", "rows", 4..=10).or_beyond(3..=100);
pub(crate) const COLS: Field = Field::new("M", "columns", 4..=10).or_beyond(3..=100);
pub(crate) const TURNS: Field = Field::new("K", "turns", 1..=1000).or_beyond(0..=100_000);
pub(crate) const POWER: Field =
    Field::new("A", "a turret's power, or 0 if it is broken", 0..=5000).or_beyond(0..=1_000_000);

pub(crate) const LASER_MOVES: [Dir; 4] = [Dir::RIGHT, Dir::DOWN, Dir::LEFT, Dir::UP];

/// The turrets, after so many turns.
#[derive(Clone, Debug)]
pub struct State {
    pub(crate) power: Grid<i32>,
    /// All count as having attacked in turn 0.
    pub(crate) last_attack: Grid<i32>,
    pub(crate) turn: i32,
}

#[derive(Clone, Copy, Debug)]
pub struct Turret {
    pub pos: Pos,
    pub power: i32,
    pub last_attack: i32,
}

#[derive(Clone, Debug)]
pub struct Attack {
    pub attacker: Pos,
    pub target: Pos,
    /// The attacker's, after its boost.
    pub power: i32,
    pub weapon: Weapon,
}

#[derive(Clone, Debug)]
pub enum Weapon {
    /// Along this path, which has the attacker and the target at its ends.
    Laser(Vec<Pos>),
    /// With a splash on these cells.
    Bomb(Vec<Pos>),
}

/// What happened in one turn.
#[derive(Clone, Debug)]
pub struct Turn {
    /// The turrets as it began.
    pub living: Vec<Turret>,
    pub attack: Attack,
    /// Each turret that was hit, with its damage. The target is first.
    pub hits: Vec<(Pos, i32)>,
    pub repaired: Vec<Pos>,
}

impl Rules for Board {
    type State = State;
    type Turn = Turn;

    fn read(input: &mut Input) -> Result<Self, Refusal> {
        let sides = [input.count(&ROWS)?, input.count(&COLS)?];
        let turns = input.turns(&TURNS)?.get() as u32;
        let powers = input.grid(&POWER, sides)?.map(|&power| power as u32);
        let left = powers.find_all(|&power| power > 0).count();
        input.require(
            left > 0,
            "no-turret: every power is 0; expected at least one living turret",
        )?;
        input.promise(
            left > 1,
            "one-turret: found one living turret; the judge's cases have at least two",
        )?;
        Ok(Self { powers, turns })
    }

    fn start(&self, cx: &Context) -> impl IntoIterator<Item = State> {
        cx.aside(|| situations::note_case(self, cx));
        let power = self.powers.map(|&power| power as i32);
        [State { last_attack: power.map(|_| 0), power, turn: 0 }]
    }

    /// The game lasts K turns, and stops as soon as one turret is left.
    fn turn(&self, state: &mut State, cx: &Context) -> Option<Turn> {
        if state.turn == mistakes::last_turn(self.turns as i32, cx) {
            return None;
        }
        let living = state.living(cx);
        if living.len() == 1 && !mistakes::plays_on(self, state, cx) {
            return None;
        }
        state.turn += 1;

        let attacker = state.choose_attacker(&living, cx)?;
        let power = state.boost(attacker, cx);
        let target = state.choose_target(attacker, &living, cx)?;
        let weapon = match state.laser_path(attacker, target, cx) {
            Some(path) => Weapon::Laser(path),
            None => Weapon::Bomb(state.splash(attacker, target, cx)),
        };
        let attack = Attack { attacker, target, power, weapon };
        let hits = state.damage(&attack, cx);
        let uninvolved = state.uninvolved(&living, attacker, &hits);
        let repaired = mistakes::repaired(uninvolved, self, state, &attack, &hits, cx);
        state.repair(&repaired, cx);
        Some(Turn { living, attack, hits, repaired })
    }

    /// The highest power left.
    fn answer(&self, state: &State, cx: &Context) -> String {
        let highest = state.power.cells().iter().copied().fold(0, i32::max);
        cx.revise(highest, |right| mistakes::answer(right, state, cx)).to_string()
    }
}

/// A turret at 0 or below is broken for good.
fn is_alive(power: i32) -> bool {
    power > 0
}

impl Turret {
    /// The weaker turret has the lower power; then the more recent attack; then the larger
    /// row + column; then the larger column.
    pub(crate) fn strength(&self) -> [i32; 4] {
        let Pos { row, col } = self.pos;
        [self.power, -self.last_attack, -(row + col), -col]
    }
}

impl State {
    pub(crate) fn living(&self, cx: &Context) -> Vec<Turret> {
        let is_alive = mistakes::is_alive(is_alive, cx);
        let mut living = Vec::with_capacity(self.power.cells().len());
        for ((pos, &power), &last_attack) in self.power.iter().zip(self.last_attack.cells()) {
            if is_alive(power) {
                living.push(Turret { pos, power, last_attack });
            }
        }
        living
    }

    /// The weakest living turret attacks.
    fn choose_attacker(&self, living: &[Turret], cx: &Context) -> Option<Pos> {
        let strength = mistakes::ranking(Turret::strength, mistakes::ATTACKER_TIES, cx);
        let attacker = living.iter().copied().min_by_key(strength)?;
        cx.aside(|| situations::note_attacker(attacker, living, self, cx));
        Some(cx.choose(&ATTACKER, attacker.pos, || choices::attackers(living)))
    }

    /// The attacker gains N + M power, for good. This gives its new power.
    fn boost(&mut self, attacker: Pos, cx: &Context) -> i32 {
        let (n, m) = (self.power.rows() as i32, self.power.cols() as i32);
        self.power[attacker] +=
            cx.decide(BOOST, n + m, [("boost-multiplied: the boost were N × M", n * m)]);
        self.last_attack[attacker] = mistakes::attack_time(self.turn, self, attacker, cx);
        self.power[attacker]
    }

    /// Its target is the strongest living turret other than itself.
    fn choose_target(&self, attacker: Pos, living: &[Turret], cx: &Context) -> Option<Pos> {
        let mut others = living.to_vec();
        others.retain(|turret| turret.pos != attacker);
        let others = cx.revise(others, |right| mistakes::candidates(right, self, attacker, cx));
        let strength = mistakes::ranking(Turret::strength, mistakes::TARGET_TIES, cx);
        let target = others.iter().copied().max_by_key(strength)?;
        cx.aside(|| situations::note_target(target, &others, self.power[attacker], self.turn, cx));
        Some(cx.choose(&TARGET, target.pos, || choices::targets(attacker, self, cx)))
    }

    /// The shortest path over living turrets, which may cross the edges. Among equals, it is the one
    /// whose moves, read from the attacker, come first in [`LASER_MOVES`].
    fn laser_path(&self, attacker: Pos, target: Pos, cx: &Context) -> Option<Vec<Pos>> {
        let is_open = |&power: &i32| is_alive(power);
        let mut bfs = Bfs::with_moves(&self.power, &LASER_MOVES, Edges::Wrapping, is_open);
        let path = bfs.start([attacker]).path_to(target).map(|(path, _)| path);
        let path = path.inspect(|path| cx.aside(|| situations::note_laser(path, self, cx)));
        let path =
            path.map(|path| cx.choose(&PATH, path, || choices::paths(attacker, target, self)));
        let path = cx.choose(&WEAPON, path, || choices::weapons(attacker, target, self));
        cx.revise(path, |right| mistakes::laser_path(right, self, attacker, target, cx))
    }

    /// A bomb splashes the target's eight neighbours, also across the edges, but never the attacker.
    fn splash(&self, attacker: Pos, target: Pos, cx: &Context) -> Vec<Pos> {
        let neighbours = Dir::EIGHT.map(|dir| self.power.wrap(target + dir));
        let splash = neighbours.into_iter().filter(|&pos| pos != attacker).collect();
        cx.aside(|| situations::note_bomb(attacker, target, self, cx));
        cx.revise(splash, |right| mistakes::splash(right, self, attacker, target, cx))
    }

    /// The target loses the attacker's power. The turrets between the two, or in the splash, lose
    /// half of that, rounded down.
    fn damage(&mut self, attack: &Attack, cx: &Context) -> Vec<(Pos, i32)> {
        let (full, half) = mistakes::damage((attack.power, attack.power / 2), self, attack, cx);
        let bystanders = match &attack.weapon {
            Weapon::Laser(path) => &path[1..path.len() - 1],
            Weapon::Bomb(splash) => splash,
        };
        let living = bystanders.iter().filter(|&&pos| is_alive(self.power[pos]));
        let mut hits = vec![(attack.target, full)];
        hits.extend(living.map(|&pos| (pos, half)));
        for &(pos, damage) in &hits {
            self.power[pos] -= damage;
            cx.note(BROKEN, "exactly-zero: a turret falls to exactly 0", self.power[pos] == 0);
        }
        cx.aside(|| mistakes::after_damage(self, attack, &hits, cx));
        hits
    }

    /// The living turrets that neither attacked nor were hit.
    fn uninvolved(&self, living: &[Turret], attacker: Pos, hits: &[(Pos, i32)]) -> Vec<Pos> {
        let mut is_hit = self.power.map(|_| false);
        hits.iter().for_each(|&(pos, _)| is_hit[pos] = true);
        let mut uninvolved: Vec<_> = living.iter().map(|turret| turret.pos).collect();
        uninvolved.retain(|&pos| pos != attacker && !is_hit[pos]);
        uninvolved
    }

    /// A turret that is repaired gains 1.
    fn repair(&mut self, turrets: &[Pos], cx: &Context) {
        for &pos in turrets {
            self.power[pos] += mistakes::repair(1, self.power[pos], cx);
        }
        cx.note(REPAIR, "turret-repaired: a turret is repaired", !turrets.is_empty());
    }
}
