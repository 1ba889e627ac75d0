//! The plain game's turns, as pictures, sentences and JSON.

use gridwalk::{Dir, Grid, Pos};
use puzzle_harness::trace::{
    Cell, Mark, Scene, Story, Tone, Trace, Value, grid_json, json, place, place_json,
};
use puzzle_harness::{counted, listed};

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

    fn story(&self, _: Option<&str>) -> Result<Story<Turn>, String> {
        let (turrets, turns) =
            (counted(living(self.powers()), "turret"), counted(self.turns() as usize, "turn"));
        let mut sentences = vec![format!(
            "{turrets}, for at most {turns}. Each turn's board shows the powers after it."
        )];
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
                let edge = if wraps { ". It wraps around the edge" } else { "" };
                let sentence =
                    format!("Laser, by the first shortest path: {}{edge}.", spell(&moves));
                (moves, sentence)
            }
            Weapon::Bomb(splash) => {
                splash.iter().for_each(|&pos| cells[pos].shaded = true);
                let spared =
                    if splash.len() < Dir::EIGHT.len() { ", but spares the attacker" } else { "" };
                let sentence = format!(
                    "Bomb, as no path of living turrets joins them. The splash covers the 8 cells around the target{spared}."
                );
                (vec![(attacker.pos, target.pos - attacker.pos)], sentence)
            }
        };
        let mut sentences = vec![
            format!(
                "{} attacks: {}.",
                place(attacker.pos),
                reason(&turn.attacker, ["lowest", "most", "largest"])
            ),
            format!(
                "It gains N + M = {}: {} -> {}.",
                turn.power - attacker.power,
                attacker.power,
                turn.power
            ),
            format!(
                "{} is the target: {}.",
                place(target.pos),
                reason(&turn.target, ["highest", "least", "smallest"])
            ),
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
        let hit = |hit: &Hit| json!({ "at": place_json(hit.pos), "damage": hit.damage, "broke": turn.board[hit.pos] == 0 });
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
}

impl Board {
    /// Why the game ends after turn `number`, if it does.
    fn ending(&self, number: u32, powers: &Grid<u32>) -> Option<String> {
        if living(powers) == 1 {
            Some("Only one turret is left, so the game ends.".into())
        } else {
            (number == self.turns()).then(|| format!("K = {number}, so the game ends here."))
        }
    }
}

fn picture(powers: &Grid<u32>) -> Grid<Cell> {
    powers.map(|&power| Cell { value: power as i32, ..Cell::default() })
}

/// Which criterion made the choice, in the words for its end of the order.
fn reason(choice: &Choice, [lowest, most, largest]: [&str; 3]) -> String {
    let ours = choice.turret;
    let Some((theirs, criterion)) = choice.runner_up else {
        return "it is the only other turret".into();
    };
    let tied = format!("tied with {} at power {}", place(theirs.pos), ours.power);
    let when = |turret: Turret| match turret.last_attack {
        0 => "never".into(),
        turn => format!("turn {turn}"),
    };
    let sum = |turret: Turret| turret.pos.row + turret.pos.col + 2;
    match criterion {
        Criterion::Power => format!("it has the {lowest} power, {}", ours.power),
        Criterion::Recency => {
            format!("{tied}, it attacked {most} recently ({} against {})", when(ours), when(theirs))
        }
        Criterion::Diagonal => format!(
            "{tied} and on recency, it has the {largest} row + column ({} against {})",
            sum(ours),
            sum(theirs)
        ),
        Criterion::Column => {
            format!("{tied}, on recency and on row + column, it has the {largest} column")
        }
    }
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
    let runs = moves.chunk_by(|a, b| a.1 == b.1).map(|run| {
        let name = match run[0].1 {
            Dir::RIGHT => "right",
            Dir::DOWN => "down",
            Dir::LEFT => "left",
            _ => "up",
        };
        if run.len() == 1 { name.into() } else { format!("{name} x{}", run.len()) }
    });
    runs.collect::<Vec<_>>().join(", ")
}

/// The damage, the breaks and the repairs.
fn aftermath(turn: &Turn) -> Vec<String> {
    let grazed = &turn.hits[1..];
    let half = match grazed.first() {
        Some(hit) => format!(
            "; half of that, {}, hits {}",
            hit.damage,
            listed(grazed.iter().map(|hit| place(hit.pos)))
        ),
        None => String::new(),
    };
    let mut sentences = vec![format!("The target takes {} damage{half}.", turn.power)];
    let broken: Vec<_> =
        turn.hits.iter().filter(|hit| turn.board[hit.pos] == 0).map(|hit| place(hit.pos)).collect();
    if !broken.is_empty() {
        sentences.push(format!("Broken: {}.", listed(broken)));
    }
    if !turn.repaired.is_empty() {
        sentences.push(format!(
            "Repair: +1 for {} not involved.",
            counted(turn.repaired.len(), "turret")
        ));
    }
    sentences
}
