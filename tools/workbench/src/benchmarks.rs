//! Finding and building benchmarks, and `just bench`.

use std::path::Path;
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use regex_lite::Regex;
use serde_json::Value;
use stopwatch::{Benchmark, Server};

use crate::workspace::{Target, Workspace, as_rust, output};

/// Which benchmarks a word asks for: those of the puzzle that it names, or else those whose names
/// match it as a regular expression, as criterion's do.
pub(crate) struct Filter<'a> {
    workspace: &'a Workspace,
    word: &'a str,
    pattern: Regex,
    /// Those that may have any.
    pub(crate) targets: Vec<&'a Target>,
}

impl<'a> Filter<'a> {
    pub(crate) fn new(workspace: &'a Workspace, word: &'a str) -> Result<Self> {
        let is_puzzle = workspace.puzzle(word).is_ok();
        let pattern = if is_puzzle { "" } else { word };
        let pattern = Regex::new(pattern).context("the filter is no regular expression")?;
        // `turret/holes` begins with the name of a target, and so can only be in that.
        let first = word.split('/').next().unwrap_or(word);
        let is_named = |its: &&Target| as_rust(&its.package) == as_rust(first) || its.name == first;
        let mut targets: Vec<_> = workspace.targets("bench").collect();
        if is_puzzle || (targets.iter().any(is_named) && !word.contains('|')) {
            targets.retain(is_named);
        }
        Ok(Self { workspace, word, pattern, targets })
    }

    /// The benchmarks that match in one build of a target.
    pub(crate) fn list(&self, target: &Target, executable: &Path) -> Vec<Benchmark> {
        let mut all = Benchmark::list(executable, &target.folder).unwrap_or_else(|error| {
            eprintln!("warning: {} is left out: {error}", executable.display());
            Vec::new()
        });
        all.retain(|benchmark| self.pattern.is_match(&benchmark.name));
        all
    }

    /// Builds one target, with no feature that it can do without, and lists what matches.
    pub(crate) fn build(&self, target: &Target) -> Result<Vec<Benchmark>> {
        let mut cargo = self.workspace.cargo();
        cargo.args(["bench", "--no-run", "--package", &target.package, "--bench", &target.name]);
        cargo.args(["--no-default-features", "--features", &target.required_features.join(",")]);
        // Cargo would build every dev-dependency. A manifest puts those of tests under `cfg(not(…))`.
        cargo.env("CARGO_BUILD_RUSTFLAGS", "--cfg=benchmarks_only");
        cargo.arg("--message-format=json-render-diagnostics");
        let printed = output(&mut cargo).context("the benchmarks did not build")?;
        // A macro may print lines of its own among cargo's.
        let mut messages = printed.lines().flat_map(serde_json::from_str::<Value>);
        let built = messages.find(|its| its["target"]["kind"][0] == "bench").unwrap_or_default();
        let executable = built["executable"].as_str().context("cargo built nothing")?;
        Ok(self.list(target, executable.as_ref()))
    }

    /// Builds each target, and gives those that have a match. It is an error if none has.
    pub(crate) fn build_all(&self) -> Result<Vec<(&Target, Vec<Benchmark>)>> {
        let built = self.targets.iter().map(|&target| Ok((target, self.build(target)?)));
        let mut found: Vec<_> = built.collect::<Result<_>>()?;
        found.retain(|(_, benchmarks)| !benchmarks.is_empty());
        let word = self.word;
        ensure!(!found.is_empty(), "no benchmark matches `{word}`; `just bench --list` names all");
        Ok(found)
    }
}

/// `just bench [FILTER] [criterion's flags]`
pub(crate) fn bench(workspace: &Workspace, word: &str, flags: &[&str]) -> Result<()> {
    let filter = Filter::new(workspace, word)?;
    let pattern = Some(filter.pattern.as_str()).filter(|pattern| !pattern.is_empty());
    for (target, benchmarks) in filter.build_all()? {
        let mut criterion = Command::new(&benchmarks[0].executable);
        criterion.arg("--bench").args(pattern).args(flags).current_dir(&target.folder);
        ensure!(criterion.status()?.success(), "a benchmark failed");
    }
    Ok(())
}

/// How many runs take at least this long.
pub(crate) fn calibrate(server: &mut Server, at_least: Duration) -> Result<u64> {
    // Work that the compiler has optimised away would never get there.
    const MOST: u64 = 1 << 32;
    let mut times = 1;
    while server.time(times)? < at_least && times < MOST {
        times *= 2;
    }
    Ok(times)
}
