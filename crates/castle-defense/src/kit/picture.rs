//! The moment of shooting as a picture, with the archers' row below the board, and a turn as
//! sentences and as JSON.

use gridwalk::{Grid, Pos};
use puzzle_harness::kit::{Cell, Feature, Legend, Scene, Tone, Value, grid_json, json, place_json};
use puzzle_harness::say;
use puzzle_rules::{Context, Rules};

use crate::rules::{State, Turn};
use crate::{Board, best_placement, solve};

const ARCHER: char = 'A';
const ENEMY: char = 'E';
const KILLED: char = 'X';
const ESCAPES: char = 'v';

pub(super) fn legend() -> Legend {
    Legend::default()
        .with_choices(&[KILLED])
        .mark(ARCHER, Tone::Actor, say!("legend-archer"))
        .mark(ENEMY, Tone::Plain, say!("legend-enemy"))
        .mark(KILLED, Tone::Target, say!("legend-killed"))
        .mark(ESCAPES, Tone::Harm, say!("legend-escapes"))
        .feature(Feature::Shade, say!("legend-range"))
        .feature(Feature::Arrow, say!("legend-shot"))
        .feature(Feature::Wall, say!("legend-wall"))
        .with_landmarks(&[Feature::Mark(KILLED), Feature::Mark(ESCAPES)])
        .with_score_name(say!("legend-score"))
}

pub(super) fn scene(board: &Board, state: &State, turn: Option<&Turn>) -> Scene {
    let enemies = turn.map_or(&state.enemies, |turn| &turn.seen);
    let posts = state.archers.map(|col| board.post(col));
    let is_in_range = |pos| posts.iter().any(|post| post.manhattan(pos) <= board.range);
    let mut scene = Scene::of(Grid::from_fn(enemies.rows() + 1, enemies.cols(), |pos| {
        let (mark, shaded) = match enemies.get(pos) {
            Some(is_enemy) => (is_enemy.then_some(ENEMY), is_in_range(pos)),
            None => (posts.contains(&pos).then_some(ARCHER), false),
        };
        Cell { value: 0, mark, shaded }
    }));
    let Some(turn) = turn else { return Scene { sentences: opening(board, state), ..scene } };

    let killed = killed(turn);
    let escaped = escaped(turn);
    killed.iter().for_each(|&pos| scene.cells[pos].mark = Some(KILLED));
    escaped.iter().for_each(|&pos| scene.cells[pos].mark = Some(ESCAPES));
    for (post, target) in posts.into_iter().zip(turn.targets) {
        scene.arrows.extend(target.map(|target| (post, target - post)));
        scene.sentences.push(shot(post, target, enemies));
    }
    for &target in &killed {
        let sharing = turn.targets.iter().filter(|&&other| other == Some(target)).count();
        if sharing > 1 {
            scene.sentences.push(say!("shared-target", sharing, target));
        }
    }
    scene.sentences.push(say!("kills", kills = killed.len(), total = state.kills));
    if !escaped.is_empty() {
        scene.sentences.push(say!("escapes", escaped));
    }
    if !state.enemies.cells().contains(&true) {
        scene.sentences.push(say!("board-empty"));
    }
    scene
}

fn opening(board: &Board, start: &State) -> Vec<String> {
    let columns = start.archers.map(|col| col + 1);
    let placement = if start.archers == best_placement(board) {
        say!("best-placement", columns)
    } else {
        let mut end = start.clone();
        while board.turn(&mut end, &Context::default()).is_some() {}
        say!("given-placement", columns, kills = end.kills, most = solve(board))
    };
    vec![placement, say!("opening", enemies = board.enemies.find_all(|&enemy| enemy).count())]
}

fn shot(post: Pos, target: Option<Pos>, enemies: &Grid<bool>) -> String {
    let column = post.col + 1;
    let Some(target) = target else { return say!("no-shot", column) };
    let distance = post.manhattan(target);
    let mut tied: Vec<_> = enemies.find_all(|&enemy| enemy).collect();
    tied.retain(|&enemy| enemy != target && post.manhattan(enemy) == distance);
    tied.sort_by_key(|enemy| enemy.col);
    if tied.is_empty() {
        say!("nearest", column, target, distance)
    } else {
        say!("leftmost", column, target, distance, tied)
    }
}

/// The targets, each listed once.
fn killed(turn: &Turn) -> Vec<Pos> {
    let mut killed = Vec::new();
    for target in turn.targets.into_iter().flatten() {
        if !killed.contains(&target) {
            killed.push(target);
        }
    }
    killed
}

/// The enemies on the bottom row whom nobody shot.
fn escaped(Turn { seen, targets }: &Turn) -> Vec<Pos> {
    let escapes = |&pos: &Pos| pos.row == seen.bottom_right().row && !targets.contains(&Some(pos));
    seen.find_all(|&enemy| enemy).filter(escapes).collect()
}

pub(super) fn json(board: &Board, state: &State, turn: Option<&Turn>) -> Value {
    let enemies = grid_json(&state.enemies.map(|&enemy| u8::from(enemy)));
    let Some(turn) = turn else {
        let columns = state.archers.map(|col| col + 1);
        return json!({ "archers": columns, "best_answer": solve(board), "start": enemies });
    };
    let shots = [0, 1, 2].map(|archer| {
        let target = turn.targets[archer]?;
        let distance = board.post(state.archers[archer]).manhattan(target);
        Some(json!({ "target": place_json(target), "distance": distance }))
    });
    json!({
        "shots": shots,
        "kills": killed(turn).len(),
        "total": state.kills,
        "escaped": escaped(turn).into_iter().map(place_json).collect::<Value>(),
        "board": enemies,
    })
}
