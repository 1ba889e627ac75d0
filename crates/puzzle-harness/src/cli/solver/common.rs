//! What a solver is, and what the solvers share.

use anyhow::Result;
use puzzle_golden::Comparison;
use puzzle_reader::describe;
use puzzle_words::padded;
use rayon::prelude::*;

use crate::cli::progress::with_progress;
use crate::{Field, say};

pub(crate) trait Solver: Send + Sync {
    /// The puzzle's name for people, if it has one.
    fn title(&self) -> Option<String> {
        None
    }

    /// What `--help` says of a case, if the harness knows its numbers and their limits.
    fn input_help(&self) -> Option<String> {
        None
    }

    /// What to tell someone who is to type the input.
    fn prompt(&self) -> String {
        if cfg!(windows) { say!("waiting-for-text-on-windows") } else { say!("waiting-for-text") }
    }

    /// Whether someone who has typed `input` at a terminal may have more to type.
    fn wants_more(&self, _input: &[u8]) -> bool {
        true
    }

    fn solve(&self, input: &[u8], manner: Manner) -> Result<Solved>;

    /// Which outputs are as right as the expected one.
    fn comparison(&self) -> Comparison {
        Comparison::Exact
    }

    /// What of `input` is left out when it is read, if anything.
    fn omissions(&self, _input: &str) -> Vec<String> {
        Vec::new()
    }

    /// What a judge would send a program for a file with this text; with `count`, a judge that
    /// sends the number of cases first.
    fn as_sent(&self, input: &str, count: bool) -> String {
        as_one_case(input, count)
    }
}

/// How an input is to be solved. A plain puzzle has only one way.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Manner {
    /// For someone who is waiting; with `strict`, only if the judge could have set it.
    Shown { strict: bool },
    /// As one of many fixtures.
    Quiet,
}

pub(crate) struct Solved {
    pub(crate) output: String,
    /// Remarks on the input, for standard error.
    pub(crate) notes: Vec<String>,
}

/// The cases of an input, and remarks on it.
pub(crate) type Read<P> = fn(&[u8], bool) -> Result<(Vec<P>, Vec<String>)>;

pub(super) fn as_one_case(input: &str, count: bool) -> String {
    format!("{}{input}", if count { "1\n" } else { "" })
}

/// `cases` in the plain format, after their count if they are `counted`.
pub(super) fn as_plain(cases: &[impl ToString], counted: bool) -> String {
    let count = counted.then(|| format!("{}\n", cases.len()));
    count.into_iter().chain(cases.iter().map(ToString::to_string)).collect()
}

/// The answers of `cases`; for someone who is waiting, on all cores and with its progress shown.
pub(super) fn solve_all<P: Sync, A: Send>(
    cases: &[P],
    manner: Manner,
    solve: fn(&P) -> A,
) -> Vec<A> {
    if !matches!(manner, Manner::Shown { .. }) {
        return cases.iter().map(solve).collect();
    }
    let describe = |done| say!("progress-solved", done, all = cases.len());
    with_progress(describe, |progress| {
        let solve = |case: &P| (solve(case), progress.tick()).0;
        // Starting threads takes longer than solving one of the judge's cases.
        if cases.len() > 1 && std::thread::available_parallelism().is_ok_and(|n| n.get() > 1) {
            cases.par_iter().map(solve).collect()
        } else {
            cases.iter().map(solve).collect()
        }
    })
}

/// The help on a case: its `form`, each field with its name and meaning, and an example.
pub(super) fn input_help(
    form: String,
    fields: Vec<(String, String, &Field)>,
    example: &str,
) -> String {
    const NAME_COLUMNS: usize = 7;
    let entry = |(name, meaning, field): (String, String, &Field)| {
        let limit = describe(&field.limit);
        let about = match field.judge == field.limit {
            true => say!("help-field", meaning, limit),
            false => say!("help-field-beyond", meaning, limit, judge = describe(&field.judge)),
        };
        format!("  {}  {about}", padded(&name, NAME_COLUMNS))
    };
    let mut lines = vec![form];
    lines.extend(fields.into_iter().map(entry));
    lines.extend([say!("help-several-cases"), String::new(), say!("help-example")]);
    lines.extend(example.lines().map(|line| format!("  {line}")));
    lines.join("\n")
}
