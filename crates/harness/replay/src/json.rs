//! A trace as JSON, written a turn at a time.

use std::io::{self, Write};

use gridwalk::{Grid, Pos};
use serde_json::{Value, json};

use crate::snapshot::{Piece, Snapshot};

/// Keys may be added within a version. Any other change needs a new one.
const VERSION: u32 = 1;

/// A state, and an object with more keys that go beside its own.
pub type Entry = (Snapshot, Value);

/// Writes the trace of a game that gives `answer`: its `start`, and some `turns` with their numbers.
///
/// # Errors
///
/// If `out` cannot be written to.
pub fn write(
    out: &mut dyn Write,
    puzzle: &str,
    answer: &str,
    start: Entry,
    turns: impl Iterator<Item = (usize, Entry)>,
) -> io::Result<()> {
    let answer = answer.parse::<i64>().map_or_else(|_| json!(answer), Value::from);
    let head = json!({ "version": VERSION, "puzzle": puzzle, "answer": answer });
    write_unclosed(out, head, start, "start")?;
    write!(out, ",\"turns\":[")?;
    for (index, (turn, entry)) in turns.enumerate() {
        writeln!(out, "{}", if index > 0 { "," } else { "" })?;
        write_unclosed(out, json!({ "turn": turn }), entry, "board")?;
        write!(out, "}}")?;
    }
    writeln!(out, "\n]}}")
}

/// An object up to its last brace. The board goes under `name`, unless the puzzle has its own there.
///
/// One [`Value`] for all the pieces and cells would take most of a trace's time.
fn write_unclosed(
    out: &mut dyn Write,
    mut keys: Value,
    entry: Entry,
    name: &str,
) -> io::Result<()> {
    let (state, more) = entry;
    keys["tallies"] = Value::from_iter(state.tallies.clone());
    let keys = merged(keys, more);
    let text = keys.to_string();
    write!(out, "{}", &text[..text.len() - 1])?;
    if keys.get("pieces").is_none() {
        let pieces: Vec<_> = state.pieces.iter().map(|one| piece(one).to_string()).collect();
        write!(out, ",\"pieces\":[{}]", pieces.join(","))?;
    }
    if keys.get(name).is_none() {
        let board = state.numbers();
        let rows: Vec<_> = (0..board.rows()).map(|row| board.row(row)).collect();
        write!(out, ",\"{name}\":{}", serde_json::to_string(&rows)?)?;
    }
    Ok(())
}

fn piece(piece: &Piece) -> Value {
    let known = json!({
        "kind": piece.name.kind.id,
        "number": piece.name.number.max(1),
        "at": piece.place().map(place_json),
        "gone": piece.is_gone,
    });
    merged(known, Value::from_iter(piece.values.clone()))
}

/// The keys of two objects. Where both have one, the second's value stands.
pub fn merged(mut first: Value, second: Value) -> Value {
    if let (Value::Object(first), Value::Object(second)) = (&mut first, second) {
        first.extend(second);
    }
    first
}

/// A position as JSON: `[row, column]`, from 1.
pub fn place_json(pos: Pos) -> Value {
    json!([pos.row + 1, pos.col + 1])
}

/// A grid as JSON: an array of rows.
pub fn grid_json<T: Clone + Into<Value>>(grid: &Grid<T>) -> Value {
    (0..grid.rows()).map(|row| grid.row(row)).collect()
}
