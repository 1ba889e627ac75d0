//! The plain game's turns, as pictures, sentences and JSON.

use gridwalk::{Grid, Pos};
use puzzle_harness::trace::{
    Cell, Flag, Mark, Scene, Story, Tone, Trace, Value, grid_json, json, place, place_json,
};
use puzzle_harness::{counted, listed};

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

    fn story(&self, flag: Option<&str>) -> Result<Story<Self::Turn>, String> {
        let cols = self.enemies().cols();
        let bad =
            || format!("expected three different columns from 1 to {cols}, such as 1,2,{cols}");
        let archers =
            flag.map_or_else(|| Ok(best_placement(self)), |text| placement(text).ok_or_else(bad))?;
        let game = Game::new(self, archers).map_err(|_| bad())?;
        let (kills, most) = (game.clone().last().map_or(0, |turn| turn.total), solve(self));

        let columns = listed(archers.map(|col| col + 1));
        let worth = match flag {
            None => "No placement kills more, and none before it in ascending order kills as many."
                .into(),
            Some(_) => format!("They kill {kills}; the best placement kills {most}."),
        };
        let enemies = self.enemies().find_all(|&enemy| enemy).count();
        let sentences = vec![
            format!("The archers stand below columns {columns}. {worth}"),
            match enemies {
                0 => "There is no enemy, so the game is over at once.".into(),
                _ => format!(
                    "They face {}. Each turn's board shows the moment of shooting.",
                    counted(enemies, "enemy")
                ),
            },
        ];
        Ok(Story {
            opening: Scene {
                cells: self.picture(self.enemies(), archers),
                arrows: Vec::new(),
                sentences,
            },
            turns: Box::new(game.map(move |turn| (archers, turn))),
            answer: kills.into(),
            facts: json!({ "archers": archers.map(|col| col + 1), "best_answer": most, "start": board_json(self.enemies()) }),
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
                sentences.push(format!(
                    "{sharing} archers share the target {}, which counts once.",
                    place(target)
                ));
            }
        }
        sentences.push(format!(
            "{} this turn, {} in all.",
            counted(turn.killed.len(), "kill"),
            turn.total
        ));
        if !turn.escaped.is_empty() {
            let escaped = listed(turn.escaped.iter().copied().map(place));
            sentences.push(format!("Off the board as the enemies move down: {escaped}."));
        }
        if !turn.board.cells().contains(&true) {
            sentences.push("The board is empty, so the game ends.".into());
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
    let archer = format!("The archer in column {}", col + 1);
    let Some(Shot { target, distance, tied }) = shot else {
        return format!("{archer} has no enemy in range.");
    };
    let tie = match tied[..] {
        [] => String::new(),
        _ => format!(": tied with {}, it is the leftmost", listed(tied.iter().copied().map(place))),
    };
    format!("{archer} shoots {}, the nearest at distance {distance}{tie}.", place(*target))
}

fn board_json(enemies: &Grid<bool>) -> Value {
    grid_json(&enemies.map(|&enemy| u8::from(enemy)))
}
