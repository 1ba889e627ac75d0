//! A trace as one self-contained page. The viewer draws scenes, and knows no rules.

use std::io::Write;

use anyhow::{Result, ensure};
use serde_json::{Value, json};

use super::excerpt::{Excerpt, Frame};
use super::{Scene, Trace};

/// A page with more scenes than this takes seconds to open.
const MAX_BYTES: usize = 16 << 20;

pub(crate) fn write<P: Trace>(
    out: &mut impl Write,
    puzzle: &P,
    excerpt: Excerpt<P::Turn>,
    source: &str,
) -> Result<()> {
    let (answer, start) = (excerpt.answer, excerpt.before(puzzle).cells.map(|cell| cell.value));
    let (mut scenes, mut values, mut first) = (String::new(), start.cells().to_vec(), None);
    for Frame { turn, scene, .. } in excerpt.frames(puzzle) {
        let first_turn = *first.get_or_insert(turn.max(1));
        scenes += &format!("{},\n", encode(turn, &scene, &mut values));
        ensure!(
            scenes.len() <= MAX_BYTES,
            "the replay would be over {} MiB, too large to be useful; pick fewer turns, such as `--turns {first_turn}..{}`",
            MAX_BYTES >> 20,
            (first_turn + turn) / 2,
        );
    }
    let legend = P::LEGEND.iter().map(|mark| {
        json!({ "symbol": mark.symbol, "meaning": mark.meaning, "tone": format!("{:?}", mark.tone).to_lowercase() })
    });
    let game = json!({
        "title": P::TITLE,
        "source": source,
        "answer": answer,
        "legend": legend.collect::<Value>(),
        "shade": P::SHADE,
        "cols": start.cols(),
        "values": start.cells(),
    });
    // With no `<` left, no text can end the script element or begin a tag.
    let data =
        format!("[{game},[\n{}]]", scenes.trim_end_matches([',', '\n'])).replace('<', "\\u003c");
    let (style, script) = (include_str!("viewer.css"), include_str!("viewer.js"));
    Ok(write!(
        out,
        include_str!("viewer.html"),
        style = style,
        data = ascii(&data),
        script = script
    )?)
}

/// Numbers are sent as changes to `values`, which is brought up to date.
fn encode(turn: usize, scene: &Scene, values: &mut [i32]) -> Value {
    let cells = scene.cells.cells();
    let changes = cells.iter().zip(values).map(|(cell, value)| {
        i64::from(cell.value) - i64::from(std::mem::replace(value, cell.value))
    });
    let arrows =
        scene.arrows.iter().map(|(from, step)| json!([from.row, from.col, step.row, step.col]));
    json!({
        "turn": turn,
        "changes": changes.collect::<Value>(),
        "marks": cells.iter().map(|cell| cell.mark.unwrap_or(' ')).collect::<String>(),
        "shaded": cells.iter().map(|cell| if cell.shaded { '#' } else { ' ' }).collect::<String>().trim_end(),
        "arrows": arrows.collect::<Value>(),
        "sentences": scene.sentences,
    })
}

/// JSON in pure ASCII, which survives PowerShell's `>` whatever the code page.
fn ascii(json: &str) -> String {
    let mut plain = String::with_capacity(json.len());
    for unit in json.encode_utf16() {
        match u8::try_from(unit).ok().filter(u8::is_ascii) {
            Some(byte) => plain.push(byte.into()),
            None => plain += &format!("\\u{unit:04x}"),
        }
    }
    plain
}
