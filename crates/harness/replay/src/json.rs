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
pub fn write(out: &mut dyn Write, puzzle: &str, excerpt: Excerpt) -> io::Result<()> {
    let answer = excerpt.answer.parse::<i64>().map_or_else(|_| json!(excerpt.answer), Value::from);
    let head = json!({ "version": VERSION, "puzzle": puzzle, "answer": answer });
    let Keys { board, others } = excerpt.opening.clone();
    write_unclosed(out, "start", &Keys { board, others: merged(head, others) })?;
    write!(out, ",\"turns\":[")?;
    for (index, turn) in excerpt.each_turn(|playback| playback.json()).enumerate() {
        writeln!(out, "{}", if index > 0 { "," } else { "" })?;
        write_unclosed(out, "board", &turn)?;
        write!(out, "}}")?;
    }
    writeln!(out, "\n]}}")
}

/// An object up to its last brace. The board goes under `name`, unless the puzzle has its own there.
fn write_unclosed(
    out: &mut dyn Write,
    name: &str,
    Keys { board, others }: &Keys,
) -> io::Result<()> {
    let text = others.to_string();
    write!(out, "{}", &text[..text.len() - 1])?;
    if others.get(name).is_none() {
        let rows: Vec<_> = (0..board.rows()).map(|row| board.row(row)).collect();
        write!(out, ",\"{name}\":{}", serde_json::to_string(&rows)?)?;
    }
    Ok(())
}

/// The keys of a turn, or of the opening.
#[derive(Clone, Debug)]
pub struct Keys {
    /// It is kept apart, as a [`Value`] for each cell would take most of a trace's time.
    board: Grid<i64>,
    /// An object.
    pub others: Value,
}

impl Keys {
    /// Those of the `state` after `turn`, and the puzzle's `own`.
    pub fn new(turn: usize, state: &Snapshot, own: Value) -> Self {
        let head = if turn == 0 { json!({}) } else { json!({ "turn": turn }) };
        let pieces: Value = state.pieces.iter().map(piece).collect();
        let parts = json!({ "pieces": pieces, "tallies": Value::from_iter(state.tallies.clone()) });
        Self { board: state.numbers(), others: merged(merged(head, parts), own) }
    }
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
