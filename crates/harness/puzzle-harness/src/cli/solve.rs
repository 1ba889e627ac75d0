//! `PUZZLE [FILE]`: the answers, and nothing else.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result};
use indicatif::ProgressBar;
use puzzle_reader::{describe, meaning};
use puzzle_words::padded;

use super::exit::Status;
use super::progress::{DONE, progress_bar};
use super::source::InputSource;
use crate::kit::{Kit, fields};
use crate::puzzle::Puzzle;
use crate::say;

pub(super) fn run(puzzle: &dyn Puzzle, file: Option<&Path>, is_strict: bool) -> Result<Status> {
    let source = InputSource::new(file);
    let progress = |all| match all {
        1 => ProgressBar::hidden(),
        _ => progress_bar(&say!("progress-solved", done = DONE, all)),
    };
    let solved = puzzle.solve(&source.read(puzzle)?, is_strict, &progress);
    let solved = solved.with_context(|| source.to_string())?;
    io::stdout().write_all(solved.output.as_bytes())?;
    source.note(solved.notes);
    Ok(Status::Passed)
}

/// The help on a case: each field with its meaning and limits, and an example.
pub(super) fn input_help<K: Kit>() -> String {
    const NAME_COLUMNS: usize = 7;
    let mut lines = vec![say!("help-format")];
    for field in fields::<K>() {
        let meaning = meaning(field).said(K::catalogue());
        let limit = describe(&field.limit);
        let about = if field.judge == field.limit {
            say!("help-field", meaning, limit)
        } else {
            say!("help-field-beyond", meaning, limit, judge = describe(&field.judge))
        };
        lines.push(format!("  {}  {about}", padded(field.name, NAME_COLUMNS)));
    }
    lines.extend([say!("help-several-cases"), String::new(), say!("help-example")]);
    lines.extend(K::EXAMPLE.lines().map(|line| format!("  {line}")));
    lines.join("\n")
}
