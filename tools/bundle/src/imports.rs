//! Sees a `use` item as a flat list of imports.

use syn::ext::IdentExt;
use syn::{ItemUse, UseTree};

/// The crate of a generator's random numbers, which judges lack.
pub(crate) const RANDOM: &str = "fastrand";

/// One import: `use a::{b::C as D, E}` has two.
pub(crate) struct Import {
    /// Such as `a`, `b`, `C`. It ends in `*` for a glob, and never in `self`.
    pub(crate) path: Vec<String>,
    /// The name after `as`, unless that is `_`.
    pub(crate) alias: Option<String>,
}

impl Import {
    /// The crate or module that the path starts from.
    pub(crate) fn root(&self) -> &str {
        self.path.first().map_or("self", String::as_str)
    }

    /// The name of what is imported.
    pub(crate) fn target(&self) -> &str {
        self.path.last().map_or("self", String::as_str)
    }

    /// The name that it goes by here.
    pub(crate) fn name(&self) -> &str {
        self.alias.as_deref().unwrap_or(self.target())
    }

    pub(crate) fn is_std(&self) -> bool {
        ["std", "core", "alloc"].contains(&self.root())
    }

    /// Whether its path shows that it is no trait, and so is of no use unless it is named.
    pub(crate) fn is_no_trait(&self) -> bool {
        let is_collection = self.path.get(1).is_some_and(|module| module == "collections");
        self.root() == RANDOM
            || self.target().starts_with(char::is_lowercase)
            || (self.is_std() && is_collection && self.target() != "*")
    }
}

/// All the imports of `item`.
pub(crate) fn list(item: &ItemUse) -> Vec<Import> {
    let mut imports = Vec::new();
    retain(&mut item.clone(), |import| {
        imports.push(import);
        true
    });
    imports
}

/// Keeps the imports that pass `keep`. Returns whether any is left.
pub(crate) fn retain(item: &mut ItemUse, mut keep: impl FnMut(Import) -> bool) -> bool {
    retain_below(&[], &mut item.tree, &mut keep)
}

fn retain_below(
    parents: &[String],
    tree: &mut UseTree,
    keep: &mut impl FnMut(Import) -> bool,
) -> bool {
    let (last, alias) = match tree {
        UseTree::Path(step) => {
            let parents = [parents, &[step.ident.unraw().to_string()]].concat();
            return retain_below(&parents, &mut step.tree, keep);
        }
        UseTree::Group(group) => {
            let branches = std::mem::take(&mut group.items).into_iter();
            group.items = branches
                .filter_map(|mut branch| retain_below(parents, &mut branch, keep).then_some(branch))
                .collect();
            return !group.items.is_empty();
        }
        UseTree::Name(leaf) => (leaf.ident.unraw().to_string(), None),
        UseTree::Rename(leaf) => {
            (leaf.ident.unraw().to_string(), Some(leaf.rename.unraw().to_string()))
        }
        UseTree::Glob(_) => ("*".to_owned(), None),
    };
    let mut path = parents.to_vec();
    if last != "self" {
        path.push(last);
    }
    keep(Import { path, alias: alias.filter(|alias| alias != "_") })
}
