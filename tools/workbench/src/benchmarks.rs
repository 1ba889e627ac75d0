//! Building benchmarks, finding them by name and giving them orders; and `just bench`.
//! The other side of each order is in the `stopwatch` crate.

use std::collections::BTreeSet;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use regex_lite::Regex;
use serde_json::Value;

use crate::package::{Package, text};
use crate::workspace::Workspace;

/// One benchmark, in one build.
pub(crate) struct Benchmark {
    pub(crate) name: String,
    /// Cargo's name for the benchmark target that it is in.
    pub(crate) target: String,
    pub(crate) executable: PathBuf,
}

/// Which benchmarks a word asks for: those of the puzzle that it names, or else those whose names
/// match it as a regular expression, as criterion's do.
pub(crate) struct Filter<'a> {
    word: &'a str,
    pattern: Regex,
    /// The one target that has them, if that is known without building all.
    target: Option<&'a str>,
}

impl<'a> Filter<'a> {
    pub(crate) fn new(workspace: &'a Workspace, word: &'a str) -> Result<Self> {
        let pattern = workspace.puzzle(word).map_or_else(|| word.to_owned(), Package::benchmarks);
        let pattern = Regex::new(&pattern).context("the filter is no regular expression")?;
        let puzzle = word.split('/').next().and_then(|first| workspace.puzzle(first));
        let target = puzzle.and_then(|puzzle| puzzle.targets("bench").next());
        Ok(Self { word, pattern, target })
    }

    pub(crate) fn matches(&self, benchmark: &Benchmark) -> bool {
        self.pattern.is_match(&benchmark.name)
    }

    /// Builds and returns the benchmarks that match. It is an error if none does.
    pub(crate) fn build(&self, workspace: &Workspace) -> Result<Vec<Benchmark>> {
        let all = build(workspace, self.target)?;
        if !all.iter().any(|benchmark| self.matches(benchmark)) {
            ensure!(!all.is_empty(), "`{}` has no fixtures, and so no benchmarks", self.word);
            let groups = all.iter().filter_map(|benchmark| benchmark.name.split('/').next());
            let groups = Vec::from_iter(groups.collect::<BTreeSet<_>>()).join(", ");
            bail!("no benchmark matches `{}`; their names begin with {groups}", self.word);
        }
        Ok(all.into_iter().filter(|benchmark| self.matches(benchmark)).collect())
    }
}

/// `just bench [FILTER] [criterion's flags]`
pub(crate) fn bench(workspace: &Workspace, words: &[&str]) -> Result<()> {
    let mut cargo = workspace.cargo("bench");
    match words.split_first().filter(|(word, _)| !word.starts_with('-')) {
        Some((word, flags)) => {
            let filter = Filter::new(workspace, word)?;
            let targets = filter.build(workspace)?.into_iter().map(|found| found.target);
            for target in targets.collect::<BTreeSet<_>>() {
                cargo.args(["--bench", &target]);
            }
            cargo.args(["--quiet", "--", filter.pattern.as_str()]).args(flags)
        }
        None => cargo.arg("--").args(words),
    };
    ensure!(cargo.status()?.success(), "a benchmark failed");
    Ok(())
}

/// Builds `targets`, or all if there are none, and returns their benchmarks.
pub(crate) fn build<'a>(
    workspace: &Workspace,
    targets: impl IntoIterator<Item = &'a str>,
) -> Result<Vec<Benchmark>> {
    let mut cargo = workspace.cargo("bench");
    cargo.args(["--no-run", "--message-format=json-render-diagnostics"]);
    cargo.args(targets.into_iter().flat_map(|target| ["--bench", target]));
    let output = cargo.stderr(Stdio::inherit()).output().context("cannot run cargo")?;
    ensure!(output.status.success(), "the benchmarks did not build");

    let mut benchmarks = Vec::new();
    for message in output.stdout.lines() {
        // A macro may print lines of its own among cargo's.
        let Ok(message) = serde_json::from_str::<Value>(&message?) else { continue };
        let Some(executable) = message["executable"].as_str() else { continue };
        if message["target"]["kind"][0] == "bench" {
            benchmarks.extend(list(&text(&message["target"], "name")?, Path::new(executable))?);
        }
    }
    Ok(benchmarks)
}

/// The benchmarks in one executable.
pub(crate) fn list(target: &str, executable: &Path) -> Result<Vec<Benchmark>> {
    let output = Command::new(executable).arg("--stopwatch-list").output();
    let output = output.with_context(|| format!("cannot run {}", executable.display()))?;
    if !output.status.success() {
        let said = String::from_utf8_lossy(&output.stderr);
        let said = said.lines().find(|line| !line.is_empty()).unwrap_or_default();
        eprintln!(
            "warning: `{target}` is left out, as it does not answer as stopwatch does: {said}"
        );
        return Ok(Vec::new());
    }
    let benchmark = |name: &str| Benchmark {
        name: name.into(),
        target: target.into(),
        executable: executable.into(),
    };
    Ok(String::from_utf8_lossy(&output.stdout).lines().map(benchmark).collect())
}

impl Benchmark {
    /// Starts a process that is ready to run this benchmark, and has run it once to warm up.
    pub(crate) fn serve(&self) -> Result<Server> {
        let mut command = Command::new(&self.executable);
        command
            .args(["--stopwatch-serve", &self.name])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped());
        let mut child = command.spawn().with_context(|| format!("cannot start {}", self.name))?;
        let replies = BufReader::new(child.stdout.take().context("it has no output")?);
        let mut server = Server { child, replies };
        server.time(1).with_context(|| format!("cannot run {}", self.name))?;
        Ok(server)
    }
}

/// A process that runs one benchmark when asked, and sleeps otherwise.
pub(crate) struct Server {
    child: Child,
    replies: BufReader<ChildStdout>,
}

impl Server {
    pub(crate) fn process_id(&self) -> u32 {
        self.child.id()
    }

    /// How many runs take at least this long.
    pub(crate) fn calibrate(&mut self, at_least: Duration) -> Result<u64> {
        // Work that the compiler has optimised away would never get there.
        const MOST: u64 = 1 << 32;
        let mut times = 1;
        while self.time(times)? < at_least && times < MOST {
            times *= 2;
        }
        Ok(times)
    }

    /// How long it takes to run the benchmark so many `times`.
    pub(crate) fn time(&mut self, times: u64) -> Result<Duration> {
        writeln!(self.child.stdin.as_mut().context("it has no input")?, "{times}")?;
        // The code under test may print lines of its own.
        for line in (&mut self.replies).lines() {
            if let Some((_, nanoseconds)) = line?.split_once("stopwatch ns: ") {
                return Ok(Duration::from_nanos(nanoseconds.parse::<u64>()?.max(1)));
            }
        }
        bail!("the benchmark ended without giving its time")
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        // Waiting closes its input first, which ends it.
        let _ = self.child.wait();
    }
}
