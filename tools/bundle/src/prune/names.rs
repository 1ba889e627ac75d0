//! What the code to be pruned defines, and which of its types an `impl` is for.

use std::collections::{BTreeMap, BTreeSet};

use syn::visit::{self, Visit};
use syn::{Item, ItemImpl};

use super::contents;
use super::mentions::{is_like_a_variable, name};
use crate::imports::{self, Import};

/// How a path into the bundle itself starts.
const OWN_ROOTS: [&str; 3] = ["crate", "self", "super"];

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
    /// The items that have each name. A name that only an import gives has none.
    all: BTreeMap<String, Vec<Item>>,
    /// Structs, enums, unions and traits.
    types: BTreeSet<String>,
    /// `type` items, whose types may be in use under other names.
    aliases: BTreeSet<String>,
}

impl Definitions {
    /// Those of `items`, and those that they may import from `libraries`.
    pub(super) fn of(items: &[Item], libraries: &[Item]) -> Self {
        let mut definitions = Self::default();
        definitions.add(libraries);
        // These stay whatever `items` mention, and so does each `impl` for them.
        definitions.types.clear();
        definitions.add(items);
        definitions
    }

    fn add(&mut self, items: &[Item]) {
        for item in items {
            if let Some(name) = defined_by(item) {
                self.all.entry(name).or_default().push(item.clone());
            }
            match item {
                Item::Struct(_) | Item::Enum(_) | Item::Union(_) | Item::Trait(_) => {
                    self.types.extend(defined_by(item));
                }
                Item::Type(_) => self.aliases.extend(defined_by(item)),
                Item::Use(item) => {
                    let is_new =
                        |import: &Import| import.alias.is_some() || import.works_only_by_name();
                    for import in imports::list(item).into_iter().filter(is_new) {
                        self.all.entry(import.name().to_owned()).or_default();
                    }
                }
                Item::Mod(module) => self.add(contents(module)),
                _ => {}
            }
        }
    }

    /// The items with this name. `None` for a module, or for something that a macro makes.
    pub(super) fn named(&self, name: &str) -> Option<&Vec<Item>> {
        self.all.get(name).filter(|_| name != "*")
    }

    /// The trait of `block`, if it is one of the bundle's and is given by its path, as in
    /// `impl crate::puzzle_rules::Rules for Board`.
    pub(super) fn trait_by_path(&self, block: &ItemImpl) -> Option<String> {
        let path = &block.trait_.as_ref()?.0.segments;
        let (root, target) = (name(&path.first()?.ident), name(&path.last()?.ident));
        (OWN_ROOTS.contains(&&*root) && self.types.contains(&target)).then_some(target)
    }

    /// The names that, in the module of `items`, surely stand for the bundle's own types. Another
    /// module's `struct Index` has nothing to do with this one's `impl Index`.
    pub(super) fn types_in_scope(&self, items: &[Item]) -> BTreeSet<String> {
        let mut names: BTreeSet<_> = items.iter().filter_map(defined_by).collect();
        let is_child = |root: &str| {
            items.iter().any(|item| matches!(item, Item::Mod(module) if module.ident == root))
        };
        let is_own = |root: &str| OWN_ROOTS.contains(&root) || is_child(root);
        for item in items {
            let Item::Use(item) = item else { continue };
            let own = imports::list(item).into_iter().filter(|import| is_own(import.root()));
            names.extend(
                own.filter(|import| import.alias.is_none())
                    .map(|import| import.target().to_owned()),
            );
        }
        names.retain(|name| self.types.contains(name) && !self.aliases.contains(name));
        names
    }
}

/// The lone names in an `impl`'s type and trait: `From`, `Pos` and `Grid` in
/// `impl<T> From<Pos> for Grid<T>`.
pub(super) fn subjects(block: &ItemImpl) -> BTreeSet<String> {
    struct LoneNames(BTreeSet<String>);
    impl Visit<'_> for LoneNames {
        fn visit_path(&mut self, path: &syn::Path) {
            if path.segments.len() == 1 {
                self.0.insert(name(&path.segments[0].ident));
            }
            visit::visit_path(self, path);
        }
    }

    let mut names = LoneNames(BTreeSet::new());
    names.visit_type(&block.self_ty);
    block.trait_.iter().for_each(|(path, _)| names.visit_path(path));
    for parameter in block.generics.type_params() {
        names.0.remove(&name(&parameter.ident));
    }
    names.0
}
