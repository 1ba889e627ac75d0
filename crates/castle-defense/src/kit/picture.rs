//! The plain game's turns, as pictures, sentences and JSON.

use gridwalk::{Grid, Pos};
use puzzle_harness::kit::{Cell, Feature, Legend, Scene, Tone, Value, grid_json, json, place_json};
use puzzle_harness::say;

use crate::{Board, Game, Placement, Shot, Turn, best_placement, solve};

pub(super) const ARCHER: char = 'A';
pub(super) const ENEMY: char = 'E';
pub(super) const KILLED: char = 'X';
pub(super) const ESCAPES: char = 'v';
pub(super) const LANDMARKS: &[Feature] = &[Feature::Mark(KILLED), Feature::Mark(ESCAPES)];

pub(super) fn legend() -> Legend {
    let legend = Legend::default()
        .with_choices(&[KILLED])
        .mark(ARCHER, Tone::Actor, say!("mark-archer"))
        .mark(ENEMY, Tone::Plain, say!("mark-enemy"))
        .mark(KILLED, Tone::Target, say!("mark-killed"))
        .mark(ESCAPES, Tone::Harm, say!("mark-escapes"))
        .feature(Feature::Shade, say!("shade"))
        .with_landmarks(LANDMARKS)
        .with_score_name(say!("trace-score"));
    features()
        .into_iter()
        .fold(legend, |legend, (feature, meaning)| legend.feature(feature, meaning))
}

pub(super) fn features() -> Vec<(Feature, String)> {
    vec![(Feature::Arrow, say!("trace-shot")), (Feature::Wall, say!("trace-wall"))]
}

/// The game of the archers that `flag` gives, or else of the best placement.
pub(super) fn game(board: &Board, flag: Option<&str>) -> Result<Game, String> {
    let archers = flag.map_or_else(|| Some(best_placement(board)), placement);
    let game = archers.and_then(|archers| Game::new(board, archers).ok());
    game.ok_or_else(|| say!("trace-bad-archers", cols = board.enemies().cols()))
}

/// How many enemies `game` kills from its start.
pub(super) fn kills(game: &Game) -> u32 {
    game.clone().last().map_or(0, |turn| turn.total)
}

pub(super) fn opening(board: &Board, game: &Game) -> Scene {
    let columns = game.archers.map(|col| col + 1);
    let sentences = vec![
        match game.archers == best_placement(board) {
            true => say!("trace-best-placement", columns),
            false => {
                say!("trace-given-placement", columns, kills = kills(game), most = solve(board))
            }
        },
        say!("trace-enemies", enemies = board.enemies().find_all(|&enemy| enemy).count()),
    ];
    Scene { sentences, ..Scene::of(board.picture(board.enemies(), game.archers)) }
}

pub(super) fn facts(board: &Board, game: &Game) -> Value {
    let columns = game.archers.map(|col| col + 1);
    json!({ "archers": columns, "best_answer": solve(board), "start": board_json(board.enemies()) })
}

pub(super) fn scene(board: &Board, archers: Placement, turn: &Turn) -> Scene {
    let mut cells = board.picture(&turn.before, archers);
    turn.killed.iter().for_each(|&pos| cells[pos].mark = Some(KILLED));
    turn.escaped.iter().for_each(|&pos| cells[pos].mark = Some(ESCAPES));
    let shots = || archers.iter().zip(&turn.shots);
    let arrows = shots().filter_map(|(&col, shot)| {
        Some((board.post(col), shot.as_ref()?.target - board.post(col)))
    });

    let mut sentences: Vec<_> = shots().map(|(&col, shot)| describe(col, shot.as_ref())).collect();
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

pub(super) fn json(turn: &Turn) -> Value {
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
