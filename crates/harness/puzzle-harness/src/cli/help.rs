//! Help in the current language. clap has words of its own, which are English, so it is given ours.

use std::ffi::OsString;
use std::path::Path;

use clap::{Arg, Command};
use unicode_width::UnicodeWidthStr;

use crate::say;

/// `binary`, with all of its help and of its sub-commands' in the current language.
pub(super) fn worded(binary: Command, called_as: Option<&OsString>) -> Command {
    let file = called_as.and_then(|path| Path::new(path).file_name()?.to_str());
    let name = file.unwrap_or(binary.get_name()).to_owned();
    // Left to itself, clap would set the second line under the first as in English.
    let indent = " ".repeat(say!("help-usage").width());
    let usage = match binary.get_positionals().next() {
        Some(_) => format!("{name} [OPTIONS] [FILE]\n{indent} {name} <COMMAND>"),
        None => format!("{name} <PUZZLE> ...\n{indent} {name} <COMMAND>"),
    };
    let mut binary = binary.bin_name(name).override_usage(usage);
    // This adds `help`, `--help` and `--version`, so that they can be worded too.
    binary.build();
    laid_out(binary)
}

/// How the sub-command `word` of `binary` is used, or else `binary` itself.
pub(super) fn usage(binary: &Command, word: Option<&OsString>) -> String {
    let command = word.and_then(|word| binary.find_subcommand(word)).unwrap_or(binary);
    let usage = command.clone().help_template("{usage}").render_help();
    format!("{} {}", say!("help-usage"), usage.to_string().trim_end())
}

fn laid_out(command: Command) -> Command {
    let style = *command.get_styles().get_usage();
    let heading = say!("help-usage");
    let usage = format!("{style}{heading}{style:#} {{usage}}");
    let template = format!("{{about}}\n\n{usage}\n\n{{all-args}}{{after-help}}");
    let is_help = command.get_name() == "help";
    let command = if is_help { command.about(say!("about-help")) } else { command };
    let command = command.help_template(template).subcommand_help_heading(say!("help-commands"));
    command.mut_args(described).mut_subcommands(laid_out)
}

fn described(arg: Arg) -> Arg {
    let mut help = vec![match arg.get_id().as_str() {
        "help" => say!("help-help"),
        "version" => say!("help-version"),
        _ => arg.get_help().map(ToString::to_string).unwrap_or_default(),
    }];
    let heading = if arg.is_positional() { say!("help-arguments") } else { say!("help-options") };
    if !arg.get_action().takes_values() {
        return arg.help(help.concat()).help_heading(heading);
    }
    let default = arg.get_default_values().first();
    help.extend(default.map(|value| say!("help-default", value = value.to_string_lossy())));
    let values = arg.get_possible_values();
    let values: Vec<_> = values.iter().map(|value| value.get_name()).collect();
    if !values.is_empty() {
        help.push(say!("help-values", values = values.join(", ")));
    }
    let arg = match arg.get_index() {
        Some(index) => arg.display_order(index),
        None => arg,
    };
    let arg = arg.hide_default_value(true).hide_possible_values(true);
    arg.help(help.join(" ")).help_heading(heading)
}
