//! What the code to be pruned defines.

use std::collections::{BTreeMap, BTreeSet};

use syn::visit::Visit;
use syn::{Item, ItemImpl, Signature, TraitItem};

use super::mentions::{Mentions, is_like_a_variable, name};
use crate::imports::{self, RANDOM};

/// The name that `item` defines, if it is one that can be left out.
pub(super) fn defined_by(item: &Item) -> Option<String> {
    let ident = match item {
        // A pattern may mean a constant that looks like a variable, so that stays, as does `_`.
        Item::Const(item) if !is_like_a_variable(&name(&item.ident)) => &item.ident,
        Item::Enum(item) => &item.ident,
        Item::Fn(item) => &item.sig.ident,
        Item::Macro(item) => item.ident.as_ref()?,
        // A static may work unnamed, as a `#[global_allocator]` does.
        Item::Static(item) if item.attrs.is_empty() && !is_like_a_variable(&name(&item.ident)) => {
            &item.ident
        }
        Item::Struct(item) => &item.ident,
        Item::Trait(item) => &item.ident,
        Item::Type(item) => &item.ident,
        Item::Union(item) => &item.ident,
        _ => return None,
    };
    Some(name(ident))
}

/// The names defined in all modules.
#[derive(Default)]
pub(super) struct Definitions {
    /// Each trait's methods and constants, which are used without its name.
    pub(super) traits: BTreeMap<String, BTreeSet<String>>,
    /// The names of all items, and of the imports that are surely no traits.
    pub(super) all: BTreeSet<String>,
    /// Structs, enums and unions.
    types: BTreeSet<String>,
    /// What is imported from [`RANDOM`].
    random: BTreeSet<String>,
}

impl Definitions {
    pub(super) fn add(&mut self, items: &[Item]) {
        for item in items {
            self.all.extend(defined_by(item));
            match item {
                Item::Struct(_) | Item::Enum(_) | Item::Union(_) => {
                    self.types.extend(defined_by(item));
                }
                Item::Trait(item) => {
                    let members = item.items.iter().filter_map(|member| match member {
                        TraitItem::Fn(member) => Some(name(&member.sig.ident)),
                        TraitItem::Const(member) => Some(name(&member.ident)),
                        _ => None,
                    });
                    self.traits.entry(name(&item.ident)).or_default().extend(members);
                }
                Item::Use(item) => {
                    let imports = imports::list(item);
                    let new = imports.iter().filter(|new| new.alias.is_some() || new.is_no_trait());
                    self.all.extend(new.map(|import| import.name().to_owned()));
                    let random = imports.iter().filter(|import| import.root() == RANDOM);
                    self.random.extend(random.map(|import| import.name().replace('*', "Rng")));
                }
                Item::Mod(module) => module.content.iter().for_each(|(_, items)| self.add(items)),
                _ => {}
            }
        }
    }

    /// Whether a function takes or gives a random number generator.
    pub(super) fn takes_random(&self, signature: &Signature) -> bool {
        let mut mentions = Mentions::default();
        mentions.visit_signature(signature);
        mentions.has(RANDOM) || !mentions.items.is_disjoint(&self.random)
    }

    /// Those of these types and traits that an `impl` is for: `Pos` and `Grid` in
    /// `impl<T> From<Pos> for Grid<T>`. A `struct Drop` has nothing to do with an `impl Drop`.
    pub(super) fn subjects(&self, block: &ItemImpl) -> BTreeSet<String> {
        let mut header = Mentions::default();
        header.visit_type(&block.self_ty);
        let of_trait = block.trait_.as_ref().and_then(|(path, _)| path.segments.last());
        of_trait.inspect(|segment| header.visit_path_arguments(&segment.arguments));
        let own_trait = of_trait
            .map(|segment| name(&segment.ident))
            .filter(|name| self.traits.contains_key(name));
        header.items.intersection(&self.types).cloned().chain(own_trait).collect()
    }
}
