//! Rewrites paths for libraries that have become modules. It works on tokens, so that it reaches
//! into macro calls too.

use std::collections::BTreeSet;

use proc_macro2::{Group, Ident, Literal, TokenStream, TokenTree};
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
    LibraryImports(libraries).visit_file_mut(&mut file);
    rewrite_tokens(file.into_token_stream(), module, libraries, named)
}

/// Makes `use gridwalk as _` of each import of a library under its own name, which would clash with
/// the module. Paths reach the module without it.
struct LibraryImports<'a>(&'a BTreeSet<String>);

impl VisitMut for LibraryImports<'_> {
    fn visit_item_mut(&mut self, item: &mut Item) {
        if let Item::ExternCrate(ItemExternCrate { ident, rename, vis, .. }) = item
            && self.0.contains(&ident.to_string())
        {
            let alias = rename.as_ref().map_or(&*ident, |(_, alias)| alias);
            *item = parse_quote!(#vis use #ident as #alias;);
        }
        visit_mut::visit_item_mut(self, item);
    }

    fn visit_item_use_mut(&mut self, item: &mut ItemUse) {
        imports::retain(item, |import, leaf| {
            let is_library = import.path.len() == 1 && self.0.contains(import.target());
            if let UseTree::Name(UseName { ident }) | UseTree::Rename(UseRename { ident, .. }) =
                leaf
                && is_library
                && import.name() == import.target()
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
    let is_separator = |index: usize| text(index) == ":" && text(index.wrapping_add(1)) == ":";
    let mut out: Vec<TokenTree> = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        let before = |back| index.wrapping_sub(back);
        let opens_path = is_separator(index + 1) || text(index + 1) == "as";
        match token {
            TokenTree::Group(group) => {
                let inner = rewrite_tokens(group.stream(), module, libraries, named);
                out.push(Group::new(group.delimiter(), inner).into());
            }
            TokenTree::Ident(name) if name == "crate" && opens_path && module.is_some() => {
                out.extend(quote!(crate::#module));
            }
            TokenTree::Ident(name) if opens_path && libraries.contains(&name.to_string()) => {
                named.insert(name.to_string());
                if is_separator(before(2)) {
                    // `::gridwalk::Grid`, or `crate::gridwalk::Grid` after `extern crate`.
                    let lead =
                        if ["crate", "self", "super"].contains(&&*text(before(3))) { 3 } else { 2 };
                    out.truncate(out.len() - lead);
                }
                out.extend(quote!(crate::#name));
            }
            TokenTree::Literal(literal) => out.push(one_line(literal).into()),
            _ => out.push(token.clone()),
        }
    }
    out.into_iter().collect()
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
