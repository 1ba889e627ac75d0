//! A crate of the workspace, as `cargo metadata` describes it.
//!
//! The JSON is read with no derived types, whose macros would take longer to build than all the rest
//! of this program.

use anyhow::{Context, Result};
use serde_json::Value;

/// The test target that runs a puzzle's fixtures.
pub(crate) const GOLDEN: &str = "golden";

pub(crate) struct Package {
    pub(crate) name: String,
    json: Value,
}

impl Package {
    pub(crate) fn read(json: &Value) -> Result<Self> {
        Ok(Self { name: text(json, "name")?, json: json.clone() })
    }

    /// The names of its targets of a `kind`, such as `bin`, `bench` or `test`.
    pub(crate) fn targets(&self, kind: &'static str) -> impl Iterator<Item = &str> {
        let targets = list(&self.json, "targets").filter(move |target| target["kind"][0] == kind);
        targets.filter_map(|target| target["name"].as_str())
    }

    pub(crate) fn has_test(&self, name: &str) -> bool {
        self.targets("test").any(|test| test == name)
    }

    /// A regular expression for its benchmarks' names. They begin with its own, unless it says so.
    pub(crate) fn benchmarks(&self) -> String {
        let declared = self.json["metadata"]["workbench"]["benchmarks"].as_str();
        declared.map_or_else(|| format!("^{}/", self.name), String::from)
    }

    /// Whether it calls the golden runner itself, and so needs none of its features for its fixtures.
    pub(crate) fn is_light(&self) -> bool {
        let uses_runner =
            list(&self.json, "dependencies").any(|used| used["name"] == "puzzle-golden");
        let golden = list(&self.json, "targets").find(|target| target["name"] == GOLDEN);
        uses_runner && golden.is_some_and(|golden| list(golden, "required-features").count() == 0)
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
