//! `just profile`: which files and lines of the workspace a benchmark spends its time in.
//!
//! A hot loop is inlined into one function, so function names tell nothing. `perf` samples the
//! address being run, and `addr2line` gives the chain of inlined calls at that address. A sample
//! goes to the innermost line of the chain that is ours, so the time in `min` or in an iterator
//! counts for the line that calls it.

use std::collections::HashMap;
use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use stopwatch::Benchmark;

use crate::benchmarks::{Filter, calibrate};
use crate::workspace::{Workspace, output};

const SECONDS: &str = "4";
const SAMPLES_A_SECOND: &str = "4000";
/// Files and lines with a smaller share of the time are not shown.
const LEAST_PERCENT: f64 = 0.5;
const MOST_LINES: usize = 25;
const CODE_WIDTH: usize = 60;

/// Where a sample fell.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Place {
    /// A file, from the workspace's root, and a line; 0 if the compiler merged several.
    Ours(String, usize),
    /// Code that was not inlined into ours, such as the allocator's.
    Elsewhere(String),
}

pub(crate) fn profile(workspace: &Workspace, word: &str) -> Result<()> {
    ensure!(cfg!(target_os = "linux"), "profiling needs Linux, with perf and binutils");
    let filter = Filter::new(workspace, word)?;
    let found: Vec<_> = filter.build_all()?.into_iter().flat_map(|(_, found)| found).collect();
    let exact = found.iter().find(|benchmark| benchmark.name == word);
    let Some(benchmark) = exact.or(found.first().filter(|_| found.len() == 1)) else {
        let names: Vec<_> = found.iter().map(|benchmark| benchmark.name.as_str()).collect();
        bail!("`{word}` matches several benchmarks; pick one of {}", names.join(", "));
    };
    let places = sample(workspace, benchmark)?;
    ensure!(!places.is_empty(), "perf took no samples");
    println!("{}: {} samples\n\nBy file", benchmark.name, places.len());
    let files = places.iter().map(|place| match place {
        Place::Ours(file, _) => file.clone(),
        Place::Elsewhere(what) => format!("({what})"),
    });
    for (file, percent) in shares(files, places.len()) {
        println!("{percent:5.1}%  {file}");
    }

    println!("\nBy line");
    let lines = places.iter().filter_map(|place| match place {
        Place::Ours(file, line @ 1..) => Some((file, *line)),
        _ => None,
    });
    for ((file, line), percent) in shares(lines, places.len()).into_iter().take(MOST_LINES) {
        let source = fs::read_to_string(workspace.root.join(file)).unwrap_or_default();
        let code = source.lines().nth(line - 1).unwrap_or_default().trim();
        println!("{percent:5.1}%  {code:CODE_WIDTH$.CODE_WIDTH$}  {file}:{line}");
    }
    Ok(())
}

/// Each different item with its percentage of `total`, the largest first.
fn shares<T: Eq + std::hash::Hash>(items: impl Iterator<Item = T>, total: usize) -> Vec<(T, f64)> {
    let mut shares = HashMap::new();
    items.for_each(|item| *shares.entry(item).or_default() += 100.0 / total as f64);
    let mut shares: Vec<(T, f64)> = shares.into_iter().collect();
    shares.retain(|&(_, percent)| percent >= LEAST_PERCENT);
    shares.sort_by(|a, b| b.1.total_cmp(&a.1));
    shares
}

/// Runs the benchmark, after its set-up, with perf looking on.
fn sample(workspace: &Workspace, benchmark: &Benchmark) -> Result<Vec<Place>> {
    let mut server = benchmark.serve()?;
    let executable = benchmark.executable.canonicalize()?;
    let base = load_address(server.process_id(), &executable)?;
    let times = calibrate(&mut server, std::time::Duration::from_millis(20))?;

    let data = workspace.target_dir.join("perf.data");
    let mut perf = Command::new("perf");
    perf.args(["record", "--quiet", "--freq", SAMPLES_A_SECOND, "--output"]).arg(&data);
    perf.args(["--pid", &server.process_id().to_string(), "--", "sleep", SECONDS]);
    let mut perf = perf.spawn().context("cannot run perf; on Debian it is in linux-perf")?;
    while perf.try_wait()?.is_none() {
        server.time(times)?;
    }
    ensure!(
        perf.wait()?.success(),
        "perf could not record; `sudo sysctl kernel.perf_event_paranoid=1` may allow it"
    );

    let mut places = Vec::new();
    let mut offsets = HashMap::<u64, usize>::new();
    let samples =
        output(Command::new("perf").args(["script", "--fields=ip,dso", "--input"]).arg(&data))?;
    // Each line is `55d14bdc0123 (/path/of/the/binary)`.
    for (address, file) in samples.lines().filter_map(|line| line.trim().split_once(' ')) {
        let file = Path::new(file.trim_matches(['(', ')']));
        if file == executable {
            let offset = u64::from_str_radix(address, 16)?.saturating_sub(base);
            *offsets.entry(offset).or_default() += 1;
        } else {
            places.push(Place::Elsewhere(file_name(file)));
        }
    }
    let mut addr2line = Command::new("addr2line");
    addr2line.args(["--addresses", "--inlines", "--exe"]).arg(&executable).arg("0");
    let chains = output(addr2line.args(offsets.keys().map(|offset| format!("{offset:x}"))))?;
    for (offset, place) in read_chains(&chains, &workspace.root) {
        places.extend(std::iter::repeat_n(place, offsets.get(&offset).copied().unwrap_or(0)));
    }
    Ok(places)
}

/// Where the system put the executable in this process's memory.
fn load_address(process: u32, executable: &Path) -> Result<u64> {
    let maps = fs::read_to_string(format!("/proc/{process}/maps"))?;
    let first = maps.lines().find(|line| line.ends_with(&*executable.to_string_lossy()));
    let (start, _) = first.and_then(|line| line.split_once('-')).context("it is not loaded")?;
    Ok(u64::from_str_radix(start, 16)?)
}

/// Reads addr2line's output: `0xADDRESS`, then a `FILE:LINE` for each call, the innermost first.
fn read_chains<'a>(chains: &'a str, root: &'a Path) -> impl Iterator<Item = (u64, Place)> + 'a {
    chains.trim_start_matches("0x").split("\n0x").filter_map(move |chain| {
        let (address, calls) = chain.split_once('\n')?;
        let mut calls = calls.lines().filter_map(|call| call.rsplit_once(':'));
        let ours = calls.clone().find_map(|(file, line)| {
            let file = Path::new(file).strip_prefix(root).ok()?.to_string_lossy().into_owned();
            let line = line.split(' ').next()?.parse().unwrap_or(0);
            Some(Place::Ours(file, line))
        });
        let outermost = || Some(Place::Elsewhere(file_name(Path::new(calls.next_back()?.0))));
        Some((u64::from_str_radix(address, 16).ok()?, ours.or_else(outermost)?))
    })
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sample_goes_to_the_innermost_line_that_is_ours() {
        let chains = "0x00a0\n/rustc/core/cmp.rs:9\n/repo/src/roster.rs:12 (discriminator 1)\n/repo/src/mod.rs:3\n\
            0x00b0\n/rustc/core/ptr.rs:1\n/rustc/core/sort.rs:7\n0x00c0\n/repo/src/mod.rs:?\n";
        let places: Vec<_> = read_chains(chains, Path::new("/repo")).collect();
        let expected = [
            (0xa0, Place::Ours("src/roster.rs".into(), 12)),
            (0xb0, Place::Elsewhere("sort.rs".into())),
            (0xc0, Place::Ours("src/mod.rs".into(), 0)),
        ];
        assert_eq!(places, expected);
    }
}
