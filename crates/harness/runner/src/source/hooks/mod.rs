//! Puts calls to a probe among the statements of C, C++ or Java, on the lines that they stand on.

mod java;
mod lines;
mod native;
mod statements;

use crate::SourceLanguage;
use crate::source::code::{Code, Splice};
use crate::source::job::Purpose;
use crate::source::names::escape;
use statements::{Function, Kind, Statement, functions, is_declaration, seek};

/// `text`, with the calls that the probe for `purpose` needs.
pub(super) fn insert(text: &str, language: SourceLanguage, purpose: Purpose) -> String {
    let code = Code::new(text, language).without_directives();
    let mut edits = Vec::new();
    for function in &functions(&code, code.all()) {
        edits.extend(match (language, purpose) {
            (_, Purpose::Judging) => Vec::new(),
            (SourceLanguage::Java, _) => java::hooks(&code, function),
            (_, Purpose::Lines) => lines::hooks(&code, function),
            _ => [lines::hooks(&code, function), native::hooks(&code, function)].concat(),
        });
    }
    code.edited(edits)
}

/// Puts statements before and after `statement`, and braces around all three if need be.
fn surround(code: &Code, statement: &Statement, before: &str, after: &str) -> [Splice; 2] {
    let (open, close) = if statement.in_block { ("", "") } else { ("{", "}") };
    [
        code.prepend(statement.tokens.start, format!("{open}{before}")),
        code.append(statement.tokens.end - 1, format!("{after}{close}")),
    ]
}

fn expressions(function: &Function) -> impl Iterator<Item = &Statement> {
    function.statements.iter().filter(|statement| statement.kind == Kind::Expression)
}

/// Where what a statement changes begins: after any `++` or `--`.
fn target(code: &Code, statement: &Statement) -> usize {
    let start = statement.tokens.start;
    if code.reads(start, "+ +") || code.reads(start, "- -") { start + 2 } else { start }
}

/// The end of the `a.b->c` that starts at `start`.
fn path_end(code: &Code, start: usize) -> usize {
    let mut end = start + 1;
    loop {
        match code.at(end) {
            "." if code.is_name(end + 1) => end += 2,
            "-" if code.at(end + 1) == ">" && code.is_name(end + 2) => end += 3,
            _ => return end,
        }
    }
}

/// Whether the token at `at` is a lone `=`.
fn assigns(code: &Code, at: usize) -> bool {
    code.at(at) == "=" && code.at(at + 1) != "="
}

/// The statement of `function` that declares the variable which is used at `used`.
fn declaration<'a>(code: &Code, function: &'a Function, used: usize) -> Option<&'a Statement> {
    function.statements.iter().rev().find(|statement| {
        let Statement { kind, tokens, block, .. } = statement;
        let is_in_scope = tokens.end <= used && block.contains(&used);
        let is_declared =
            |at| code.is_name(at - 1) || matches!(code.before(at, 1), ">" | "]" | "," | "*" | "&");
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
