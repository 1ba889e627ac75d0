//! The calls that `helpers/runner_lines.c` needs. On line 7, `if (a) f();` becomes
//!
//! ```text
//! if (runner_at(7), a) {runner_at(7); f();}
//! ```

use std::ops::Range;

use super::{Code, Function, Kind, Splice, assigns, is_declaration, seek, surround};

pub(super) fn hooks(code: &Code, function: &Function) -> Vec<Splice> {
    let mut edits = vec![code.append(function.head.end, "RUNNER_FRAME;")];
    for statement in &function.statements {
        let start = statement.tokens.start;
        let call = format!("runner_at({})", code.line(start));
        if statement.kind != Kind::Head {
            edits.extend(surround(code, statement, &format!("{call};"), ""));
            continue;
        }
        if let Some(at) = condition(code, statement.tokens.clone()) {
            let if_empty = if code.at(at) == ";" { "1" } else { "" };
            edits.push(code.prepend(at, format!("{call},{if_empty}")));
        }
        // These two may be the end of a `do` or a `try`.
        if statement.in_block && !matches!(code.at(start), "while" | "catch") {
            edits.push(code.prepend(start, format!("{call};")));
        }
    }
    edits
}

/// Where the condition in a statement's head starts, unless it declares a variable.
fn condition(code: &Code, head: Range<usize>) -> Option<usize> {
    let inside = head.start + 2;
    let start = match code.at(head.start) {
        "if" | "while" | "switch" => inside,
        "for" => seek(code, inside..head.end, ";")? + 1,
        _ => return None,
    };
    // `a && b` reads as a declaration too, but has no `name =`.
    let equals = seek(code, start..head.end, "=");
    let sets_name = equals.is_some_and(|equals| code.is_name(equals - 1) && assigns(code, equals));
    (!sets_name || !is_declaration(code, start)).then_some(start)
}
