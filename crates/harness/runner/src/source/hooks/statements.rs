//! Finds the statements of C, C++ and Java: just enough to put a call before or after each.
//!
//! It knows no types, and expands no macros. Where it is misled, the probed program does not
//! compile, and nothing is claimed about it.

use std::ops::Range;

use crate::SourceLanguage;
use crate::source::code::Code;

/// A statement that holds no other, or the head of one that does.
pub(super) struct Statement {
    pub(super) kind: Kind,
    /// Its tokens, with the closing `;` or `)`.
    pub(super) tokens: Range<usize>,
    /// Whether it stands directly in a block, and not alone after an `if` or the like.
    pub(super) in_block: bool,
    /// The tokens of the innermost block around it.
    pub(super) block: Range<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// `if (..)`, `for (..)` and the like, or a macro that is used as one.
    Head,
    Declaration,
    /// `return`, `break` and the like.
    Jump,
    Expression,
}

/// A function, method or lambda.
pub(super) struct Function {
    /// What comes before its body, with its parameters.
    pub(super) head: Range<usize>,
    /// Its statements, but not those of lambdas within it.
    pub(super) statements: Vec<Statement>,
}

/// All functions among `tokens`, at any depth.
pub(super) fn functions(code: &Code, tokens: Range<usize>) -> Vec<Function> {
    let mut found = Vec::new();
    let mut head_start = tokens.start;
    let mut at = tokens.start;
    while at < tokens.end {
        let head = head_start..at;
        let mut next = at + 1;
        if code.at(at) == "{" && opens_function(code, head.clone()) {
            next = code.skip(at);
            let mut statements = Vec::new();
            read_block(code, at, &mut statements);
            let inner = statements.iter().flat_map(|item| functions(code, item.tokens.clone()));
            let inner: Vec<Function> = inner.collect();
            // What runs at compile time cannot call a probe.
            if !code.has(head.clone(), &["constexpr", "consteval"]) {
                found.push(Function { head, statements });
                found.extend(inner);
            }
        }
        if matches!(code.at(at), ";" | "{" | "}") {
            head_start = next;
        }
        at = next;
    }
    found
}

/// Whether the brace after `head` opens a function's body, and not a class or a list of values.
fn opens_function(code: &Code, head: Range<usize>) -> bool {
    const TYPES: &[&str] = &["class", "struct", "union", "enum", "interface", "namespace"];
    let has_statements = || code.has(head.end..code.skip(head.end), &[";"]);
    let opens_other_java_block = |at| match code.at(at) {
        "new" | "switch" => code.language == SourceLanguage::Java,
        "record" => code.language == SourceLanguage::Java && code.is_name(at + 1),
        _ => false,
    };
    let is_arrow = head.len() >= 2 && code.reads(head.end - 2, "- >");
    let ends_in_parameters = head.clone().rfind(|&at| code.at(at) == ")").is_some_and(|close| {
        !code.has(close..head.end, TYPES)
            && !code.has(close..head.end, &["=", "]", "("])
            && !head.clone().any(opens_other_java_block)
    });
    (is_arrow || ends_in_parameters) && has_statements()
}

/// Adds the statements of the block that opens at `open`, and of the blocks within it.
fn read_block(code: &Code, open: usize, statements: &mut Vec<Statement>) {
    let block = open..code.skip(open);
    let mut at = open + 1;
    let mut in_block = true;
    while at + 1 < block.end {
        let mut add = |kind, end| {
            statements.push(Statement { kind, tokens: at..end, in_block, block: block.clone() });
            end
        };
        (at, in_block) = if code.at(at) == "{" {
            read_block(code, at, statements);
            (code.skip(at), true)
        } else if is_head(code, at) {
            (add(Kind::Head, code.skip(at + 1)), false)
        } else if code.reads(at, "if constexpr (") {
            (code.skip(at + 2), false)
        } else if matches!(code.at(at), "else" | "do" | "try" | "finally") {
            (at + 1, false)
        } else if let Some(end) = label_end(code, at) {
            (end, in_block && code.before(end, 1) == ":")
        } else {
            let Some(end) = seek(code, at..block.end, ";") else { return };
            (if end == at { at + 1 } else { add(kind_of(code, at), end + 1) }, true)
        };
    }
}

/// The first `wanted` among `tokens` that is not in brackets.
pub(super) fn seek(code: &Code, tokens: Range<usize>, wanted: &str) -> Option<usize> {
    code.outside_brackets(tokens).find(|&at| code.at(at) == wanted)
}

fn is_head(code: &Code, at: usize) -> bool {
    if !code.is_name(at) || code.at(at + 1) != "(" {
        return false;
    }
    let after = code.skip(at + 1);
    match code.at(at) {
        "if" | "for" | "while" | "switch" => true,
        "return" | "throw" | "else" | "do" | "case" | "decltype" => false,
        _ => code.is_name(after) || code.at(after) == "{",
    }
}

/// The end of the `name:`, `case ..:` or `case .. ->` that starts at `at`.
fn label_end(code: &Code, at: usize) -> Option<usize> {
    let is_colon = |at| code.at(at) == ":" && code.at(at + 1) != ":" && code.before(at, 1) != ":";
    if matches!(code.at(at), "case" | "default") {
        let last = (at..code.all().end).find(|&at| is_colon(at) || code.reads(at - 1, "- >"));
        last.map(|last| last + 1)
    } else {
        (code.is_name(at) && is_colon(at + 1)).then_some(at + 2)
    }
}

fn kind_of(code: &Code, at: usize) -> Kind {
    match code.at(at) {
        "return" | "break" | "continue" | "goto" | "throw" | "yield" => Kind::Jump,
        "new" | "delete" => Kind::Expression,
        _ if is_declaration(code, at) => Kind::Declaration,
        _ => Kind::Expression,
    }
}

/// Whether a type starts at `start`, with a name after it: `a::b<c<d>>[] *name`.
pub(super) fn is_declaration(code: &Code, start: usize) -> bool {
    if matches!(code.at(start), "auto" | "int" | "decltype" | "@") {
        return true;
    }
    let mut at = start + 1;
    let mut open_angles = 0;
    while code.is_name(start) {
        at = match code.at(at) {
            "<" if code.at(at + 1) != "<" => {
                open_angles += 1;
                at + 1
            }
            ">" if open_angles > 0 => {
                open_angles -= 1;
                at + 1
            }
            "" | ";" | ")" => break,
            _ if open_angles > 0 => code.skip(at),
            "*" | "&" => at + 1,
            "." => at + 2,
            ":" if code.at(at + 1) == ":" => at + 3,
            "[" if code.at(at + 1) == "]" => at + 2,
            _ => return code.is_name(at),
        };
    }
    false
}

#[cfg(test)]
mod tests {
    use super::{Code, functions};
    use crate::SourceLanguage;

    /// Each statement's kind and first token, with `^` if it is not directly in a block.
    fn outline(text: &str) -> String {
        let language =
            if text.contains("throws") { SourceLanguage::Java } else { SourceLanguage::Cpp };
        let code = Code::new(text, language).without_directives();
        let statements = functions(&code, code.all()).into_iter().flat_map(|item| item.statements);
        let words = statements.map(|item| {
            let mark = if item.in_block { "" } else { "^" };
            format!("{mark}{}:{}", &format!("{:?}", item.kind)[..1], code.at(item.tokens.start))
        });
        words.collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn statements_are_told_apart() {
        for (text, statements) in [
            ("struct A { int x; A(): x(0) { x = 1; } }; int b[] = {1};", "E:x"),
            ("f() { if (a) b[0]--; else if (c) return (d) e; }", "H:if ^E:b ^H:if ^J:return"),
            ("f() { std::map<A, B<C>> m; T *p; cout << a; a *= b; }", "D:std D:T E:cout E:a"),
            ("f() { FOR(i, n) cin >> a[i]; do g(); while (x); }", "H:FOR ^E:cin ^E:g H:while"),
            ("f() { switch (a) { case A::B: g(); default: end: h(); } }", "H:switch E:g E:h"),
            ("f() { sort(a, [](int b) { return b; }); p = (P){1}; }", "E:sort E:p J:return"),
            ("void f() throws A, B { int[][] a; x = new C() { int y; }; }", "D:int E:x"),
            ("record f(int record) { g(R\"x(\n\"{)\")x\"); }", "E:g"),
            (
                "void f() throws A { x = switch (a) { case 1 -> 2; default -> { g(); } }; }",
                "E:x E:g",
            ),
            (
                "f() {\n#if !defined(ONLINE_JUDGE)\nif (a) {\n#else\nfor (;;) {\n#endif\ng(); } }",
                "H:for E:g",
            ),
            ("#if A\nf() { a;\n#elif B\nf() { b;\n#else\nf() { c;\n#endif\n}", "E:c"),
            ("#if 0\nold() {\n#endif\nf() {\n#ifdef A\na;\n#else\nb;\n#endif\n}", "E:a E:b"),
            ("constexpr int f() { return 1; } g() { unfinished(", ""),
        ] {
            assert_eq!(outline(text), statements, "{text}");
        }
    }
}
