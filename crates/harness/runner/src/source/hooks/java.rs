//! The calls that `helpers/Probe.java` needs. With `P` for the probe, line 7's `a[r][c] -= 1;` is
//!
//! ```text
//! P.note("a@0", a); P.step(0); a[r][c] -= 1; P.step(7);
//! ```

use super::{Code, Function, Kind, Splice, Statement, assigns, seek, surround};
use crate::source::names::escape;

const PROBE: &str = "solutionrunner.Probe";

pub(super) fn hooks(code: &Code, function: &Function) -> Vec<Splice> {
    let mut edits = Vec::new();
    for statement in
        function.statements.iter().filter(|statement| statement.kind == Kind::Expression)
    {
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

/// Where what a statement changes begins: after any `++` or `--`.
fn target(code: &Code, statement: &Statement) -> usize {
    let start = statement.tokens.start;
    if code.reads(start, "+ +") || code.reads(start, "- -") { start + 2 } else { start }
}

/// The end of the `a.b.c` that starts at `start`.
fn path_end(code: &Code, start: usize) -> usize {
    let mut end = start + 1;
    while code.at(end) == "." && code.is_name(end + 1) {
        end += 2;
    }
    end
}

/// The statement of `function` that declares the variable which is used at `used`.
fn declaration<'a>(code: &Code, function: &'a Function, used: usize) -> Option<&'a Statement> {
    function.statements.iter().rev().find(|statement| {
        let Statement { kind, tokens, block, .. } = statement;
        let is_in_scope = tokens.end <= used && block.contains(&used);
        let is_declared =
            |at| code.is_name(at - 1) || matches!(code.before(at, 1), ">" | "]" | ",");
        *kind == Kind::Declaration
            && is_in_scope
            && seek(code, tokens.clone(), code.at(used)).is_some_and(is_declared)
    })
}

/// A name for the variable at `start..end`, which tells it from others that are spelt the same.
fn variable_name(code: &Code, function: &Function, start: usize, end: usize) -> String {
    let is_parameter = code.has(function.head.clone(), &[code.at(start)]);
    let home = match declaration(code, function, start) {
        Some(statement) => statement.tokens.start,
        None if is_parameter => function.head.end,
        None => 0,
    };
    format!("{}@{home}", escape(&code.joined(start..end)))
}
