//! solution-runner, with no features.

use std::ffi::OsString;
use std::fmt::Display;
use std::io;
use std::path::Path;
use std::time::Duration;

use solution_runner::{
    Crash, End, Error, Inspector, Language, Limits, OUTPUT_CAP, Place, Run, Runner, STDERR_TAIL,
    Table, Write,
};

use crate::claims::Data;

/// A program that has only what each trait requires.
struct Least;

impl Runner for Least {
    fn run(&self, _: &[u8], _: Limits) -> Result<Run, Error> {
        Err(Error::Interrupted)
    }
}

const _: fn(&Least, &[u8], Limits) -> Result<Run, Error> = Least::run_fresh;
const _: fn(&Least) -> Option<&dyn Inspector> = Least::inspector;

impl Inspector for Least {
    fn failing_line(&self, _: &[u8], _: Limits) -> Result<Option<u32>, Error> {
        Ok(None)
    }

    fn find_tables(&self, _: &[u8], _: &Table, _: Limits) -> Result<Vec<Place>, Error> {
        Ok(Vec::new())
    }

    fn read_table(
        &self,
        _: &Place,
        _: &[u8],
        _: usize,
        _: usize,
        _: Limits,
    ) -> Result<(Run, Option<Table>), Error> {
        Err(Error::Interrupted)
    }

    fn watch_table(
        &self,
        _: &Place,
        _: &[u8],
        _: usize,
        _: usize,
        _: Limits,
    ) -> Result<Vec<Write>, Error> {
        Ok(Vec::new())
    }
}

implements!(dyn Inspector, dyn Runner: Sync);

has_only_fields!(Limits { time: Duration, memory: u64 });
has_only_fields!(Run { end: End, stdout: Vec<u8>, stderr: Vec<u8>, time: Duration, memory: Option<u64> });
has_only_fields!(Table { rows: usize, cols: usize, cells: Vec<i64> });
has_only_fields!(Write { line: Option<u32>, row: usize, col: usize, before: i64, after: i64 });

implements!(Run: Data);
implements!(Limits: Data + Copy);
implements!(Place, Table: Data + Eq);
implements!(End, Write: Data + Copy + Eq);
implements!(Crash, Language: Data + Copy + Eq + Display);
implements!(Error: std::error::Error + From<io::Error> + Send + Sync + Unpin);

const _: fn(Crash) -> i32 = |(Crash::Status(code) | Crash::Signal(code))| code;
const _: fn(Language) = |(Language::C | Language::Cpp | Language::Java | Language::Python)| ();
const _: fn(End) -> Option<Crash> = |end| match end {
    End::Crashed(crash) => Some(crash),
    End::Finished | End::TimedOut | End::OutOfMemory | End::Flooded => None,
};

const _: [fn(OsString, io::Error) -> Error; 2] = [Error::CannotStart, Error::CannotStartTool];
const _: fn(String) -> Error = Error::InterpreterFailed;
const _: fn(String, Option<u32>) -> Error = |name, line| Error::MissingModule { name, line };
const _: fn(io::Error) -> Error = Error::Io;

const _: [usize; 2] = [OUTPUT_CAP, STDERR_TAIL];
const _: [&str; 2] = Error::EXAMPLE_COMMANDS;

const _: fn(Crash) -> Option<&'static str> = Crash::name;
const _: fn(Crash) -> String = Crash::code;
const _: fn(&Path) -> Option<Language> = Language::of;
const _: fn(&Place) -> &str = Place::key;

fn place(key: impl Into<String>) -> Place {
    Place::new(key)
}
