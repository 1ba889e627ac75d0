//! A game as data for the viewer, which `viewer/game.js` unpacks.

use anyhow::{Result, ensure};
use puzzle_words::say;
use serde_json::{Value, json};

use crate::excerpt::{Excerpt, Span};
use crate::legend::{Entry, Legend};
use crate::recording::Frame;
use crate::scene::{Cell, Feature, Scene};

/// A page whose scenes have more bytes than this, or more cells in all, takes seconds to open.
const MOST_BYTES: usize = 16 << 20;
const MOST_CELLS: usize = 8_000_000;

/// The scenes of `excerpt`, with all that is needed to read them.
pub(crate) fn game(excerpt: Excerpt) -> Result<Value> {
    let span = excerpt.choice.span;
    let before = excerpt.before.clone();
    let mut last = 0;
    let mut game = legend(&excerpt.legend);
    game["recording"] = recording(&before, excerpt.frames().inspect(|frame| last = frame.turn))?;
    game["length"] = json!(match span {
        Some(Span::Within { length: turns, .. }) => length(turns),
        Some(Span::WithinLong { counted, .. }) => say!("page-length-over", counted),
        Some(Span::From { .. }) | None => length(last),
    });
    Ok(game)
}

/// A game that has no scenes yet, only what is needed to read them.
pub fn legend(legend: &Legend) -> Value {
    let entries: Value =
        legend.entries.iter().map(|listed| entry(listed, &legend.landmarks)).collect();
    json!({ "legend": entries, "numbersAreNames": legend.numbers_are_names })
}

/// The numbers of `before`, and then each frame as what it changes.
///
/// # Errors
///
/// If the page would be too large.
pub fn recording(before: &Scene, frames: impl Iterator<Item = Frame>) -> Result<Value> {
    let mut cells = before.cells.map(|cell| Cell { value: cell.value, ..Cell::default() });
    let start: Vec<_> = cells.cells().iter().map(|cell| cell.value).collect();
    let mut scenes = Vec::new();
    let mut bytes = 0;
    let mut first = None;
    for frame in frames {
        let scene = encode(&frame, cells.cells());
        bytes += scene.to_string().len();
        scenes.push(scene);
        let first = *first.get_or_insert(frame.turn.max(1));
        ensure!(
            bytes <= MOST_BYTES && scenes.len() * start.len() <= MOST_CELLS,
            say!("page-too-large", first, last = first.midpoint(frame.turn))
        );
        cells = frame.scene.cells;
    }
    Ok(json!({ "cols": before.cells.cols(), "values": start, "scenes": scenes }))
}

/// By how much `layer` changes in each cell. A run is written once: `0*3 -2` is 0, 0, 0 and -2.
fn changes(before: &[Cell], after: &[Cell], layer: fn(&Cell) -> i64) -> String {
    let changes: Vec<_> =
        before.iter().zip(after).map(|(old, new)| layer(new) - layer(old)).collect();
    let runs = changes.chunk_by(i64::eq).map(|run| match run {
        [change] => change.to_string(),
        _ => format!("{}*{}", run[0], run.len()),
    });
    runs.collect::<Vec<_>>().join(" ")
}

fn encode(frame: &Frame, before: &[Cell]) -> Value {
    let Frame { turn, scene, effects } = frame;
    let layer = |layer| changes(before, scene.cells.cells(), layer);
    let flights: Vec<_> =
        scene.arrows.iter().map(|(from, step)| [from.row, from.col, step.row, step.col]).collect();
    let (arrows, arcs) = if effects.is_lobbed { (vec![], flights) } else { (flights, vec![]) };
    let losses = effects.ruins.iter().map(|(pos, damage)| json!([pos.row, pos.col, damage]));
    json!({
        "turn": turn,
        "heading": frame.heading(),
        "values": layer(|cell| cell.value.into()),
        "marks": layer(|cell| cell.mark.map_or(0, u32::from).into()),
        "shades": layer(|cell| cell.shaded.into()),
        "arrows": arrows,
        "arcs": arcs,
        "losses": losses.collect::<Value>(),
        "sentences": scene.sentences,
    })
}

fn entry(Entry { feature, tone, meaning }: &Entry, landmarks: &[Feature]) -> Value {
    let (name, symbol) = match feature {
        Feature::Mark(symbol) => ("mark", Some(symbol)),
        Feature::Shade => ("shade", None),
        Feature::Arrow => ("arrow", None),
        Feature::Lob => ("arc", None),
        Feature::Ruin => ("lost", None),
        Feature::Wall => ("base", None),
    };
    json!({
        "feature": name,
        "symbol": symbol,
        "tone": tone.map(|tone| format!("{tone:?}").to_lowercase()),
        "meaning": meaning,
        "jumps": landmarks.contains(feature).then(|| jumps(meaning)),
    })
}

/// The names of the buttons that go to the turns with a landmark.
pub fn jumps(landmark: &str) -> Value {
    json!({ "previous": say!("page-jump-back", landmark), "next": say!("page-jump-on", landmark) })
}

/// What follows the heading of a turn, in a game of `length` turns.
pub fn length(length: usize) -> String {
    say!("page-length", length)
}
