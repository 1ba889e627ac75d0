//! Usage errors in the current language. clap finds them, but words them only in English.

use std::error::Error as _;
use std::num::ParseIntError;

use clap::error::{ContextKind, ContextValue, Error, ErrorKind};
use puzzle_text::visible;

use crate::say;

/// What is wrong with the arguments, what may have been meant, and how the command is used.
pub(super) fn complaint(error: &Error, usage: String) -> String {
    let mut lines = vec![fault(error)];
    let values = context(error, ContextKind::ValidValue);
    lines.extend(values.map(|values| say!("usage-possible-values", values)));
    let suggestions =
        [ContextKind::SuggestedArg, ContextKind::SuggestedSubcommand, ContextKind::SuggestedValue];
    let similar = suggestions.into_iter().find_map(|kind| context(error, kind));
    lines.extend(similar.map(|similar| say!("usage-did-you-mean", similar)));

    let mut paragraphs = vec![lines.join("\n  ")];
    paragraphs.extend(error.get(ContextKind::Usage).map(|_| usage));
    paragraphs.push(say!("usage-see-help"));
    paragraphs.join("\n\n")
}

fn fault(error: &Error) -> String {
    let [argument, value, other, command] = [
        ContextKind::InvalidArg,
        ContextKind::InvalidValue,
        ContextKind::PriorArg,
        ContextKind::InvalidSubcommand,
    ]
    .map(|kind| context(error, kind).unwrap_or_default());
    match error.kind() {
        ErrorKind::InvalidUtf8 => say!("usage-not-unicode"),
        ErrorKind::InvalidSubcommand => say!("usage-unknown-command", command),
        ErrorKind::MissingRequiredArgument => say!("usage-missing-argument", argument),
        ErrorKind::InvalidValue if value.is_empty() => say!("usage-missing-value", argument),
        ErrorKind::InvalidValue | ErrorKind::TooManyValues | ErrorKind::ValueValidation => {
            let why = error.source().map(|why| {
                if why.is::<ParseIntError>() {
                    say!("expected-whole-number")
                } else {
                    why.to_string()
                }
            });
            match why {
                Some(why) => say!("usage-bad-value-because", value, argument, why),
                None => say!("usage-bad-value", value, argument),
            }
        }
        ErrorKind::ArgumentConflict if argument.is_empty() => {
            say!("slip-command-too-late", command)
        }
        ErrorKind::ArgumentConflict if argument == other => say!("usage-repeated", argument),
        ErrorKind::ArgumentConflict => say!("usage-conflict", argument, other),
        _ => say!("usage-unknown-argument", argument),
    }
}

/// One of the things that clap knows of `error`, unless it is empty.
fn context(error: &Error, kind: ContextKind) -> Option<String> {
    const MOST_CHARACTERS: usize = 400;
    let text = error.get(kind).map(ContextValue::to_string).filter(|text| !text.is_empty())?;
    Some(visible(&text, MOST_CHARACTERS))
}
