//! Gathers a program and its libraries, and prints them as one file.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use quote::{ToTokens, format_ident};
use syn::visit_mut::VisitMut;
use syn::{File, Item, parse_quote};

use crate::file::folder;
use crate::paths::Rewriter;
use crate::workspace::Workspace;
use crate::{compact, kit, load, plain, prune};

/// A program, with the whole of each library that it names.
pub(crate) struct Draft {
    program: File,
    /// One module for each library.
    libraries: Vec<Item>,
    /// The files that it was read from, and the `src` folder of each library.
    pub(crate) sources: Vec<PathBuf>,
}

impl Draft {
    /// `target` is the name of a puzzle, or the path of a program.
    pub(crate) fn new(workspace: &Workspace, target: &Path) -> Result<Self> {
        let mut sources = Vec::new();
        let program = workspace.submission(target).unwrap_or_else(|| target.to_owned());
        if program.is_file() {
            return Self::gather(workspace, load::source(&program, &mut sources)?, sources);
        }
        let Some(root) = workspace.library(target) else {
            bail!("{} is neither a puzzle of this workspace nor a file", target.display());
        };
        let puzzle = load_library(&root, &mut sources)?;
        if let Some(program) = kit::program(&target.to_string_lossy(), &puzzle) {
            return Self::gather(workspace, program, sources);
        } else if !plain::has_solve(&puzzle) {
            bail!("{} is not a puzzle: its src/lib.rs has no `solve`", target.display());
        }
        // A plain puzzle is the program itself, less what its new `main` cannot reach.
        let mut draft = Self::gather(workspace, puzzle, sources)?;
        let main = [plain::main()];
        prune::keep_reachable(&main, &mut draft.program.items, &draft.libraries);
        draft.program.items.extend(main);
        Ok(draft)
    }

    fn gather(workspace: &Workspace, program: File, mut sources: Vec<PathBuf>) -> Result<Self> {
        let roots = workspace.libraries()?;
        let mut paths = Rewriter::new(roots.keys().cloned().collect());
        let program = paths.rewrite(program, None);
        let mut added = BTreeSet::new();
        let mut libraries = Vec::new();
        while let Some(name) = paths.named.difference(&added).next().cloned() {
            let module = format_ident!("{name}");
            let library = load_library(&roots[&name], &mut sources)?;
            let items = paths.rewrite(library, Some(&module));
            libraries.push(parse_quote!(#[allow(unused)] mod #module { #items }));
            added.insert(name);
        }
        Ok(Self { program: syn::parse2(program)?, libraries, sources })
    }

    /// The program, and what it uses of the libraries.
    pub(crate) fn pruned(&self) -> String {
        let mut libraries = self.libraries.clone();
        libraries.iter_mut().for_each(|library| kit::WithoutChecks.visit_item_mut(library));
        prune::keep_reachable(&self.program.items, &mut libraries, &[]);
        self.print(&libraries)
    }

    /// The program, and all of the libraries.
    pub(crate) fn whole(&self) -> String {
        self.print(&self.libraries)
    }

    fn print(&self, libraries: &[Item]) -> String {
        let mut text = prettyplease::unparse(&self.program);
        text.extend(libraries.iter().map(|library| compact::print(library.to_token_stream())));
        text
    }
}

/// The whole folder counts as a source, as a puzzle's `main.rs` and its optional modules are not read.
fn load_library(root: &Path, sources: &mut Vec<PathBuf>) -> Result<File> {
    sources.push(folder(root).to_owned());
    load::source(root, sources)
}
