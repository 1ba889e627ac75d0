//! From a binary's arguments to its typed options.

use std::ffi::OsString;

use anyhow::{Result, bail};
use clap::{Command, FromArgMatches};

use super::{help, language, usage};

/// The options in `args`, with help and errors in the current language. The process ends here if it
/// was asked for its help or its version.
pub(super) fn parse<Options: FromArgMatches>(
    command: Command,
    args: &[OsString],
) -> Result<Options> {
    let command = help::worded(command.arg(language::arg()), args.first());
    match command.clone().try_get_matches_from(args) {
        Ok(matches) => Ok(Options::from_arg_matches(&matches)?),
        Err(error) if error.use_stderr() => {
            bail!(usage::complaint(&error, help::usage(&command, args.get(1))))
        }
        Err(shown) => shown.exit(),
    }
}
