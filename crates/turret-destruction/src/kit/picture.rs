//! The powers as a board, and a turn as marks, sentences and JSON.

use gridwalk::{Dir, Grid, Pos};
use puzzle_harness::kit::{Describe, Look, Sign, Snapshot, Story, Tone, Value, json, place_json};
use puzzle_harness::say;

use crate::Board;
use crate::rules::{Attack, State, Turn, Turret, Weapon};

const POWER: Sign = Sign::new("power", Look::Amount, Tone::Plain, "");
const ATTACKER: Sign = Sign::new("attacker", Look::Mark, Tone::Actor, "A");
const TARGET: Sign = Sign::new("target", Look::Mark, Tone::Target, "T");
const GRAZED: Sign = Sign::new("half-damage", Look::Mark, Tone::Harm, "*");
const REPAIRED: Sign = Sign::new("repaired", Look::Change, Tone::Gain, "+");
const SPLASH: Sign = Sign::new("splash", Look::Area, Tone::Effect, ":");
const BROKEN: Sign = Sign::new("broken", Look::Ruin, Tone::Plain, "").landmark();
const LASER: Sign = Sign::new("laser", Look::Arrow, Tone::Effect, "");
const BOMB: Sign = Sign::new("bomb", Look::Lob, Tone::Target, "").landmark();

impl Describe for Board {
    const LEGEND: &[Sign] =
        &[POWER, ATTACKER, TARGET, GRAZED, REPAIRED, SPLASH, BROKEN, LASER, BOMB];

    fn describe(&self, state: &State) -> Snapshot {
        Snapshot::of(POWER, &powers(state))
    }

    fn introduce(&self, start: &State, story: &mut Story) {
        let turrets = start.power.find_all(|&power| power > 0).count();
        story.say(say!("opening", turrets, turns = self.turns));
        say_if_over(self, start, story);
    }

    fn narrate(&self, turn: &Turn, [start, after]: [&State; 2], story: &mut Story) {
        let Attack { attacker, target, power, ref weapon } = turn.attack;
        let before = start.power[attacker];
        let others = || turn.living.iter().filter(|other| other.pos != attacker);
        let next_weakest = others().min_by_key(|other| other.strength());
        let next_strongest =
            others().filter(|other| other.pos != target).max_by_key(|other| other.strength());
        story.say(why(start, attacker, next_weakest, true));
        story.say(say!("boost", boost = power - before, before, after = power));
        story.say(why(start, target, next_strongest, false));
        match weapon {
            Weapon::Laser(path) => narrate_laser(&after.power, path, story),
            Weapon::Bomb(splash) => {
                story.mark(SPLASH, splash.iter().copied());
                story.mark(BOMB, [attacker, target]);
                story.say(say!("bomb", spares = splash.len() < Dir::EIGHT.len()));
            }
        }

        let hit = || turn.hits.iter().map(|&(pos, _)| pos);
        story.mark(ATTACKER, [attacker]);
        story.mark(TARGET, [target]);
        story.mark(GRAZED, hit().skip(1));
        story.mark(REPAIRED, turn.repaired.iter().copied());
        turn.hits.iter().for_each(|&(pos, damage)| story.damage(pos, damage));
        story.say(match turn.hits.get(1) {
            Some(&(_, half)) => {
                say!("damage-spreads", damage = power, half, others = Vec::from_iter(hit().skip(1)))
            }
            None => say!("damage", damage = power),
        });
        let broken: Vec<_> = hit().filter(|&pos| after.power[pos] <= 0).collect();
        if !broken.is_empty() {
            story.say(say!("broken", broken));
        }
        if !turn.repaired.is_empty() {
            story.say(say!("repair", turrets = turn.repaired.len()));
        }
        say_if_over(self, after, story);
    }

    fn json(&self, state: &State, turn: Option<&Turn>) -> Value {
        let Some(Turn { attack, hits, .. }) = turn else { return json!({}) };
        let places = |places: &[Pos]| places.iter().copied().map(place_json).collect::<Value>();
        let (weapon, path, splash) = match &attack.weapon {
            Weapon::Laser(path) => ("laser", places(path), places(&[])),
            Weapon::Bomb(splash) => ("bomb", places(&[]), places(splash)),
        };
        let hit = |&(pos, damage): &(Pos, i32)| {
            let broke = state.power[pos] <= 0;
            json!({ "at": place_json(pos), "damage": damage, "broke": broke })
        };
        json!({
            "attacker": place_json(attack.attacker),
            "target": place_json(attack.target),
            "power": attack.power,
            "weapon": weapon,
            "path": path,
            "splash": splash,
            "hits": hits.iter().map(hit).collect::<Value>(),
        })
    }
}

/// The powers, with 0 for broken.
pub(super) fn powers(state: &State) -> Grid<i32> {
    state.power.map(|&power| power.max(0))
}

fn say_if_over(board: &Board, state: &State, story: &mut Story) {
    if state.power.find_all(|&power| power > 0).count() == 1 {
        story.say(say!("last-turret"));
    } else if state.turn == board.turns as i32 {
        story.say(say!("last-turn", number = state.turn));
    }
}

/// An arrow for each move, and two for one that leaves the board and comes in on the far side.
fn narrate_laser(board: &Grid<i32>, path: &[Pos], story: &mut Story) {
    let mut moves = Vec::new();
    let mut wraps = false;
    for (&from, &to) in path.iter().zip(&path[1..]) {
        let Some(dir) = Dir::FOUR.into_iter().find(|&dir| board.wrap(from + dir) == to) else {
            continue;
        };
        moves.push(dir);
        story.mark(LASER, [from, from + dir]);
        if from + dir != to {
            wraps = true;
            story.mark(LASER, [to - dir, to]);
        }
    }
    story.say(say!("laser", path = spell(&moves), wraps));
}

/// The first thing in which the turret at `pos`, which `attacks` or is the target, is unlike the next in line.
fn why(state: &State, pos: Pos, rival: Option<&Turret>, attacks: bool) -> String {
    let Some(rival) = rival else { return say!("target-only", pos) };
    let power = state.power[pos];
    let other = rival.pos;
    let [ours, theirs] = [state.last_attack[pos], rival.last_attack];
    if power != rival.power {
        say!("by-power", attacks, pos, power)
    } else if ours != theirs {
        say!("by-recency", attacks, pos, other, power, ours, theirs)
    } else if diagonal(pos) != diagonal(other) {
        let [ours, theirs] = [pos, other].map(diagonal);
        say!("by-diagonal", attacks, pos, other, power, ours, theirs)
    } else {
        say!("by-column", attacks, pos, other, power)
    }
}

/// Row + column, each counted from 1.
fn diagonal(pos: Pos) -> i32 {
    pos.row + pos.col + 2
}

/// `right x3, down`.
fn spell(moves: &[Dir]) -> String {
    let runs = moves.chunk_by(Dir::eq).map(|run| match (run[0], run.len()) {
        (Dir::RIGHT, steps) => say!("right", steps),
        (Dir::DOWN, steps) => say!("down", steps),
        (Dir::LEFT, steps) => say!("left", steps),
        (_, steps) => say!("up", steps),
    });
    runs.collect::<Vec<_>>().join(", ")
}
