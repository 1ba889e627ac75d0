//! A puzzle on the kit, whose cases the reader finds.

use std::fmt::Write;
use std::marker::PhantomData;

use anyhow::{Context, Result};
use indicatif::ProgressBar;
use puzzle_check::Judge;
use puzzle_golden::{Comparison, guarded};
use puzzle_reader::{Format, Pasted, ReadError, Text};
use puzzle_rules::Input;
use rayon::prelude::*;

use super::{Progress, Puzzle, Sent, Solved};
use crate::kit::{self, Kit};
use crate::say;

/// The puzzle `K`, as a value. A case is its numbers.
pub(crate) struct KitPuzzle<K>(PhantomData<K>);

impl<K: Kit> KitPuzzle<K> {
    pub(crate) const fn new() -> Self {
        Self(PhantomData)
    }

    /// Reads `bytes`, and gives their cases to `take`.
    pub(crate) fn read<T>(
        bytes: &[u8],
        is_strict: bool,
        take: impl FnOnce(&Pasted) -> Result<T>,
    ) -> Result<T> {
        let format = || Format::of::<K>(K::catalogue(), is_strict);
        guarded(|| take(&Pasted::read(&Text::of(bytes)?, &format())?))?
    }

    /// Confirms `pasted`, solving only the cases for which it gives an answer.
    pub(crate) fn notes(pasted: &Pasted) -> Result<Vec<String>> {
        Ok(pasted.confirm(|case| Self::answer(&pasted.numbers(case)).unwrap_or_default())?)
    }

    fn answer(case: &[i32]) -> Result<String> {
        K::read(&mut Input::for_solving(case))?.solve().map_err(kit::refusal::<K>)
    }
}

impl<K: Kit> Puzzle for KitPuzzle<K> {
    fn title(&self) -> String {
        kit::title::<K>().said(K::catalogue())
    }

    fn judge(&self) -> Option<Judge> {
        Some(K::JUDGE)
    }

    fn prompt(&self) -> String {
        say!("waiting-for-case", header = Format::of::<K>(K::catalogue(), false).header_names())
    }

    fn wants_more(&self, input: &[u8]) -> bool {
        let error = Self::read(input, false, |_| Ok(())).err();
        error.is_some_and(|error| error.downcast_ref().is_some_and(ReadError::is_unfinished))
    }

    fn solve(&self, input: &[u8], is_strict: bool, progress: Progress) -> Result<Solved> {
        Self::read(input, is_strict, |pasted| {
            let (output, starts) = answer_all(pasted, Self::answer, &progress(pasted.len()))?;
            let answer = |case: usize| match starts.get(case) {
                Some(&start) => {
                    let printed =
                        &output[start..starts.get(case + 1).copied().unwrap_or(output.len())];
                    let label = if pasted.is_counted() { printed.find(' ') } else { None };
                    printed[label.unwrap_or(0)..].to_owned()
                }
                None => Self::answer(&pasted.numbers(case)).unwrap_or_default(),
            };
            let notes = pasted.confirm(answer)?;
            Ok(Solved { output, notes })
        })
    }

    fn comparison(&self) -> Comparison {
        K::COMPARISON
    }

    fn as_sent(&self, input: &str) -> Sent {
        let sent = Self::read(input.as_bytes(), false, |pasted| {
            let cases = (0..pasted.len()).map(|case| pasted.plain(case)).collect();
            Ok(Sent { cases, is_counted: pasted.is_counted(), notes: Self::notes(pasted)? })
        });
        sent.unwrap_or_else(|_| Sent::verbatim(input))
    }
}

/// The answers in one text, and where each begins in it.
fn answer_all(
    pasted: &Pasted,
    solve: fn(&[i32]) -> Result<String>,
    progress: &ProgressBar,
) -> Result<(String, Vec<usize>)> {
    /// Answers are joined a batch at a time, as a `String` for each would outweigh the input.
    const BATCH: usize = 1 << 14;
    let mut output = String::new();
    let mut starts = Vec::new();
    for first in (0..pasted.len()).step_by(BATCH) {
        let batch = first..pasted.len().min(first + BATCH);
        let answer = |case| guarded(|| solve(&pasted.numbers(case)))?.inspect(|_| progress.inc(1));
        // Starting threads takes longer than solving one of the judge's cases.
        let answers: Vec<_> = match batch.len() {
            1 => batch.map(answer).collect(),
            _ => batch.into_par_iter().map(answer).collect(),
        };
        for answer in answers {
            let answer = match pasted.len() {
                1 => answer?,
                _ => answer.with_context(|| say!("in-case", number = starts.len() + 1))?,
            };
            starts.push(output.len());
            if pasted.is_counted() {
                write!(output, "#{} ", starts.len())?;
            }
            output.extend([&answer, "\n"]);
        }
    }
    Ok((output, starts))
}
