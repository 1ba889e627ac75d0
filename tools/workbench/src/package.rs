//! A crate of the workspace, as `cargo metadata` describes it.
//!
//! The JSON is read with no derived types, whose macros would take longer to build than all the rest
//! of this program.

use anyhow::{Context, Result};
use serde_json::Value;

/// The test target that runs a puzzle's fixtures.
pub(crate) const GOLDEN: &str = "golden";
/// The one that runs the mistakes of a puzzle on the kit.
pub(crate) const KIT: &str = "kit";

pub(crate) struct Package {
    pub(crate) name: String,
    pub(crate) targets: Vec<Target>,
    /// A regular expression for its benchmarks' names, if they do not begin with its own.
    pub(crate) benchmarks: Option<String>,
    /// Whether it calls the golden runner itself, and so needs none of its features for its fixtures.
    pub(crate) is_light: bool,
}

impl Package {
    pub(crate) fn read(json: &Value) -> Result<Self> {
        let uses_runner = list(json, "dependencies").any(|used| used["name"] == "puzzle-golden");
        let needs_features = list(json, "targets")
            .filter(|target| target["name"] == GOLDEN)
            .any(|golden| list(golden, "required-features").next().is_some());
        Ok(Self {
            name: text(json, "name")?,
            is_light: uses_runner && !needs_features,
            targets: list(json, "targets").map(Target::read).collect::<Result<_>>()?,
            benchmarks: json["metadata"]["workbench"]["benchmarks"].as_str().map(String::from),
        })
    }

    /// Whether it has golden tests.
    pub(crate) fn is_puzzle(&self) -> bool {
        self.has_test(GOLDEN)
    }

    pub(crate) fn has_test(&self, name: &str) -> bool {
        self.targets.iter().any(|target| target.kind == Kind::Test && target.name == name)
    }
}

/// Something that cargo builds.
pub(crate) struct Target {
    pub(crate) name: String,
    pub(crate) kind: Kind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    Binary,
    Benchmark,
    Test,
    Other,
}

impl Target {
    pub(crate) fn read(json: &Value) -> Result<Self> {
        let kind = match json["kind"][0].as_str() {
            Some("bin") => Kind::Binary,
            Some("bench") => Kind::Benchmark,
            Some("test") => Kind::Test,
            _ => Kind::Other,
        };
        Ok(Self { name: text(json, "name")?, kind })
    }
}

/// The string that cargo always gives under `key`.
pub(crate) fn text(json: &Value, key: &str) -> Result<String> {
    json[key].as_str().map(String::from).with_context(|| format!("cargo gave no `{key}`"))
}

/// The items under `key`, which cargo may leave out if there are none.
pub(crate) fn list<'a>(json: &'a Value, key: &str) -> impl Iterator<Item = &'a Value> + use<'a> {
    json[key].as_array().into_iter().flatten()
}
