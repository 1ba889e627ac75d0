//! What a program did in one turn, read from its board before and after.
//!
//! The three things that can happen to a turret are far apart: the boost is at least 8, half damage
//! at least 4, and repair 1. So the changes tell who attacked, who was the target and who was grazed.
//! A wrong choice of attacker or target spoils everything after it, and is then the only symptom.

use gridwalk::{Bfs, Dir, Edges, Grid, Pos};
use puzzle_harness::check::{Sign, Symptom};
use puzzle_harness::phrase;

use super::signs::*;
use crate::board::POWER;
use crate::{Choice, Criterion, Game, Turn, Weapon};

/// The judge's highest power, which some programs take for a ceiling.
const HIGH: u32 = 5000;

pub(super) struct Reading<'a> {
    /// The game before the turn, on the program's board.
    game: &'a Game,
    /// The program's own numbers, which may be below 0.
    before: &'a Grid<i64>,
    after: &'a Grid<i64>,
    /// What the rules make of `game`. `None` if it is over.
    right: Option<Turn>,
}

/// A wrong cell, and what could have caused that.
type Finding = (Pos, Vec<Sign>);

impl<'a> Reading<'a> {
    pub(super) fn new(game: &'a Game, before: &'a Grid<i64>, after: &'a Grid<i64>) -> Self {
        Self { game, before, after, right: game.clone().next() }
    }

    pub(super) fn symptoms(&self) -> Vec<Symptom> {
        let Some(first) = self.after.positions().find(|&pos| self.is_wrong(pos)) else {
            return Vec::new();
        };
        if let Some(sign) = self.miscounted() {
            return vec![Symptom::new(1, first, self.role(first), self.or_stopped_at_tie(sign))];
        }
        let mut findings = match (&self.right, self.boosted()) {
            (_, Some(pos)) if self.was(pos) == 0 && self.right.is_some() => {
                vec![(pos, vec![BROKEN_ACTS])]
            }
            (None, Some(pos)) if self.before[pos] < 0 => vec![(first, vec![BROKEN_ACTS])],
            (None, _) => vec![(first, vec![PLAYS_ON])],
            (Some(right), _) => {
                self.wrong_choice(right).map_or_else(|| self.wrong_effects(right), |one| vec![one])
            }
        };
        if findings.is_empty() {
            findings.push((first, Vec::new()));
        }
        let is_high = self.right.as_ref().is_some_and(|right| right.attacker.turret.power >= HIGH);
        let symptom = |(pos, mut signs): Finding| {
            if is_high {
                signs.insert(0, HIGH_POWER);
            }
            let pos = if self.is_wrong(pos) { pos } else { first };
            Symptom::new(self.game.turn as usize + 1, pos, self.role(pos), signs)
        };
        findings.into_iter().map(symptom).collect()
    }

    /// The game as the program has it after the turn, if that can be told.
    pub(super) fn continued(&self) -> Option<Game> {
        if self.miscounted().is_some() {
            return None;
        }
        let mut game = self.game.clone();
        game.turn += 1;
        if let Some(right) = &self.right {
            let is_right = self.after.positions().all(|pos| !self.is_wrong(pos));
            let attacker = if is_right { right.attacker.turret.pos } else { self.boosted()? };
            game.turrets[attacker].last_attack = game.turn;
        }
        for pos in self.after.positions() {
            let power = i32::try_from(self.now(pos)).ok().filter(|power| POWER.contains(power))?;
            game.turrets[pos].power = power as u32;
            game.bfs.set_open(pos, power > 0);
        }
        Some(game)
    }

    /// The sign of a program that was asked for one turn, and played none or two.
    fn miscounted(&self) -> Option<Sign> {
        if self.game.turn > 0 || self.right.is_none() {
            return None;
        } else if self.is_unchanged() {
            return Some(TURN_TOO_FEW);
        }
        let mut longer = self.game.clone();
        longer.last_turn = 2;
        let second = longer.nth(1)?.board;
        let fits = second.iter().all(|(pos, &power)| self.now(pos) == i64::from(power));
        fits.then_some(TURN_TOO_MANY)
    }

    /// `sign`, after a narrower one if that fits. Many programs end the game when the attacker is also
    /// the target, and a wrong tie-break then ends it while several equals are left.
    fn or_stopped_at_tie(&self, sign: Sign) -> Vec<Sign> {
        let is_tied = |right: &Turn| right.attacker.turret.power == right.target.turret.power;
        let fits = self.is_unchanged() && self.right.as_ref().is_some_and(is_tied);
        if fits { vec![STOPS_AT_TIE, sign] } else { vec![sign] }
    }

    fn is_unchanged(&self) -> bool {
        self.after.positions().all(|pos| self.now(pos) == self.was(pos))
    }

    fn was(&self, pos: Pos) -> i64 {
        self.before[pos].max(0)
    }

    fn now(&self, pos: Pos) -> i64 {
        self.after[pos].max(0)
    }

    fn should(&self, pos: Pos) -> i64 {
        self.right.as_ref().map_or(self.was(pos), |right| right.board[pos].into())
    }

    fn is_wrong(&self, pos: Pos) -> bool {
        self.now(pos) != self.should(pos)
    }

    fn is_hurt(&self, pos: Pos) -> bool {
        self.now(pos) < self.was(pos)
    }

    /// Whether the turret lost just `damage`, and perhaps was repaired.
    fn lost(&self, pos: Pos, damage: i64) -> bool {
        (0..=1).contains(&(self.now(pos) - (self.was(pos) - damage).max(0)))
    }

    /// The one turret that gained the boost, if there is just one.
    fn boosted(&self) -> Option<Pos> {
        let gained =
            |&pos: &Pos| self.after[pos].saturating_sub(self.before[pos]) >= self.game.boost.into();
        let mut boosted = self.after.positions().filter(gained);
        boosted.next().filter(|_| boosted.next().is_none())
    }

    fn role(&self, pos: Pos) -> &'static str {
        let Some(right) = &self.right else {
            return if self.was(pos) > 0 {
                phrase!("the last turret")
            } else {
                phrase!("a broken turret")
            };
        };
        match (right.hits.iter().position(|hit| hit.pos == pos), &right.weapon) {
            _ if pos == right.attacker.turret.pos => phrase!("the attacker"),
            (Some(0), _) => phrase!("the target"),
            (Some(_), Weapon::Laser(_)) => phrase!("a turret on the laser's path"),
            (Some(_), Weapon::Bomb(_)) => phrase!("a turret in the splash"),
            (None, _) if self.was(pos) == 0 => phrase!("a broken turret"),
            (None, _) => phrase!("a turret with no part in the turn"),
        }
    }

    /// A wrong attacker, boost or target.
    fn wrong_choice(&self, right: &Turn) -> Option<Finding> {
        let (attacker, target, power) =
            (right.attacker.turret.pos, right.target.turret.pos, i64::from(right.power));
        if self.is_unchanged() {
            return Some((attacker, self.or_stopped_at_tie(STOPS_EARLY)));
        } else if let Some(other) = self.boosted().filter(|&pos| pos != attacker) {
            return Some((attacker, self.mistaken(right.attacker, other)));
        }
        let is_dead = self.now(attacker) <= 1 && self.is_hurt(attacker);
        let could_be_strongest = power >= self.was(target);
        if could_be_strongest
            && (is_dead || !self.is_hurt(target))
            && self.other_target(right).is_none()
        {
            let missed = if matches!(right.weapon, Weapon::Laser(_)) {
                LASER_MISSES
            } else {
                BOMB_MISSES_TARGET
            };
            return Some((
                target,
                [SELF_TARGET].into_iter().chain((!is_dead).then_some(missed)).collect(),
            ));
        } else if let Some(other) = self.other_target(right) {
            return Some((target, self.mistaken(right.target, other)));
        }
        if self.is_halved(right) {
            return None;
        }
        match self.now(attacker) - self.was(attacker) {
            _ if (0..=1).contains(&(self.now(attacker) - power)) => {}
            0 | 1 => return Some((attacker, vec![NO_BOOST])),
            2.. => return Some((attacker, vec![WRONG_BOOST])),
            _ => {}
        }
        let is_unboosted = !self.lost(target, power)
            && self.lost(target, self.was(attacker))
            && self.is_hurt(target);
        (is_unboosted && !self.lost(target, power / 2)).then(|| (target, vec![UNBOOSTED_DAMAGE]))
    }

    /// Whether the attacker took half damage itself.
    fn is_halved(&self, right: &Turn) -> bool {
        let left = i64::from(right.power - right.power / 2);
        (0..=1).contains(&(self.now(right.attacker.turret.pos) - left))
    }

    /// The turret that the program took for the target in place of the right one, if it did.
    fn other_target(&self, right: &Turn) -> Option<Pos> {
        let (attacker, target, power) =
            (right.attacker.turret.pos, right.target.turret.pos, i64::from(right.power));
        let others =
            self.game.living().filter(|turret| turret.pos != attacker && turret.pos != target);
        let mut struck =
            others.filter(|turret| self.is_hurt(turret.pos) && self.lost(turret.pos, power));
        let is_spared = !self.lost(target, power);
        let other = struck.find(|&turret| {
            // Where half the damage is enough to break both, only the whole board tells.
            let mut game = self.game.clone();
            let weapon = game.weapon(attacker, turret.pos);
            let board =
                game.attack(right.attacker, Choice { turret, runner_up: None }, weapon).board;
            let fits = board.iter().all(|(pos, &power)| self.now(pos) == i64::from(power));
            let is_tied = turret.power == right.target.turret.power;
            (fits && is_tied) || (is_spared && (is_tied || !self.lost(turret.pos, power / 2)))
        });
        other.map(|turret| turret.pos)
    }

    /// Why a program might pick the turret at `other` in place of `right`.
    fn mistaken(&self, right: Choice, other: Pos) -> Vec<Sign> {
        match right.turret.criterion(&self.game.turrets[other]) {
            Criterion::Power => vec![NOT_BY_POWER, POSITION, RECENCY],
            Criterion::Recency => vec![RECENCY],
            // Later on, the program may have the wrong times of attack.
            _ if self.game.turn > 0 => vec![RECENCY, POSITION],
            _ => vec![POSITION],
        }
    }

    /// With the right attacker and target: a wrong path or splash, wrong damage, and wrong repairs.
    fn wrong_effects(&self, right: &Turn) -> Vec<Finding> {
        let (attacker, target) = (right.attacker.turret.pos, right.target.turret.pos);
        let is_third = |&pos: &Pos| pos != attacker && pos != target;
        let grazed: Vec<_> =
            self.after.positions().filter(is_third).filter(|&pos| self.is_hurt(pos)).collect();
        let mut due: Vec<_> = right.hits[1..].iter().map(|hit| hit.pos).collect();
        due.sort();

        let mut findings = Vec::new();
        let mut is_bomb = matches!(right.weapon, Weapon::Bomb(_));
        if grazed != due {
            let differs = |&&pos: &&Pos| grazed.contains(&pos) != due.contains(&pos);
            let cell = due.iter().chain(&grazed).find(differs).copied().unwrap_or(target);
            match &right.weapon {
                Weapon::Bomb(_) => findings.extend(self.wrong_splash(right, &grazed, &due)),
                Weapon::Laser(path) => {
                    is_bomb =
                        self.is_splash(right, &grazed) && !self.is_path(right, &grazed, false);
                    findings.push((cell, self.wrong_path(right, path, &grazed, is_bomb)));
                }
            }
        }
        // An attacker that has hurt itself may go on to do less damage, which is no second fault.
        let is_excused =
            |pos: &Pos| self.is_halved(right) && *pos != attacker && self.is_hurt(*pos);
        let agreed = self
            .after
            .positions()
            .filter(|pos| grazed.contains(pos) == due.contains(pos) && !is_excused(pos));
        findings.extend(
            agreed
                .filter(|&pos| self.is_wrong(pos))
                .map(|pos| (pos, self.wrong_amount(right, pos, is_bomb))),
        );
        findings
    }

    /// Whether `grazed` is the splash of a bomb, perhaps without what lies across an edge.
    fn is_splash(&self, right: &Turn, grazed: &[Pos]) -> bool {
        let (attacker, target) = (right.attacker.turret.pos, right.target.turret.pos);
        let around = Dir::EIGHT.map(|dir| self.after.wrap(target + dir));
        let mut due = around.iter().filter(|&&pos| pos != attacker && self.was(pos) > 0);
        grazed.iter().all(|pos| around.contains(pos))
            && due.all(|&pos| grazed.contains(&pos) || !is_beside(pos, target))
    }

    /// Whether `grazed` joins the attacker to the target; with `through_broken`, by way of broken cells.
    fn is_path(&self, right: &Turn, grazed: &[Pos], through_broken: bool) -> bool {
        let (attacker, target) = (right.attacker.turret.pos, right.target.turret.pos);
        let is_open = |pos: Pos| {
            pos == target || grazed.contains(&pos) || (through_broken && self.was(pos) == 0)
        };
        let open = Grid::from_fn(self.after.rows(), self.after.cols(), is_open);
        let mut bfs = Bfs::with_moves(&open, &Dir::FOUR, Edges::Wrapping, |&open| open);
        let reached = bfs.start([attacker]).distances();
        let length = reached.get(target).map(|steps| steps as usize - 1);
        length.is_some_and(|length| length >= grazed.len())
            && grazed.iter().all(|&pos| reached.get(pos).is_some())
    }

    fn wrong_path(&self, right: &Turn, path: &[Pos], grazed: &[Pos], is_bomb: bool) -> Vec<Sign> {
        let (attacker, target) = (right.attacker.turret.pos, right.target.turret.pos);
        let wraps = path.windows(2).any(|step| !is_beside(step[0], step[1]));
        let is_detour = !wraps && path.len() as u32 > attacker.manhattan(target) + 1;
        let between = &path[1..path.len() - 1];
        let mut signs = Vec::from_iter(wraps.then_some(LASER_STOPS_AT_EDGE));
        if is_bomb {
            signs.extend(is_detour.then_some(NO_DETOUR).into_iter().chain([NEEDLESS_BOMB]));
        }
        if self.is_path(right, grazed, false) {
            signs.push(OTHER_ROUTE);
        } else if grazed.iter().all(|pos| between.contains(pos)) {
            signs.extend([LASER_MISSES, OTHER_ROUTE]);
        } else if between.iter().all(|pos| grazed.contains(pos)) {
            signs.extend([LASER_STRAYS, OTHER_ROUTE]);
        } else {
            signs.push(OTHER_ROUTE);
        }
        signs.extend(self.through_broken(right, grazed));
        signs
    }

    fn wrong_splash(&self, right: &Turn, grazed: &[Pos], due: &[Pos]) -> Vec<Finding> {
        let target = right.target.turret.pos;
        let is_at_edge = Dir::FOUR.iter().any(|&dir| !self.after.contains(target + dir));
        let missed = due.iter().filter(|pos| !grazed.contains(pos)).map(|&pos| {
            match is_beside(pos, target) {
                true => (pos, vec![SPLASH_MISSES]),
                false => (pos, vec![SPLASH_STOPS_AT_EDGE, SPLASH_MISSES]),
            }
        });
        let strays = grazed.iter().filter(|pos| !due.contains(pos)).map(|&pos| match is_at_edge {
            true => (pos, vec![SPLASH_WRAPS_WRONGLY, SPLASH_STRAYS]),
            false => (pos, vec![SPLASH_STRAYS]),
        });
        let laser = self.through_broken(right, grazed);
        missed.chain(strays).map(|(pos, signs)| (pos, [signs, laser.clone()].concat())).collect()
    }

    /// The signs of a laser that crosses broken turrets, if `grazed` could be its path.
    fn through_broken(&self, right: &Turn, grazed: &[Pos]) -> Vec<Sign> {
        let has_negative = self.before.cells().iter().any(|&power| power < 0);
        let signs = has_negative.then_some(BROKEN_ACTS).into_iter().chain([LASER_THROUGH_BROKEN]);
        signs
            .filter(|_| self.is_path(right, grazed, true) && !self.is_path(right, grazed, false))
            .collect()
    }

    /// The signs of a turret that had the right part in the turn, and ends it with the wrong power.
    fn wrong_amount(&self, right: &Turn, pos: Pos, is_bomb: bool) -> Vec<Sign> {
        let (attacker, target) = (right.attacker.turret.pos, right.target.turret.pos);
        let is_hit = right.hits.iter().any(|hit| hit.pos == pos);
        let is_splashed = Dir::EIGHT.iter().any(|&dir| self.after.wrap(target + dir) == pos);
        let is_at_edge = Dir::FOUR.iter().any(|&dir| !self.after.contains(target + dir));
        let mut signs = match self.now(pos) - self.should(pos) {
            _ if self.was(pos) == 0 => vec![REPAIRS_BROKEN],
            1 if pos == attacker || is_hit => vec![REPAIRS_INVOLVED, REPAIRS_BROKEN],
            ..=-1 if pos == attacker && is_bomb && is_splashed => vec![HURTS_ATTACKER],
            ..=-1 if pos == attacker && is_bomb && is_at_edge => {
                vec![SPLASH_WRAPS_WRONGLY, SPLASH_STRAYS]
            }
            ..=-1 if pos == attacker && is_bomb => vec![SPLASH_STRAYS],
            // With nobody else around, a bomb looks just like a laser that hurts its attacker.
            ..=-1 if pos == attacker && is_splashed => vec![LASER_STRAYS, HURTS_ATTACKER],
            ..=-1 if pos == attacker => vec![LASER_STRAYS],
            _ if pos == attacker => vec![WRONG_BOOST],
            _ if pos == target && !self.is_hurt(pos) => {
                vec![if is_bomb { BOMB_MISSES_TARGET } else { LASER_MISSES }]
            }
            ..=-1 if is_hit && is_bomb && is_at_edge => vec![SPLASH_WRAPS_WRONGLY, BOMB_DAMAGE],
            _ if is_hit && is_bomb => vec![BOMB_DAMAGE],
            _ if is_hit => vec![LASER_DAMAGE],
            ..=-1 => vec![NOT_REPAIRED],
            _ => vec![REPAIRS_TOO_MUCH],
        };
        // Half the boosted power can happen to be the power before the boost.
        signs.extend((pos == attacker && self.lost(pos, 0)).then_some(NO_BOOST));
        signs
    }
}

/// Whether two cells touch, at a side or a corner, without an edge between them.
fn is_beside(a: Pos, b: Pos) -> bool {
    a.row.abs_diff(b.row).max(a.col.abs_diff(b.col)) == 1
}
