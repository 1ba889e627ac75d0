//! Rewrites paths for libraries that have become modules. It works on tokens, so that it reaches
//! into macro calls too.

use std::collections::BTreeSet;

use proc_macro2::{Group, Ident, Literal, Spacing, TokenStream, TokenTree};
use quote::{ToTokens, quote};
use syn::visit_mut::{self, VisitMut};
use syn::{File, Item, ItemExternCrate, ItemUse, Lit, UseName, UseRename, UseTree, parse_quote};

use crate::imports;

/// Turns `gridwalk::Grid` into `crate::gridwalk::Grid`, and inside the library `module`,
/// `crate::Grid` into the same. Each of `libraries` that is met is added to `named`.
pub(crate) fn rewrite(
    mut file: File,
    module: Option<&Ident>,
    libraries: &BTreeSet<String>,
    named: &mut BTreeSet<String>,
) -> TokenStream {
    LibraryImports { libraries }.visit_file_mut(&mut file);
    rewrite_tokens(file.into_token_stream(), module, libraries, named)
}

/// Mends the imports of whole libraries.
struct LibraryImports<'a> {
    libraries: &'a BTreeSet<String>,
}

impl VisitMut for LibraryImports<'_> {
    /// Makes a `use` of each `extern crate`.
    fn visit_item_mut(&mut self, item: &mut Item) {
        if let Item::ExternCrate(ItemExternCrate { ident, rename, vis, .. }) = item
            && self.libraries.contains(&ident.to_string())
        {
            let alias = rename.as_ref().map_or(&*ident, |(_, alias)| alias);
            *item = parse_quote!(#vis use #ident as #alias;);
        }
        visit_mut::visit_item_mut(self, item);
    }

    /// Makes `use gridwalk as _` of each import of a library under a name that it has already, which
    /// would clash.
    fn visit_item_use_mut(&mut self, item: &mut ItemUse) {
        imports::retain(item, |import, leaf| {
            let target = import.target();
            let is_library = import.path.len() == 1 && self.libraries.contains(target);
            if let UseTree::Name(UseName { ident }) | UseTree::Rename(UseRename { ident, .. }) =
                leaf
                && is_library
                && import.name() == target
            {
                *leaf = parse_quote!(#ident as _);
            }
            true
        });
    }
}

fn rewrite_tokens(
    tokens: TokenStream,
    module: Option<&Ident>,
    libraries: &BTreeSet<String>,
    named: &mut BTreeSet<String>,
) -> TokenStream {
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
                let inner = rewrite_tokens(group.stream(), module, libraries, named);
                out.push(Group::new(group.delimiter(), inner).into());
            }
            TokenTree::Ident(name) if name == "crate" && opens_path && module.is_some() => {
                out.extend(quote!(crate::#module));
            }
            TokenTree::Ident(name) if opens_path && libraries.contains(&name.to_string()) => {
                named.insert(name.to_string());
                // `::gridwalk::Grid`, or `super::super::gridwalk::Grid` after `extern crate`.
                remove_qualifier(&mut out);
                out.extend(quote!(crate::#name));
            }
            TokenTree::Literal(literal) => out.push(one_line(literal).into()),
            _ => out.push(token.clone()),
        }
    }
    out.into_iter().collect()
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

/// A literal without line breaks, so that neither indenting it nor saving it with CRLF can change it.
fn one_line(literal: &Literal) -> Literal {
    match Lit::new(literal.clone()) {
        _ if !literal.to_string().contains('\n') => literal.clone(),
        Lit::Str(text) => Literal::string(&text.value()),
        Lit::ByteStr(bytes) => Literal::byte_string(&bytes.value()),
        Lit::CStr(text) => Literal::c_string(&text.value()),
        _ => literal.clone(),
    }
}
