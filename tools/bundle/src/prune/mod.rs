//! Leaves out the items that a program cannot reach.
//!
//! It goes by names, not types: `x.get()` keeps the `get` of every type that is kept. Since whatever
//! has a mentioned name stays, each name means in the bundle what it meant before. Only modules that
//! stay are searched, so a call of one library's `solve` does not bring in another library.
//!
//! | Item | Stays if |
//! |---|---|
//! | Module | it is on a path or an import that stays, or something in it works without its name |
//! | Function, type, constant, macro | its name is mentioned |
//! | Trait | its name or one of its members is mentioned |
//! | `impl Trait for Type` | the bundle's types and traits in that line all stay |
//! | Member of `impl Type` | the type stays, and the member is mentioned |
//! | Import | its name is mentioned, or it brings into scope something that stays |
//! | Anything else, such as a macro call | always |

mod mentions;
mod names;

use std::collections::BTreeSet;

use syn::visit::Visit;
use syn::{ImplItem, Item, ItemImpl, ItemMod, TraitItem};

pub(crate) use self::mentions::Mentions;
use self::mentions::name;
use self::names::Definitions;
use crate::imports::{self, Import};

/// Removes from `items` what `roots` cannot reach. `items` may import from `libraries`.
pub(crate) fn keep_reachable(roots: &[Item], items: &mut Vec<Item>, libraries: &[Item]) {
    let definitions = Definitions::of(items, libraries);
    let mut reach = Reach { definitions, mentions: Mentions::default() };
    roots.iter().for_each(|item| reach.mentions.visit_item(item));
    loop {
        let known = reach.mentions.count();
        reach.follow(items);
        if reach.mentions.count() == known {
            break;
        }
    }
    reach.sweep(items);
}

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
                Item::Mod(module) => self.follow_module(module),
                Item::Use(item) => {
                    imports::list(item).iter().for_each(|import| self.follow_import(import))
                }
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

    fn follow_module(&mut self, module: &ItemMod) {
        if self.mentions.has(&name(&module.ident)) || self.works_unnamed(module) {
            self.mentions.items.insert(name(&module.ident));
            self.follow(contents(module));
        }
    }

    fn follow_import(&mut self, import: &Import) {
        if self.needs_import(import) && !import.is_foreign() {
            self.mentions.items.extend(import.path.iter().chain(&import.alias).cloned());
        }
    }

    /// Whether something in `module` is needed that no path has to lead to: a macro, or an `impl`
    /// for types and traits from elsewhere.
    fn works_unnamed(&self, module: &ItemMod) -> bool {
        let items = contents(module);
        let own_types = self.definitions.types_in_scope(items);
        let defined_here = items.iter().filter_map(names::defined_by).collect();
        items.iter().any(|item| match item {
            Item::Mod(inner) => self.works_unnamed(inner),
            Item::Use(_) => false,
            Item::Impl(block) => {
                names::subjects(block).is_disjoint(&defined_here)
                    && self.trim_impl(&mut block.clone(), &own_types)
            }
            Item::Macro(_) => self.needs(item),
            _ => names::defined_by(item).is_none(),
        })
    }

    fn needs(&self, item: &Item) -> bool {
        let Some(name) = names::defined_by(item) else { return true };
        match item {
            Item::Trait(item) => {
                self.mentions.has(&name) || item.items.iter().any(|member| self.calls_for(member))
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
        let subjects = names::subjects(block);
        let by_path = self.definitions.trait_by_path(block);
        if !subjects.intersection(own_types).chain(&by_path).all(|name| self.mentions.has(name)) {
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
        if self.mentions.has(import.name()) {
            true
        } else if import.is_foreign() {
            !import.works_only_by_name()
        } else {
            // A trait that is only re-exported is in nobody's scope, unless by a glob.
            let is_in_scope = !import.is_public || self.mentions.has("*");
            let items = self.definitions.named(import.target());
            items.is_none_or(|items| is_in_scope && items.iter().any(|item| self.needs(item)))
        }
    }

    /// Removes what is not needed, once all mentions are known.
    fn sweep(&self, items: &mut Vec<Item>) {
        let own_types = self.definitions.types_in_scope(items);
        items.retain_mut(|item| match item {
            Item::Mod(module) => {
                module.content.iter_mut().for_each(|(_, items)| self.sweep(items));
                self.mentions.has(&name(&module.ident))
            }
            Item::Use(item) => imports::retain(item, |import, _| self.needs_import(&import)),
            Item::Impl(block) => self.trim_impl(block, &own_types),
            _ => self.needs(item),
        });
    }
}

fn contents(module: &ItemMod) -> &[Item] {
    module.content.as_ref().map_or(&[], |(_, items)| items)
}
