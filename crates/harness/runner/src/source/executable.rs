//! One build of a program, with a worker for each caller that runs it.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tempfile::TempDir;

use super::complaint::Warning;
use super::job::Original;
use super::worker::Worker;
use super::{BuildError, files, names, tools};
use crate::{End, Error, Limits, OUTPUT_CAP, Run};

/// Programs open their files first of all, so a trial of that needs no input and little time.
const TRIAL_LIMITS: Limits = Limits { time: Duration::from_millis(200), memory: 512 << 20 };
/// For a program that has read nothing by then, as it may be loading a large library.
const PATIENT_TRIAL: Duration = Duration::from_secs(1);
/// The variables that tell of the user's folders. A program is given its working folder in each.
const USERS_FOLDERS: [&str; 3] = ["HOME", "USERPROFILE", "PWD"];

/// How to start a built program, and what its compiler remarked.
pub(super) struct Launch {
    /// The program itself, or its interpreter.
    pub(super) program: PathBuf,
    /// Its arguments for one run in a process of its own.
    pub(super) fresh: Vec<OsString>,
    /// Its arguments as a [host](super::host), if it can be one.
    pub(super) host: Option<Vec<OsString>>,
    /// Its first argument, if it must be told the memory limit.
    pub(super) memory_option: Option<fn(u64) -> String>,
    /// Variables to add to its environment.
    pub(super) environment: Vec<(&'static str, OsString)>,
    /// What its standard error says when its runtime has refused it memory.
    pub(super) out_of_memory: Option<&'static str>,
    /// Why a run says nothing of the program's logic, if that is so.
    pub(super) excuse: fn(&Run) -> Option<Error>,
    pub(super) warnings: Vec<Warning>,
    pub(super) added_headers: Vec<String>,
}

impl Launch {
    /// For a program that needs no interpreter.
    pub(super) fn plain(program: PathBuf) -> Self {
        Self {
            program,
            fresh: Vec::new(),
            host: None,
            memory_option: None,
            environment: USERS_FOLDERS.map(|name| (name, ".".into())).into(),
            out_of_memory: None,
            excuse: |_| None,
            warnings: Vec::new(),
            added_headers: Vec::new(),
        }
    }

    fn command(&self, args: &[OsString], limits: Limits) -> Command {
        let mut command = tools::command(&self.program);
        command.args(self.memory_option.map(|option| option(limits.memory)));
        command.envs(tools::TEMPORARY_FOLDERS.map(|name| (name, ".")));
        command.args(args).env("ONLINE_JUDGE", "true").envs(self.environment.iter().cloned());
        command
    }
}

/// The line that opens a file for the answer.
#[derive(Clone, Copy)]
enum AnswerFile {
    /// The trial opened this file, which may yet prove to be a log.
    Guessed(Option<u32>),
    Seen(Option<u32>),
}

pub(super) struct Executable {
    pub(super) launch: Launch,
    original: Arc<Original>,
    answer_file: Mutex<AnswerFile>,
    /// How long the interpreter takes to start.
    start_up: Duration,
    idle: Mutex<Vec<Worker>>,
    /// Dropped last, as the workers are in it.
    scratch: TempDir,
}

impl Executable {
    /// Lets `build` fill a scratch folder, and starts the first host if the language has one.
    pub(super) fn build(
        original: &Arc<Original>,
        build: impl FnOnce(&Path) -> Result<Launch, BuildError>,
    ) -> Result<Self, BuildError> {
        let scratch = tools::scratch_folder()?;
        let launch = build(scratch.path()).map_err(|error| match error {
            BuildError::Refused(words) => original.refusal(&words, scratch.path()),
            error => error,
        })?;
        let mut worker = Worker::new(scratch.path())?;
        let mut start_up = Duration::ZERO;
        if let Some(args) = &launch.host {
            let host = worker.start_host(launch.command(args, TRIAL_LIMITS))?;
            start_up =
                host.map_err(|run| original.refusal(&tools::words(&run), scratch.path()))?.start_up;
        }
        Ok(Self {
            launch,
            original: Arc::clone(original),
            answer_file: Mutex::new(AnswerFile::Guessed(None)),
            start_up,
            idle: Mutex::new(vec![worker]),
            scratch,
        })
    }

    /// Runs the program as on the judge, where it has no files. If it seeks one and then does not
    /// turn to its standard input, later runs get their input in that file.
    pub(super) fn try_without_files(&mut self) -> Result<(), Error> {
        let files = &self.original.files;
        let worker = Worker::new(self.scratch.path())?;
        let trial = |time| {
            let limits = Limits { time: time + self.start_up, ..TRIAL_LIMITS };
            worker.lay_out(b"", files)?;
            worker.try_blank_line(self.launch.command(&self.launch.fresh, limits), limits)
        };
        let (_, has_read) = match trial(TRIAL_LIMITS.time)? {
            (End::TimedOut, false) => trial(PATIENT_TRIAL)?,
            outcome => outcome,
        };
        let missing = files::missing(&worker.work());
        if !has_read && !missing.is_empty() {
            files.inputs.get_or_init(|| missing);
            // An exception may have ended the trial before it made a file for the answer.
            trial(TRIAL_LIMITS.time)?;
        }
        let line = files::written(&worker.work()).next().map(|(line, _)| line);
        self.answer_file = Mutex::new(AnswerFile::Guessed(line));
        Ok(())
    }

    pub(super) fn write_line(&self) -> Option<u32> {
        let (AnswerFile::Guessed(line) | AnswerFile::Seen(line)) = *lock(&self.answer_file);
        line
    }

    pub(super) fn run(&self, input: &[u8], limits: Limits) -> Result<Run, Error> {
        let Some(args) = &self.launch.host else { return self.run_fresh(input, limits) };
        let command = self.launch.command(args, limits);
        let (run, _) = self.at_worker(input, |worker| worker.run_warm(command, "run", limits))?;
        self.unless_excused(run)
    }

    pub(super) fn run_fresh(&self, input: &[u8], limits: Limits) -> Result<Run, Error> {
        let command = self.launch.command(&self.launch.fresh, limits);
        let limits = Limits { time: limits.time.saturating_add(self.start_up), ..limits };
        let (run, _) = self.at_worker(input, |worker| worker.run_fresh(command, limits))?;
        self.unless_excused(Run { time: run.time.saturating_sub(self.start_up), ..run })
    }

    /// Runs the program with an order for its [probe](super::inspect), and gives the findings too.
    pub(super) fn probe(
        &self,
        order: &str,
        input: &[u8],
        limits: Limits,
    ) -> Result<(Run, Vec<u8>), Error> {
        let (run, findings) = self.at_worker(input, |worker| match &self.launch.host {
            Some(args) => worker.run_warm(self.launch.command(args, limits), order, limits),
            None => {
                let mut command = self.launch.command(&self.launch.fresh, limits);
                command.env("RUNNER_ORDER", order);
                worker.run_fresh(command, limits)
            }
        })?;
        Ok((self.tidy(run), findings))
    }

    /// Makes a run on `input` with an idle worker or a new one, and gives any findings too.
    fn at_worker(
        &self,
        input: &[u8],
        run: impl FnOnce(&mut Worker) -> Result<Run, Error>,
    ) -> Result<(Run, Vec<u8>), Error> {
        let worker = lock(&self.idle).pop();
        let mut worker = worker.map_or_else(|| Worker::new(self.scratch.path()), Ok)?;
        worker.lay_out(input, &self.original.files)?;
        let mut run = run(&mut worker)?;
        let line = Self::fetch_answer(&worker, &mut run);
        let mut answer_file = lock(&self.answer_file);
        if !matches!(*answer_file, AnswerFile::Seen(Some(_))) {
            *answer_file = AnswerFile::Seen(line);
        }
        let findings = worker.findings();
        lock(&self.idle).push(worker);
        Ok((run, findings))
    }

    /// If `run` printed nothing but wrote a file, makes that its output, and gives the file's line.
    fn fetch_answer(worker: &Worker, run: &mut Run) -> Option<u32> {
        if run.end != End::Finished || !run.stdout.trim_ascii().is_empty() {
            return None;
        }
        let (line, answer) = files::answer(&worker.work())?;
        if answer.len() > OUTPUT_CAP {
            run.end = End::Flooded;
        }
        run.stdout = answer;
        Some(line)
    }

    fn unless_excused(&self, run: Run) -> Result<Run, Error> {
        match (self.launch.excuse)(&run) {
            Some(error) => Err(error),
            None => Ok(self.tidy(run)),
        }
    }

    fn tidy(&self, mut run: Run) -> Run {
        let stderr = names::restored(&String::from_utf8_lossy(&run.stderr), &self.original.path);
        let was_refused = self.launch.out_of_memory.is_some_and(|words| stderr.contains(words));
        if was_refused && matches!(run.end, End::Crashed(_)) {
            run.end = End::OutOfMemory;
        }
        Run { stderr: stderr.into_bytes(), ..run }
    }
}

pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
