//! Removes what a judge has no use for: docs, tests, optional features, and what is marked
//! `#[cfg(not(bundled))]`.

use proc_macro2::TokenStream;
use quote::ToTokens;
use syn::parse::{ParseStream, Parser};
use syn::punctuated::Punctuated;
use syn::visit_mut::{self, VisitMut};
use syn::{Attribute, File, Meta, Token};

pub(crate) fn strip(file: &mut File) {
    Strip.visit_file_mut(file);
}

struct Strip;

impl VisitMut for Strip {
    fn visit_attributes_mut(&mut self, attrs: &mut Vec<Attribute>) {
        *attrs = attrs.drain(..).flat_map(in_a_bundle).collect();
    }

    fn visit_file_mut(&mut self, file: &mut File) {
        file.items.retain(is_kept);
        visit_mut::visit_file_mut(self, file);
    }

    fn visit_item_impl_mut(&mut self, block: &mut syn::ItemImpl) {
        block.items.retain(is_kept);
        visit_mut::visit_item_impl_mut(self, block);
    }

    fn visit_item_mod_mut(&mut self, module: &mut syn::ItemMod) {
        module.content.iter_mut().for_each(|(_, items)| items.retain(is_kept));
        visit_mut::visit_item_mod_mut(self, module);
    }
}

/// What `attr` comes to: `#[cfg_attr(bundled, a, b)]` is `#[a] #[b]`, and a doc comment is nothing.
fn in_a_bundle(attr: Attribute) -> Vec<Attribute> {
    let is = |name| attr.path().is_ident(name);
    let mut operands = operands(&attr.meta).into_iter();
    let condition = operands.next().filter(|_| is("cfg_attr"));
    if condition.as_ref().is_some_and(is_bundled) {
        return operands.map(|meta| Attribute { meta, ..attr.clone() }).collect();
    }
    let is_idle = is("doc") || is("must_use") || condition.as_ref().is_some_and(is_off);
    if is_idle { Vec::new() } else { vec![attr] }
}

fn is_bundled(condition: &Meta) -> bool {
    condition.path().is_ident("bundled")
}

/// Whether an item is compiled outside tests and without features.
fn is_kept(item: &impl ToTokens) -> bool {
    let attributes = |input: ParseStream| {
        let attrs = Attribute::parse_outer(input)?;
        input.parse::<TokenStream>().map(|_| attrs)
    };
    let attrs = attributes.parse2(item.to_token_stream()).unwrap_or_default();
    !attrs.iter().any(|attr| {
        attr.path().is_ident("test") || (attr.path().is_ident("cfg") && is_off(&attr.meta))
    })
}

/// Whether a `cfg` condition is false in a bundle, which has no `test` and no feature.
fn is_off(condition: &Meta) -> bool {
    let is = |name| condition.path().is_ident(name);
    if is("cfg") || is("all") {
        operands(condition).iter().any(is_off)
    } else if is("any") {
        operands(condition).iter().all(is_off)
    } else if is("not") {
        operands(condition).iter().any(is_bundled)
    } else {
        is("test") || is("doctest") || is("feature")
    }
}

/// The `a` and `b` of `any(a, b)`.
fn operands(condition: &Meta) -> Punctuated<Meta, Token![,]> {
    let list = condition.require_list();
    list.and_then(|list| list.parse_args_with(Punctuated::parse_terminated)).unwrap_or_default()
}
