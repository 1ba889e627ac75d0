//! `PUZZLE gen`

use std::io::{BufWriter, Write, stdout};
use std::process::ExitCode;

use anyhow::Result;
use clap::builder::PossibleValuesParser;
use clap::{Args, Command};
use puzzle_check::{Rng, Rule, Subject, generate};

use super::action::Action;
use super::generated::Generator;
use super::options::{Seed, size};
use crate::say;

#[derive(Args)]
struct Batch {
    #[command(flatten)]
    seed: Seed,
    #[arg(long, value_name = "N", default_value_t = 1, help = say!("help-count"))]
    count: usize,
}

#[derive(Args)]
struct Options {
    #[command(flatten)]
    batch: Batch,
    #[arg(long, value_name = "ID", help = say!("help-rule"))]
    rule: Option<String>,
}

#[derive(Args)]
struct PlainOptions {
    #[command(flatten)]
    batch: Batch,
    #[arg(long, value_parser = size, default_value_t = 5, help = say!("help-size"))]
    size: usize,
}

pub(super) fn action(subject: fn() -> Box<dyn Subject>, rules: &'static [Rule]) -> Action {
    let describe = move |command: Command| {
        let rules = PossibleValuesParser::new(Rule::with_common(rules).map(|rule| rule.id));
        command.about(say!("about-gen")).mut_arg("rule", |rule| rule.value_parser(rules))
    };
    Action::new("gen", describe, move |Options { batch, rule }| {
        print(generate(&*subject(), batch.seed.seed, rule.as_deref()).take(batch.count))
    })
}

pub(super) fn plain(generator: Generator) -> Action {
    let describe = |command: Command| command.about(say!("about-gen-plain"));
    Action::new("gen", describe, move |PlainOptions { batch, size }| {
        let mut seeds = Rng::with_seed(batch.seed.seed);
        print((0..batch.count).map(|_| generator.input(&mut Rng::with_seed(seeds.u64(..)), size)))
    })
}

fn print(inputs: impl Iterator<Item = Result<String>>) -> Result<ExitCode> {
    let mut out = BufWriter::new(stdout().lock());
    for input in inputs {
        out.write_all(input?.as_bytes())?;
    }
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}
