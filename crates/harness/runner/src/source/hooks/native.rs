//! The calls that `helpers/runner_tables.c` needs. Line 7's `a[r][c].power -= 1;` becomes
//!
//! ```text
//! RUNNER_ROW("a@0", r, c, a[r][c]); runner_step(0); a[r][c].power -= 1; runner_step(7);
//! ```
//!
//! So the probe learns where cells are from the statements that write them, wherever they live.

use std::collections::BTreeMap;
use std::ops::Range;

use super::{Code, Function, Splice, Statement};
use super::{assigns, declaration, expressions, path_end, seek, surround, target, variable_name};

/// A call that tells the probe where some cells of a table are.
struct TableHook {
    table: String,
    call: String,
    /// Whether the cells are there only after the statement.
    is_new: bool,
}

pub(super) fn hooks(code: &Code, function: &Function) -> Vec<Splice> {
    let mut edits = Vec::new();
    // The names of local tables, and the last token of each one's declaration.
    let mut locals = BTreeMap::new();
    for statement in expressions(function) {
        let (mut before, mut after) = (String::new(), String::new());
        for (start, is_input) in written(code, statement) {
            let Some(table_hook) = table_hook(code, function, start) else { continue };
            // An input statement may read the indices too, as in `cin >> r >> a[r]`.
            let side = if table_hook.is_new || is_input { &mut after } else { &mut before };
            side.push_str(&table_hook.call);
            let home = declaration(code, function, start).filter(|home| takes_guard(code, home));
            locals.extend(home.map(|home| (table_hook.table, home.tokens.end - 1)));
        }
        if code.has(statement.tokens.clone(), &["cout", "printf", "printf_s", "puts"]) {
            after += "runner_look();";
        } else {
            before += "runner_step(0);";
            after += &format!("runner_step({});", code.line(statement.tokens.start));
        }
        edits.extend(surround(code, statement, &before, &after));
    }
    for (number, (name, end)) in locals.into_iter().enumerate() {
        edits.push(code.append(end, format!("RUNNER_LOCAL(runner_local_{number}, \"{name}\");")));
    }
    edits
}

/// Whether what a statement declares dies with its block, and a guard may follow it to say so.
fn takes_guard(code: &Code, declaration: &Statement) -> bool {
    let earlier = declaration.block.start + 1..declaration.tokens.start;
    let may_be_jumped =
        code.has(earlier.clone(), &["goto"]) || seek(code, earlier, "case").is_some();
    declaration.in_block && code.at(declaration.tokens.start) != "static" && !may_be_jumped
}

/// Where each thing that a statement may write begins, and whether it is read from the input.
fn written(code: &Code, statement: &Statement) -> Vec<(usize, bool)> {
    let tokens = statement.tokens.clone();
    let scans = code.has(tokens.clone(), &["scanf", "scanf_s", "fscanf"]);
    let streams = !code.has(tokens.clone(), &["=", "?", "<", "{"]);
    let is_input = |&at: &usize| match (code.before(at, 2), code.before(at, 1)) {
        (">", ">") => streams,
        (",", "&") => scans,
        _ => false,
    };
    let inputs = tokens.filter(is_input).map(|at| (at, true));
    inputs.chain([(target(code, statement), false)]).filter(|&(at, _)| code.is_name(at)).collect()
}

/// What can be learnt from the write to the thing that starts at `start`.
fn table_hook(code: &Code, function: &Function, start: usize) -> Option<TableHook> {
    let sight = |form: &str, table: String, arguments: &[&str], is_new| {
        let call = format!("RUNNER_{form}(\"{table}\", ({}));", arguments.join("), ("));
        Some(TableHook { table, call, is_new })
    };
    let path = path_end(code, start);
    if code.at(path) != "[" {
        // `a = b` or `a.push_back(row)`
        let end = if assigns(code, path) { path } else { path.checked_sub(2)? };
        let is_whole = end == path || (end > start && appends(code, end));
        if !is_whole || !is_ever_indexed_twice(code, code.at(end - 1)) {
            return None;
        }
        let table = variable_name(code, function, start, end);
        return sight("ROWS", table, &[&code.joined(start..end)], true);
    }

    let table = variable_name(code, function, start, path);
    let first = index(code, path)?;
    let (item, after_item) = (code.spaced(start..first.end + 1), first.end + 1);
    if code.at(after_item) == "[" {
        let second = index(code, after_item)?;
        let (cell, after_cell) = (code.spaced(start..second.end + 1), second.end + 1);
        let (row, col) = (code.spaced(first), code.spaced(second));
        if code.reads(after_cell, "- >") {
            // `a[r][c]->power`
            sight("CELL", table + "*", &[&row, &col, &format!("*{cell}")], false)
        } else {
            // `a[r][c]` or `a[r][c].power`
            sight("ROW", table, &[&row, &col, &cell], false)
        }
    } else if let Some([row, col]) = pair(code, first.clone()) {
        // `a[{r, c}]`
        sight("CELL", table, &[&code.spaced(row), &code.spaced(col), &item], false)
    } else if code.at(first.start) == "{" {
        None
    } else if appends(code, after_item) {
        // `a[r].push_back(cell)`
        sight("ROW", table, &[&code.spaced(first), "0", &format!("{item}.front()")], true)
    } else {
        // `a[index]`
        sight("ITEM", table + "[]", &[&code.spaced(first), &item], false)
    }
}

fn appends(code: &Code, dot: usize) -> bool {
    code.reads(dot, ". push_back") || code.reads(dot, ". emplace_back")
}

fn is_ever_indexed_twice(code: &Code, name: &str) -> bool {
    let is_indexed = |&at: &usize| code.at(at) == name && code.at(at + 1) == "[";
    code.all().filter(is_indexed).any(|at| code.at(code.skip(at + 1)) == "[")
}

/// The index in the brackets at `open`, if it can be worked out twice with no harm.
fn index(code: &Code, open: usize) -> Option<Range<usize>> {
    let inside = open + 1..code.skip(open) - 1;
    let has_effect = |at| {
        let calls = code.is_name(at) && code.at(at + 1) == "(" && code.at(at) != "make_pair";
        calls || code.at(at) == "=" || code.reads(at, "+ +") || code.reads(at, "- -")
    };
    (!inside.is_empty() && !inside.clone().any(has_effect)).then_some(inside)
}

/// The two halves of an index `{row, col}` or `make_pair(row, col)`.
fn pair(code: &Code, index: Range<usize>) -> Option<[Range<usize>; 2]> {
    let opens = |&at: &usize| code.at(at) == "{" || code.before(at, 1) == "make_pair";
    code.arguments(index.into_iter().find(opens)?).try_into().ok()
}
