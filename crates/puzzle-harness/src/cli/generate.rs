//! `PUZZLE gen`

use std::io::{BufWriter, Write, stdout};
use std::process::ExitCode;

use anyhow::Result;
use clap::builder::PossibleValuesParser;
use clap::{ArgMatches, Command, arg, value_parser};

use crate::check::{Diagnose, generate};

pub(super) fn command<P: Diagnose>() -> Command {
    let rules = PossibleValuesParser::new(P::RULES.iter().map(|rule| rule.id));
    Command::new("gen")
        .about("Prints inputs within the judge's limits, one after another")
        .arg(super::seed_arg())
        .arg(arg!(--count <N> "How many").value_parser(value_parser!(usize)).default_value("1"))
        .arg(arg!(--rule <ID> "Only inputs that put this rule to the test").value_parser(rules))
}

pub(super) fn run<P: Diagnose>(matches: &ArgMatches) -> Result<ExitCode> {
    let rule = matches.get_one::<String>("rule").map(String::as_str);
    let count = matches.get_one("count").copied().unwrap_or(1);
    let mut out = BufWriter::new(stdout().lock());
    for case in generate::<P>(super::seed(matches), rule).take(count) {
        write!(out, "{case}")?;
    }
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}
