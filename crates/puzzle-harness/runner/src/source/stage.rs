//! One build of a program, with a desk for each caller that runs it.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use tempfile::TempDir;

use super::desk::Desk;
use super::files::OwnFile;
use super::{BuildError, Names, tools};
use crate::{End, Error, Limits, Run};

/// Programs open their files first of all, so a trial of that needs no input and little time.
const TRIAL_LIMITS: Limits = Limits { time: Duration::from_secs(3), memory: 512 << 20 };

/// How to start a built program.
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
}

impl Launch {
    /// For a program that needs no interpreter.
    pub(super) fn plain(program: PathBuf) -> Self {
        Self {
            program,
            fresh: Vec::new(),
            host: None,
            memory_option: None,
            environment: Vec::new(),
            out_of_memory: None,
            excuse: |_| None,
        }
    }

    fn command(&self, args: &[OsString], limits: Limits) -> Command {
        let mut command = Command::new(&self.program);
        command.args(self.memory_option.map(|option| option(limits.memory)));
        command.args(args).env("ONLINE_JUDGE", "true").envs(self.environment.iter().cloned());
        command
    }
}

pub(super) struct Stage {
    launch: Launch,
    names: Names,
    pub(super) own_files: Vec<OwnFile>,
    /// How long the interpreter takes to start.
    start_up: Duration,
    idle: Mutex<Vec<Desk>>,
    /// Dropped last, as the desks are in it.
    scratch: TempDir,
}

impl Stage {
    /// Lets `build` fill a scratch folder, for the source file at `path`.
    pub(super) fn build(
        path: &Path,
        own_files: Vec<OwnFile>,
        build: impl FnOnce(&Path) -> Result<Launch, BuildError>,
    ) -> Result<Self, BuildError> {
        let (scratch, names) = (TempDir::with_prefix("solution-")?, Names::of(path));
        let launch = build(scratch.path()).map_err(|error| in_own_names(error, &names))?;
        let idle = Mutex::default();
        Ok(Self { launch, names, own_files, start_up: Duration::ZERO, idle, scratch })
    }

    /// Starts the first host, if the language has one, and so learns how long a start takes.
    pub(super) fn warm_up(&mut self) -> Result<(), BuildError> {
        let Some(args) = &self.launch.host else { return Ok(()) };
        let mut desk = Desk::new(self.scratch.path(), &self.own_files)?;
        let host = desk.start_host(self.launch.command(args, TRIAL_LIMITS))?;
        let refused = |run| BuildError::Refused(self.names.restore(&tools::complaint(&run)));
        self.start_up = host.map_err(refused)?.start_up;
        self.idle = Mutex::new(vec![desk]);
        Ok(())
    }

    /// The own files that the program misses, when that file alone cannot be opened: it complains of
    /// the file, or gives up in silence. The others are guarded or have a fallback, and do no harm on
    /// the judge.
    pub(super) fn needed_files(&self) -> Result<Vec<OwnFile>, Error> {
        let limits = Limits { time: TRIAL_LIMITS.time + self.start_up, ..TRIAL_LIMITS };
        let run_on_nothing = |files: &[OwnFile]| {
            let desk = Desk::new(self.scratch.path(), files)?;
            desk.run_fresh(self.launch.command(&self.launch.fresh, limits), b"", limits)
        };
        let mut needed = Vec::new();
        for &file in &self.own_files {
            let mut others = self.own_files.clone();
            others.retain(|&other| other != file);
            let run = run_on_nothing(&others)?;
            // Python indents the source lines that it quotes, whatever went wrong in them.
            let complains = |line: &str| !line.starts_with(' ') && line.contains(&file.folder());
            // Python and Java fail on an empty input, so one that ends well has not tried to read it.
            let may_have_given_up = self.launch.host.is_some() && run.end == End::Finished;
            if String::from_utf8_lossy(&run.stderr).lines().any(complains)
                || (may_have_given_up && run_on_nothing(&self.own_files)?.end != End::Finished)
            {
                needed.push(file);
            }
        }
        Ok(needed)
    }

    pub(super) fn run(&self, input: &[u8], limits: Limits) -> Result<Run, Error> {
        let Some(args) = &self.launch.host else { return self.run_fresh(input, limits) };
        let run = self
            .at_desk(|desk| desk.run_warm(self.launch.command(args, limits), "run", input, limits));
        self.unless_excused(run?)
    }

    pub(super) fn run_fresh(&self, input: &[u8], limits: Limits) -> Result<Run, Error> {
        let command = self.launch.command(&self.launch.fresh, limits);
        let limits = Limits { time: limits.time.saturating_add(self.start_up), ..limits };
        let run = self.at_desk(|desk| desk.run_fresh(command, input, limits))?;
        self.unless_excused(Run { time: run.time.saturating_sub(self.start_up), ..run })
    }

    /// Runs the program with an order for its [probe](super::inspect), and gives the findings too.
    pub(super) fn probe(
        &self,
        order: &str,
        input: &[u8],
        limits: Limits,
    ) -> Result<(Run, Vec<u8>), Error> {
        self.at_desk(|desk| {
            desk.clear_findings()?;
            let run = match &self.launch.host {
                Some(args) => {
                    desk.run_warm(self.launch.command(args, limits), order, input, limits)?
                }
                None => {
                    let mut command = self.launch.command(&self.launch.fresh, limits);
                    command.env("RUNNER_ORDER", order);
                    desk.run_fresh(command, input, limits)?
                }
            };
            Ok((self.tidy(run), desk.findings()?))
        })
    }

    /// Lends out an idle desk, or a new one.
    fn at_desk<T>(&self, work: impl FnOnce(&mut Desk) -> Result<T, Error>) -> Result<T, Error> {
        let idle = || self.idle.lock().unwrap_or_else(PoisonError::into_inner);
        let desk = idle().pop();
        let mut desk = desk.map_or_else(|| Desk::new(self.scratch.path(), &self.own_files), Ok)?;
        let outcome = work(&mut desk);
        idle().push(desk);
        outcome
    }

    fn unless_excused(&self, run: Run) -> Result<Run, Error> {
        match (self.launch.excuse)(&run) {
            Some(error) => Err(error),
            None => Ok(self.tidy(run)),
        }
    }

    fn tidy(&self, mut run: Run) -> Run {
        let stderr = self.names.restore(&String::from_utf8_lossy(&run.stderr));
        let was_refused = self.launch.out_of_memory.is_some_and(|words| stderr.contains(words));
        if was_refused && matches!(run.end, End::Crashed(_)) {
            run.end = End::OutOfMemory;
        }
        Run { stderr: stderr.into_bytes(), ..run }
    }
}

fn in_own_names(error: BuildError, names: &Names) -> BuildError {
    match error {
        BuildError::Refused(words) => BuildError::Refused(names.restore(&words)),
        error => error,
    }
}
