//! A game as data for the viewer, which `viewer/game.js` unpacks. A scene is one step of a turn.

use std::collections::HashMap;

use anyhow::{Result, ensure};
use gridwalk::{Pos, Rect};
use puzzle_words::say;
use serde_json::{Value, json};

use crate::game::Frame;
use crate::picture::{Figure, Picture};
use crate::sign::{Legend, Look, Sign};
use crate::snapshot::Snapshot;
use crate::story::Step;

/// A page whose scenes have more bytes than this, or more cells in all its turns, takes seconds to open.
const MOST_BYTES: usize = 16 << 20;
const MOST_CELLS: usize = 8_000_000;

/// The `frames` that follow the state `before`, in a game of `length` turns. Beside them go those of
/// an `other` game, which are counted from its opening and may end sooner.
///
/// # Errors
///
/// If the page would be too large.
pub fn game(
    legend: Legend,
    length: usize,
    before: &Snapshot,
    frames: impl Iterator<Item = Frame>,
    other: Option<&[Frame]>,
) -> Result<Value> {
    let mut right = Side::new(legend, before);
    let mut beside = other.map(|frames| (Side::new(legend, frames[0].state()), frames));
    let mut scenes = Vec::new();
    let mut bytes = 0;
    for (played, frame) in frames.enumerate() {
        for (index, step) in frame.steps.iter().enumerate() {
            let scene = json!({
                "turn": frame.turn,
                "time": frame.turn as f64 + index as f64 / frame.steps.len() as f64,
                "heading": frame.heading(),
                "stepHeading": frame.step_heading(index),
                "sentences": step.sentences(),
            });
            bytes += scene.to_string().len() + right.add(Some(step), None);
            scenes.push(scene);
            if let Some((side, others)) = &mut beside {
                let own = others.get(frame.turn).and_then(|other| frame.counterpart(index, other));
                bytes += side.add(own, Some(&step.state));
            }
        }
        let first = (frame.turn - played).max(1);
        ensure!(
            bytes <= MOST_BYTES && played * before.view.rows * before.view.cols <= MOST_CELLS,
            say!("page-too-large", first, last = first.midpoint(frame.turn))
        );
    }
    let sides = beside.map(|(side, _)| side).into_iter().chain([right]);
    Ok(json!({
        "legend": legend.signs.iter().map(|&sign| entry(sign, legend)).collect::<Value>(),
        "length": say!("page-length", length),
        "bounds": rect(before.bounds),
        "view": rect(before.view),
        "board": before.boards.first().map(|&(sign, _)| entry(sign, legend)),
        "scenes": scenes,
        "sides": sides.map(Side::finish).collect::<Value>(),
    }))
}

/// One game's pictures. A figure is written once, with the scenes in which it stays as it is.
struct Side {
    legend: Legend,
    /// The state that was last drawn.
    state: Snapshot,
    /// The numbers before the first scene.
    start: String,
    scenes: Vec<Value>,
    /// Each figure as it is written, with its first and its last scene; and the places here of the last scene's.
    figures: Vec<(usize, usize, String)>,
    standing: HashMap<String, usize>,
}

impl Side {
    fn new(legend: Legend, before: &Snapshot) -> Self {
        let start = changes(&vec![0; numbers(before).len()], numbers(before));
        let (scenes, figures, standing) = Default::default();
        Self { legend, state: before.clone(), start, scenes, figures, standing }
    }

    /// Adds the scene of `step`, if that is known, and tells how many bytes it takes.
    fn add(&mut self, step: Option<&Step>, right: Option<&Snapshot>) -> usize {
        let now = self.scenes.len();
        let earlier = std::mem::take(&mut self.standing);
        let Some(step) = step else {
            self.scenes.push(Value::Null);
            return 0;
        };
        let mut picture = Picture::new(self.legend, &self.state, step);
        picture.differences = right.map(|right| right.differences(&step.state));
        let scene = json!({
            "changes": changes(numbers(&self.state), numbers(&step.state)),
            "lists": picture.lists(),
            "wrong": points(&picture.wrong_cells()),
            "differs": picture.differences.iter().any(|all| !all.is_empty()),
        });
        let mut bytes = scene.to_string().len();
        for figure in picture.figures().flat_map(|figure| written(&figure)) {
            let index = earlier.get(&figure).copied().unwrap_or_else(|| {
                bytes += figure.len();
                self.figures.push((now, now, figure.clone()));
                self.figures.len() - 1
            });
            self.figures[index].1 = now;
            self.standing.insert(figure, index);
        }
        self.scenes.push(scene);
        self.state = step.state.clone();
        bytes
    }

    fn finish(self) -> Value {
        json!({ "start": self.start, "scenes": self.scenes, "figures": self.figures })
    }
}

/// The numbers that are drawn, in reading order.
fn numbers(state: &Snapshot) -> &[i64] {
    state.boards.first().map_or(&[], |(_, board)| board.cells())
}

/// By how much each number changes. A run is written once: `0*3 -2` is 0, 0, 0 and -2.
fn changes(before: &[i64], after: &[i64]) -> String {
    let changes: Vec<_> =
        before.iter().zip(after).map(|(old, new)| new.wrapping_sub(*old)).collect();
    let runs = changes.chunk_by(i64::eq).map(|run| match run {
        [change] => change.to_string(),
        _ => format!("{}*{}", run[0], run.len()),
    });
    runs.collect::<Vec<_>>().join(" ")
}

/// A figure as its fields with tabs between them, or one for each cell if its look has a shape on
/// each. A [`Value`] for each cell would take most of a large page's time.
fn written(Figure { sign, cells, label, badge, note, slot }: &Figure) -> Vec<String> {
    let is_of_one_cell = matches!(sign.look, Look::Token | Look::Mark | Look::Change | Look::Solid);
    let (look, tone, slot) = (name(sign.look), name(sign.tone), json!(slot).to_string());
    let text = |cells| {
        let cells = serde_json::to_string(&points(cells)).expect("they are only numbers");
        [sign.id, &look, &tone, &cells, label, badge, note, &slot].join("\t")
    };
    cells.chunks(if is_of_one_cell { 1 } else { usize::MAX }).map(text).collect()
}

fn rect(Rect { corner, rows, cols }: Rect) -> Value {
    json!({ "top": corner.row, "left": corner.col, "rows": rows, "cols": cols })
}

fn points(cells: &[Pos]) -> Vec<[i32; 2]> {
    cells.iter().map(|pos| [pos.row, pos.col]).collect()
}

/// A look or a tone, as the viewer's classes spell it.
fn name(variant: impl std::fmt::Debug) -> String {
    format!("{variant:?}").to_lowercase()
}

fn entry(sign: Sign, legend: Legend) -> Value {
    let meaning = legend.name(sign.id);
    json!({
        "id": sign.id,
        "look": name(sign.look),
        "tone": name(sign.tone),
        "symbol": sign.symbol,
        "jumps": sign.is_landmark.then(|| jumps(&meaning)),
        "meaning": meaning,
    })
}

/// The names of the buttons that go to the turns with a landmark.
pub(crate) fn jumps(landmark: &str) -> Value {
    json!({ "previous": say!("page-jump-back", landmark), "next": say!("page-jump-on", landmark) })
}
