//! The plain game's turns, as pictures, sentences and JSON.

use gridwalk::{Dir, Grid, Pos};
use puzzle_harness::kit::{
    Cell, Effects, Feature, Legend, Scene, Tone, Value, grid_json, json, place_json,
};
use puzzle_harness::say;

use crate::board::living;
use crate::{Board, Choice, Criterion, Hit, Turn, Turret, Weapon};

pub(super) const ATTACKER: char = 'A';
pub(super) const TARGET: char = 'T';
pub(super) const GRAZED: char = '*';
pub(super) const REPAIRED: char = '+';
pub(super) const LANDMARKS: &[Feature] = &[Feature::Ruin, Feature::Lob];

pub(super) fn legend() -> Legend {
    let legend = Legend::default()
        .with_choices(&[ATTACKER, TARGET])
        .mark(ATTACKER, Tone::Actor, say!("mark-attacker"))
        .mark(TARGET, Tone::Target, say!("mark-target"))
        .mark(GRAZED, Tone::Harm, say!("mark-half-damage"))
        .mark(REPAIRED, Tone::Gain, say!("mark-repaired"))
        .feature(Feature::Shade, say!("shade"))
        .with_landmarks(LANDMARKS);
    features()
        .into_iter()
        .fold(legend, |legend, (feature, meaning)| legend.feature(feature, meaning))
}

pub(super) fn features() -> Vec<(Feature, String)> {
    vec![
        (Feature::Ruin, say!("trace-legend-broken")),
        (Feature::Arrow, say!("trace-legend-laser")),
        (Feature::Lob, say!("trace-legend-bomb")),
    ]
}

pub(super) fn opening(board: &Board) -> Scene {
    let mut sentences =
        vec![say!("trace-opening", turrets = living(board.powers()), turns = board.turns())];
    sentences.extend(ending(board, 0, board.powers()));
    Scene { sentences, ..Scene::of(picture(board.powers())) }
}

pub(super) fn facts(board: &Board) -> Value {
    json!({ "start": grid_json(board.powers()) })
}

pub(super) fn scene(board: &Board, turn: &Turn) -> Scene {
    let (attacker, target) = (turn.attacker.turret, turn.target.turret);
    let mut cells = picture(&turn.board);
    turn.repaired.iter().for_each(|&pos| cells[pos].mark = Some(REPAIRED));
    turn.hits.iter().for_each(|hit| cells[hit.pos].mark = Some(GRAZED));
    cells[target.pos].mark = Some(TARGET);
    cells[attacker.pos].mark = Some(ATTACKER);

    let (arrows, attack) = match &turn.weapon {
        Weapon::Laser(path) => {
            let moves = moves(&turn.board, path);
            let wraps = moves.iter().any(|&(from, dir)| !turn.board.contains(from + dir));
            let sentence = say!("trace-laser", path = spell(&moves), wraps);
            (moves, sentence)
        }
        Weapon::Bomb(splash) => {
            splash.iter().for_each(|&pos| cells[pos].shaded = true);
            let sentence = say!("trace-bomb", spares = splash.len() < Dir::EIGHT.len());
            (vec![(attacker.pos, target.pos - attacker.pos)], sentence)
        }
    };
    let mut sentences = vec![
        why_attacker(&turn.attacker),
        say!("trace-boost", boost = board.boost(), before = attacker.power, after = turn.power),
        why_target(&turn.target),
        attack,
    ];
    sentences.extend(aftermath(turn));
    sentences.extend(ending(board, turn.number, &turn.board));
    Scene { cells, arrows, sentences }
}

pub(super) fn json(turn: &Turn) -> Value {
    let places = |places: &[Pos]| places.iter().copied().map(place_json).collect::<Value>();
    let (weapon, path, splash) = match &turn.weapon {
        Weapon::Laser(path) => ("laser", &path[..], &[][..]),
        Weapon::Bomb(splash) => ("bomb", &[][..], &splash[..]),
    };
    let hit = |hit: &Hit| {
        let broke = breaks(turn, hit);
        json!({ "at": place_json(hit.pos), "damage": hit.damage, "broke": broke })
    };
    json!({
        "attacker": place_json(turn.attacker.turret.pos),
        "target": place_json(turn.target.turret.pos),
        "power": turn.power,
        "weapon": weapon,
        "path": places(path),
        "splash": places(splash),
        "hits": turn.hits.iter().map(hit).collect::<Value>(),
        "board": grid_json(&turn.board),
    })
}

pub(super) fn effects(turn: &Turn) -> Effects {
    let mut effects = Effects::default();
    effects.is_lobbed = matches!(turn.weapon, Weapon::Bomb(_));
    effects.ruins = breaking(turn).map(|hit| (hit.pos, hit.damage)).collect();
    effects
}

/// Why the game ends after turn `number`, if it does.
fn ending(board: &Board, number: u32, powers: &Grid<u32>) -> Option<String> {
    if living(powers) == 1 {
        Some(say!("trace-last-turret"))
    } else {
        (number == board.turns()).then(|| say!("trace-last-turn", number))
    }
}

fn picture(powers: &Grid<u32>) -> Grid<Cell> {
    powers.map(|&power| Cell { value: power as i32, ..Cell::default() })
}

fn why_attacker(&Choice { turret, runner_up }: &Choice) -> String {
    let (rival, criterion) = runner_up.unwrap_or((turret, Criterion::Power));
    let (other, pos, power) = (rival.pos, turret.pos, turret.power);
    match criterion {
        Criterion::Power => say!("trace-attacker-power", pos, power),
        Criterion::Recency => {
            let (ours, theirs) = (turret.last_attack, rival.last_attack);
            say!("trace-attacker-recency", pos, other, power, ours, theirs)
        }
        Criterion::Diagonal => {
            let (ours, theirs) = (diagonal(turret), diagonal(rival));
            say!("trace-attacker-diagonal", pos, other, power, ours, theirs)
        }
        Criterion::Column => say!("trace-attacker-column", pos, other, power),
    }
}

fn why_target(&Choice { turret, runner_up }: &Choice) -> String {
    let Some((rival, criterion)) = runner_up else {
        return say!("trace-target-only", pos = turret.pos);
    };
    let (other, pos, power) = (rival.pos, turret.pos, turret.power);
    match criterion {
        Criterion::Power => say!("trace-target-power", pos, power),
        Criterion::Recency => {
            let (ours, theirs) = (turret.last_attack, rival.last_attack);
            say!("trace-target-recency", pos, other, power, ours, theirs)
        }
        Criterion::Diagonal => {
            let (ours, theirs) = (diagonal(turret), diagonal(rival));
            say!("trace-target-diagonal", pos, other, power, ours, theirs)
        }
        Criterion::Column => say!("trace-target-column", pos, other, power),
    }
}

/// Row + column, each counted from 1.
fn diagonal(turret: Turret) -> i32 {
    turret.pos.row + turret.pos.col + 2
}

/// Each step of a path, as where it starts and which way it goes.
fn moves(board: &Grid<u32>, path: &[Pos]) -> Vec<(Pos, Dir)> {
    let step = |pair: &[Pos]| {
        Some((pair[0], Dir::FOUR.into_iter().find(|&dir| board.wrap(pair[0] + dir) == pair[1])?))
    };
    path.windows(2).filter_map(step).collect()
}

/// `right x3, down`.
fn spell(moves: &[(Pos, Dir)]) -> String {
    let runs = moves.chunk_by(|a, b| a.1 == b.1).map(|run| match (run[0].1, run.len()) {
        (Dir::RIGHT, steps) => say!("trace-right", steps),
        (Dir::DOWN, steps) => say!("trace-down", steps),
        (Dir::LEFT, steps) => say!("trace-left", steps),
        (_, steps) => say!("trace-up", steps),
    });
    runs.collect::<Vec<_>>().join(", ")
}

/// The damage, the breaks and the repairs.
fn aftermath(turn: &Turn) -> Vec<String> {
    let (damage, grazed) = (turn.power, turn.hits.get(1..).unwrap_or_default());
    let mut sentences = vec![match grazed.first() {
        Some(hit) => {
            let others: Vec<_> = grazed.iter().map(|hit| hit.pos).collect();
            say!("trace-damage-spreads", damage, half = hit.damage, others)
        }
        None => say!("trace-damage", damage),
    }];
    let broken: Vec<_> = breaking(turn).map(|hit| hit.pos).collect();
    if !broken.is_empty() {
        sentences.push(say!("trace-broken", broken));
    }
    if !turn.repaired.is_empty() {
        sentences.push(say!("trace-repair", turrets = turn.repaired.len()));
    }
    sentences
}

/// The hits that break their turret.
fn breaking(turn: &Turn) -> impl Iterator<Item = &Hit> {
    turn.hits.iter().filter(|hit| breaks(turn, hit))
}

fn breaks(turn: &Turn, hit: &Hit) -> bool {
    turn.board[hit.pos] == 0
}
