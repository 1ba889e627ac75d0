//! A text-to-text puzzle, which reads its own input and may make inputs too.

use std::io;
use std::iter::successors;

use anyhow::{Context, Result};
use puzzle_check::{Case, Judge, Rng, Rulebook, Step, Subject};
use puzzle_golden::plain::{Absent, Plain};
use puzzle_golden::{Comparison, Expected, guarded};
use puzzle_text::as_judge_sends;

use super::{Progress, Puzzle, Sent, Solved};
use crate::say;

/// Past `EVERY_SIZE`, each size is a `GROWTH`th larger than the one before, so that even a very
/// large one is reached.
const EVERY_SIZE: usize = 20;
const GROWTH: usize = 4;

/// The items of a text-to-text puzzle's library.
#[expect(missing_docs, reason = "only `main!` makes one")]
pub struct PlainPuzzle {
    pub name: &'static str,
    pub solver: Plain,
    pub generate: Generate,
    pub smaller_inputs: fn(&str) -> Vec<String>,
}

/// A puzzle's `generate`, or none.
pub struct Generate(Option<Box<Draft>>);

/// Makes a random input of a size.
type Draft = dyn Fn(&mut Rng, usize) -> String + Send + Sync;

impl From<Absent> for Generate {
    fn from(Absent: Absent) -> Self {
        Self(None)
    }
}

impl<F: Fn(&mut Rng, usize) -> String + Send + Sync + 'static> From<F> for Generate {
    fn from(generate: F) -> Self {
        Self(Some(Box::new(generate)))
    }
}

impl PlainPuzzle {
    /// Its generator, if it has one, for sizes from 1 to `largest`.
    pub(crate) fn generator(&self, largest: usize) -> Option<Generator<'_>> {
        let generate = self.generate.0.as_deref()?;
        Some(Generator { puzzle: self, generate, largest, no_rules: Rulebook::default() })
    }
}

impl Puzzle for PlainPuzzle {
    fn title(&self) -> String {
        self.name.into()
    }

    fn judge(&self) -> Option<Judge> {
        None
    }

    fn prompt(&self) -> String {
        if cfg!(windows) { say!("waiting-for-text-on-windows") } else { say!("waiting-for-text") }
    }

    fn wants_more(&self, _: &[u8]) -> bool {
        true
    }

    fn solve(&self, input: &[u8], _: bool, _: Progress) -> Result<Solved> {
        let output = self.solver.output(&as_judge_sends(input).map_err(io::Error::from)?)?;
        Ok(Solved { output, notes: Vec::new() })
    }

    fn comparison(&self) -> Comparison {
        self.solver.comparison
    }

    fn as_sent(&self, input: &str) -> Sent {
        Sent::verbatim(input)
    }
}

/// The puzzle as a check meets it: whatever its `generate` makes, the smallest first.
pub(crate) struct Generator<'a> {
    puzzle: &'a PlainPuzzle,
    generate: &'a Draft,
    largest: usize,
    no_rules: Rulebook,
}

/// A judge sends one after the last line.
fn with_line_end(input: String) -> String {
    if input.ends_with('\n') { input } else { input + "\n" }
}

impl Generator<'_> {
    /// A random input of this `size`.
    pub(crate) fn input(&self, rng: &mut Rng, size: usize) -> Result<String> {
        let input = guarded(|| (self.generate)(rng, size));
        input.map(with_line_end).with_context(|| say!("check-generate-failed", size))
    }

    fn case(&self, input: &str) -> Result<Case> {
        let solver = self.puzzle.solver;
        let expect = |output| Expected::of_solver(input.into(), output, solver.comparison);
        let failed = || format!("{}\n{input}", say!("check-solve-failed"));
        solver.output(input).and_then(expect).map(Case::plain).with_context(failed)
    }
}

impl Subject for Generator<'_> {
    fn book(&self) -> &Rulebook {
        &self.no_rules
    }

    fn sizes(&self) -> Vec<usize> {
        sizes(self.largest).collect()
    }

    fn draft(&self, rng: &mut Rng, size: usize) -> Result<Option<Case>> {
        self.case(&self.input(rng, size)?).map(Some)
    }

    fn shortcuts(&self, case: &Case) -> Result<Vec<Step<'_>>> {
        let inputs = guarded(|| (self.puzzle.smaller_inputs)(&case.input))
            .with_context(|| format!("{}\n{}", say!("check-smaller-failed"), case.input))?;
        let step = |input: String| -> Step { Box::new(move || self.case(&input).map(Some)) };
        Ok(inputs.into_iter().map(with_line_end).map(step).collect())
    }
}

/// The sizes that are tried, from 1 to `largest`.
fn sizes(largest: usize) -> impl Iterator<Item = usize> {
    successors(Some(1), move |&size: &usize| {
        let step = if size < EVERY_SIZE { 1 } else { size / GROWTH };
        (size < largest).then(|| size.saturating_add(step).min(largest))
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn sizes_reach_the_largest_in_few_steps() {
        assert!(super::sizes(20).eq(1..=20));
        assert!(super::sizes(40).skip(19).eq([20, 25, 31, 38, 40]));
        assert_eq!(super::sizes(1_000_000).enumerate().last(), Some((68, 1_000_000)));
    }
}
