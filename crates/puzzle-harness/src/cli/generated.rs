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

/// A plain puzzle's generator.
pub(super) type Generate = &'static (dyn Fn(&mut Rng, usize) -> String + Sync);

pub(super) struct Generated {
    puzzle: Plain,
    generate: Generate,
    largest: usize,
    no_rules: Book,
}

impl Generated {
    /// Sizes run from 1 to `largest`.
    pub(super) fn new(puzzle: Plain, generate: Generate, largest: usize) -> Self {
        Self { puzzle, generate, largest, no_rules: Book::default() }
    }
}

/// One input, with a line end after its last line.
pub(super) fn input(generate: Generate, rng: &mut Rng, size: usize) -> Result<String> {
    let input =
        guarded(|| generate(rng, size)).with_context(|| say!("check-generate-failed", size))?;
    Ok(if input.ends_with('\n') { input } else { input + "\n" })
}

impl Subject for Generated {
    fn book(&self) -> &Book {
        &self.no_rules
    }

    fn sizes(&self) -> Vec<usize> {
        sizes(self.largest).collect()
    }

    fn draft(&self, rng: &mut Rng, size: usize) -> Result<String> {
        input(self.generate, rng, size)
    }

    fn examine(&self, input: &str) -> Result<Option<Case>> {
        let expected = self
            .puzzle
            .expected(input)
            .with_context(|| format!("{}\n{input}", say!("check-solve-failed")))?;
        Ok(Some(Case::plain(expected)))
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
