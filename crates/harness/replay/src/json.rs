//! A trace as JSON, written a turn at a time.

use std::io::{self, Write};

use serde_json::{Value, json};

use crate::excerpt::Excerpt;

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
    for turn in excerpt.each_turn(|turn, playback| merged(json!({ "turn": turn }), playback.json()))
    {
        write!(out, "{comma}\n{turn}")?;
        comma = ",";
    }
    writeln!(out, "\n]}}")
}

fn merged(mut first: Value, second: Value) -> Value {
    if let (Value::Object(first), Value::Object(second)) = (&mut first, second) {
        first.extend(second);
    }
    first
}
