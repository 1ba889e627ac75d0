//! A puzzle on the kit, whose cases the reader finds.

use std::fmt::Write;

use anyhow::{Context, Result};
use indicatif::ProgressBar;
use puzzle_check::{Judge, Subject};
use puzzle_golden::{Comparison, guarded};
use puzzle_reader::{Format, Pasted, ReadError, Text, meaning};
use puzzle_rules::{CaseLayout, Field, Input, Refusal};
use puzzle_words::{Catalogue, Constant};
use rayon::prelude::*;

use super::{Progress, Puzzle, Sent, Solved};
use crate::kit::{self, Flag, Kit, Trace};
use crate::say;

/// A [`Kit`], apart from its type. A case is its numbers.
pub(crate) struct KitPuzzle {
    pub(crate) name: &'static str,
    pub(crate) example: &'static str,
    title: Constant,
    judge: Judge,
    comparison: Comparison,
    flag: Option<Flag>,
    catalogue: &'static Catalogue,
    format: fn(is_strict: bool) -> Format,
    layout: fn(&[i32]) -> CaseLayout,
    solve: fn(&[i32]) -> Result<String>,
    print_trace: fn(&[i32], Trace) -> Result<()>,
    subject: fn() -> Box<dyn Subject>,
}

impl KitPuzzle {
    pub(crate) fn of<K: Kit>() -> Self {
        Self {
            name: K::NAME,
            example: K::EXAMPLE,
            title: Constant::new(&["title"], K::TITLE),
            judge: K::JUDGE,
            comparison: K::COMPARISON,
            flag: K::FLAG,
            catalogue: K::catalogue(),
            format: |is_strict| Format::of::<K>(K::catalogue(), is_strict),
            layout: |numbers| {
                let mut input = Input::new(numbers, false);
                _ = K::read(&mut input);
                input.into_layout()
            },
            solve: |numbers| read::<K>(numbers)?.solve().map_err(kit::refusal::<K>),
            print_trace: |numbers, trace| kit::print_trace(&read::<K>(numbers)?, trace),
            subject: kit::subject::<K>,
        }
    }

    /// The same, answering by the rules even if it has a quicker solver.
    #[cfg(feature = "testing")]
    pub(crate) fn by_rules<K: Kit>() -> Self {
        let solve =
            |numbers: &[i32]| puzzle_rules::solve(&read::<K>(numbers)?).map_err(kit::refusal::<K>);
        Self { solve, ..Self::of::<K>() }
    }

    /// The words that the puzzle gives as constants, which its catalogue must translate.
    #[cfg(feature = "testing")]
    pub(crate) fn constants(&self) -> Vec<Constant> {
        let mut constants = self.subject().book().constants();
        constants.extend(self.fields().into_iter().map(meaning));
        constants.extend(self.flag.map(flag_help));
        constants.push(self.title.clone());
        constants
    }

    /// Each kind of number in the example, in the order in which they first come.
    pub(crate) fn fields(&self) -> Vec<&'static Field> {
        let mut fields = Vec::new();
        for slot in (self.layout)(&puzzle_rules::numbers(self.example).unwrap_or_default()).slots {
            if !fields.contains(&slot.field) {
                fields.push(slot.field);
            }
        }
        fields
    }

    pub(crate) fn meaning(&self, field: &Field) -> String {
        meaning(field).said(self.catalogue)
    }

    /// Its own flag of `trace`, and the help on that.
    pub(crate) fn flag(&self) -> Option<(Flag, String)> {
        self.flag.map(|flag| (flag, flag_help(flag).said(self.catalogue)))
    }

    pub(crate) fn subject(&self) -> Box<dyn Subject> {
        (self.subject)()
    }

    pub(crate) fn answer(&self, case: &[i32]) -> Result<String> {
        guarded(|| (self.solve)(case))?
    }

    pub(crate) fn print_trace(&self, case: &[i32], trace: Trace) -> Result<()> {
        guarded(|| (self.print_trace)(case, trace))?
    }

    /// Reads `bytes`, and gives their cases to `take`.
    pub(crate) fn read<T>(
        &self,
        bytes: &[u8],
        is_strict: bool,
        take: impl FnOnce(&Pasted) -> Result<T>,
    ) -> Result<T> {
        guarded(|| take(&Pasted::read(&Text::of(bytes)?, &(self.format)(is_strict))?))?
    }

    /// Confirms `pasted`, solving only the cases for which it gives an answer.
    pub(crate) fn notes(&self, pasted: &Pasted) -> Result<Vec<String>> {
        Ok(pasted.confirm(|case| (self.solve)(&pasted.numbers(case)).unwrap_or_default())?)
    }

    /// The answers in one text, and where each begins in it.
    fn answer_all(&self, pasted: &Pasted, progress: &ProgressBar) -> Result<(String, Vec<usize>)> {
        /// Answers are joined a batch at a time, as a `String` for each would outweigh the input.
        const BATCH: usize = 1 << 14;
        let mut output = String::new();
        let mut starts = Vec::new();
        for first in (0..pasted.len()).step_by(BATCH) {
            let batch = first..pasted.len().min(first + BATCH);
            let answer = |case| self.answer(&pasted.numbers(case)).inspect(|_| progress.inc(1));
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
}

fn read<K: Kit>(numbers: &[i32]) -> Result<K, Refusal> {
    K::read(&mut Input::for_solving(numbers))
}

fn flag_help(flag: Flag) -> Constant {
    Constant::new(&["flag", flag.name], flag.help)
}

impl Puzzle for KitPuzzle {
    fn title(&self) -> String {
        self.title.said(self.catalogue)
    }

    fn judge(&self) -> Option<Judge> {
        Some(self.judge)
    }

    fn prompt(&self) -> String {
        say!("waiting-for-case", header = (self.format)(false).header_names())
    }

    fn wants_more(&self, input: &[u8]) -> bool {
        let error = self.read(input, false, |_| Ok(())).err();
        error.is_some_and(|error| error.downcast_ref().is_some_and(ReadError::is_unfinished))
    }

    fn solve(&self, input: &[u8], is_strict: bool, progress: Progress) -> Result<Solved> {
        self.read(input, is_strict, |pasted| {
            let (output, starts) = self.answer_all(pasted, &progress(pasted.len()))?;
            let answer = |case: usize| match starts.get(case) {
                Some(&start) => {
                    let printed =
                        &output[start..starts.get(case + 1).copied().unwrap_or(output.len())];
                    let label = if pasted.is_counted() { printed.find(' ') } else { None };
                    printed[label.unwrap_or(0)..].to_owned()
                }
                None => (self.solve)(&pasted.numbers(case)).unwrap_or_default(),
            };
            let notes = pasted.confirm(answer)?;
            Ok(Solved { output, notes })
        })
    }

    fn comparison(&self) -> Comparison {
        self.comparison
    }

    fn as_sent(&self, input: &str) -> Sent {
        let sent = self.read(input.as_bytes(), false, |pasted| {
            let cases = (0..pasted.len()).map(|case| pasted.plain(case)).collect();
            Ok(Sent { cases, is_counted: pasted.is_counted(), notes: self.notes(pasted)? })
        });
        sent.unwrap_or_else(|_| Sent::verbatim(input))
    }
}
