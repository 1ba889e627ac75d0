//! Reads a crate's sources into one syntax tree, without docs, tests and optional features.

use std::path::{Path, PathBuf};

use anyhow::{Context, Error, Result, anyhow};
use syn::punctuated::Punctuated;
use syn::visit_mut::{self, VisitMut};
use syn::{Attribute, File, Item, ItemMod, LitStr, Meta, Token, parse_quote};

/// The file at `path` with all its modules inlined.
pub(crate) fn source(path: &Path) -> Result<File> {
    let dir = path.parent().unwrap_or(Path::new(""));
    load(path, dir.to_owned(), 0)
}

/// `modules` is the folder in which this file's modules are.
fn load(path: &Path, modules: PathBuf, depth: usize) -> Result<File> {
    anyhow::ensure!(depth < 32, "{} includes itself as a module", path.display());
    let text =
        std::fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
    let mut file =
        syn::parse_file(&text).with_context(|| format!("cannot parse {}", path.display()))?;
    let beside = path.parent().unwrap_or(Path::new("")).to_owned();
    let mut loader = Loader { modules, beside, depth, error: None };
    loader.visit_file_mut(&mut file);
    loader.error.map_or(Ok(file), Err)
}

struct Loader {
    modules: PathBuf,
    /// Where a `#[path]` starts from.
    beside: PathBuf,
    depth: usize,
    error: Option<Error>,
}

impl Loader {
    fn inline(&self, module: &mut ItemMod) -> Result<()> {
        let dir = self.modules.join(module.ident.to_string());
        let named = module.attrs.extract_if(.., |attr| attr.path().is_ident("path")).next();
        let file = match named.map(|attr| attr.meta) {
            Some(Meta::NameValue(pair)) => {
                let value = pair.value;
                let path = self.beside.join(syn::parse2::<LitStr>(quote::quote!(#value))?.value());
                load(&path, path.parent().unwrap_or(&dir).to_owned(), self.depth + 1)?
            }
            _ => {
                let path = [dir.with_extension("rs"), dir.join("mod.rs")]
                    .into_iter()
                    .find(|p| p.is_file());
                let path =
                    path.ok_or_else(|| anyhow!("cannot find the module `{}`", module.ident))?;
                load(&path, dir, self.depth + 1)?
            }
        };
        module.attrs.extend(file.attrs);
        (module.content, module.semi) = (Some((Default::default(), file.items)), None);
        Ok(())
    }
}

impl VisitMut for Loader {
    fn visit_attributes_mut(&mut self, attrs: &mut Vec<Attribute>) {
        attrs.retain(|attr| !["doc", "must_use"].iter().any(|name| attr.path().is_ident(name)));
    }

    fn visit_file_mut(&mut self, file: &mut File) {
        file.items.retain(is_kept);
        visit_mut::visit_file_mut(self, file);
    }

    fn visit_item_impl_mut(&mut self, block: &mut syn::ItemImpl) {
        block.items.retain(is_kept);
        visit_mut::visit_item_impl_mut(self, block);
    }

    fn visit_item_mut(&mut self, item: &mut Item) {
        // The library will be a module, so this line can only import it under another name.
        if let Item::ExternCrate(library) = item {
            let (name, alias) = (&library.ident, library.rename.as_ref().map(|(_, alias)| alias));
            match alias {
                Some(alias) if name == "gridwalk" => *item = parse_quote!(use #name as #alias;),
                None if name == "gridwalk" => *item = parse_quote!(use #name as _;),
                _ => {}
            }
        }
        visit_mut::visit_item_mut(self, item);
    }

    fn visit_item_mod_mut(&mut self, module: &mut ItemMod) {
        self.visit_attributes_mut(&mut module.attrs);
        if let Some((_, items)) = &mut module.content {
            items.retain(is_kept);
            self.modules.push(module.ident.to_string());
            visit_mut::visit_item_mod_mut(self, module);
            self.modules.pop();
        } else if let Err(error) = self.inline(module) {
            self.error.get_or_insert(error);
        }
    }
}

/// Whether an item is compiled outside tests and without features.
fn is_kept(item: &impl quote::ToTokens) -> bool {
    let attributes = |input: syn::parse::ParseStream| {
        let attrs = Attribute::parse_outer(input)?;
        input.parse::<proc_macro2::TokenStream>().map(|_| attrs)
    };
    let attrs = syn::parse::Parser::parse2(attributes, item.to_token_stream()).unwrap_or_default();
    !attrs.iter().any(|attr| {
        attr.path().is_ident("test") || (attr.path().is_ident("cfg") && is_off(&attr.meta))
    })
}

/// Whether a `cfg` condition is false for want of `test` or a feature.
fn is_off(condition: &Meta) -> bool {
    let is = |name| condition.path().is_ident(name);
    let Meta::List(list) = condition else { return is("test") || is("doctest") || is("feature") };
    let parts =
        list.parse_args_with(Punctuated::<Meta, Token![,]>::parse_terminated).unwrap_or_default();
    ((is("cfg") || is("all")) && parts.iter().any(is_off))
        || (is("any") && parts.iter().all(is_off))
}
