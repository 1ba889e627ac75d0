//! The harness's older traits, for the programs that were written against them.

use gridwalk::Grid;
use puzzle_harness::check::{Boards, Clue, Diagnose, Symptom};
use puzzle_harness::kit::{Judge, Kit, Lookalike, Rng, Rule, Scale, Subject, subject};
use puzzle_harness::trace::{Effects, Feature, Mark, Scene, Story, Tone, Trace, Value};
use puzzle_harness::{Case, Puzzle};

use super::drafts::LANDMARK;
use super::picture::{self, ATTACKER, GRAZED, LANDMARKS, REPAIRED, TARGET};
use crate::{Board, Game, Turn, final_board, solve};

impl Trace for Board {
    type Turn = Turn;
    const LEGEND: &[Mark] = &[
        Mark { symbol: ATTACKER, meaning: "attacker", tone: Tone::Actor },
        Mark { symbol: TARGET, meaning: "target", tone: Tone::Target },
        Mark { symbol: GRAZED, meaning: "half damage", tone: Tone::Harm },
        Mark { symbol: REPAIRED, meaning: "repaired", tone: Tone::Gain },
    ];
    const SHADE: &str = "splash";
    const LANDMARKS: &[Feature] = LANDMARKS;

    fn story(&self, _: Option<&str>) -> Result<Story<Turn>, String> {
        let (opening, facts) = (picture::opening(self), picture::facts(self));
        Ok(Story { opening, turns: Box::new(Game::new(self)), answer: solve(self).into(), facts })
    }

    fn scene(&self, turn: &Turn) -> Scene {
        picture::scene(self, turn)
    }

    fn json(turn: &Turn) -> Value {
        picture::json(turn)
    }

    fn effects(&self, turn: &Turn) -> Effects {
        picture::effects(turn)
    }

    fn features() -> Vec<(Feature, String)> {
        picture::features()
    }
}

impl Diagnose for Board {
    const RULES: &[Rule] = <Self as Kit>::RULES;
    /// The rules have them, as their situations and mistakes.
    const CLUES: &[Clue<Self>] = &[];
    const JUDGE: Judge = <Self as Kit>::JUDGE;
    const LOOKALIKES: &[Lookalike] = <Self as Kit>::LOOKALIKES;
    const BOARDS: Option<&dyn Boards> = Some(&Powers);

    fn draft(rng: &mut Rng, scale: Scale) -> Case {
        case_of(<Self as Kit>::draft(rng, scale))
    }

    fn subject() -> Box<dyn Subject> {
        subject::<Self>()
    }
}

fn case_of(mut header: Vec<i32>) -> Case {
    let cells = header.split_off(Board::FORMAT.header.len());
    Case { cells: Grid::from_vec(header[0] as usize, header[1] as usize, cells), header }
}

struct Powers;

impl Boards for Powers {
    fn turns_field(&self) -> usize {
        2
    }

    fn landmark(&self) -> Case {
        case_of(puzzle_rules::numbers(LANDMARK).unwrap_or_default())
    }

    fn last(&self, case: &Case) -> Grid<i64> {
        let last = |board: Board| final_board(&board).map(|&power| power.into());
        Board::from_case(case).map_or_else(|_| case.cells.map(|_| 0), last)
    }

    fn meaning(&self, power: i64) -> i64 {
        power.max(0)
    }

    fn answer(&self, board: &Grid<i64>) -> i64 {
        board.cells().iter().copied().fold(0, i64::max)
    }

    fn symptoms(&self, _: &Case, _: &[Grid<i64>]) -> Vec<Symptom> {
        Vec::new()
    }
}
