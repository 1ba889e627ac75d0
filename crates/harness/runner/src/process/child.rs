//! One running process: its pipes, and the loop that holds it to its limits.

use std::io::{self, PipeWriter, Read};
use std::process::Command;
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::thread;
use std::time::{Duration, Instant};

use super::clock::Clock;
use super::go_on;
use super::system::{ProcessGroup, USAGE_PERIOD};
use crate::{End, Error, Limits, OUTPUT_CAP, Run, STDERR_TAIL};

/// How long to wait for the last output. A process that left the group can hold a pipe for ever.
const LAST_WORDS: Duration = Duration::from_millis(500);
/// The least pause between two looks at a process. It grows with the age of the run.
const SHORTEST_PAUSE: Duration = Duration::from_micros(50);
/// The longest, which is how late a limit or Ctrl-C may be noticed.
const LONGEST_PAUSE: Duration = Duration::from_millis(10);

/// A process. Dropping it ends it and all that it started.
pub(crate) struct Child {
    group: ProcessGroup,
    chunks: Receiver<Chunk>,
    /// How many bytes of the end of standard error are kept.
    pub(crate) stderr_tail: usize,
    /// The most memory that it has been seen to use.
    pub(crate) peak: u64,
    /// The CPU time that it has been seen to use.
    cpu: Duration,
    /// Whether it has neither ended nor been stopped.
    pub(crate) is_alive: bool,
}

enum Chunk {
    Stdout(Vec<u8>),
    Stderr(Vec<u8>),
}

impl Child {
    /// Starts `command`, whose standard input the caller has chosen.
    pub(crate) fn spawn(mut command: Command) -> Result<Self, Error> {
        go_on()?;
        let program = command.get_program().to_owned();
        let (sender, chunks) = sync_channel(16);
        command.stdout(pipe_to(sender.clone(), Chunk::Stdout)?);
        command.stderr(pipe_to(sender, Chunk::Stderr)?);
        let group =
            ProcessGroup::spawn(command).map_err(|error| Error::CannotStartTool(program, error))?;
        Ok(Self {
            group,
            chunks,
            stderr_tail: STDERR_TAIL,
            peak: 0,
            cpu: Duration::ZERO,
            is_alive: true,
        })
    }

    /// Gathers output until the process ends or passes a limit, or until `early_end` finds in
    /// what was gathered that the run is over. Only then does the process live on.
    pub(crate) fn supervise(
        &mut self,
        limits: Limits,
        mut early_end: impl FnMut(&mut Run) -> Option<End>,
    ) -> Result<Run, Error> {
        let start = Instant::now();
        let mut run = Run::default();
        let mut clock = Clock::default();
        let mut next_reading = USAGE_PERIOD;
        let stopped = loop {
            let pause = (start.elapsed() / 16).clamp(SHORTEST_PAUSE, LONGEST_PAUSE);
            if self.gather(&mut run, pause) == Err(RecvTimeoutError::Disconnected) {
                thread::sleep(pause);
            }
            go_on()?;
            let now = start.elapsed();
            let early = early_end(&mut run);
            if now >= next_reading || (early.is_some() && now >= USAGE_PERIOD) {
                let usage = self.group.usage();
                clock.note(now, usage.cpu.saturating_sub(self.cpu), usage.is_runnable);
                self.cpu = self.cpu.max(usage.cpu);
                self.peak = self.peak.max(usage.memory);
                next_reading = now + USAGE_PERIOD;
            }
            run.time = clock.time(now).min(limits.time);
            if self.peak > limits.memory {
                break Some(End::OutOfMemory);
            } else if let Some(end) = early {
                return Ok(Run { end, ..run });
            } else if run.stdout.len() > OUTPUT_CAP {
                break Some(End::Flooded);
            } else if self.group.has_ended()? {
                break None;
            } else if clock.is_past(limits.time) {
                break Some(End::TimedOut);
            }
        };
        self.finish(run, stopped, limits)
    }

    /// Ends the group, and completes `run` with what is left in the pipes.
    fn finish(&mut self, mut run: Run, stopped: Option<End>, limits: Limits) -> Result<Run, Error> {
        self.is_alive = false;
        let (own_end, peak) = self.group.end()?;
        self.peak = self.peak.max(peak);
        let deadline = Instant::now() + LAST_WORDS;
        while let Some(left) = deadline.checked_duration_since(Instant::now()) {
            if run.stdout.len() > OUTPUT_CAP || self.gather(&mut run, left).is_err() {
                break;
            }
        }
        go_on()?;
        run.memory = (self.peak > 0).then_some(self.peak);
        run.end = match stopped {
            _ if self.peak > limits.memory => End::OutOfMemory,
            _ if run.stdout.len() > OUTPUT_CAP => End::Flooded,
            Some(end) => end,
            None => own_end,
        };
        Ok(run)
    }

    /// Adds the next chunk of output to `run`, if one comes in time.
    fn gather(&self, run: &mut Run, patience: Duration) -> Result<(), RecvTimeoutError> {
        match self.chunks.recv_timeout(patience)? {
            Chunk::Stdout(bytes) => run.stdout.extend(bytes),
            Chunk::Stderr(bytes) => {
                run.stderr.extend(bytes);
                run.stderr.drain(..run.stderr.len().saturating_sub(self.stderr_tail));
            }
        }
        Ok(())
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        if self.is_alive {
            let _ = self.group.end();
        }
    }
}

/// A pipe that has a thread of its own to empty it, so that none that fills up can hold up another.
fn pipe_to(sender: SyncSender<Chunk>, chunk: fn(Vec<u8>) -> Chunk) -> io::Result<PipeWriter> {
    let (mut reader, writer) = io::pipe()?;
    thread::Builder::new().spawn(move || {
        let mut buffer = [0; 16 << 10];
        while let Ok(length @ 1..) = reader.read(&mut buffer) {
            if sender.send(chunk(buffer[..length].to_vec())).is_err() {
                break;
            }
        }
    })?;
    Ok(writer)
}
