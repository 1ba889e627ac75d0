//! The calls that `helpers/Probe.java` needs. With `P` for the probe, line 7's `a[r][c] -= 1;` is
//!
//! ```text
//! P.note("a@0", a); P.step(0); a[r][c] -= 1; P.step(7);
//! ```

use super::{
    Code, Function, Splice, assigns, expressions, path_end, surround, target, variable_name,
};

const PROBE: &str = "solutionrunner.Probe";

pub(super) fn hooks(code: &Code, function: &Function) -> Vec<Splice> {
    let mut edits = Vec::new();
    for statement in expressions(function) {
        let start = target(code, statement);
        if code.reads(start, "this (") || code.reads(start, "super (") {
            // Nothing may come before these.
            continue;
        }
        let note = |end| {
            let name = variable_name(code, function, start, end);
            format!("{PROBE}.note(\"{name}\", {});", code.joined(start..end))
        };
        let end = path_end(code, start);
        let (before, after) = match code.at(end) {
            _ if !code.is_name(start) => Default::default(),
            "[" => (note(end), String::new()),
            "(" if fills_collection(code, start, end) => (note(end - 2), String::new()),
            _ if assigns(code, end) => (String::new(), note(end)),
            _ => Default::default(),
        };
        let before = format!("{before}{PROBE}.step(0);");
        let after = format!("{after}{PROBE}.step({});", code.line(start));
        edits.extend(surround(code, statement, &before, &after));
    }
    edits
}

/// Whether `start..end` is a method that fills a variable, such as `rows.add`.
fn fills_collection(code: &Code, start: usize, end: usize) -> bool {
    let is_class =
        || code.all().any(|at| code.at(at) == "class" && code.at(at + 1) == code.at(end - 3));
    end > start + 1
        && matches!(code.at(end - 1), "add" | "offer" | "push" | "put" | "set" | "get")
        && code.at(end - 3) != "super"
        && !is_class()
}
