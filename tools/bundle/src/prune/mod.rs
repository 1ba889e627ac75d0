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
//! | Function or member that takes a generator's random numbers | never, though the solver may use its name |
//! | Anything else, such as a macro call | always |

mod mentions;
mod names;

use syn::visit::Visit;
use syn::{ImplItem, Item, ItemImpl};

use self::mentions::{Mentions, name};
use self::names::{Definitions, defined_by};
use crate::imports::{self, Import, RANDOM};

/// Removes from `items` what `roots` cannot reach. `items` may import from `libraries`.
pub(crate) fn keep_reachable(roots: &[Item], items: &mut Vec<Item>, libraries: &[Item]) {
    let mut reach = Reach::default();
    reach.own.add(items);
    reach.known.add(items);
    reach.known.add(libraries);
    roots.iter().for_each(|item| reach.mentions.visit_item(item));
    // What stays may mention more, so it starts again from all the items until no name is new.
    loop {
        let (mut kept, before) = (items.clone(), reach.mentions.count());
        reach.sweep(&mut kept);
        kept.iter().for_each(|item| reach.mentions.visit_item(item));
        if reach.mentions.count() == before {
            *items = kept;
            return;
        }
    }
}

#[derive(Default)]
struct Reach {
    /// What the items define, and what they and the libraries do.
    own: Definitions,
    known: Definitions,
    /// The names in the roots, and in the items known to stay.
    mentions: Mentions,
}

impl Reach {
    /// Removes what is not mentioned. It tells whether something stays that no path has to lead to:
    /// a macro, or an `impl` for types and traits from elsewhere.
    fn sweep(&self, items: &mut Vec<Item>) -> bool {
        let defined_here = items.iter().filter_map(defined_by).collect();
        let mut works_unnamed = false;
        items.retain_mut(|item| match item {
            Item::Mod(module) => {
                let is_needed = module.content.as_mut().is_some_and(|(_, items)| self.sweep(items));
                works_unnamed |= is_needed;
                is_needed || self.mentions.has(&name(&module.ident))
            }
            Item::Use(item) => {
                let is_public = matches!(item.vis, syn::Visibility::Public(_));
                imports::retain(item, |import| self.needs_import(&import, is_public))
            }
            Item::Impl(block) => {
                let subjects = self.own.subjects(block);
                let stays = subjects.iter().all(|name| self.mentions.has(name)) && self.trim(block);
                works_unnamed |= stays && subjects.is_disjoint(&defined_here);
                stays
            }
            Item::Trait(item) => self.needs_trait(&name(&item.ident)),
            Item::Fn(function) if self.own.takes_random(&function.sig) => false,
            Item::ExternCrate(library) if library.ident == RANDOM => false,
            _ => {
                let name = defined_by(item);
                let stays = name.as_ref().is_none_or(|name| self.mentions.has(name));
                works_unnamed |= stays && (name.is_none() || matches!(item, Item::Macro(_)));
                stays
            }
        });
        works_unnamed
    }

    fn needs_trait(&self, name: &str) -> bool {
        let members = self.known.traits.get(name);
        self.mentions.has(name)
            || members.is_some_and(|all| !all.is_disjoint(&self.mentions.members))
    }

    /// Removes the members that are not needed, and tells whether the block itself is.
    fn trim(&self, block: &mut ItemImpl) -> bool {
        if block.trait_.is_some() {
            return true;
        }
        block.items.retain(|member| match member {
            ImplItem::Fn(member) if self.own.takes_random(&member.sig) => false,
            ImplItem::Fn(member) => self.mentions.members.contains(&name(&member.sig.ident)),
            ImplItem::Const(member) => self.mentions.members.contains(&name(&member.ident)),
            _ => true,
        });
        !block.items.is_empty()
    }

    fn needs_import(&self, import: &Import, is_public: bool) -> bool {
        let target = import.target();
        let is_used_unnamed = if import.is_no_trait() {
            false
        } else if import.is_std() || target == "*" || !self.known.all.contains(target) {
            true
        } else {
            // A trait that is only re-exported is in nobody's scope, unless by a glob.
            (!is_public || self.mentions.has("*")) && self.needs_trait(target)
        };
        is_used_unnamed || self.mentions.has(import.name())
    }
}
