//! The user's program, as `check` and `test` are given it: a source FILE, or `-- CMD`.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Error, Result, anyhow, ensure};
use clap::Args;
use puzzle_check::{Allowance, Judge, NotStarted, WINDOWS_NOT_FOUND};
use puzzle_text::path_name;
use solution_runner::{Crash, Limits, Listing, Program, Runner, Source, SourceLanguage};

use super::exit::explain;
use super::options::{seconds, up_to};
use crate::say;

/// The limits where the judge is not known; and the time limit of a CMD, whose start-up counts. It is
/// what Baekjoon allows Python for a one-second problem, so that an accepted program raises no alarm.
const LENIENT: Limits = Limits { time: Duration::from_secs(5), memory: 2 << 30 };
/// Each run is a process and a thread, and more than this would only make them all slow.
const MOST_JOBS: usize = 256;

#[derive(Args)]
pub(super) struct ProgramOptions {
    #[arg(value_name = "FILE", conflicts_with = "command", help = say!("help-source-file"))]
    files: Vec<PathBuf>,
    #[arg(long, value_name = "SECONDS", value_parser = seconds, help = say!("help-timeout"))]
    pub(super) timeout: Option<Duration>,
    #[arg(long, value_name = "N", value_parser = up_to(MOST_JOBS), help = say!("help-jobs"))]
    jobs: Option<usize>,
    #[arg(long, help = say!("help-numbered"))]
    pub(super) numbered: bool,
    #[arg(value_name = "CMD", last = true, help = say!("help-command"))]
    command: Vec<OsString>,
}

impl ProgramOptions {
    /// The whole path of the FILE, or nothing.
    pub(super) fn path(&self) -> PathBuf {
        self.files.first().and_then(|file| std::path::absolute(file).ok()).unwrap_or_default()
    }

    /// The FILE, or each word of the CMD.
    pub(super) fn words(&self) -> impl Iterator<Item = &Path> {
        self.files.iter().map(Path::new).chain(self.command.iter().map(Path::new))
    }

    pub(super) fn jobs(&self) -> usize {
        self.jobs.unwrap_or_else(|| std::thread::available_parallelism().map_or(1, usize::from))
    }
}

pub(super) enum UserProgram {
    File(Box<Source>),
    Command(Program),
}

impl UserProgram {
    /// The program that the arguments give, built and ready to run.
    pub(super) fn of(
        ProgramOptions { files, command, .. }: &ProgramOptions,
        build: fn(&Path) -> Result<Source, solution_runner::Error>,
    ) -> Result<Self> {
        solution_runner::catch_interrupts().with_context(|| say!("cannot-catch-interrupts"))?;
        if let [path, args @ ..] = &command[..] {
            return Ok(Self::Command(Program::new(path.clone(), args.into()).in_copy_of_folder()?));
        }
        let file = files.first().with_context(|| say!("check-needs-program"))?;
        let words = files.iter().map(|file| path_name(file)).collect::<Vec<_>>().join(" ");
        ensure!(files.len() == 1 && !may_be_command(file), say!("expected-one-source", words));
        Ok(Self::File(build(file)?.into()))
    }

    pub(super) fn runner(&self) -> &dyn Runner {
        match self {
            Self::File(source) => &**source,
            Self::Command(program) => program,
        }
    }

    pub(super) fn listing(&self) -> Option<Listing> {
        let Self::File(source) = self else { return None };
        Some(source.listing())
    }

    /// For a command, this is a guess from its first word.
    fn language(&self) -> Option<SourceLanguage> {
        let program = match self {
            Self::File(source) => return Some(source.language()),
            Self::Command(program) => Path::new(&program.path),
        };
        match &*program.file_stem()?.to_string_lossy().to_lowercase() {
            "java" => Some(SourceLanguage::Java),
            name if name == "py" || name.starts_with("python") || name.starts_with("pypy") => {
                Some(SourceLanguage::Python)
            }
            _ => SourceLanguage::of(program),
        }
    }

    pub(super) fn allowance(&self, judge: Option<Judge>) -> Option<Allowance> {
        judge.map(|judge| judge.allowance(self.language()))
    }

    /// The limits of one run, unless `--timeout` gives another time.
    pub(super) fn limits(&self, judge: Option<Judge>) -> Limits {
        let judged =
            self.allowance(judge).map_or(LENIENT, |allowed| allowed.limits(self.language()));
        match self {
            Self::File(_) => judged,
            // A Java machine that is not told the limit lets garbage grow to a quarter of all memory.
            Self::Command(_) if self.language() == Some(SourceLanguage::Java) => LENIENT,
            Self::Command(_) => Limits { memory: judged.memory, ..LENIENT },
        }
    }

    /// `error`, with what to try instead if it is that a command did not start.
    pub(super) fn with_hint(&self, error: Error) -> Error {
        let Self::Command(program) = self else { return error };
        let not_started = error.downcast_ref::<NotStarted>();
        let is_missing =
            matches!(error.downcast_ref(), Some(solution_runner::Error::CannotStart(..)));
        let is_stub = |status| [WINDOWS_NOT_FOUND, WINDOWS_NOT_FOUND % 256].contains(&status);
        let hint = match (not_started, source_of(program)) {
            (Some(NotStarted { crash: Crash::Status(status), .. }), _) if is_stub(*status) => {
                say!("hint-windows-stand-in")
            }
            (None, _) if !is_missing => return error,
            (_, Some(file)) => say!("hint-give-source", file = path_name(&file)),
            (_, None) => say!("hint-check-names"),
        };
        anyhow!("{}\n{hint}", explain(&error))
    }
}

/// Whether `word` looks like something to run, and not like a source file in any language.
fn may_be_command(word: &Path) -> bool {
    let is_runnable = |end: &OsStr| {
        ["out", "exe", "bat", "cmd", "sh"].iter().any(|known| end.eq_ignore_ascii_case(known))
    };
    word.extension().is_none_or(is_runnable)
}

/// A source file that a word of the command names, with or without its extension.
fn source_of(program: &Program) -> Option<PathBuf> {
    let words = program.args.iter().rev().chain([&program.path]).map(Path::new);
    let mut files =
        words.flat_map(|word| ["py", "java", "cpp", "c"].map(|end| word.with_extension(end)));
    files.find(|file| file.is_file())
}
