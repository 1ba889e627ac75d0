//! `just baseline` and `just compare`.
//!
//! A baseline is the benchmark's executable itself, and not a time: a machine's speed drifts by
//! more between two minutes than most edits change it. The saved and the new build take turns of a
//! few milliseconds, so that both meet the same conditions. [`crate::verdict`] weighs the turns.

use std::env::consts::EXE_EXTENSION;
use std::fs;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use stopwatch::Benchmark;

use crate::benchmarks::{Filter, calibrate};
use crate::verdict::{Comparison, FEWEST_ROUNDS, Round};
use crate::workspace::{Target, Workspace};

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

/// Where the executable of `target` is kept.
fn saved_build(workspace: &Workspace, target: &Target) -> PathBuf {
    workspace.target_dir.join("baseline").join(&target.name).with_extension(EXE_EXTENSION)
}

pub(crate) fn baseline(workspace: &Workspace, word: &str) -> Result<()> {
    for (target, benchmarks) in Filter::new(workspace, word)?.build_all()? {
        let copy = saved_build(workspace, target);
        fs::create_dir_all(copy.with_file_name(""))?;
        // A copy made over an old one may keep its age, and macOS its signature.
        let _ = fs::remove_file(&copy);
        let copied = fs::copy(&benchmarks[0].executable, &copy);
        copied.with_context(|| format!("cannot write {}", copy.display()))?;
        println!("Saved this build of the `{}` benchmarks.", target.name);
    }
    println!("Now make your change, and run `just compare` with the same filter.");
    Ok(())
}

pub(crate) fn compare(workspace: &Workspace, word: &str) -> Result<()> {
    let filter = Filter::new(workspace, word)?;
    let (mut saved, mut current) = (Vec::new(), Vec::new());
    for target in &filter.targets {
        let copy = saved_build(workspace, target);
        let matches = if copy.is_file() { filter.list(target, &copy) } else { Vec::new() };
        if !matches.is_empty() {
            saved.extend(matches);
            current.extend(filter.build(target)?);
        }
    }
    ensure!(
        !saved.is_empty(),
        "no saved benchmark matches; run `just baseline {word}` before a change"
    );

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
    let times = calibrate(&mut old, TURN)?.min(calibrate(&mut new, TURN)?);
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
