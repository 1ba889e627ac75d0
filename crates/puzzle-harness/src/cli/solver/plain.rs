//! A plain puzzle reads its own text.

use std::io;

use anyhow::Result;
use puzzle_golden::plain::{self, Solve};
use puzzle_text::as_judge_sends;

use super::common::{Manner, Solved, Solver};

pub(crate) struct Plain(pub(crate) Solve);

impl Solver for Plain {
    fn solve(&self, input: &[u8], _: Manner) -> Result<Solved> {
        let output = plain::solve(self.0, &as_judge_sends(input).map_err(io::Error::from)?)?;
        Ok(Solved { output, notes: Vec::new() })
    }
}
