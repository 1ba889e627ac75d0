//! A game as data for the viewer, which `viewer/game.js` unpacks.

use anyhow::{Result, ensure};
use puzzle_words::say;
use serde_json::{Value, json};

use crate::excerpt::{Excerpt, Span};
use crate::film::Frame;
use crate::legend::{Entry, Legend};
use crate::scene::{Cell, Feature, Scene};

/// A page with more scenes than this takes seconds to open.
const MAX_BYTES: usize = 16 << 20;

/// The scenes of `excerpt`, with all that is needed to read them.
pub(crate) fn game(excerpt: Excerpt) -> Result<Value> {
    let (span, before, mut last) = (excerpt.choice.span, excerpt.before.clone(), 0);
    let mut game = legend(&excerpt.legend);
    game["reel"] = reel(&before, excerpt.frames().inspect(|frame| last = frame.turn))?;
    game["length"] = json!(match span {
        Some(Span::Within { length: turns, .. }) => length(turns),
        Some(Span::WithinLong { counted, .. }) => say!("page-length-over", counted),
        Some(Span::From { .. }) | None => length(last),
    });
    Ok(game)
}

/// A game that has no scenes yet, only what is needed to read them.
pub fn legend(legend: &Legend) -> Value {
    let entries: Value = legend.entries.iter().map(|it| entry(it, &legend.landmarks)).collect();
    json!({ "legend": entries, "numbersAreNames": legend.numbers_are_names })
}

/// The numbers of `before`, and then each frame's as changes, most of which are short.
///
/// # Errors
///
/// If the page would be too large.
pub fn reel(before: &Scene, frames: impl Iterator<Item = Frame>) -> Result<Value> {
    let start: Vec<_> = before.cells.cells().iter().map(|cell| cell.value).collect();
    let (mut values, mut scenes, mut bytes, mut first) = (start.clone(), Vec::new(), 0, None);
    for frame in frames {
        let scene = encode(&frame, &mut values);
        bytes += scene.to_string().len();
        let first = *first.get_or_insert(frame.turn.max(1));
        ensure!(
            bytes <= MAX_BYTES,
            say!(
                "page-too-large",
                most = MAX_BYTES >> 20,
                first,
                last = first.midpoint(frame.turn)
            )
        );
        scenes.push(scene);
    }
    Ok(json!({ "cols": before.cells.cols(), "values": start, "scenes": scenes }))
}

/// Brings `values` up to date with the frame.
fn encode(frame: &Frame, values: &mut [i32]) -> Value {
    let Frame { turn, scene, effects } = frame;
    let cells = scene.cells.cells();
    let change = |(cell, value): (&Cell, &mut i32)| {
        (i64::from(cell.value) - i64::from(std::mem::replace(value, cell.value))).to_string()
    };
    let shaded: String = cells.iter().map(|cell| if cell.shaded { '#' } else { ' ' }).collect();
    let flights: Vec<_> =
        scene.arrows.iter().map(|(from, step)| [from.row, from.col, step.row, step.col]).collect();
    let (arrows, arcs) = if effects.is_lobbed { (vec![], flights) } else { (flights, vec![]) };
    let losses = effects.ruins.iter().map(|(pos, damage)| json!([pos.row, pos.col, damage]));
    json!({
        "turn": turn,
        "heading": frame.heading(),
        "changes": cells.iter().zip(values).map(change).collect::<Vec<_>>().join(" "),
        "marks": cells.iter().map(|cell| cell.mark.unwrap_or(' ')).collect::<String>(),
        "shaded": shaded.trim_end(),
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
