//! Leaves out the items that a program cannot reach.
//!
//! It goes by names, not types: `x.get()` keeps the `get` of every type that is kept. Since whatever
//! has a mentioned name stays, each name means in the bundle what it meant before.
//!
//! | Item | Stays if |
//! |---|---|
//! | Function, type, constant, macro | its name is mentioned |
//! | Trait | its name or one of its members is mentioned |
//! | `impl Trait for Type` | the bundle's types and traits in that line all stay |
//! | Member of `impl Type` | the type stays, and the member is mentioned |
//! | Import | what it imports stays |
//! | Anything else, such as a macro call | always |

mod mentions;
mod names;

use std::collections::BTreeSet;

use syn::visit::Visit;
use syn::{ImplItem, Item, ItemImpl, TraitItem, Visibility};

pub(crate) use self::mentions::Mentions;
use self::mentions::name;
use self::names::{Definitions, Origin};
use crate::imports::{self, Import};

/// Removes from `items` what `roots` cannot reach. `items` may import from `libraries`.
pub(crate) fn keep_reachable(roots: &[Item], items: &mut Vec<Item>, libraries: &[Item]) {
    let mut reach = Reach::default();
    reach.definitions.add(items);
    reach.definitions.add_importable(libraries);
    roots.iter().for_each(|item| reach.mentions.visit_item(item));
    loop {
        let known = reach.mentions.count();
        reach.follow(items);
        if reach.mentions.count() == known {
            break;
        }
    }
    reach.sweep(items);

    let mut left = Mentions::default();
    roots.iter().chain(&*items).for_each(|item| left.visit_item(item));
    remove_empty_modules(items, &left);
}

#[derive(Default)]
struct Reach {
    definitions: Definitions,
    /// The names in the roots, and in the items known to stay.
    mentions: Mentions,
}

impl Reach {
    /// Adds the mentions of each of `items` that is known to stay.
    fn follow(&mut self, items: &[Item]) {
        let own_types = self.definitions.types_in_scope(items);
        for item in items {
            match item {
                Item::Mod(module) => module.content.iter().for_each(|(_, it)| self.follow(it)),
                Item::Use(item) => imports::list(item).iter().for_each(|it| self.follow_import(it)),
                Item::Impl(block) => {
                    let mut block = block.clone();
                    if self.trim_impl(&mut block, &own_types) {
                        self.mentions.visit_item_impl(&block);
                    }
                }
                _ if self.needs(item) => {
                    self.mentions.items.extend(names::defined_by(item));
                    self.mentions.visit_item(item);
                }
                _ => {}
            }
        }
    }

    fn follow_import(&mut self, import: &Import) {
        // After `use Edges::*`, the enum may be in use without being named.
        let parents = import.path.iter().rev().skip(1);
        let enums = parents.filter(|parent| parent.starts_with(char::is_uppercase));
        self.mentions.items.extend(enums.cloned());

        // A thing and its other name stay or go together.
        let names = [import.target(), import.name()];
        if import.alias.is_some() && names.iter().any(|name| self.mentions.has(name)) {
            self.mentions.items.extend(names.map(str::to_owned));
        }
    }

    fn needs(&self, item: &Item) -> bool {
        let Some(name) = names::defined_by(item) else { return true };
        match item {
            Item::Fn(_) => self.mentions.items.contains(&name),
            Item::Trait(item) => {
                self.mentions.has(&name) || item.items.iter().any(|it| self.calls_for(it))
            }
            _ => self.mentions.has(&name),
        }
    }

    fn calls_for(&self, member: &TraitItem) -> bool {
        match member {
            TraitItem::Fn(member) => self.mentions.members.contains(&name(&member.sig.ident)),
            TraitItem::Const(member) => self.mentions.members.contains(&name(&member.ident)),
            // An associated type is reached only through the trait's name.
            TraitItem::Type(_) => false,
            _ => true,
        }
    }

    /// Removes the members that are not needed, and returns whether the block itself is.
    fn trim_impl(&self, block: &mut ItemImpl, own_types: &BTreeSet<String>) -> bool {
        if !names::subjects(block).intersection(own_types).all(|name| self.mentions.has(name)) {
            return false;
        }
        if block.trait_.is_some() {
            return true;
        }
        block.items.retain(|member| match member {
            ImplItem::Fn(member) => self.mentions.members.contains(&name(&member.sig.ident)),
            ImplItem::Const(member) => self.mentions.members.contains(&name(&member.ident)),
            _ => true,
        });
        !block.items.is_empty()
    }

    fn needs_import(&self, import: &Import) -> bool {
        let target = import.target();
        if !["std", "core", "alloc"].contains(&import.root()) {
            return match self.definitions.origin(target) {
                Origin::Here => self.mentions.items.contains(target),
                Origin::Library => self.mentions.has(target),
                Origin::Unknown => true,
            };
        }
        // A trait is used without being named. Modules, functions and collections are not traits.
        let is_collection = import.path.get(1).is_some_and(|module| module == "collections");
        let is_no_trait =
            target.starts_with(char::is_lowercase) || (is_collection && target != "*");
        !is_no_trait || self.mentions.has(import.name())
    }

    /// Removes what is not needed, once all mentions are known.
    fn sweep(&self, items: &mut Vec<Item>) {
        let own_types = self.definitions.types_in_scope(items);
        items.retain_mut(|item| match item {
            Item::Mod(module) => {
                if let Some((_, items)) = &mut module.content {
                    self.sweep(items);
                    if items.iter().all(is_private_import) {
                        items.clear();
                    }
                }
                true
            }
            Item::Use(item) => imports::retain(item, |import, _| self.needs_import(&import)),
            Item::Impl(block) => self.trim_impl(block, &own_types),
            _ => self.needs(item),
        });
    }
}

fn is_private_import(item: &Item) -> bool {
    matches!(item, Item::Use(item) if matches!(item.vis, Visibility::Inherited))
}

fn remove_empty_modules(items: &mut Vec<Item>, left: &Mentions) {
    items.retain_mut(|item| {
        let Item::Mod(syn::ItemMod { ident, content: Some((_, items)), .. }) = item else {
            return true;
        };
        remove_empty_modules(items, left);
        !items.is_empty() || left.items.contains(&name(ident))
    });
}
