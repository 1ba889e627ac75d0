//! A state as a picture, in which a turret is its power, and a turn as sentences and as JSON.

use gridwalk::{Dir, Grid, Pos};
use puzzle_harness::kit::{
    Cell, Effects, Feature, Legend, Scene, Tone, Value, grid_json, json, place_json,
};
use puzzle_harness::say;

use crate::Board;
use crate::rules::{Attack, State, Turn, Turret, Weapon};

const ATTACKER: char = 'A';
const TARGET: char = 'T';
const GRAZED: char = '*';
const REPAIRED: char = '+';

pub(super) fn legend() -> Legend {
    Legend::default()
        .with_choices(&[ATTACKER, TARGET])
        .mark(ATTACKER, Tone::Actor, say!("legend-attacker"))
        .mark(TARGET, Tone::Target, say!("legend-target"))
        .mark(GRAZED, Tone::Harm, say!("legend-half-damage"))
        .mark(REPAIRED, Tone::Gain, say!("legend-repaired"))
        .feature(Feature::Shade, say!("legend-splash"))
        .feature(Feature::Ruin, say!("legend-broken"))
        .feature(Feature::Arrow, say!("legend-laser"))
        .feature(Feature::Lob, say!("legend-bomb"))
        .with_landmarks(&[Feature::Ruin, Feature::Lob])
}

/// The powers, with 0 for broken.
pub(super) fn powers(state: &State) -> Grid<i32> {
    state.power.map(|&power| power.max(0))
}

pub(super) fn scene(board: &Board, state: &State, turn: Option<&Turn>) -> Scene {
    let mut scene = Scene::of(powers(state).map(|&value| Cell { value, ..Cell::default() }));
    let turrets = state.power.find_all(|&power| power > 0).count();
    match turn {
        Some(turn) => draw_turn(&mut scene, turn),
        None => scene.sentences.push(say!("opening", turrets, turns = board.turns)),
    }
    if turrets == 1 {
        scene.sentences.push(say!("last-turret"));
    } else if state.turn == board.turns as i32 {
        scene.sentences.push(say!("last-turn", number = state.turn));
    }
    scene
}

fn draw_turn(Scene { cells, arrows, sentences }: &mut Scene, turn: &Turn) {
    let Attack { attacker, target, power, ref weapon } = turn.attack;
    turn.repaired.iter().for_each(|&pos| cells[pos].mark = Some(REPAIRED));
    turn.hits.iter().for_each(|&(pos, _)| cells[pos].mark = Some(GRAZED));
    cells[target].mark = Some(TARGET);
    cells[attacker].mark = Some(ATTACKER);

    let before = power_before(turn, attacker);
    sentences.extend(why_attacker(turn));
    sentences.push(say!("boost", boost = power - before, before, after = power));
    sentences.extend(why_target(turn));
    match weapon {
        Weapon::Laser(path) => {
            *arrows = moves(cells, path);
            let wraps = arrows.iter().any(|&(from, dir)| !cells.contains(from + dir));
            sentences.push(say!("laser", path = spell(arrows), wraps));
        }
        Weapon::Bomb(splash) => {
            splash.iter().for_each(|&pos| cells[pos].shaded = true);
            arrows.push((attacker, target - attacker));
            sentences.push(say!("bomb", spares = splash.len() < Dir::EIGHT.len()));
        }
    }

    let others: Vec<_> = turn.hits[1..].iter().map(|&(pos, _)| pos).collect();
    sentences.push(match turn.hits.get(1) {
        Some(&(_, half)) => say!("damage-spreads", damage = power, half, others),
        None => say!("damage", damage = power),
    });
    let broken: Vec<_> = fatal_hits(turn).map(|(pos, _)| pos).collect();
    if !broken.is_empty() {
        sentences.push(say!("broken", broken));
    }
    if !turn.repaired.is_empty() {
        sentences.push(say!("repair", turrets = turn.repaired.len()));
    }
}

/// The first thing in which the attacker is weaker than the next weakest.
fn why_attacker(turn: &Turn) -> Option<String> {
    let Turret { pos, power, last_attack } = turret(turn, turn.attack.attacker)?;
    let others = turn.living.iter().copied().filter(|other| other.pos != pos);
    let Some(rival) = others.min_by_key(Turret::strength).filter(|rival| rival.power == power)
    else {
        return Some(say!("attacker-power", pos, power));
    };
    let other = rival.pos;
    Some(if last_attack != rival.last_attack {
        say!("attacker-recency", pos, other, power, ours = last_attack, theirs = rival.last_attack)
    } else if diagonal(pos) != diagonal(other) {
        say!("attacker-diagonal", pos, other, power, ours = diagonal(pos), theirs = diagonal(other))
    } else {
        say!("attacker-column", pos, other, power)
    })
}

/// The first thing in which the target is stronger than the next strongest.
fn why_target(turn: &Turn) -> Option<String> {
    let Turret { pos, power, last_attack } = turret(turn, turn.attack.target)?;
    let others =
        turn.living.iter().filter(|other| ![pos, turn.attack.attacker].contains(&other.pos));
    let Some(rival) = others.copied().max_by_key(Turret::strength) else {
        return Some(say!("target-only", pos));
    };
    let other = rival.pos;
    Some(if power != rival.power {
        say!("target-power", pos, power)
    } else if last_attack != rival.last_attack {
        say!("target-recency", pos, other, power, ours = last_attack, theirs = rival.last_attack)
    } else if diagonal(pos) != diagonal(other) {
        say!("target-diagonal", pos, other, power, ours = diagonal(pos), theirs = diagonal(other))
    } else {
        say!("target-column", pos, other, power)
    })
}

/// Row + column, each counted from 1.
fn diagonal(pos: Pos) -> i32 {
    pos.row + pos.col + 2
}

/// Each step of a path, as where it starts and which way it goes.
fn moves(cells: &Grid<Cell>, path: &[Pos]) -> Vec<(Pos, Dir)> {
    let step = |pair: &[Pos]| {
        Some((pair[0], Dir::FOUR.into_iter().find(|&dir| cells.wrap(pair[0] + dir) == pair[1])?))
    };
    path.windows(2).filter_map(step).collect()
}

/// `right x3, down`.
fn spell(moves: &[(Pos, Dir)]) -> String {
    let runs = moves.chunk_by(|a, b| a.1 == b.1).map(|run| match (run[0].1, run.len()) {
        (Dir::RIGHT, steps) => say!("right", steps),
        (Dir::DOWN, steps) => say!("down", steps),
        (Dir::LEFT, steps) => say!("left", steps),
        (_, steps) => say!("up", steps),
    });
    runs.collect::<Vec<_>>().join(", ")
}

/// The turret at `pos`, as the turn began.
fn turret(turn: &Turn, pos: Pos) -> Option<Turret> {
    turn.living.iter().copied().find(|turret| turret.pos == pos)
}

fn power_before(turn: &Turn, pos: Pos) -> i32 {
    turret(turn, pos).map_or(0, |turret| turret.power)
}

/// The hits that break their turret.
fn fatal_hits(turn: &Turn) -> impl Iterator<Item = (Pos, i32)> {
    let Attack { attacker, power, .. } = turn.attack;
    let withstands = move |pos| if pos == attacker { power } else { power_before(turn, pos) };
    turn.hits.iter().copied().filter(move |&(pos, damage)| damage >= withstands(pos))
}

pub(super) fn effects(turn: &Turn) -> Effects {
    let mut effects = Effects::default();
    effects.is_lobbed = matches!(turn.attack.weapon, Weapon::Bomb(_));
    effects.ruins = fatal_hits(turn).map(|(pos, damage)| (pos, damage.max(0) as u32)).collect();
    effects
}

pub(super) fn json(state: &State, turn: Option<&Turn>) -> Value {
    let board = grid_json(&powers(state));
    let Some(Turn { attack, hits, .. }) = turn else { return json!({ "start": board }) };
    let places = |places: &[Pos]| places.iter().copied().map(place_json).collect::<Value>();
    let (weapon, path, splash) = match &attack.weapon {
        Weapon::Laser(path) => ("laser", places(path), places(&[])),
        Weapon::Bomb(splash) => ("bomb", places(&[]), places(splash)),
    };
    let hit = |&(pos, damage): &(Pos, i32)| json!({ "at": place_json(pos), "damage": damage, "broke": state.power[pos] <= 0 });
    json!({
        "attacker": place_json(attack.attacker),
        "target": place_json(attack.target),
        "power": attack.power,
        "weapon": weapon,
        "path": path,
        "splash": splash,
        "hits": hits.iter().map(hit).collect::<Value>(),
        "board": board,
    })
}
