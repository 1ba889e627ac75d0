//! A trace as JSON, written a turn at a time.

use std::io::{self, Write};

use gridwalk::{Grid, Pos};
use serde_json::{Value, json};

use crate::excerpt::Excerpt;
use crate::snapshot::{Piece, Snapshot};

/// Keys may be added within a version. Any other change needs a new one.
const VERSION: u32 = 1;

/// Writes the trace of `excerpt`.
///
/// # Errors
///
/// If `out` cannot be written to.
pub fn write(out: &mut dyn Write, puzzle: &str, mut excerpt: Excerpt) -> io::Result<()> {
    let answer = excerpt.answer.parse::<i64>().map_or_else(|_| json!(excerpt.answer), Value::from);
    let head = json!({ "version": VERSION, "puzzle": puzzle, "answer": answer });
    let head = merged(head, excerpt.facts.take()).to_string();
    write!(out, "{},\"turns\":[", &head[..head.len() - 1])?;
    let mut comma = "";
    for turn in excerpt.each_turn(|playback| playback.json()) {
        write!(out, "{comma}\n{turn}")?;
        comma = ",";
    }
    writeln!(out, "\n]}}")
}

/// The keys of the state after `turn`, or of the opening.
pub fn state(turn: usize, state: &Snapshot) -> Value {
    let board = grid_json(&state.numbers());
    let head =
        if turn == 0 { json!({ "start": board }) } else { json!({ "turn": turn, "board": board }) };
    let pieces: Value = state.pieces.iter().map(piece).collect();
    merged(head, json!({ "pieces": pieces, "tallies": Value::from_iter(state.tallies.clone()) }))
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
