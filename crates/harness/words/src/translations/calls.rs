//! The calls in Rust source, and the messages that they ask for.

use std::collections::BTreeSet;
use std::path::Path;

use proc_macro2::{TokenStream, TokenTree};
use walkdir::WalkDir;

/// A pair of brackets in Rust source, and what they hold.
pub struct Call {
    /// The macro or the method before them, as `say!` or `.note`, and else nothing.
    pub callee: String,
    arguments: Vec<TokenTree>,
}

impl Call {
    /// Each that is in the `.rs` files under `folder`.
    ///
    /// # Panics
    ///
    /// If one cannot be read, or is not Rust.
    pub fn in_folder(folder: impl AsRef<Path>) -> Vec<Self> {
        let paths = WalkDir::new(folder).into_iter().map(|entry| entry.unwrap().into_path());
        let sources = paths.filter(|path| path.extension().is_some_and(|end| end == "rs"));
        sources.flat_map(|path| Self::in_source(&std::fs::read_to_string(path).unwrap())).collect()
    }

    pub(super) fn in_source(source: &str) -> Vec<Self> {
        let tokens: TokenStream = source.parse().expect("the source is not Rust");
        Self::in_tokens(&Vec::from_iter(tokens))
    }

    fn in_tokens(tokens: &[TokenTree]) -> Vec<Self> {
        let mut calls = Vec::new();
        for (at, token) in tokens.iter().enumerate() {
            let TokenTree::Group(group) = token else { continue };
            let callee = match &tokens[..at] {
                [.., TokenTree::Ident(name), bang] if is(bang, '!') => format!("{name}!"),
                [.., dot, TokenTree::Ident(method)] if is(dot, '.') => format!(".{method}"),
                _ => String::new(),
            };
            let arguments = Vec::from_iter(group.stream());
            calls.extend(Self::in_tokens(&arguments));
            calls.push(Self { callee, arguments });
        }
        calls
    }

    /// The strings that stand directly in it, as they are written.
    pub fn strings(&self) -> impl Iterator<Item = String> {
        self.arguments.iter().filter_map(|token| {
            let TokenTree::Literal(literal) = token else { return None };
            Some(literal.to_string().strip_prefix('"')?.strip_suffix('"')?.into())
        })
    }

    /// Its first argument, if that is a string and another follows.
    pub fn first_of_several(&self) -> Option<String> {
        let is_first =
            matches!(&self.arguments[..], [TokenTree::Literal(_), comma, _, ..] if is(comma, ','));
        self.strings().next().filter(|_| is_first)
    }

    /// The id and the variables' names of `say!("id", name = value, name)`.
    pub(super) fn message(&self) -> Option<(String, BTreeSet<String>)> {
        let id = self.strings().next().filter(|_| self.callee == "say!")?;
        let arguments = self.arguments.split(|token| is(token, ','));
        let names = arguments.filter_map(|argument| match argument {
            [TokenTree::Ident(name)] => Some(name.to_string()),
            [TokenTree::Ident(name), equals, ..] if is(equals, '=') => Some(name.to_string()),
            _ => None,
        });
        Some((id, names.collect()))
    }
}

fn is(token: &TokenTree, sign: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == sign)
}
