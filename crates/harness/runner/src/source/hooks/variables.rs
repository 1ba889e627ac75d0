//! What `helpers/runner_variables.c` needs: a guard after each variable, and a list of each class's
//! fields. `struct P { int r; } a[9];` becomes
//!
//! ```text
//! struct P { int r; RUNNER_FIELDS(RUNNER_FIELD(r)) } a[9];
//! RUNNER_GLOBAL(runner_8, "a@", a[0], sizeof a, sizeof a[0])
//! ```

use std::ops::Range;

use super::{Code, Function, Kind, Splice, seek};
use crate::source::names::escape;

/// With one of these words, a statement declares nothing whose address can be taken.
const NO_VARIABLES: &[&str] =
    &["typedef", "using", "template", "friend", "extern", "register", "operator"];
/// After one of these, a name is that of a type.
const BEFORE_TYPES: &[&str] =
    &["struct", "class", "union", "enum", "namespace", "public", "protected", "private"];

/// The edits for the declarations among `tokens`, which are a file, a namespace or a class's body.
pub(super) fn outside_functions(code: &Code, tokens: Range<usize>, is_class: bool) -> Vec<Splice> {
    let mut edits = Vec::new();
    let mut fields = String::new();
    let mut start = tokens.start;
    for at in code.outside_brackets(tokens.clone()) {
        let head_has = |word| seek(code, start..at, word).is_some();
        let body = at + 1..code.skip(at) - 1;
        match code.at(at) {
            ";" if is_class && head_has("static") => {}
            ";" if is_class => {
                let names = declared(code, start..at).into_iter().map(|name| code.at(name));
                fields.extend(names.map(|name| format!("RUNNER_FIELD({name})")));
            }
            ";" => edits.extend(guards(code, start..at, false)),
            "{" if head_has("(") => {}
            "{" if head_has("namespace") => edits.extend(outside_functions(code, body, false)),
            "{" if !head_has("enum") && (head_has("struct") || head_has("class")) => {
                edits.extend(outside_functions(code, body, true));
                continue;
            }
            _ => continue,
        }
        start = code.skip(at);
    }
    if !fields.is_empty() {
        edits.push(code.prepend(tokens.end, format!("RUNNER_FIELDS({fields})")));
    }
    edits
}

pub(super) fn locals(code: &Code, function: &Function) -> Vec<Splice> {
    let mut edits = Vec::new();
    for statement in &function.statements {
        let Range { start, end } = statement.tokens;
        // A jump must not pass a guard.
        let earlier = statement.block.start + 1..start;
        let may_be_jumped =
            code.has(earlier.clone(), &["goto"]) || seek(code, earlier, "case").is_some();
        if statement.kind == Kind::Declaration && statement.in_block && !may_be_jumped {
            edits.extend(guards(code, start..end - 1, true));
        }
    }
    edits
}

/// An array's guard is given its sizes, as one of variable length suits no template.
fn guards(code: &Code, declaration: Range<usize>, is_local: bool) -> Vec<Splice> {
    let guard = |at: usize| {
        let name = code.at(at);
        let after_name = code.outside_brackets(at + 1..declaration.end);
        let rank = after_name.take_while(|&open| code.at(open) == "[").count();
        let item = |depth| format!("{name}{}", "[0]".repeat(depth));
        let sizes: Vec<_> = (0..=rank).map(|depth| format!("sizeof {}", item(depth))).collect();
        let (label, sizes) = (escape(name), sizes.join(", "));
        let (kind, scope) =
            if is_local { ("LOCAL", at.to_string()) } else { ("GLOBAL", String::new()) };
        let call =
            format!("RUNNER_{kind}(runner_{at}, \"{label}@{scope}\", {}, {sizes})", item(rank));
        code.append(declaration.end, call)
    };
    declared(code, declaration.clone()).into_iter().map(guard).collect()
}

/// The names of the variables in a `declaration`, which stops short of its `;`.
fn declared(code: &Code, declaration: Range<usize>) -> Vec<usize> {
    let mut names = Vec::new();
    let mut open_angles = 0;
    let mut is_in_value = false;
    for at in code.outside_brackets(declaration.clone()) {
        match code.at(at) {
            word if NO_VARIABLES.contains(&word) => return Vec::new(),
            "<" => open_angles += 1,
            ">" if open_angles > 0 => open_angles -= 1,
            _ if open_angles > 0 => {}
            mark @ ("=" | ",") => is_in_value = mark == "=",
            _ if is_in_value => {}
            "(" if names.last().is_none_or(|name| name + 1 != at) => break,
            _ if at > declaration.start && is_declared(code, at) => names.push(at),
            _ => {}
        }
    }
    names
}

fn is_declared(code: &Code, at: usize) -> bool {
    let (name, before) = (code.at(at), code.before(at, 1));
    let follows_type = matches!(before, ">" | "*" | "&" | "," | "}")
        || (code.is_name(at - 1) && !BEFORE_TYPES.contains(&before));
    let is_followed_as_one = match code.at(at + 1) {
        "[" | "=" | "," | ";" => true,
        "{" => name != "final",
        // `vector<int> a(n)` looks like a function, but only a variable has items or fields.
        "(" => code
            .all()
            .any(|other| code.at(other) == name && code.has(other + 1..other + 2, &["[", "."])),
        _ => false,
    };
    code.is_name(at) && name != "auto" && follows_type && is_followed_as_one
}

#[cfg(test)]
mod tests {
    use super::{Code, declared};
    use crate::SourceLanguage;

    #[test]
    fn only_variables_are_found_in_a_declaration() {
        for (text, names) in [
            ("static const long long a[2][N] = {{1}}, *b, c = f(1, 2);", "a b c"),
            ("std::tuple<int, int, int> t = tuple<int, int, int>(), u;", "t u"),
            ("struct P : public Q { int r; } p[3];", "p"),
            ("vector<int> v(n), w(n); v[0]", "v"),
            ("P a{}, b{1, 2};", "a b"),
            ("struct P final {};", ""),
            ("struct P;", ""),
            ("typedef struct { int r; } P;", ""),
            ("int f(int a) const override;", ""),
            ("const auto [r, c] = p;", ""),
            ("int P::count = 0;", ""),
        ] {
            let code = Code::new(text, SourceLanguage::Cpp);
            let end = super::seek(&code, code.all(), ";").unwrap();
            let found: Vec<_> = declared(&code, 0..end).into_iter().map(|at| code.at(at)).collect();
            assert_eq!(found.join(" "), names, "{text}");
        }
    }
}
