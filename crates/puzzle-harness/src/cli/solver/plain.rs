//! A plain puzzle reads its own text.

use std::io;

use anyhow::Result;
use puzzle_golden::Comparison;
use puzzle_golden::plain::Plain;
use puzzle_text::as_judge_sends;

use super::common::{Manner, Solved, Solver};

impl Solver for Plain {
    fn solve(&self, input: &[u8], _: Manner) -> Result<Solved> {
        let output = self.output(&as_judge_sends(input).map_err(io::Error::from)?)?;
        Ok(Solved { output, notes: Vec::new() })
    }

    fn comparison(&self) -> Comparison {
        self.comparison
    }
}
