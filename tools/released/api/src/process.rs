//! What solution-runner's feature `process` adds.

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};

use solution_runner::{
    BuildError, Error, Inspector, Language, Program, Runner, Source, catch_interrupts,
};

use crate::claims::{Auto, Data};

const _: fn() -> Result<(), Error> = catch_interrupts;

has_only_fields!(Program { path: OsString, args: Vec<OsString> });
implements!(Program: Data + Runner);
implements!(Source: Runner + Inspector + Auto);
implements!(BuildError: std::error::Error + From<Error> + From<io::Error> + Send + Sync + Unpin);

const _: fn(&Path) -> Result<Source, BuildError> = Source::build;
const _: fn(&Source) -> Language = Source::language;
const _: [fn(&Source) -> Option<u32>; 2] = [Source::file_read_line, Source::file_write_line];
const _: fn(&Source, u32) -> Option<&str> = Source::line_text;

const _: fn(PathBuf) -> BuildError = BuildError::UnknownLanguage;
const _: fn(PathBuf, io::Error) -> BuildError = BuildError::Unreadable;
const _: fn(Language) -> BuildError = BuildError::NoTool;
const _: fn(String) -> BuildError = BuildError::Refused;
const _: [BuildError; 2] = [BuildError::CompilerStopped, BuildError::NoMain];
const _: fn(Error) -> BuildError = BuildError::Run;
const _: fn(Language) -> &'static str = BuildError::install_command;
