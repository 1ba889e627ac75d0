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
    pub(crate) target: PathBuf,
    members: Vec<Package>,
}

pub(crate) struct Package {
    pub(crate) name: String,
    pub(crate) folder: PathBuf,
    /// A regular expression for its benchmarks' names. They begin with its own, unless it says so.
    pub(crate) benchmarks: String,
    targets: Vec<Target>,
}

pub(crate) struct Target {
    pub(crate) name: String,
    /// Such as `bin`, `bench` or `test`.
    pub(crate) kind: String,
    pub(crate) required_features: Vec<String>,
    pub(crate) has_doctests: bool,
}

impl Workspace {
    /// The workspace around the current folder.
    pub(crate) fn find() -> Result<Self> {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["metadata", "--no-deps", "--format-version=1"]).stderr(Stdio::inherit());
        let output = cargo.output().context("cannot run cargo")?;
        ensure!(output.status.success(), "cannot read the workspace");
        let json: Value = serde_json::from_slice(&output.stdout)?;
        Ok(Self {
            root: text(&json["workspace_root"]).into(),
            target: text(&json["target_directory"]).into(),
            members: list(&json["packages"], Package::read),
        })
    }

    fn puzzles(&self) -> impl Iterator<Item = &Package> {
        self.members.iter().filter(|member| member.golden().is_some())
    }

    pub(crate) fn puzzle(&self, name: &str) -> Option<&Package> {
        self.puzzles().find(|puzzle| puzzle.is_called(name))
    }

    pub(crate) fn targets(&self) -> impl Iterator<Item = (&Package, &Target)> {
        self.members.iter().flat_map(|member| member.targets.iter().map(move |its| (member, its)))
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

    pub(crate) fn cargo(&self) -> Command {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.current_dir(&self.root);
        cargo
    }
}

impl Package {
    fn read(json: &Value) -> Self {
        let name = text(&json["name"]);
        let declared = json["metadata"]["workbench"]["benchmarks"].as_str();
        Self {
            folder: Path::new(&text(&json["manifest_path"])).with_file_name(""),
            benchmarks: declared.map_or_else(|| format!("^{name}/"), String::from),
            name,
            targets: list(&json["targets"], |target| Target {
                name: text(&target["name"]),
                kind: text(&target["kind"][0]),
                required_features: list(&target["required-features"], text),
                has_doctests: target["doctest"] == true,
            }),
        }
    }

    pub(crate) fn is_called(&self, name: &str) -> bool {
        self.name.replace('_', "-") == name.replace('_', "-")
    }

    fn golden(&self) -> Option<&Target> {
        self.targets.iter().find(|target| target.kind == "test" && target.name == GOLDEN)
    }

    /// Whether it needs none of its features for its fixtures.
    pub(crate) fn is_light(&self) -> bool {
        self.golden().is_some_and(|golden| golden.required_features.is_empty())
    }
}

fn text(json: &Value) -> String {
    json.as_str().unwrap_or_default().to_owned()
}

/// Cargo may leave out a list that is empty.
fn list<T>(json: &Value, read: impl Fn(&Value) -> T) -> Vec<T> {
    json.as_array().into_iter().flatten().map(read).collect()
}
