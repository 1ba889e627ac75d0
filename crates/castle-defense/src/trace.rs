//! The plain game's turns, as pictures, sentences and JSON.

use gridwalk::{Grid, Pos};
use puzzle_harness::say;
use puzzle_harness::trace::{
    Cell, Feature, Flag, Mark, Scene, Story, Tone, Trace, Value, grid_json, json, place_json,
};

use crate::{Board, Game, Placement, Shot, Turn, best_placement, solve};

const ARCHER: char = 'A';
const ENEMY: char = 'E';
const KILLED: char = 'X';
const ESCAPES: char = 'v';

impl Trace for Board {
    type Turn = (Placement, Turn);
    const LEGEND: &[Mark] = &[
        Mark { symbol: ARCHER, meaning: "archer", tone: Tone::Actor },
        Mark { symbol: ENEMY, meaning: "enemy", tone: Tone::Plain },
        Mark { symbol: KILLED, meaning: "killed", tone: Tone::Target },
        Mark { symbol: ESCAPES, meaning: "escapes", tone: Tone::Harm },
    ];
    const SHADE: &str = "in range";
    const FLAG: Option<Flag> = Some(Flag {
        name: "archers",
        value: "A,B,C",
        help: "The archers' columns, such as 1,3,5 [default: the best placement]",
    });
    const LANDMARKS: &[Feature] = &[Feature::Mark(KILLED), Feature::Mark(ESCAPES)];

    fn story(&self, flag: Option<&str>) -> Result<Story<Self::Turn>, String> {
        let bad = || say!("trace-bad-archers", cols = self.enemies().cols());
        let archers =
            flag.map_or_else(|| Ok(best_placement(self)), |text| placement(text).ok_or_else(bad))?;
        let game = Game::new(self, archers).map_err(|_| bad())?;
        let (kills, most) = (game.clone().last().map_or(0, |turn| turn.total), solve(self));

        let columns = archers.map(|col| col + 1);
        let sentences = vec![
            match flag {
                None => say!("trace-best-placement", columns),
                Some(_) => say!("trace-given-placement", columns, kills, most),
            },
            say!("trace-enemies", enemies = self.enemies().find_all(|&enemy| enemy).count()),
        ];
        Ok(Story {
            opening: Scene {
                cells: self.picture(self.enemies(), archers),
                arrows: Vec::new(),
                sentences,
            },
            turns: Box::new(game.map(move |turn| (archers, turn))),
            answer: kills.into(),
            facts: json!({ "archers": columns, "best_answer": most, "start": board_json(self.enemies()) }),
        })
    }

    fn scene(&self, (archers, turn): &Self::Turn) -> Scene {
        let mut cells = self.picture(&turn.before, *archers);
        turn.killed.iter().for_each(|&pos| cells[pos].mark = Some(KILLED));
        turn.escaped.iter().for_each(|&pos| cells[pos].mark = Some(ESCAPES));
        let shots = || archers.iter().zip(&turn.shots);
        let arrows = shots().filter_map(|(&col, shot)| {
            Some((self.post(col), shot.as_ref()?.target - self.post(col)))
        });

        let mut sentences: Vec<_> =
            shots().map(|(&col, shot)| describe(col, shot.as_ref())).collect();
        for &target in &turn.killed {
            let sharing = turn.shots.iter().flatten().filter(|shot| shot.target == target).count();
            if sharing > 1 {
                sentences.push(say!("trace-shared-target", sharing, target));
            }
        }
        sentences.push(say!("trace-kills", kills = turn.killed.len(), total = turn.total));
        if !turn.escaped.is_empty() {
            sentences.push(say!("trace-escapes", escaped = turn.escaped));
        }
        if !turn.board.cells().contains(&true) {
            sentences.push(say!("trace-board-empty"));
        }
        Scene { cells, arrows: arrows.collect(), sentences }
    }

    fn json((_, turn): &Self::Turn) -> Value {
        let shot =
            |shot: &Shot| json!({ "target": place_json(shot.target), "distance": shot.distance });
        json!({
            "shots": turn.shots.each_ref().map(|own| own.as_ref().map(shot)),
            "kills": turn.killed.len(),
            "total": turn.total,
            "escaped": turn.escaped.iter().copied().map(place_json).collect::<Value>(),
            "board": board_json(&turn.board),
        })
    }

    fn features() -> Vec<(Feature, String)> {
        vec![(Feature::Arrow, say!("trace-shot")), (Feature::Wall, say!("trace-wall"))]
    }

    fn score_name() -> String {
        say!("trace-score")
    }

    fn flag_of(scene: &Scene) -> Option<String> {
        let posts = scene.cells.find_all(|cell| cell.mark == Some(ARCHER));
        Some(posts.map(|post| (post.col + 1).to_string()).collect::<Vec<_>>().join(","))
    }
}

impl Board {
    fn post(&self, col: usize) -> Pos {
        Pos::new(self.enemies().rows() as i32, col as i32)
    }

    /// The enemies, with the archers' row below them.
    fn picture(&self, enemies: &Grid<bool>, archers: Placement) -> Grid<Cell> {
        let posts = archers.map(|col| self.post(col));
        Grid::from_fn(enemies.rows() + 1, enemies.cols(), |pos| {
            let enemy = (enemies.get(pos) == Some(&true)).then_some(ENEMY);
            let shaded = enemies.contains(pos)
                && posts.iter().any(|post| post.manhattan(pos) <= self.range());
            Cell {
                mark: enemy.or(posts.contains(&pos).then_some(ARCHER)),
                shaded,
                ..Cell::default()
            }
        })
    }
}

/// Three columns counted from 1, in any order.
fn placement(text: &str) -> Option<Placement> {
    let column = |word: &str| word.trim().parse::<usize>().ok()?.checked_sub(1);
    let mut archers: Placement =
        text.split(',').map(column).collect::<Option<Vec<_>>>()?.try_into().ok()?;
    archers.sort_unstable();
    Some(archers)
}

fn describe(col: usize, shot: Option<&Shot>) -> String {
    let column = col + 1;
    match shot {
        None => say!("trace-no-shot", column),
        Some(Shot { target, distance, tied }) if tied.is_empty() => {
            say!("trace-nearest", column, target, distance)
        }
        Some(Shot { target, distance, tied }) => {
            say!("trace-leftmost", column, target, distance, tied)
        }
    }
}

fn board_json(enemies: &Grid<bool>) -> Value {
    grid_json(&enemies.map(|&enemy| u8::from(enemy)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_scene_tells_which_placement_it_is_from() {
        let input = puzzle_harness::input::read::<Board>(b"1 5 1\n1 0 1 0 1\n").unwrap();
        let board = &input.cases[0];
        let turn = board.story(Some("5,2,4")).unwrap().turns.next().unwrap();
        assert_eq!(Board::flag_of(&board.scene(&turn)).as_deref(), Some("2,4,5"));
    }
}
