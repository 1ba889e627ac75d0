//! Giving orders to a benchmark target's executable.

use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};

use crate::{LIST, REPLY, SERVE};

/// One benchmark, in one build.
pub struct Benchmark {
    /// Such as `turret/holes/tuned`.
    pub name: String,
    /// How many cases one run gets through.
    pub cases: u64,
    /// The build.
    pub executable: PathBuf,
    /// Its package's folder, in which it runs, as under `cargo bench`.
    pub folder: PathBuf,
}

impl Benchmark {
    /// All that `executable` has.
    ///
    /// # Errors
    ///
    /// If it does not answer as [`run`](crate::run) does.
    pub fn list(executable: &Path, folder: &Path) -> Result<Vec<Self>> {
        let mut command = Command::new(executable);
        let output = command.arg(LIST).current_dir(folder).stderr(Stdio::inherit()).output()?;
        ensure!(output.status.success(), "it does not answer as stopwatch does");
        let benchmark = |line: &str| {
            let (cases, name) = line.split_once(' ')?;
            let (executable, folder) = (executable.into(), folder.into());
            Some(Self { name: name.into(), cases: cases.parse().ok()?, executable, folder })
        };
        Ok(String::from_utf8_lossy(&output.stdout).lines().filter_map(benchmark).collect())
    }

    /// Starts a process that is ready to run this benchmark, and has run it once to warm up.
    ///
    /// # Errors
    ///
    /// If that run fails.
    pub fn serve(&self) -> Result<Server> {
        let mut command = Command::new(&self.executable);
        command.args([SERVE, &self.name]).current_dir(&self.folder);
        let child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child = child.with_context(|| format!("cannot start {}", self.name))?;
        let replies = BufReader::new(child.stdout.take().context("it has no output")?);
        let mut server = Server { child, replies };
        server.time(1).with_context(|| format!("cannot run {}", self.name))?;
        Ok(server)
    }
}

/// A process that runs one benchmark when asked, and sleeps otherwise.
pub struct Server {
    child: Child,
    replies: BufReader<ChildStdout>,
}

impl Server {
    /// The system's number for it.
    pub fn process_id(&self) -> u32 {
        self.child.id()
    }

    /// How long it takes to run the benchmark so many `times`.
    ///
    /// # Errors
    ///
    /// If the process has ended.
    pub fn time(&mut self, times: u64) -> Result<Duration> {
        writeln!(self.child.stdin.as_mut().context("it has no input")?, "{times}")?;
        // The code under test may print lines of its own.
        for line in (&mut self.replies).lines() {
            if let Some((_, nanoseconds)) = line?.split_once(REPLY) {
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
