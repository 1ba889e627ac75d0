//! `just baseline` and `just compare`.
//!
//! A baseline is the benchmark's executable itself, and not a time: a machine's speed drifts by
//! more between two minutes than most edits change it. The saved and the new build take turns of a
//! few milliseconds, so that both meet the same conditions. [`crate::verdict`] weighs the turns.

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

use crate::benchmarks::{self, Benchmark, Filter};
use crate::verdict::{Comparison, FEWEST_ROUNDS, Round};
use crate::workspace::Workspace;

/// A turn is at least this long, so that waking a process is a small part of it.
const TURN: Duration = Duration::from_millis(2);
/// A round is a pair of fresh processes. Where a process's memory happens to lie changes its speed
/// for as long as it lives, so many short rounds are better than a long one.
const ROUND: Duration = Duration::from_millis(150);
/// The time for all benchmarks together, if the machine is so noisy that they need it. Each gets
/// its [`FEWEST_ROUNDS`] all the same.
const PATIENCE: Duration = Duration::from_secs(9);

/// A baseline of this many minutes may have been forgotten.
const OLD: u64 = 60;

/// Has a file for each benchmark target: its executable.
fn folder(workspace: &Workspace) -> PathBuf {
    workspace.target.join("baseline")
}

pub(crate) fn baseline(workspace: &Workspace, filter: &str) -> Result<()> {
    let benchmarks = Filter::new(workspace, filter)?.build(workspace)?;
    let folder = folder(workspace);
    fs::create_dir_all(&folder)?;
    let targets = benchmarks.iter().map(|benchmark| (&benchmark.target, &benchmark.executable));
    for (target, executable) in targets.collect::<BTreeSet<_>>() {
        let copy = folder.join(target).with_extension(std::env::consts::EXE_EXTENSION);
        // A copy made over an old one may keep its age, and macOS its signature.
        let _ = fs::remove_file(&copy);
        fs::copy(executable, &copy).with_context(|| format!("cannot write {}", copy.display()))?;
        println!("Saved this build of the `{target}` benchmarks.");
    }
    println!("Now make your change, and run `just compare` with the same filter.");
    Ok(())
}

pub(crate) fn compare(workspace: &Workspace, word: &str) -> Result<()> {
    let filter = Filter::new(workspace, word)?;
    let mut saved = saved(workspace)?;
    saved.retain(|benchmark| filter.matches(benchmark));
    ensure!(
        !saved.is_empty(),
        "no saved benchmark matches; run `just baseline {word}` before a change"
    );
    let targets: BTreeSet<_> = saved.iter().map(|benchmark| benchmark.target.as_str()).collect();
    let mut current = benchmarks::build(workspace, targets)?;
    current.retain(|benchmark| filter.matches(benchmark));

    if let Some(minutes) = saved.iter().filter_map(minutes_old).max().filter(|&age| age >= OLD) {
        println!("The baseline is {minutes} minutes old; `just baseline {word}` saves a new one.");
    }
    let width =
        current.iter().chain(&saved).map(|benchmark| benchmark.name.len()).fold(0, usize::max);
    let patience = PATIENCE / current.len().max(1) as u32;
    for new in &current {
        match saved.iter().find(|old| old.name == new.name) {
            Some(old) => println!("{:width$}  {}", new.name, measure(old, new, patience)?),
            None => println!("{:width$}  is not in the baseline", new.name),
        }
    }
    for gone in saved.iter().filter(|old| current.iter().all(|new| new.name != old.name)) {
        println!("{:width$}  is only in the baseline", gone.name);
    }
    Ok(())
}

fn minutes_old(saved: &Benchmark) -> Option<u64> {
    Some(saved.executable.metadata().ok()?.modified().ok()?.elapsed().ok()?.as_secs() / 60)
}

fn saved(workspace: &Workspace) -> Result<Vec<Benchmark>> {
    let mut saved = Vec::new();
    for entry in folder(workspace).read_dir().into_iter().flatten() {
        let path = entry?.path();
        let target = path.file_stem().unwrap_or_default().to_string_lossy();
        saved.extend(benchmarks::list(&target, &path)?);
    }
    Ok(saved)
}

/// Plays rounds until the result is precise, or `patience` runs out.
fn measure(old: &Benchmark, new: &Benchmark, patience: Duration) -> Result<Comparison> {
    let start = Instant::now();
    let mut rounds = Vec::new();
    loop {
        rounds.push(round(old, new)?);
        if rounds.len() >= FEWEST_ROUNDS {
            let comparison = Comparison::of(&rounds);
            if comparison.is_precise() || start.elapsed() > patience {
                return Ok(comparison);
            }
        }
    }
}

fn round(old: &Benchmark, new: &Benchmark) -> Result<Round> {
    let (mut old, mut new) = (old.serve()?, new.serve()?);
    let times = old.calibrate(TURN)?.min(new.calibrate(TURN)?);
    let start = Instant::now();
    let mut round = Round::new();
    while round.is_empty() || start.elapsed() < ROUND {
        // Old, new, new, old: a steady drift, or a gain from going first, falls on both alike.
        let turns = [old.time(times)?, new.time(times)?, new.time(times)?, old.time(times)?];
        let [old_1, new_1, new_2, old_2] = turns.map(|turn| turn.as_secs_f64() / times as f64);
        round.extend([(old_1, new_1), (old_2, new_2)]);
    }
    Ok(round)
}
