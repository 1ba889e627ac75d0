//! Times the build of a source file, and its warm and fresh runs on one input.
//!
//! `cargo run -p solution-runner --example timings FILE INPUT`

use std::error::Error;
use std::time::{Duration, Instant};
use std::{env, fs};

use solution_runner::{Limits, Runner, Source};

const LIMITS: Limits = Limits { time: Duration::from_secs(5), memory: 512 << 20 };
const WARM_RUNS: u32 = 1000;
const FRESH_RUNS: u32 = 10;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, file, input] = &env::args_os().collect::<Vec<_>>()[..] else {
        return Err("give a source file and an input file".into());
    };
    let input = fs::read(input)?;

    let start = Instant::now();
    let source = Source::build(file.as_ref())?;
    println!("build      {:.2?}", start.elapsed());

    let start = Instant::now();
    (0..WARM_RUNS).try_for_each(|_| source.run(&input, LIMITS).map(drop))?;
    println!("warm run   {:.2?}", start.elapsed() / WARM_RUNS);

    let start = Instant::now();
    (0..FRESH_RUNS).try_for_each(|_| source.run_fresh(&input, LIMITS).map(drop))?;
    println!("fresh run  {:.2?}", start.elapsed() / FRESH_RUNS);
    Ok(())
}
