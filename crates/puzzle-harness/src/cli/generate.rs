//! `PUZZLE gen`

use std::io::{BufWriter, Write, stdout};
use std::process::ExitCode;

use anyhow::Result;
use clap::builder::PossibleValuesParser;
use clap::{Arg, ArgMatches, Command, arg, value_parser};
use puzzle_check::{Diagnose, Drafted, Generate, Generated, Rng};

use crate::say;

pub(super) fn drafted_command<P: Diagnose>() -> Command {
    let rules = PossibleValuesParser::new(P::RULES.iter().map(|rule| rule.id));
    command()
        .about(say!("about-gen"))
        .arg(arg!(--rule <ID>).help(say!("help-rule")).value_parser(rules))
}

pub(super) fn plain_command() -> Command {
    let size = size_arg().help(say!("help-size")).default_value("5");
    command().about(say!("about-gen-plain")).arg(size)
}

fn command() -> Command {
    let count = arg!(--count <N>)
        .help(say!("help-count"))
        .value_parser(value_parser!(usize))
        .default_value("1");
    Command::new("gen").args([super::seed_arg(), count])
}

pub(super) fn size_arg() -> Arg {
    /// A check has a round of inputs for each size, so there cannot be billions.
    const LARGEST: usize = 1_000_000;
    arg!(--size <SIZE>).value_parser(super::up_to(LARGEST))
}

pub(super) fn size(matches: &ArgMatches) -> usize {
    matches.get_one("size").copied().unwrap_or(1)
}

pub(super) fn run_drafted<P: Diagnose>(matches: &ArgMatches) -> Result<ExitCode> {
    let rule = matches.get_one::<String>("rule").map(String::as_str);
    print(
        matches,
        Drafted::<P>::generate(super::seed(matches), rule).map(|case| Ok(case.to_string())),
    )
}

pub(super) fn run_plain(generate: Generate, matches: &ArgMatches) -> Result<ExitCode> {
    let mut seeds = Rng::with_seed(super::seed(matches));
    print(
        matches,
        std::iter::repeat_with(|| Generated::input(generate, size(matches), seeds.u64(..))),
    )
}

fn print(matches: &ArgMatches, inputs: impl Iterator<Item = Result<String>>) -> Result<ExitCode> {
    let mut out = BufWriter::new(stdout().lock());
    for input in inputs.take(matches.get_one("count").copied().unwrap_or(1)) {
        out.write_all(input?.as_bytes())?;
    }
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}
