//! `Source`, with real compilers and interpreters: `cargo test -p solution-runner --test languages`.

mod encodings;
mod files;
mod inspect;
mod java;
mod native;
mod python;
mod syntax;
#[cfg(unix)]
mod tools;

use std::fs;
use std::time::Duration;

use solution_runner::{End, Error, Limits, Run, Runner, Source};

const AMPLE: Limits = Limits { time: Duration::from_secs(60), memory: 2000 << 20 };
const BRIEF: Limits = Limits { time: Duration::from_secs(2), ..AMPLE };
const LITTLE_MEMORY: Limits = Limits { memory: 200 << 20, ..AMPLE };

/// Builds a file in a folder of its own, which must stay as it is.
fn try_build(name: &str, text: impl AsRef<[u8]>) -> Result<Source, Error> {
    let folder = tempfile::TempDir::with_prefix("내 폴더").unwrap();
    fs::write(folder.path().join(name), text).unwrap();
    let source = Source::build(&folder.path().join(name));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    source
}

fn build(name: &str, text: impl AsRef<[u8]>) -> Source {
    try_build(name, text).unwrap_or_else(|error| panic!("{error}"))
}

fn build_to_inspect(name: &str, text: &str) -> Source {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), text).unwrap();
    Source::build_to_inspect(&folder.path().join(name)).unwrap_or_else(|error| panic!("{error}"))
}

fn refusal(name: &str, text: impl AsRef<[u8]>) -> String {
    match try_build(name, text) {
        Err(Error::Refused(words)) => words,
        other => panic!("not refused: {:?}", other.err()),
    }
}

/// The lines that open a file for the input, and for the answer.
fn file_lines(source: &Source) -> (Option<u32>, Option<u32>) {
    let listing = source.listing();
    (listing.reads_file, listing.writes_file)
}

fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).trim().to_owned()
}

/// Two warm runs and a fresh one, which must all end and print as given.
#[track_caller]
fn expect(source: &Source, input: &str, limits: Limits, end: End, stdout: &str) -> [Run; 3] {
    [Source::run, Source::run, Source::run_fresh].map(|run| {
        let run = run(source, input.as_bytes(), limits).unwrap();
        let printed = if end == End::Flooded { String::new() } else { text(&run.stdout) };
        assert_eq!((run.end, &*printed), (end, stdout), "{input}: {}", text(&run.stderr));
        run
    })
}

/// The program must print the sum of two numbers.
#[track_caller]
fn expect_sums(source: &Source) {
    expect(source, "100 200\n", AMPLE, End::Finished, "300");
    expect(source, "1 2\n", AMPLE, End::Finished, "3");
}

#[test]
fn a_file_that_is_no_source_is_refused() {
    assert!(matches!(try_build("input.txt", "1"), Err(Error::UnknownLanguage(_))));
    assert!(matches!(Source::build("missing.py".as_ref()), Err(Error::Unreadable(..))));
}
