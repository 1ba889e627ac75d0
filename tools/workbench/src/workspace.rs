//! The workspace, as `cargo metadata` describes it.
//!
//! The JSON is read with no derived types, whose macros would take longer to build than all the rest
//! of this program.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

/// The test target that runs a puzzle's fixtures.
pub(crate) const GOLDEN: &str = "golden";

/// How alike two names must be, from 0 to 1, for one to be a slip for the other.
const ALIKE: f64 = 0.8;

pub(crate) struct Workspace {
    pub(crate) root: PathBuf,
    /// Cargo's folder for all that it builds.
    pub(crate) target_dir: PathBuf,
    targets: Vec<Target>,
}

/// A library, program, test or benchmark of one of the workspace's packages.
pub(crate) struct Target {
    pub(crate) package: String,
    /// The package's folder.
    pub(crate) folder: PathBuf,
    pub(crate) name: String,
    kind: String,
    pub(crate) required_features: Vec<String>,
    pub(crate) has_doctests: bool,
}

impl Workspace {
    /// The workspace around the current folder.
    pub(crate) fn find() -> Result<Self> {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["metadata", "--no-deps", "--format-version=1"]);
        let json = output(&mut cargo).context("cannot read the workspace")?;
        let json: Value = serde_json::from_str(&json)?;
        Ok(Self {
            root: text(&json["workspace_root"]).into(),
            target_dir: text(&json["target_directory"]).into(),
            targets: list(&json["packages"]).flat_map(targets_of).collect(),
        })
    }

    /// The targets of one `kind`, such as `bin`, `bench` or `test`.
    pub(crate) fn targets(&self, kind: &'static str) -> impl Iterator<Item = &Target> {
        self.targets.iter().filter(move |target| target.kind == kind)
    }

    /// A puzzle is a package with a golden test, and that target stands for it.
    fn puzzles(&self) -> impl Iterator<Item = &Target> {
        self.targets("test").filter(|test| test.name == GOLDEN)
    }

    pub(crate) fn puzzle(&self, word: &str) -> Result<&Target> {
        let puzzle = self.puzzles().find(|puzzle| as_rust(&puzzle.package) == as_rust(word));
        puzzle.with_context(|| format!("`{word}` is no puzzle; {}", self.suggest_puzzle(word)))
    }

    /// The end of a message about a `word` that names no puzzle.
    pub(crate) fn suggest_puzzle(&self, word: &str) -> String {
        let names: Vec<_> = self.puzzles().map(|puzzle| puzzle.package.as_str()).collect();
        let likeness = |name: &&str| strsim::jaro_winkler(word, name);
        let nearest = names.iter().copied().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
        match nearest.filter(|name| likeness(name) >= ALIKE) {
            Some(name) => format!("did you mean the puzzle `{name}`?"),
            None => format!("the puzzles are {}", names.join(", ")),
        }
    }

    pub(crate) fn cargo(&self) -> Command {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.current_dir(&self.root);
        cargo
    }
}

/// A package's name as Rust spells it. Two names that it spells alike count as one.
pub(crate) fn as_rust(name: &str) -> String {
    name.replace('-', "_")
}

/// What `command` prints, if it succeeds. Its standard error is left alone.
pub(crate) fn output(command: &mut Command) -> Result<String> {
    let name = command.get_program().display().to_string();
    let output = command.stderr(Stdio::inherit()).output().context(format!("cannot run {name}"))?;
    ensure!(output.status.success(), "{name} failed");
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}

fn targets_of(package: &Value) -> impl Iterator<Item = Target> {
    list(&package["targets"]).map(|target| Target {
        package: text(&package["name"]),
        folder: Path::new(&text(&package["manifest_path"])).with_file_name(""),
        name: text(&target["name"]),
        kind: text(&target["kind"][0]),
        required_features: list(&target["required-features"]).map(text).collect(),
        has_doctests: target["doctest"] == true,
    })
}

fn text(json: &Value) -> String {
    json.as_str().unwrap_or_default().to_owned()
}

/// Cargo may leave out a list that is empty.
fn list(json: &Value) -> impl Iterator<Item = &Value> {
    json.as_array().into_iter().flatten()
}
