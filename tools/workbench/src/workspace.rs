//! What cargo knows of the workspace, and how cargo is called.

use std::path::PathBuf;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

use crate::package::{GOLDEN, Package, list, text};

/// How alike two names must be, from 0 to 1, for one to be a slip for the other.
const ALIKE: f64 = 0.8;

pub(crate) struct Workspace {
    pub(crate) root: PathBuf,
    /// Cargo's folder for all that it builds.
    pub(crate) target: PathBuf,
    members: Vec<Package>,
}

impl Workspace {
    /// The workspace around the current folder.
    pub(crate) fn find() -> Result<Self> {
        let mut cargo = cargo();
        cargo.args(["metadata", "--no-deps", "--format-version=1"]).stderr(Stdio::inherit());
        let output = cargo.output().context("cannot run cargo")?;
        ensure!(output.status.success(), "cannot read the workspace");
        let metadata = serde_json::from_slice(&output.stdout)?;
        Ok(Self {
            root: text(&metadata, "workspace_root")?.into(),
            target: text(&metadata, "target_directory")?.into(),
            members: list(&metadata, "packages").map(Package::read).collect::<Result<_>>()?,
        })
    }

    pub(crate) fn puzzles(&self) -> impl Iterator<Item = &Package> {
        self.members.iter().filter(|member| member.has_test(GOLDEN))
    }

    pub(crate) fn puzzle(&self, name: &str) -> Option<&Package> {
        self.puzzles().find(|puzzle| puzzle.name.replace('_', "-") == name.replace('_', "-"))
    }

    /// The names of the binaries and benchmark targets, which a new puzzle's would clash with.
    pub(crate) fn targets(&self) -> impl Iterator<Item = &str> {
        self.members.iter().flat_map(|member| member.targets("bin").chain(member.targets("bench")))
    }

    /// The end of a message about a `word` that names no puzzle.
    pub(crate) fn suggest_puzzle(&self, word: &str) -> String {
        let names: Vec<_> = self.puzzles().map(|puzzle| puzzle.name.as_str()).collect();
        let likeness = |name: &&str| strsim::jaro_winkler(word, name);
        let nearest = names.iter().copied().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
        match nearest.filter(|name| likeness(name) >= ALIKE) {
            Some(name) => format!("did you mean the puzzle `{name}`?"),
            None => format!("the puzzles are {}", names.join(", ")),
        }
    }

    /// `cargo SUBCOMMAND --workspace`. Cargo merges the features of the crates that it is asked
    /// about, so asking about one alone would build the dependencies a second time.
    pub(crate) fn cargo(&self, subcommand: &str) -> Command {
        let mut cargo = self.plain_cargo();
        cargo.args([subcommand, "--workspace"]);
        cargo
    }

    pub(crate) fn plain_cargo(&self) -> Command {
        let mut cargo = cargo();
        cargo.current_dir(&self.root);
        cargo
    }
}

fn cargo() -> Command {
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    // `cargo run` describes this very crate in these. A build script that watches one of them
    // would run again whenever cargo is called from here and then from a shell.
    for (name, _) in std::env::vars_os() {
        let text = name.to_string_lossy();
        if text.starts_with("CARGO_PKG_") || text.starts_with("CARGO_MANIFEST_") {
            cargo.env_remove(name);
        }
    }
    cargo
}
