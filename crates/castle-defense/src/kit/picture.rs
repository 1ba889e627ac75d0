//! The enemies as a board, the archers as pieces below it, and a turn as two steps and as JSON.

use gridwalk::{Grid, Pos};
use puzzle_harness::kit::{
    Context, Describe, Kit, Look, Piece, Sign, Snapshot, Story, Tone, Value, json, place_json,
};
use puzzle_harness::say;

use crate::rules::{State, Turn};
use crate::{Board, best_placement, solve};

const ARCHER: Sign = Sign::new("archer", Look::Piece, Tone::Actor, "A");
const ENEMY: Sign = Sign::new("enemy", Look::Token, Tone::Plain, "E");
const KILLED: Sign = Sign::new("killed", Look::Token, Tone::Target, "X").landmark();
const ESCAPES: Sign = Sign::new("escapes", Look::Mark, Tone::Harm, "v").landmark();
const RANGE: Sign = Sign::new("range", Look::Area, Tone::Effect, ":");
const SHOT: Sign = Sign::new("shot", Look::Arrow, Tone::Effect, "");
const WALL: Sign = Sign::new("wall", Look::Solid, Tone::Plain, "=");

impl Describe for Board {
    const LEGEND: &[Sign] = &[ARCHER, ENEMY, KILLED, ESCAPES, RANGE, SHOT, WALL];

    fn describe(&self, state: &State) -> Snapshot {
        let archer = |(col, number)| Piece::new(ARCHER, number, self.post(col));
        Snapshot::of(ENEMY, &state.enemies)
            .margins(0, 0, 1)
            .scenery(WALL, (0..state.enemies.cols()).map(|col| self.post(col)))
            .pieces(state.archers.into_iter().zip(1..).map(archer))
            .tally("kills", state.kills)
    }

    fn introduce(&self, start: &State, story: &mut Story) {
        let columns = start.archers.map(|col| col + 1);
        story.say(if start.is_known_best || start.archers == best_placement(self) {
            say!("best-placement", columns)
        } else {
            say!("given-placement", columns, kills = kills(self, start), most = solve(self))
        });
        story.say(say!("opening", enemies = self.enemies.find_all(|&enemy| enemy).count()));
        story.mark(RANGE, range(self, start));
    }

    fn narrate(&self, turn: &Turn, [_, after]: [&State; 2], story: &mut Story) {
        let mut survivors = turn.seen.clone();
        for (col, target) in after.archers.into_iter().zip(turn.targets) {
            let post = self.post(col);
            story.say(shot(post, target, &turn.seen));
            if let Some(target) = target {
                story.mark(SHOT, [post, target]);
            }
        }
        for target in killed(turn) {
            survivors[target] = false;
            let sharing = turn.targets.iter().filter(|&&other| other == Some(target)).count();
            if sharing > 1 {
                story.say(say!("shared-target", sharing, target));
            }
        }
        story.say(say!("kills", kills = killed(turn).len(), total = after.kills));
        story.mark(RANGE, range(self, after));
        story.mark(KILLED, killed(turn));
        story.mark(ESCAPES, escaped(turn));
        story.end_step(self.describe(&State { enemies: survivors, ..*after }));

        let escaped = escaped(turn);
        story.mark(RANGE, range(self, after));
        story.say(if escaped.is_empty() { say!("advance") } else { say!("escapes", escaped) });
        if !after.enemies.cells().contains(&true) {
            story.say(say!("board-empty"));
        }
    }

    fn json(&self, state: &State, turn: Option<&Turn>) -> Value {
        let Some(turn) = turn else {
            let columns = state.archers.map(|col| col + 1);
            let most = if state.is_known_best { kills(self, state) } else { solve(self) };
            return json!({ "archers": columns, "best_answer": most });
        };
        let shots = [0, 1, 2].map(|archer| {
            let target = turn.targets[archer]?;
            let distance = self.post(state.archers[archer]).manhattan(target);
            Some(json!({ "target": place_json(target), "distance": distance }))
        });
        json!({
            "shots": shots,
            "kills": killed(turn).len(),
            "total": state.kills,
            "escaped": escaped(turn).into_iter().map(place_json).collect::<Value>(),
        })
    }
}

/// The kills of the whole game that begins in `start`.
fn kills(board: &Board, start: &State) -> u32 {
    let mut end = start.clone();
    board.skip(&mut end, usize::MAX, &Context::default());
    end.kills
}

/// The cells that some archer can reach.
fn range(board: &Board, state: &State) -> impl Iterator<Item = Pos> {
    let posts = state.archers.map(|col| board.post(col));
    let is_in_range = move |&pos: &Pos| posts.iter().any(|post| post.manhattan(pos) <= board.range);
    board.enemies.positions().filter(is_in_range)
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
