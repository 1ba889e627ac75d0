//! A plain puzzle, as a check meets it: whatever its generator makes, the smallest first.

use std::iter::successors;

use anyhow::{Context, Result};
use puzzle_check::{Book, Case, Rng, Subject};
use puzzle_golden::guarded;
use puzzle_golden::plain::Plain;

use crate::say;

/// Past `EVERY_SIZE`, each size is a `GROWTH`th larger than the one before, so that even a very
/// large one is reached.
const EVERY_SIZE: usize = 20;
const GROWTH: usize = 4;

/// Makes a random input of a size.
pub(super) type Draft = &'static (dyn Fn(&mut Rng, usize) -> String + Sync);

/// How a plain puzzle makes inputs.
#[derive(Clone, Copy)]
pub(super) struct Generator {
    pub(super) generate: Draft,
    pub(super) smaller_inputs: fn(&str) -> Vec<String>,
}

pub(super) struct Generated {
    puzzle: Plain,
    generator: Generator,
    largest: usize,
    no_rules: Book,
}

impl Generated {
    /// Sizes run from 1 to `largest`.
    pub(super) fn new(puzzle: Plain, generator: Generator, largest: usize) -> Self {
        Self { puzzle, generator, largest, no_rules: Book::default() }
    }
}

impl Generator {
    /// One random input.
    pub(super) fn input(self, rng: &mut Rng, size: usize) -> Result<String> {
        let input = guarded(|| (self.generate)(rng, size));
        input.map(with_line_end).with_context(|| say!("check-generate-failed", size))
    }
}

/// A judge sends one after the last line.
fn with_line_end(input: String) -> String {
    if input.ends_with('\n') { input } else { input + "\n" }
}

impl Subject for Generated {
    fn book(&self) -> &Book {
        &self.no_rules
    }

    fn sizes(&self) -> Vec<usize> {
        sizes(self.largest).collect()
    }

    fn draft(&self, rng: &mut Rng, size: usize) -> Result<String> {
        self.generator.input(rng, size)
    }

    fn examine(&self, input: &str) -> Result<Option<Case>> {
        let expected = self
            .puzzle
            .expected(input)
            .with_context(|| format!("{}\n{input}", say!("check-solve-failed")))?;
        Ok(Some(Case::plain(expected)))
    }

    fn shortcuts(&self, case: &Case) -> Result<Vec<String>> {
        let inputs = guarded(|| (self.generator.smaller_inputs)(case.input()))
            .with_context(|| format!("{}\n{}", say!("check-smaller-failed"), case.input()))?;
        Ok(inputs.into_iter().map(with_line_end).collect())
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
