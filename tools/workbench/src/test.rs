//! `just test` and `just bless`: `cargo test` in the right order, with only the failures shown.

use std::io::{self, BufRead, BufReader, IsTerminal};
use std::process::{Command, ExitCode, Stdio};

use anyhow::{Context, Result, bail};

use crate::workspace::{GOLDEN, Target, Workspace};

/// How the tests announce a file that they have blessed.
const BLESSED: &str = "Wrote ";
/// Flags of a test executable that leave out the fixtures, or what a puzzle on the kit has beside them.
const SKIP_FIXTURES: [&str; 2] = ["--skip", "[fixture]"];
const SKIP_KIT: [&str; 2] = ["--skip", "[kit]"];
/// The package whose tests take as long as all the others'.
const ALL_PUZZLES: &str = "grid-puzzles";
/// What `cargo test` exits with if a test fails.
const FAILED: u8 = 101;

pub(crate) fn test(workspace: &Workspace, words: &[&str]) -> Result<ExitCode> {
    let outcome = match *words {
        [] => everything(workspace)?,
        [word] if workspace.puzzle(word).is_err() => by_name(workspace, word)?,
        [puzzle] => one_puzzle(workspace, puzzle, None)?,
        [puzzle, fixture] => one_puzzle(workspace, puzzle, Some(fixture))?,
        _ => bail!("expected a puzzle and at most one fixture"),
    };
    Ok(outcome.exit_code())
}

/// `cargo test` with these arguments. It too must run something, unless it is told not to.
pub(crate) fn with_flags(workspace: &Workspace, words: &[&str]) -> Result<ExitCode> {
    let mut cargo = workspace.cargo();
    let outcome = run_showing(cargo.arg("test").args(words), Show::All)?;
    if outcome.has_result && outcome.ran_nothing() {
        bail!("no test matches `{}`", words.join(" "));
    }
    Ok(outcome.exit_code())
}

pub(crate) fn bless(workspace: &Workspace, word: Option<&str>) -> Result<ExitCode> {
    let puzzle = word.map(|word| workspace.puzzle(word)).transpose()?;
    let outcome = run(fixtures(workspace, puzzle).env("BLESS", "1"))?;
    if outcome.blessed == 0 && !outcome.has_failed {
        println!("No file was missing, so none was written.");
    }
    println!("fixtures: {}", outcome.summary());
    Ok(outcome.exit_code())
}

fn everything(workspace: &Workspace) -> Result<TestRun> {
    let mut outcome = run(fixtures(workspace, None).arg("--").args(SKIP_KIT))?;
    println!("fixtures: {}", outcome.summary());
    if !outcome.has_failed {
        outcome.add(all_tests(workspace, &SKIP_FIXTURES)?);
        println!("all: {}", outcome.summary());
    }
    Ok(outcome)
}

fn one_puzzle(workspace: &Workspace, word: &str, fixture: Option<&str>) -> Result<TestRun> {
    let puzzle = workspace.puzzle(word)?;
    let mut cargo = fixtures(workspace, Some(puzzle));
    cargo.arg("--").args(SKIP_KIT);
    let folder = format!("fixtures/{}", puzzle.package);
    if let Some(fixture) = fixture {
        let name = fixture.strip_suffix(".in").unwrap_or(fixture);
        cargo.arg(name);
        // `sample-1` is that fixture alone, and `sample` all of them.
        if workspace.root.join(&folder).join(format!("{name}.in")).exists() {
            cargo.arg("--exact");
        }
    }
    let outcome = run(&mut cargo)?;
    match fixture {
        _ if !outcome.ran_nothing() => println!("{}: {}", puzzle.package, outcome.summary()),
        Some(fixture) => bail!("no fixture in {folder} has `{fixture}` in its name"),
        None => bail!("{folder} has no fixtures; add NAME.in and NAME.out"),
    }
    Ok(outcome)
}

fn by_name(workspace: &Workspace, word: &str) -> Result<TestRun> {
    let outcome = all_tests(workspace, &[word])?;
    match outcome.skipped {
        _ if !outcome.ran_nothing() => println!("matching: {}", outcome.summary()),
        0 => bail!("no test has `{word}` in its name; {}", workspace.suggest_puzzle(word)),
        _ => bail!("every test that matches `{word}` is skipped; add `-- --ignored` to run them"),
    }
    Ok(outcome)
}

/// What `cargo test` runs, in parts side by side: by itself it leaves a core idle as each executable ends.
fn all_tests(workspace: &Workspace, filter: &[&str]) -> Result<TestRun> {
    let mut build = workspace.cargo();
    // With JSON on standard output, which is dropped, cargo does not list what it has built.
    build.args(["test", "--workspace", "--no-run", "--message-format=json-render-diagnostics"]);
    let mut all = run(build.args(quiet()))?;
    if all.has_failed {
        return Ok(all);
    }
    // `--doc` would go through a library even if its manifest says that it has no doctests.
    let bare = workspace.targets("lib").filter(|library| !library.has_doctests);
    let excluded = bare.flat_map(|library| ["--exclude", &library.package]);
    let parts = [
        excluded.chain(["--doc", "--workspace"]).collect(),
        vec!["--tests", "--workspace", "--exclude", ALL_PUZZLES],
        vec!["--tests", "--package", ALL_PUZZLES],
    ];
    let run_part = |flags: Vec<&str>| {
        let mut cargo = workspace.cargo();
        run(cargo.args(["test", "--quiet", "--no-fail-fast"]).args(flags).arg("--").args(filter))
    };
    std::thread::scope(|scope| {
        for thread in parts.map(|flags| scope.spawn(|| run_part(flags))) {
            all.add(thread.join().ok().context("a thread that ran tests panicked")??);
        }
        Ok(all)
    })
}

/// Cargo's flag for a build: it shows its progress only to someone at a terminal.
fn quiet() -> Option<&'static str> {
    (!io::stderr().is_terminal()).then_some("--quiet")
}

/// The golden tests of one puzzle, or of all. Other puzzles are not built, and so may be broken.
fn fixtures(workspace: &Workspace, only: Option<&Target>) -> Command {
    let mut cargo = workspace.cargo();
    cargo.args(["test", "--no-fail-fast", "--test", GOLDEN]).args(quiet());
    match only {
        None => cargo.arg("--workspace"),
        // A puzzle that needs none of its features for its fixtures.
        Some(only) if only.required_features.is_empty() => {
            cargo.args(["--package", &only.package, "--no-default-features", "--profile", "light"])
        }
        Some(only) => cargo.args(["--package", &only.package]),
    };
    cargo
}

/// What came of one test executable, or of many.
#[derive(Default)]
struct TestRun {
    passed: usize,
    failed: usize,
    skipped: usize,
    blessed: usize,
    /// Whether any executable gave a result.
    has_result: bool,
    /// Whether anything did not build, or did not pass.
    has_failed: bool,
}

impl TestRun {
    /// Reads `test result: ok. 3 passed; 0 failed; 1 ignored; ...`.
    fn read(line: &str) -> Option<Self> {
        let words = line.strip_prefix("test result: ")?.split(' ');
        let [passed, failed, skipped] =
            *Vec::from_iter(words.flat_map(str::parse)).first_chunk()?;
        Some(Self { passed, failed, skipped, has_result: true, ..Self::default() })
    }

    fn add(&mut self, other: Self) {
        self.passed += other.passed;
        self.failed += other.failed;
        self.skipped += other.skipped;
        self.blessed += other.blessed;
        self.has_result |= other.has_result;
        self.has_failed |= other.has_failed;
    }

    fn ran_nothing(&self) -> bool {
        !self.has_failed && self.passed == 0
    }

    fn summary(&self) -> String {
        let Self { passed, failed, skipped, .. } = self;
        match (failed, skipped) {
            (0, _) if self.has_failed => "did not build, or did not finish".into(),
            (_, 0) => format!("{passed} passed, {failed} failed"),
            _ => format!("{passed} passed, {failed} failed, {skipped} skipped"),
        }
    }

    fn exit_code(&self) -> ExitCode {
        if self.has_failed { FAILED.into() } else { ExitCode::SUCCESS }
    }
}

#[derive(Clone, Copy)]
enum Show {
    All,
    Failures,
}

fn run(cargo: &mut Command) -> Result<TestRun> {
    run_showing(cargo, Show::Failures)
}

/// Runs `cargo test`. Its standard error, where the compiler speaks, is left alone.
fn run_showing(cargo: &mut Command, show: Show) -> Result<TestRun> {
    let mut child = cargo.stdout(Stdio::piped()).spawn().context("cannot run cargo")?;
    let lines = BufReader::new(child.stdout.take().context("cargo has no output")?).split(b'\n');
    let lines = lines.map_while(Result::ok).map(|line| String::from_utf8_lossy(&line).into_owned());
    let outcome = match show {
        Show::All => condense(lines.inspect(|line| println!("{line}")), |_| ()),
        Show::Failures => condense(lines, |line| println!("{line}")),
    };
    Ok(TestRun { has_failed: !child.wait()?.success(), ..outcome })
}

/// Adds up the results of the test executables, and shows what those that failed have to say.
fn condense(lines: impl Iterator<Item = String>, mut show: impl FnMut(&str)) -> TestRun {
    let mut outcome = TestRun::default();
    let mut held = Vec::<String>::new();
    for line in lines {
        if let Some(result) = TestRun::read(&line) {
            if result.failed > 0 {
                let failures = held.iter().skip_while(|line| line.trim_end() != "failures:");
                failures.skip(1).for_each(|line| show(line));
            }
            outcome.add(result);
            held.clear();
        } else if line.starts_with(BLESSED) {
            outcome.blessed += 1;
            show(&line);
        } else {
            held.push(line);
        }
    }
    outcome
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_failures_and_blessed_files_are_shown() {
        let output = "running 3 tests\n..i\ntest result: ok. 2 passed; 0 failed; 1 ignored; 0 measured\n\
            Wrote a.out\nrunning 2 tests\n.F\nfailures:\n---- b ----\nwrong\n\
            test result: FAILED. 1 passed; 1 failed; 0 ignored; 0 measured\nall doctests ran in 1s";
        let mut shown = Vec::new();
        let outcome =
            condense(output.lines().map(String::from), |line| shown.push(line.to_owned()));
        assert_eq!(shown, ["Wrote a.out", "---- b ----", "wrong"]);
        assert_eq!(outcome.summary(), "3 passed, 1 failed, 1 skipped");
        assert_eq!(outcome.blessed, 1);
    }
}
