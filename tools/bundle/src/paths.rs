//! Rewrites paths for libraries that have become modules. It works on tokens, so that it reaches
//! into macro calls too.

use std::collections::BTreeSet;

use proc_macro2::{Group, Ident, Spacing, TokenStream, TokenTree};
use quote::{ToTokens, quote};
use syn::visit_mut::{self, VisitMut};
use syn::{File, Item, ItemExternCrate, parse_quote};

use crate::imports::{self, Import};

pub(crate) struct Rewriter {
    libraries: BTreeSet<String>,
    /// Those of them that have been met.
    pub(crate) named: BTreeSet<String>,
}

impl VisitMut for Rewriter {
    /// Makes a `use` of each `extern crate`, and drops `use gridwalk`, which would clash with the module.
    fn visit_item_mut(&mut self, item: &mut Item) {
        if let Item::ExternCrate(ItemExternCrate { ident, rename, vis, .. }) = item
            && self.libraries.contains(&ident.to_string())
        {
            let alias = rename.as_ref().map_or(&*ident, |(_, alias)| alias);
            *item = parse_quote!(#vis use #ident as #alias;);
        }
        let keep = |import: Import| !(import.path == [import.name()] && self.meet(import.name()));
        if let Item::Use(tree) = item
            && !imports::retain(tree, keep)
        {
            *item = Item::Verbatim(TokenStream::new());
        }
        visit_mut::visit_item_mut(self, item);
    }
}

impl Rewriter {
    pub(crate) fn new(libraries: BTreeSet<String>) -> Self {
        Self { libraries, named: BTreeSet::new() }
    }

    /// Turns `gridwalk::Grid` into `crate::gridwalk::Grid`, and inside the library `module`,
    /// `crate::Grid` into the same.
    pub(crate) fn rewrite(&mut self, mut file: File, module: Option<&Ident>) -> TokenStream {
        self.visit_file_mut(&mut file);
        self.rewrite_tokens(file.into_token_stream(), module)
    }

    /// Whether `name` is a library's. If so, that is now named.
    fn meet(&mut self, name: &str) -> bool {
        self.named.extend(self.libraries.get(name).cloned());
        self.libraries.contains(name)
    }

    fn rewrite_tokens(&mut self, tokens: TokenStream, module: Option<&Ident>) -> TokenStream {
        let tokens: Vec<_> = tokens.into_iter().collect();
        let text = |index: usize| match tokens.get(index) {
            Some(TokenTree::Group(_)) | None => String::new(),
            Some(token) => token.to_string(),
        };
        let is_separator = |index: usize| text(index) == ":" && text(index + 1) == ":";
        let mut out: Vec<TokenTree> = Vec::new();
        for (index, token) in tokens.iter().enumerate() {
            let opens_path = is_separator(index + 1) || text(index + 1) == "as";
            match token {
                // The paths in `use crate::{gridwalk::Grid, …}` have their start already.
                TokenTree::Group(_) if without_separator(&out).is_some() => out.push(token.clone()),
                TokenTree::Group(group) => {
                    let inner = self.rewrite_tokens(group.stream(), module);
                    out.push(Group::new(group.delimiter(), inner).into());
                }
                TokenTree::Ident(name) if name == "crate" && opens_path && module.is_some() => {
                    out.extend(quote!(crate::#module));
                }
                TokenTree::Ident(name) if opens_path && self.meet(&name.to_string()) => {
                    // `::gridwalk::Grid`, or `super::super::gridwalk::Grid` after `extern crate`.
                    remove_qualifier(&mut out);
                    out.extend(quote!(crate::#name));
                }
                _ => out.push(token.clone()),
            }
        }
        out.into_iter().collect()
    }
}

/// Takes the start of a path, such as `::std::` or `super::`, off the end of `tokens`.
pub(crate) fn remove_qualifier(tokens: &mut Vec<TokenTree>) {
    while let Some(before) = without_separator(tokens) {
        tokens.truncate(before.len() - usize::from(ends_in_segment(before)));
    }
}

/// What stands before the `::` that `tokens` end in, if they do.
fn without_separator(tokens: &[TokenTree]) -> Option<&[TokenTree]> {
    let [before @ .., TokenTree::Punct(first), TokenTree::Punct(second)] = tokens else {
        return None;
    };
    let is_joined = first.spacing() == Spacing::Joint;
    (is_joined && first.as_char() == ':' && second.as_char() == ':').then_some(before)
}

/// Whether the last of `tokens` can be part of a path, as `super` can and `use` cannot.
fn ends_in_segment(tokens: &[TokenTree]) -> bool {
    tokens.last().is_some_and(|last| syn::parse2::<syn::PathSegment>(last.clone().into()).is_ok())
}
