//! What every binary has: a way from the bytes of an input to the text of its output.
//! A plain puzzle is just that. A [`Puzzle`] gets there by the forgiving reader.

use std::io;
use std::marker::PhantomData;

use anyhow::Result;
use puzzle_golden::output::answer_lines;
use puzzle_golden::plain::{self, Solve};
use puzzle_reader::read_as_written;
use puzzle_text::as_judge_sends;
use rayon::prelude::*;

use super::progress::with_progress;
use crate::input::{self, Input, InputError};
use crate::{Case, Catalogue, Format, Puzzle, say};

pub(crate) trait Solver: Send + Sync {
    /// The puzzle's name for people, if it has one.
    fn title(&self) -> Option<String> {
        None
    }

    /// The puzzle's own words, if it has more than English.
    fn catalogue(&self) -> Option<&'static Catalogue> {
        None
    }

    /// How a case is written, if the harness knows.
    fn format(&self) -> Option<Format> {
        None
    }

    /// Whether someone who has typed `input` at a terminal may have more to type.
    fn wants_more(&self, _input: &[u8]) -> bool {
        true
    }

    fn solve(&self, input: &[u8], manner: Manner) -> Result<Solved>;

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
    /// By the simplest means, for a new fixture's answer.
    #[cfg(feature = "testing")]
    Reference,
}

pub(crate) struct Solved {
    pub(crate) output: String,
    /// Remarks on the input, for standard error.
    pub(crate) notes: Vec<String>,
}

pub(crate) struct Plain(pub(crate) Solve);

impl Solver for Plain {
    fn solve(&self, input: &[u8], _: Manner) -> Result<Solved> {
        let output = plain::solve(self.0, &as_judge_sends(input).map_err(io::Error::from)?)?;
        Ok(Solved { output, notes: Vec::new() })
    }
}

pub(crate) struct Cases<P>(pub(crate) PhantomData<P>);

impl<P: Puzzle> Solver for Cases<P> {
    fn title(&self) -> Option<String> {
        Some(puzzle_reader::constants::title::<P>().said(P::catalogue()))
    }

    fn catalogue(&self) -> Option<&'static Catalogue> {
        P::catalogue()
    }

    fn format(&self) -> Option<Format> {
        Some(P::FORMAT)
    }

    fn wants_more(&self, input: &[u8]) -> bool {
        input::read::<P>(input).is_err_and(|error| error.is_unfinished())
    }

    fn solve(&self, input: &[u8], manner: Manner) -> Result<Solved> {
        let input = read::<P>(input, manner == Manner::Shown { strict: true })?;
        let answers = match manner {
            Manner::Shown { .. } => solve_with_progress(&input.cases),
            Manner::Quiet => input.cases.iter().map(P::solve).collect(),
            #[cfg(feature = "testing")]
            Manner::Reference => input.cases.iter().map(P::solve_plain).collect(),
        };
        let notes = input.notes(&answers).map(|note| note.to_string()).collect();
        Ok(Solved { output: answer_lines(&answers, input.numbered), notes })
    }

    fn omissions(&self, input: &str) -> Vec<String> {
        let notes = |input: Input<P>| input.notes(&[]).map(|note| note.to_string()).collect();
        input::read(input.as_bytes()).map(notes).unwrap_or_default()
    }

    /// The cases in the plain format, without labels and remarks.
    fn as_sent(&self, input: &str, count: bool) -> String {
        let Ok(Input { cases, numbered, .. }) = read_as_written::<P>(input.as_bytes()) else {
            return as_one_case(input, count);
        };
        let count = (count || numbered).then(|| format!("{}\n", cases.len()));
        count.into_iter().chain(cases.iter().map(Case::to_string)).collect()
    }
}

fn as_one_case(input: &str, count: bool) -> String {
    format!("{}{input}", if count { "1\n" } else { "" })
}

pub(super) fn read<P: Puzzle>(input: &[u8], strict: bool) -> Result<Input<P>, InputError> {
    if strict { input::read_strict(input) } else { input::read(input) }
}

fn solve_with_progress<P: Puzzle>(cases: &[P]) -> Vec<i64> {
    let describe = |done| say!("progress-solved", done, all = cases.len());
    with_progress(describe, |progress| {
        let solve = |case: &P| (case.solve(), progress.tick()).0;
        // Starting threads takes longer than solving one of the judge's cases.
        if cases.len() > 1 && std::thread::available_parallelism().is_ok_and(|n| n.get() > 1) {
            cases.par_iter().map(solve).collect()
        } else {
            cases.iter().map(solve).collect()
        }
    })
}
