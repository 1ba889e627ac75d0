//! The inputs of a plain puzzle: whatever its generator makes, the smallest first.

use std::iter::{repeat_n, successors};

use anyhow::{Context, Result};
use puzzle_golden::plain::{Solve, guarded};
use puzzle_words::say;

use super::Rng;
use super::subject::{Aim, Answer, Bulk, Probe, Rulebook, Subject};

/// How many inputs of each size a round of the search has.
const EACH_SIZE: usize = 10;
/// How many inputs of each size are drawn in the hope of a smaller failure.
const SMALLER_TRIES: u64 = 30;

/// Past `EVERY_SIZE`, each size is a `GROWTH`th larger than the one before, so that even a very
/// large one is reached.
const EVERY_SIZE: usize = 20;
const GROWTH: usize = 4;

/// Easy inputs have sizes up to this one, since those of size 1 may all have one answer.
const EASY_SIZES: usize = 4;

/// A plain puzzle's generator.
pub type Generate = &'static (dyn Fn(&mut Rng, usize) -> String + Sync);

/// The inputs of a plain puzzle.
pub struct Generated {
    solve: Solve,
    generate: Generate,
    largest: usize,
    no_rules: Rulebook,
}

impl Generated {
    /// Sizes run from 1 to `largest`.
    pub fn new(solve: Solve, generate: Generate, largest: usize) -> Self {
        Self { solve, generate, largest, no_rules: Rulebook::default() }
    }

    /// One input, with a line end after its last line.
    ///
    /// # Errors
    ///
    /// If the generator panics.
    pub fn input(generate: Generate, size: usize, seed: u64) -> Result<String> {
        let input = guarded(|| generate(&mut Rng::with_seed(seed), size));
        let input = input.with_context(|| say!("check-generate-failed", size))?;
        Ok(if input.ends_with('\n') { input } else { input + "\n" })
    }

    fn sized(&self, size: usize, seed: u64) -> Result<Probe> {
        let input = Self::input(self.generate, size, seed)?;
        let answer = puzzle_golden::plain::solve(self.solve, &input)
            .with_context(|| format!("{}\n{input}", say!("check-solve-failed")))?;
        let bulk = Bulk { things: size as i64, amount: input.len() as i64 };
        Ok(Probe {
            input,
            case: None,
            answer: Answer::Text(answer),
            bearings: Vec::new(),
            bulk,
            is_small: size == 1,
        })
    }
}

impl Subject for Generated {
    fn rulebook(&self) -> &Rulebook {
        &self.no_rules
    }

    fn plan(&self, _round: usize) -> Vec<Aim> {
        sizes(self.largest).flat_map(|size| repeat_n(Aim::Size(size), EACH_SIZE)).collect()
    }

    fn probe(&self, aim: Aim, seed: u64) -> Result<Option<Probe>> {
        let easy = 1 + seed as usize % EASY_SIZES.min(self.largest);
        self.sized(if let Aim::Size(size) = aim { size } else { easy }, seed).map(Some)
    }

    /// Nothing is known of the input's form, so these are fresh ones, of sizes up to its own.
    fn simpler<'a>(&'a self, probe: &Probe) -> Box<dyn Iterator<Item = Result<Probe>> + 'a> {
        let bulk = probe.bulk;
        let draws = move |size| (0..SMALLER_TRIES).map(move |seed| self.sized(size, seed));
        let probes = sizes(bulk.things as usize).flat_map(draws);
        Box::new(probes.filter(move |probe| !probe.as_ref().is_ok_and(|probe| probe.bulk >= bulk)))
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
