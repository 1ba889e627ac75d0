//! One build of a program, with a worker for each caller that runs it.

use std::io::{self, Read, Write};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use tempfile::TempDir;

use super::job::{Job, Original, Purpose};
use super::launch::Launch;
use super::worker::Worker;
use super::{java, names, native, python};
use crate::process::scratch_folder;
use crate::{End, Error, Limits, OUTPUT_CAP, Run, SourceLanguage};

/// Programs open their files first of all, so a trial of that needs no input and little time.
const TRIAL_LIMITS: Limits = Limits { time: Duration::from_millis(200), memory: 512 << 20 };
/// For a program that has read nothing by then, as it may be loading a large library.
const PATIENT_TRIAL: Duration = Duration::from_secs(1);
/// What Java and Python say when they refuse a program memory.
const OUT_OF_MEMORY: [&str; 2] = ["java.lang.OutOfMemoryError", "\nMemoryError"];

pub(super) struct Executable {
    pub(super) launch: Arc<Launch>,
    pub(super) original: Arc<Original>,
    idle: Mutex<Vec<Worker>>,
    /// Dropped last, as the workers are in it.
    scratch: TempDir,
}

impl Executable {
    /// Builds `original`, and starts the first host if its language has one.
    pub(super) fn build(original: &Arc<Original>, purpose: Purpose) -> Result<Self, Error> {
        let scratch = scratch_folder()?;
        let job = Job { original, purpose, folder: scratch.path() };
        let reworded = |error| match error {
            Error::Refused(words) | Error::InterpreterFailed(words) => job.refusal(&words),
            error => error,
        };
        let build = match original.language {
            SourceLanguage::C | SourceLanguage::Cpp => native::build,
            SourceLanguage::Java => java::build,
            SourceLanguage::Python => python::build,
        };
        let launch = Arc::new(build(&job).map_err(reworded)?);
        let mut worker = Worker::new(scratch.path(), &launch)?;
        if launch.host.is_some() {
            worker.warm_up(TRIAL_LIMITS).map_err(reworded)?;
        }
        let idle = Mutex::new(vec![worker]);
        Ok(Self { launch, original: original.clone(), idle, scratch })
    }

    /// Runs the program as on the judge, where it has no files. If it seeks one and then does not
    /// turn to its standard input, later runs get their input in that file.
    pub(super) fn try_without_files(&self) -> Result<(), Error> {
        let worker = Worker::new(self.scratch.path(), &self.launch)?;
        for time in [TRIAL_LIMITS.time, PATIENT_TRIAL] {
            worker.lay_out(b"", &self.original.files)?;
            let (mut reader, mut writer) = io::pipe()?;
            writer.write_all(b"\n")?;
            drop(writer);
            let limits = Limits { time, ..TRIAL_LIMITS };
            let run = worker.run_fresh("run", reader.try_clone()?.into(), limits)?;
            let has_read_stdin = reader.read(&mut [0])? == 0;
            if has_read_stdin {
                return Ok(());
            } else if run.end != End::TimedOut {
                break;
            }
        }
        self.original.files.supply_missing(&worker.work());
        Ok(())
    }

    /// Carries out `order`, which is `run` or one for its [probe](super::inspect), and gives the
    /// findings too. It is done by a host, if it `may_be_warm` and has one.
    pub(super) fn run(
        &self,
        order: &str,
        may_be_warm: bool,
        input: &[u8],
        limits: Limits,
    ) -> Result<(Run, Vec<u8>), Error> {
        let idle = || self.idle.lock().unwrap_or_else(PoisonError::into_inner);
        let worker = idle().pop();
        let mut worker =
            worker.map_or_else(|| Worker::new(self.scratch.path(), &self.launch), Ok)?;
        let stdin = worker.lay_out(input, &self.original.files)?;
        let mut run = if may_be_warm && self.launch.host.is_some() {
            worker.run_warm(order, limits)?
        } else {
            worker.run_fresh(order, stdin.into(), limits)?
        };
        let is_silent = run.end == End::Finished && run.stdout.trim_ascii().is_empty();
        if is_silent && let Some(answer) = self.original.files.answer(&worker.work()) {
            run.stdout = answer;
        }
        let findings = worker.findings();
        idle().push(worker);
        python::missing_module(&run).map_or_else(|| Ok((self.tidy(run), findings)), Err)
    }

    fn tidy(&self, run: Run) -> Run {
        let stderr = names::restored(&String::from_utf8_lossy(&run.stderr), &self.original.path);
        let was_refused = OUT_OF_MEMORY.iter().any(|words| stderr.contains(words));
        let end = match run.end {
            End::Crashed(_) if was_refused => End::OutOfMemory,
            End::Finished if run.stdout.len() > OUTPUT_CAP => End::Flooded,
            end => end,
        };
        Run { end, stderr: stderr.into_bytes(), ..run }
    }
}
