//! Runs other people's programs: without a shell, within a time limit, and leaving nothing behind.

use std::ffi::OsString;
use std::io::{Read, Write};
use std::process::{ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use crate::{Crash, End, Error, Limits, OUTPUT_CAP, Run, Runner, STDERR_TAIL};

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Makes Ctrl-C end every run with [`Error::Interrupted`]. Programs run in process groups of their
/// own, which the terminal's signal does not reach.
///
/// # Errors
///
/// If Ctrl-C has a handler already.
pub fn catch_interrupts() -> Result<(), Error> {
    let handler = ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed));
    Ok(handler.map_err(std::io::Error::other)?)
}

/// A command, which is started afresh for each run.
#[derive(Clone, Debug)]
pub struct Program {
    /// What to start.
    pub path: OsString,
    /// Its arguments.
    pub args: Vec<OsString>,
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

impl Runner for Program {
    fn run(&self, input: &[u8], limits: Limits) -> Result<Run, Error> {
        let limit = limits.time;
        let start = Instant::now();
        let mut family = self.spawn()?;
        let pieces = self.connect(&mut family, input);
        let mut run = Run {
            end: End::TimedOut,
            stdout: Vec::new(),
            stderr: Vec::new(),
            time: limit,
            memory: None,
        };
        let mut exited = None;
        loop {
            if INTERRUPTED.load(Ordering::Relaxed) {
                return Err(Error::Interrupted);
            }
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
                (run.end, run.time, exited) = (end(status), start.elapsed(), Some(Instant::now()));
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
}

impl Program {
    fn spawn(&self) -> Result<Family, Error> {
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
        command.spawn().map(Family).map_err(|error| Error::CannotStart(self.path.clone(), error))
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

fn end(status: ExitStatus) -> End {
    #[cfg(unix)]
    if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&status) {
        return End::Crashed(Crash::Signal(signal));
    }
    match status.code() {
        Some(0) => End::Finished,
        status => End::Crashed(Crash::Status(status.unwrap_or(-1))),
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
