//! Runs other people's programs: without a shell, within a time limit, and leaving nothing behind.

use std::ffi::OsString;
use std::io::{Read, Write};
use std::process::{ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow};
use process_wrap::std::{ChildWrapper, CommandWrap};

use crate::input::decode;
use crate::words::visible;

/// A program that prints more than this is stopped.
pub(crate) const OUTPUT_CAP: usize = 16 << 20;
/// How much of the end of standard error is kept.
const STDERR_TAIL: usize = 4 << 10;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// The error after Ctrl-C.
#[derive(Debug)]
pub(crate) struct Interrupted;

impl std::fmt::Display for Interrupted {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("interrupted")
    }
}

/// Makes Ctrl-C end every run with [`Interrupted`]. Programs run in process groups of their own,
/// which the terminal's signal does not reach.
pub(crate) fn catch_interrupts() -> Result<()> {
    ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed)).context("cannot catch Ctrl-C")
}

pub(crate) struct Program {
    pub(crate) path: OsString,
    pub(crate) args: Vec<OsString>,
    /// It expects a count before its case, and prints `#1 ` before its answer.
    pub(crate) numbered: bool,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum End {
    Exited(ExitStatus),
    TimedOut,
    Flooded,
}

pub(crate) struct Run {
    pub(crate) end: End,
    pub(crate) stdout: Vec<u8>,
    /// The end of standard error.
    pub(crate) stderr: Vec<u8>,
    pub(crate) time: Duration,
}

/// Ends a process and all that it started, however the run ends.
struct Family(Box<dyn ChildWrapper>);

impl Drop for Family {
    fn drop(&mut self) {
        let _ = self.0.start_kill();
        let _ = self.0.inner_mut().wait();
    }
}

enum Piece {
    Stdout(Vec<u8>),
    Stderr(Vec<u8>),
}

impl Program {
    /// Runs the program on `input` for at most `limit`.
    pub(crate) fn run(&self, input: &[u8], limit: Duration) -> Result<Run> {
        let start = Instant::now();
        let mut family = self.spawn()?;
        let pieces = self.connect(&mut family, input);
        let mut run =
            Run { end: End::TimedOut, stdout: Vec::new(), stderr: Vec::new(), time: limit };
        let mut exited = None;
        loop {
            anyhow::ensure!(!INTERRUPTED.load(Ordering::Relaxed), Interrupted);
            let pause =
                (start.elapsed() / 16).clamp(Duration::from_micros(50), Duration::from_millis(20));
            let piece = pieces.recv_timeout(pause);
            match &piece {
                Ok(Piece::Stdout(bytes)) => run.stdout.extend(bytes),
                Ok(Piece::Stderr(bytes)) => {
                    run.stderr.extend(bytes);
                    run.stderr.drain(..run.stderr.len().saturating_sub(STDERR_TAIL));
                }
                Err(_) => {}
            }
            if run.stdout.len() > OUTPUT_CAP {
                return Ok(Run { end: End::Flooded, time: start.elapsed(), ..run });
            }
            if let (None, Some(status)) = (exited, family.0.inner_mut().try_wait()?) {
                (run.end, run.time, exited) =
                    (End::Exited(status), start.elapsed(), Some(Instant::now()));
                let _ = family.0.start_kill();
            }
            let closed = matches!(piece, Err(RecvTimeoutError::Disconnected));
            match exited {
                // A process that left the group can hold the pipes open for ever.
                Some(at) if closed || at.elapsed() > Duration::from_millis(500) => return Ok(run),
                None if start.elapsed() >= limit => return Ok(run),
                None if closed => thread::sleep(pause),
                _ => {}
            }
        }
    }

    fn spawn(&self) -> Result<Family> {
        let mut command = CommandWrap::with_new(&self.path, |command| {
            command
                .args(&self.args)
                .stdin(Stdio::piped())
                .stdout(Stdio::piped())
                .stderr(Stdio::piped());
        });
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        command.spawn().map(Family).map_err(|error| {
            anyhow!(
                "cannot start `{}`: {error}\nCMD runs without a shell: give a program and its arguments as separate words, such as `python3 main.py` or `./a.out`",
                visible(&self.path.to_string_lossy(), 200),
            )
        })
    }

    /// Gives each pipe a thread, so that none that fills up or is never read can hold up the rest.
    fn connect(&self, family: &mut Family, input: &[u8]) -> Receiver<Piece> {
        let input = input.to_vec();
        if let Some(mut stdin) = family.0.stdin().take() {
            thread::spawn(move || stdin.write_all(&input));
        }
        let (sender, pieces) = sync_channel(16);
        forward(family.0.stdout().take(), Piece::Stdout, sender.clone());
        forward(family.0.stderr().take(), Piece::Stderr, sender);
        pieces
    }
}

fn forward(
    pipe: Option<impl Read + Send + 'static>,
    piece: fn(Vec<u8>) -> Piece,
    to: SyncSender<Piece>,
) {
    thread::spawn(move || -> Option<()> {
        let (mut pipe, mut buffer) = (pipe?, [0; 16 << 10]);
        loop {
            let length = pipe.read(&mut buffer).ok().filter(|&length| length > 0)?;
            to.send(piece(buffer[..length].to_vec())).ok()?;
        }
    });
}

impl Run {
    /// Standard output as text, without the warnings that Java itself prints there when several of
    /// its machines start at once, such as `[0.001s][warning][perf,memops] Cannot use file ...`.
    pub(crate) fn text(&self) -> String {
        let is_java_warning = |line: &str| line.starts_with('[') && line.contains("s][warning][");
        decode(&self.stdout).split_inclusive('\n').filter(|line| !is_java_warning(line)).collect()
    }
}

/// The last `most` lines of a program's output, safe for a terminal.
pub(crate) fn tail(output: &[u8], most: usize) -> Vec<String> {
    let text = decode(&output[output.len().saturating_sub(STDERR_TAIL)..]);
    let lines = text.trim_end().lines().rev().take(most);
    let mut lines: Vec<_> = lines.map(|line| visible(&line.replace('\t', "    "), 160)).collect();
    lines.reverse();
    lines
}
