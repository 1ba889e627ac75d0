//! A trace as JSON, written a turn at a time.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::Trace;
use super::excerpt::Excerpt;

/// Keys may be added within a version. Any other change needs a new one.
const VERSION: u32 = 1;

/// Writes the trace of `excerpt`.
///
/// # Errors
///
/// If `out` cannot be written to.
pub fn write<P: Trace>(out: &mut impl Write, excerpt: Excerpt<P::Turn>) -> io::Result<()> {
    let head = json!({ "version": VERSION, "puzzle": P::NAME, "answer": excerpt.answer });
    let head = merged(head, excerpt.facts).to_string();
    write!(out, "{},\"turns\":[", &head[..head.len() - 1])?;
    let mut comma = "";
    for (number, turn) in excerpt.turns {
        write!(out, "{comma}\n{}", merged(json!({ "turn": number }), P::json(&turn)))?;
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
