//! Puts calls to a probe among the statements of C, C++ or Java, on the lines that they stand on.

mod java;
mod lines;
mod statements;
mod variables;

use crate::SourceLanguage;
use crate::source::code::{Code, Splice};
use crate::source::job::Purpose;
use statements::{Function, Kind, Statement, functions, is_declaration, seek};

/// `text`, with the calls that the probe for `purpose` needs.
pub(super) fn insert(text: &str, language: SourceLanguage, purpose: Purpose) -> String {
    let code = Code::new(text, language).without_directives();
    let functions = functions(&code, code.all());
    let in_each = |hooks: fn(&Code, &Function) -> Vec<Splice>| {
        Vec::from_iter(functions.iter().flat_map(|function| hooks(&code, function)))
    };
    let edits = match (language, purpose) {
        (_, Purpose::Judging) => Vec::new(),
        (SourceLanguage::Java, _) => in_each(java::hooks),
        (_, Purpose::Lines) => in_each(lines::hooks),
        (_, Purpose::Variables) => {
            let mut edits = variables::outside_functions(&code, code.all(), false);
            edits.extend(in_each(lines::hooks));
            edits.extend(in_each(variables::locals));
            edits
        }
    };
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

/// Whether the token at `at` is a lone `=`.
fn assigns(code: &Code, at: usize) -> bool {
    code.at(at) == "=" && code.at(at + 1) != "="
}
