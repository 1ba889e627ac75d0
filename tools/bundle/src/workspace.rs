//! Finds the workspace, and the puzzles and libraries in it.

use std::collections::BTreeMap;
use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

/// The libraries that are no puzzles: the name that code knows each by, and its folder.
pub(crate) const SHARED: [(&str, &str); 2] =
    [("gridwalk", "gridwalk"), ("puzzle_rules", "harness/rules")];

/// The checkout whose sources are bundled.
pub(crate) struct Workspace {
    crates: PathBuf,
}

impl Workspace {
    /// The one from which cargo runs this program.
    pub(crate) fn find() -> Result<Self> {
        let package = env::var_os("CARGO_MANIFEST_DIR").context("run this with `just bundle`")?;
        let root = Path::new(&package).ancestors().nth(2).context("this is not in tools/bundle")?;
        Ok(Self { crates: root.join("crates") })
    }

    /// The program that the puzzle `name` has for the judge, if it has one.
    pub(crate) fn submission(&self, name: &Path) -> Option<PathBuf> {
        let file = format!("examples/submit-{}.rs", name.display());
        Some(self.crates.join(name).join(file)).filter(|path| path.is_file())
    }

    /// The root of the library in the folder `name`, if there is one.
    pub(crate) fn library(&self, name: &Path) -> Option<PathBuf> {
        Some(self.crates.join(name).join("src/lib.rs")).filter(|path| path.is_file())
    }

    /// The libraries that need only `std` and each other, by the names that code knows them by:
    /// the [`SHARED`] ones, and each puzzle with a submission or with rules.
    pub(crate) fn libraries(&self) -> Result<BTreeMap<String, PathBuf>> {
        let mut libraries = BTreeMap::new();
        for (name, folder) in SHARED {
            libraries.extend(self.library(folder.as_ref()).map(|root| (name.to_owned(), root)));
        }
        for entry in self.crates.read_dir().context("cannot list the workspace's crates")? {
            let folder = entry?.file_name();
            let has_rules = self.crates.join(&folder).join("src/rules.rs").is_file();
            if has_rules || self.submission(folder.as_ref()).is_some() {
                let name = folder.to_string_lossy().replace('-', "_");
                libraries.extend(self.library(folder.as_ref()).map(|root| (name, root)));
            }
        }
        Ok(libraries)
    }
}
