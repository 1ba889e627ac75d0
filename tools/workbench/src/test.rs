//! `just test` and `just bless`: `cargo test` in the right order, with only the failures shown.

use std::fmt;
use std::io::{self, BufRead, BufReader, IsTerminal};
use std::process::{Command, ExitCode, Stdio};

use anyhow::{Context, Result, bail, ensure};

use crate::workspace::{GOLDEN, Package, Workspace};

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
    let puzzle = words.first().and_then(|word| workspace.puzzle(word));
    let outcome = match (puzzle, words) {
        (_, []) => everything(workspace)?,
        (Some(puzzle), [_]) => one_puzzle(workspace, puzzle, None)?,
        (Some(puzzle), [_, fixture]) => one_puzzle(workspace, puzzle, Some(fixture))?,
        (None, [word]) => by_name(workspace, word)?,
        (None, [word, ..]) => bail!("`{word}` is no puzzle; {}", workspace.suggest_puzzle(word)),
        (Some(_), _) => bail!("expected a puzzle and at most one fixture"),
    };
    Ok(outcome.exit_code())
}

/// `cargo test` with these arguments. It too must run something, unless it is told not to.
pub(crate) fn with_flags(workspace: &Workspace, words: &[&str]) -> Result<ExitCode> {
    let mut cargo = workspace.cargo();
    let outcome = run_showing(cargo.arg("test").args(words), Show::All)?;
    let was_to_run = outcome.executables > 0;
    ensure!(!(was_to_run && outcome.ran_nothing()), "no test matches `{}`", words.join(" "));
    Ok(outcome.exit_code())
}

pub(crate) fn bless(workspace: &Workspace, word: Option<&str>) -> Result<ExitCode> {
    let puzzle = word.map(|word| {
        let unknown = || format!("`{word}` is no puzzle; {}", workspace.suggest_puzzle(word));
        workspace.puzzle(word).with_context(unknown)
    });
    let puzzle = puzzle.transpose()?;
    let outcome = run(fixtures(workspace, puzzle).env("BLESS", "1"))?;
    if outcome.blessed == 0 && outcome.succeeded {
        println!("No file was missing, so none was written.");
    }
    outcome.announce("fixtures");
    Ok(outcome.exit_code())
}

fn everything(workspace: &Workspace) -> Result<TestRun> {
    let fixtures = run(fixtures(workspace, None).arg("--").args(SKIP_KIT))?;
    fixtures.announce("fixtures");
    if !fixtures.succeeded {
        return Ok(fixtures);
    }
    let mut all = all_tests(workspace, &SKIP_FIXTURES)?;
    all.counts.add(fixtures.counts);
    all.announce("all");
    Ok(all)
}

fn one_puzzle(workspace: &Workspace, puzzle: &Package, fixture: Option<&str>) -> Result<TestRun> {
    let mut cargo = fixtures(workspace, Some(puzzle));
    cargo.arg("--").args(SKIP_KIT);
    let folder = format!("fixtures/{}", puzzle.name);
    if let Some(fixture) = fixture {
        let name = fixture.strip_suffix(".in").unwrap_or(fixture);
        // `sample-1` is that fixture alone, and `sample` all of them.
        let is_whole = workspace.root.join(&folder).join(format!("{name}.in")).exists();
        cargo.arg(name);
        if is_whole {
            cargo.arg("--exact");
        }
    }
    let outcome = run(&mut cargo)?;
    match fixture {
        _ if !outcome.ran_nothing() => outcome.announce(&puzzle.name),
        Some(fixture) => bail!("no fixture in {folder} has `{fixture}` in its name"),
        None => bail!("{folder} has no fixtures; add NAME.in and NAME.out"),
    }
    Ok(outcome)
}

fn by_name(workspace: &Workspace, word: &str) -> Result<TestRun> {
    let outcome = all_tests(workspace, &[word])?;
    let skipped = outcome.counts.skipped;
    ensure!(
        !outcome.ran_nothing() || skipped == 0,
        "every test that matches `{word}` is skipped; add `-- --ignored` to run them"
    );
    ensure!(
        !outcome.ran_nothing(),
        "no test has `{word}` in its name; {}",
        workspace.suggest_puzzle(word)
    );
    outcome.announce("matching");
    Ok(outcome)
}

/// What `cargo test` runs, in parts side by side: by itself it leaves a core idle as each executable ends.
fn all_tests(workspace: &Workspace, filter: &[&str]) -> Result<TestRun> {
    let mut build = workspace.cargo();
    // With JSON on standard output, which is dropped, cargo does not list what it has built.
    build
        .args(["test", "--workspace", "--no-run", "--message-format=json-render-diagnostics"])
        .args(quiet());
    let built = run(&mut build)?;
    if !built.succeeded {
        return Ok(built);
    }
    // `--doc` would go through a library even if its manifest says that it has no doctests.
    let bare = workspace.targets().filter(|(_, its)| its.kind == "lib" && !its.has_doctests);
    let excluded = bare.flat_map(|(package, _)| ["--exclude", &package.name]);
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
        let mut all = built;
        for thread in parts.map(|flags| scope.spawn(|| run_part(flags))) {
            let part = thread.join().ok().context("a thread that ran tests panicked")??;
            all.counts.add(part.counts);
            all.succeeded &= part.succeeded;
        }
        Ok(all)
    })
}

/// Cargo's flag for a build: it shows its progress only to someone at a terminal.
fn quiet() -> Option<&'static str> {
    (!io::stderr().is_terminal()).then_some("--quiet")
}

/// The golden tests of one puzzle, or of all. Other puzzles are not built, and so may be broken.
fn fixtures(workspace: &Workspace, only: Option<&Package>) -> Command {
    let mut cargo = workspace.cargo();
    cargo.args(["test", "--no-fail-fast", "--test", GOLDEN]).args(quiet());
    match only {
        None => cargo.arg("--workspace"),
        Some(only) if only.is_light() => {
            cargo.args(["--package", &only.name, "--no-default-features", "--profile", "light"])
        }
        Some(only) => cargo.args(["--package", &only.name]),
    };
    cargo
}

#[derive(Default)]
struct TestRun {
    counts: Counts,
    blessed: usize,
    /// How many test executables gave a result.
    executables: usize,
    /// Whether everything was built, and passed.
    succeeded: bool,
}

impl TestRun {
    fn ran_nothing(&self) -> bool {
        self.succeeded && self.counts.passed == 0
    }

    fn announce(&self, what: &str) {
        match self.counts.failed {
            0 if !self.succeeded => println!("{what}: did not build, or did not finish"),
            _ => println!("{what}: {}", self.counts),
        }
    }

    fn exit_code(&self) -> ExitCode {
        if self.succeeded { ExitCode::SUCCESS } else { FAILED.into() }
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
    Ok(TestRun { succeeded: child.wait()?.success(), ..outcome })
}

/// Adds up the results of the test executables, and shows what those that failed have to say.
fn condense(lines: impl Iterator<Item = String>, mut show: impl FnMut(&str)) -> TestRun {
    let mut outcome = TestRun::default();
    let mut held = Vec::<String>::new();
    for line in lines {
        if let Some(counts) = Counts::read(&line) {
            if counts.failed > 0 {
                let failures = held.iter().skip_while(|line| line.trim_end() != "failures:");
                failures.skip(1).for_each(|line| show(line));
            }
            outcome.counts.add(counts);
            outcome.executables += 1;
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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Counts {
    passed: usize,
    failed: usize,
    skipped: usize,
}

impl Counts {
    /// Reads `test result: ok. 3 passed; 0 failed; 1 ignored; ...`.
    fn read(line: &str) -> Option<Self> {
        let words = line.strip_prefix("test result: ")?.split(' ');
        let mut numbers = words.filter_map(|word| word.parse().ok());
        Some(Self { passed: numbers.next()?, failed: numbers.next()?, skipped: numbers.next()? })
    }

    fn add(&mut self, other: Self) {
        self.passed += other.passed;
        self.failed += other.failed;
        self.skipped += other.skipped;
    }
}

impl fmt::Display for Counts {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} passed, {} failed", self.passed, self.failed)?;
        if self.skipped > 0 { write!(f, ", {} skipped", self.skipped) } else { Ok(()) }
    }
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
        assert_eq!(outcome.counts.to_string(), "3 passed, 1 failed, 1 skipped");
        assert_eq!(outcome.blessed, 1);
    }
}
