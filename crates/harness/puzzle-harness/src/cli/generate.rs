//! `PUZZLE gen`

use std::io::{BufWriter, Write, stdout};

use anyhow::Result;
use clap::builder::PossibleValuesParser;
use clap::{Args, Command};
use puzzle_check::{Rng, Subject, generate};

use super::exit::Status;
use super::options::{Seed, size};
use crate::puzzle::Generator;
use crate::say;

#[derive(Args)]
struct Batch {
    #[command(flatten)]
    seed: Seed,
    #[arg(long, value_name = "N", default_value_t = 1, help = say!("help-count"))]
    count: usize,
}

#[derive(Args)]
pub(super) struct KitOptions {
    #[command(flatten)]
    batch: Batch,
    #[arg(long, value_name = "ID", help = say!("help-rule"))]
    rule: Option<String>,
}

#[derive(Args)]
pub(super) struct PlainOptions {
    #[command(flatten)]
    batch: Batch,
    #[arg(long, value_parser = size, default_value_t = 5, help = say!("help-size"))]
    pub(super) size: usize,
}

/// `command`, whose `--rule` takes the ids of the puzzle's rules.
pub(super) fn with_rules(command: Command, subject: &dyn Subject) -> Command {
    let ids = PossibleValuesParser::new(subject.book().rules.iter().map(|rule| rule.id));
    command.mut_arg("rule", |rule| rule.value_parser(ids))
}

pub(super) fn from_kit(subject: &dyn Subject, options: &KitOptions) -> Result<Status> {
    let KitOptions { batch, rule } = options;
    print(generate(subject, batch.seed.seed, rule.as_deref()).take(batch.count))
}

pub(super) fn from_plain(generator: &Generator, options: &PlainOptions) -> Result<Status> {
    let PlainOptions { batch, size } = options;
    let mut seeds = Rng::with_seed(batch.seed.seed);
    print((0..batch.count).map(|_| generator.input(&mut Rng::with_seed(seeds.u64(..)), *size)))
}

fn print(inputs: impl Iterator<Item = Result<String>>) -> Result<Status> {
    let mut out = BufWriter::new(stdout().lock());
    for input in inputs {
        out.write_all(input?.as_bytes())?;
    }
    out.flush()?;
    Ok(Status::Passed)
}
