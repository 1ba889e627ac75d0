//! Criterion, for the benchmarks in the executable that `STOPWATCH_EXECUTABLE` names.

use std::env;
use std::time::Duration;

use anyhow::Result;
use criterion::{Criterion, Throughput};
use stopwatch::Benchmark;

fn main() -> Result<()> {
    // Runs short enough for a tuning loop, and the fewest samples that criterion allows, as one can
    // take a second. Flags override them.
    let mut criterion = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(1))
        .configure_from_args();
    let executable = env::var("STOPWATCH_EXECUTABLE")?;
    for benchmark in Benchmark::list(executable.as_ref(), &env::current_dir()?)? {
        let (group, function) = benchmark.name.rsplit_once('/').unwrap_or((&benchmark.name, "all"));
        let mut group = criterion.benchmark_group(group);
        if benchmark.cases > 1 {
            group.throughput(Throughput::Elements(benchmark.cases));
        }
        let mut server = None;
        group.bench_function(function, |bencher| {
            let server = server.get_or_insert_with(|| benchmark.serve().expect("it is set up"));
            bencher.iter_custom(|times| server.time(times).expect("it runs"));
        });
    }
    criterion.final_summary();
    Ok(())
}
