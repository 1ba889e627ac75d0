//! The messages that Rust source asks for.

use std::collections::BTreeSet;
use std::path::Path;

use proc_macro2::{TokenStream, TokenTree};
use walkdir::WalkDir;

use crate::Constant;

pub(super) struct Call {
    pub(super) id: String,
    /// The names of its variables.
    pub(super) given: BTreeSet<String>,
    /// Whether its English is in the source, and so in no catalogue.
    pub(super) is_constant: bool,
}

impl Call {
    pub(super) fn of_constant(id: String) -> Self {
        Self { id, given: BTreeSet::new(), is_constant: true }
    }
}

pub(super) fn in_folder(folder: &Path) -> Vec<Call> {
    let paths = WalkDir::new(folder).into_iter().map(|entry| entry.unwrap().into_path());
    let sources = paths.filter(|path| path.extension().is_some_and(|end| end == "rs"));
    sources.flat_map(|path| in_source(&std::fs::read_to_string(path).unwrap())).collect()
}

pub(super) fn in_source(source: &str) -> Vec<Call> {
    in_tokens(source.parse().expect("the source is not Rust"))
}

fn in_tokens(tokens: TokenStream) -> Vec<Call> {
    let tokens: Vec<_> = tokens.into_iter().collect();
    let mut calls = Vec::new();
    for (at, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        let called = match &tokens[..at] {
            [.., TokenTree::Ident(name), bang] if is(bang, '!') => name.to_string(),
            [.., dot, TokenTree::Ident(method)] if is(dot, '.') => format!(".{method}"),
            _ => String::new(),
        };
        match &*called {
            "say" => calls.extend(call(group.stream())),
            // The words with which a puzzle's rules refuse an input.
            ".require" | ".promise" => {
                let words = group
                    .stream()
                    .into_iter()
                    .filter(|token| matches!(token, TokenTree::Literal(_)))
                    .last();
                calls.extend(
                    words.map(|token| {
                        Call::of_constant(Constant::id(&["phrase", &token.to_string()]))
                    }),
                );
            }
            _ => {}
        }
        calls.extend(in_tokens(group.stream()));
    }
    calls
}

/// Reads `"id", name = value, name`.
fn call(arguments: TokenStream) -> Option<Call> {
    let tokens: Vec<_> = arguments.into_iter().collect();
    let mut arguments = tokens.split(|token| is(token, ','));
    let [TokenTree::Literal(id)] = arguments.next()? else { return None };
    let given = arguments.filter_map(|argument| match argument {
        [TokenTree::Ident(name)] => Some(name.to_string()),
        [TokenTree::Ident(name), equals, ..] if is(equals, '=') => Some(name.to_string()),
        _ => None,
    });
    Some(Call {
        id: id.to_string().trim_matches('"').into(),
        given: given.collect(),
        is_constant: false,
    })
}

fn is(token: &TokenTree, sign: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == sign)
}
