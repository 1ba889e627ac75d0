//! Finding and building benchmarks, and `just bench`.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use regex_lite::Regex;
use serde_json::Value;
use stopwatch::{Benchmark, Server};

use crate::workspace::{Package, Target, Workspace};

/// Which benchmarks a word asks for: those of the puzzle that it names, or else those whose names
/// match it as a regular expression, as criterion's do.
pub(crate) struct Filter<'a> {
    workspace: &'a Workspace,
    word: &'a str,
    pattern: Regex,
    /// Those that may have any.
    pub(crate) targets: Vec<(&'a Package, &'a Target)>,
}

impl<'a> Filter<'a> {
    pub(crate) fn new(workspace: &'a Workspace, word: &'a str) -> Result<Self> {
        let pattern = workspace.puzzle(word).map_or(word, |puzzle| &puzzle.benchmarks);
        let pattern = Regex::new(pattern).context("the filter is no regular expression")?;
        // `turret/holes` begins with the name of a target, and so can only be in that.
        let first = word.split('/').next().unwrap_or(word);
        let all = workspace.targets().filter(|(_, target)| target.kind == "bench");
        let (named, others): (Vec<_>, _) =
            all.partition(|(package, target)| package.is_called(first) || target.name == first);
        let targets =
            if named.is_empty() || word.contains('|') { [named, others].concat() } else { named };
        Ok(Self { workspace, word, pattern, targets })
    }

    /// The benchmarks that match in one build of a target.
    pub(crate) fn list(&self, package: &Package, executable: &Path) -> Vec<Benchmark> {
        let mut all = Benchmark::list(executable, &package.folder).unwrap_or_else(|error| {
            eprintln!("warning: {} is left out: {error}", executable.display());
            Vec::new()
        });
        all.retain(|benchmark| self.pattern.is_match(&benchmark.name));
        all
    }

    /// Builds one target, with no feature that it can do without, and lists what matches.
    pub(crate) fn build(&self, package: &Package, target: &Target) -> Result<Vec<Benchmark>> {
        let mut cargo = self.workspace.cargo();
        cargo.args(["bench", "--no-run", "--package", &package.name, "--bench", &target.name]);
        cargo.args(["--no-default-features", "--features", &target.required_features.join(",")]);
        // Cargo would build every dev-dependency. A manifest puts those of tests under `cfg(not(…))`.
        cargo.env("CARGO_BUILD_RUSTFLAGS", "--cfg=benchmarks_only");
        cargo.arg("--message-format=json-render-diagnostics").stderr(Stdio::inherit());
        let output = cargo.output().context("cannot run cargo")?;
        ensure!(output.status.success(), "the benchmarks did not build");
        let messages = String::from_utf8_lossy(&output.stdout);
        // A macro may print lines of its own among cargo's.
        let mut messages =
            messages.lines().filter_map(|line| serde_json::from_str::<Value>(line).ok());
        let built =
            messages.find(|message| message["target"]["kind"][0] == "bench").unwrap_or_default();
        Ok(self
            .list(package, built["executable"].as_str().context("cargo built nothing")?.as_ref()))
    }

    /// Builds each target, and gives those that have a match. It is an error if none has.
    pub(crate) fn build_all(&self) -> Result<Vec<(&Target, Vec<Benchmark>)>> {
        let built = self
            .targets
            .iter()
            .map(|&(package, target)| Ok((target, self.build(package, target)?)));
        let mut found: Vec<_> = built.collect::<Result<_>>()?;
        found.retain(|(_, benchmarks)| !benchmarks.is_empty());
        ensure!(
            !found.is_empty(),
            "no benchmark matches `{}`; `just bench --list` names all",
            self.word
        );
        Ok(found)
    }
}

/// `just bench [FILTER] [criterion's flags]`
pub(crate) fn bench(workspace: &Workspace, word: &str, flags: &[&str]) -> Result<()> {
    let filter = Filter::new(workspace, word)?;
    for (_, benchmarks) in filter.build_all()? {
        let Benchmark { executable, folder, .. } = &benchmarks[0];
        let mut criterion = Command::new(executable);
        criterion
            .arg("--bench")
            .args((!word.is_empty()).then(|| filter.pattern.as_str()))
            .args(flags);
        ensure!(criterion.current_dir(folder).status()?.success(), "a benchmark failed");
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
