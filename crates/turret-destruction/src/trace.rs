//! The plain game's turns, as pictures, sentences and JSON.

use gridwalk::{Dir, Grid, Pos};
use puzzle_harness::say;
use puzzle_harness::trace::{
    Cell, Effects, Feature, Mark, Scene, Story, Tone, Trace, Value, grid_json, json, place_json,
};

use crate::format::living;
use crate::{Board, Choice, Criterion, Game, Hit, Turn, Turret, Weapon, solve};

const ATTACKER: char = 'A';
const TARGET: char = 'T';
const GRAZED: char = '*';
const REPAIRED: char = '+';

impl Trace for Board {
    type Turn = Turn;
    const LEGEND: &[Mark] = &[
        Mark { symbol: ATTACKER, meaning: "attacker", tone: Tone::Actor },
        Mark { symbol: TARGET, meaning: "target", tone: Tone::Target },
        Mark { symbol: GRAZED, meaning: "half damage", tone: Tone::Harm },
        Mark { symbol: REPAIRED, meaning: "repaired", tone: Tone::Gain },
    ];
    const SHADE: &str = "splash";
    const LANDMARKS: &[Feature] = &[Feature::Ruin, Feature::Lob];

    fn story(&self, _: Option<&str>) -> Result<Story<Turn>, String> {
        let mut sentences =
            vec![say!("trace-opening", turrets = living(self.powers()), turns = self.turns())];
        sentences.extend(self.ending(0, self.powers()));
        Ok(Story {
            opening: Scene { cells: picture(self.powers()), arrows: Vec::new(), sentences },
            turns: Box::new(Game::new(self)),
            answer: solve(self).into(),
            facts: json!({ "start": grid_json(self.powers()) }),
        })
    }

    fn scene(&self, turn: &Turn) -> Scene {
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
            say!("trace-boost", boost = self.boost(), before = attacker.power, after = turn.power),
            why_target(&turn.target),
            attack,
        ];
        sentences.extend(aftermath(turn));
        sentences.extend(self.ending(turn.number, &turn.board));
        Scene { cells, arrows, sentences }
    }

    fn json(turn: &Turn) -> Value {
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

    fn effects(&self, turn: &Turn) -> Effects {
        let mut effects = Effects::default();
        effects.is_lobbed = matches!(turn.weapon, Weapon::Bomb(_));
        effects.ruins = breaking(turn).map(|hit| (hit.pos, hit.damage)).collect();
        effects
    }

    fn features() -> Vec<(Feature, String)> {
        vec![
            (Feature::Ruin, say!("trace-legend-broken")),
            (Feature::Arrow, say!("trace-legend-laser")),
            (Feature::Lob, say!("trace-legend-bomb")),
        ]
    }
}

impl Board {
    /// Why the game ends after turn `number`, if it does.
    fn ending(&self, number: u32, powers: &Grid<u32>) -> Option<String> {
        if living(powers) == 1 {
            Some(say!("trace-last-turret"))
        } else {
            (number == self.turns()).then(|| say!("trace-last-turn", number))
        }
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
    let (damage, grazed) = (turn.power, &turn.hits[1..]);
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
