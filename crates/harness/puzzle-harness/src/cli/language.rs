//! `--lang`, which is read before the other arguments, since their help and errors depend on it.

use std::ffi::OsString;

use anyhow::{Result, anyhow};
use clap::Arg;
use puzzle_text::quoted;

use crate::{Language, say};

/// The flag as `--help` shows it.
pub(super) fn arg() -> Arg {
    let codes = Language::ALL.map(Language::code).join("|");
    Arg::new("lang").long("lang").value_name(codes).global(true).help(say!("help-lang"))
}

/// Adopts the language that `args` ask for, or else the user's, and gives the other arguments.
pub(super) fn adopt(args: Vec<OsString>) -> Result<Vec<OsString>> {
    let (asked, others) = take_flag(args);
    let chosen = asked.as_deref().and_then(Language::of_locale);
    let of_user = || Language::of_locale(&sys_locale::get_locale()?);
    chosen.or_else(of_user).unwrap_or(Language::English).adopt();
    match (asked, chosen) {
        (Some(asked), None) => Err(anyhow!(say!("usage-unknown-language", asked = quoted(&asked)))),
        _ => Ok(others),
    }
}

/// The value of the last `--lang`, and the other arguments. Those after `--` are someone else's.
fn take_flag(args: Vec<OsString>) -> (Option<String>, Vec<OsString>) {
    let mut asked = None;
    let mut others = Vec::new();
    let mut args = args.into_iter();
    while let Some(arg) = args.next() {
        let text = arg.to_string_lossy();
        if text == "--lang" {
            asked = Some(args.next().unwrap_or_default().to_string_lossy().into_owned());
        } else if let Some(value) = text.strip_prefix("--lang=") {
            asked = Some(value.into());
        } else if text == "--" {
            others.push(arg);
            others.extend(&mut args);
        } else {
            others.push(arg);
        }
    }
    (asked, others)
}
