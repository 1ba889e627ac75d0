//! Reads a crate's files into one syntax tree.

use std::mem::replace;
use std::path::{Path, PathBuf};

use anyhow::{Error, Result, anyhow, ensure};
use quote::ToTokens;
use syn::ext::IdentExt;
use syn::visit_mut::{self, VisitMut};
use syn::{File, ItemMod, LitStr, Meta};

use crate::file::{DEEPEST, folder, syntax_error, text};
use crate::include;
use crate::strip::strip;

/// The file at `path`, stripped, with all its modules and includes in place. Each file that is
/// read is added to `sources`.
pub(crate) fn source(path: &Path, sources: &mut Vec<PathBuf>) -> Result<File> {
    load(path, folder(path).to_owned(), 0, sources)
}

/// `modules` is the folder in which this file's modules are.
fn load(path: &Path, modules: PathBuf, depth: usize, sources: &mut Vec<PathBuf>) -> Result<File> {
    ensure!(depth < DEEPEST, "{} includes itself as a module", path.display());
    let text = text(path)?;
    sources.push(path.to_owned());
    let mut file = syn::parse_file(&text).map_err(|error| syntax_error(path, &error))?;
    // Once so that no test's files are read, and once more for the code that was included.
    strip(&mut file);
    if text.contains("include") {
        let tokens = include::inline(file.into_token_stream(), path, depth, sources)?;
        file = syn::parse2(tokens).map_err(|error| syntax_error(path, &error))?;
        strip(&mut file);
    }

    let mut loader =
        Loader { modules, beside: folder(path).to_owned(), depth, sources, error: None };
    loader.visit_file_mut(&mut file);
    loader.error.map_or(Ok(file), Err)
}

/// Gives each `mod name;` its body.
struct Loader<'a> {
    modules: PathBuf,
    /// Where a `#[path]` starts from.
    beside: PathBuf,
    depth: usize,
    sources: &'a mut Vec<PathBuf>,
    error: Option<Error>,
}

impl Loader<'_> {
    fn inline(&mut self, module: &mut ItemMod) -> Result<()> {
        let file = if let Some(path) = take_path(module) {
            let path = self.beside.join(path);
            load(&path, folder(&path).to_owned(), self.depth + 1, self.sources)?
        } else {
            let dir = self.modules.join(module.ident.unraw().to_string());
            let mut paths = [dir.with_extension("rs"), dir.join("mod.rs")].into_iter();
            let path = paths.find(|path| path.is_file());
            let path = path.ok_or_else(|| anyhow!("cannot find the module `{}`", module.ident))?;
            load(&path, dir, self.depth + 1, self.sources)?
        };
        module.attrs.extend(file.attrs);
        (module.content, module.semi) = (Some((Default::default(), file.items)), None);
        Ok(())
    }
}

impl VisitMut for Loader<'_> {
    fn visit_item_mod_mut(&mut self, module: &mut ItemMod) {
        if module.content.is_none() {
            self.error = self.error.take().or_else(|| self.inline(module).err());
            return;
        }
        let modules = match take_path(module) {
            Some(path) => self.beside.join(path),
            None => self.modules.join(module.ident.unraw().to_string()),
        };
        let outer =
            (replace(&mut self.beside, modules.clone()), replace(&mut self.modules, modules));
        visit_mut::visit_item_mod_mut(self, module);
        (self.beside, self.modules) = outer;
    }
}

/// Removes the module's `#[path = "…"]`, and returns its value.
fn take_path(module: &mut ItemMod) -> Option<String> {
    let attribute = module.attrs.extract_if(.., |attr| attr.path().is_ident("path")).next()?;
    let Meta::NameValue(pair) = attribute.meta else { return None };
    syn::parse2::<LitStr>(pair.value.to_token_stream()).ok().map(|path| path.value())
}
