//! Asks the compiler, which alone knows for sure, whether a judge could build a bundle.

use std::fmt::{self, Display};
use std::fs;
use std::process::Command;

use anyhow::{Context, Result};
use serde_json::Value;

use crate::workspace::SHARED;

const EDITIONS: [&str; 2] = ["2024", "2021"];
const SOURCE: &str = "bundle.rs";
/// How many of the compiler's errors are shown.
const SHOWN: usize = 8;

/// What stands between a bundle and the judge.
pub(crate) enum Finding {
    /// It compiles in no edition.
    Broken(Vec<Diagnostic>),
    OutsideCrate(String),
    /// The compiler read this file, so an include is left.
    OutsideFile(String),
    OneEdition {
        refusing: &'static str,
        errors: Vec<Diagnostic>,
    },
    /// The compiler read this environment variable.
    Variable(String),
    /// The compiler stopped at this crate, which only the judge has.
    Unchecked(String),
}

impl Finding {
    pub(crate) fn is_fatal(&self) -> bool {
        matches!(self, Self::Broken(_) | Self::OutsideCrate(_) | Self::OutsideFile(_))
    }
}

impl Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let lines = |errors: &[Diagnostic]| -> String {
            errors.iter().take(SHOWN).map(|error| format!("\n{error}")).collect()
        };
        match self {
            Self::Broken(errors) => write!(
                f,
                "the program does not compile; build it with cargo to see these errors in full{}",
                lines(errors)
            ),
            Self::OutsideCrate(name) => write!(
                f,
                "the program needs the crate `{name}`, but only std, gridwalk, puzzle-rules and \
                 the puzzles' solvers can be bundled; if your judge has it, add --provided {name}"
            ),
            Self::OutsideFile(path) => write!(
                f,
                "the program includes {path}, which the judge lacks; to have it bundled, write its \
                 path as a string in the include itself"
            ),
            Self::OneEdition { refusing, errors } => write!(
                f,
                "a judge that uses edition {refusing} will refuse this program:{}",
                lines(errors)
            ),
            Self::Variable(name) => write!(
                f,
                "the program is compiled with the environment variable {name}, which the judge \
                 may lack"
            ),
            Self::Unchecked(name) => {
                write!(
                    f,
                    "the bundle could not be compiled here as a check, since it needs `{name}`"
                )
            }
        }
    }
}

/// Compiles `text` in each edition. `provided` are the crates that the judge has.
pub(crate) fn check(text: &str, provided: &[String]) -> Result<Vec<Finding>> {
    let dir = tempfile::tempdir()?;
    fs::write(dir.path().join(SOURCE), text)?;
    let mut findings = Vec::new();
    for edition in EDITIONS {
        let mut rustc = Command::new("rustc");
        rustc.args([SOURCE, "--emit=metadata,dep-info=read", "--error-format=json", "-Awarnings"]);
        rustc.args(["--edition", edition]).current_dir(&dir);
        let output = rustc.output().context("cannot run rustc")?;
        if output.status.success() {
            continue;
        }
        let errors = Diagnostic::parse_all(&String::from_utf8_lossy(&output.stderr));
        let missing: Vec<_> =
            errors.iter().filter_map(|error| error.missing_crate.clone()).collect();
        if let Some(name) = missing.iter().find(|name| !provided.contains(name)) {
            return Ok(vec![Finding::OutsideCrate(name.clone())]);
        } else if let Some(name) = missing.into_iter().next() {
            return Ok(vec![Finding::Unchecked(name)]);
        } else if let Some(Finding::OneEdition { errors, .. }) = findings.pop() {
            return Ok(vec![Finding::Broken(errors)]);
        }
        findings.push(Finding::OneEdition { refusing: edition, errors });
    }
    findings.extend(outside_needs(&fs::read_to_string(dir.path().join("read"))?));
    Ok(findings)
}

/// Reads the compiler's list of what it read, which has a line `FILE:` for each file, and
/// `# env-dep:NAME=VALUE` for each variable that was set.
fn outside_needs(list: &str) -> impl Iterator<Item = Finding> {
    list.lines().filter_map(|line| match line.strip_prefix("# env-dep:") {
        Some(variable) => Some(Finding::Variable(variable.split_once('=')?.0.to_owned())),
        None => {
            let file = line.strip_suffix(':').filter(|&file| file != SOURCE)?;
            Some(Finding::OutsideFile(file.replace("\\ ", " ")))
        }
    })
}

/// One error from the compiler.
#[derive(Default)]
pub(crate) struct Diagnostic {
    message: String,
    /// The line at fault. Its number in the bundle would mean nothing to the user.
    code: String,
    /// A `use` line that would mend it.
    import: Option<String>,
    missing_crate: Option<String>,
}

impl Diagnostic {
    fn parse_all(output: &str) -> Vec<Self> {
        let parse = |line: &str| match serde_json::from_str(line) {
            Ok(json) => Self::from_json(&json),
            // Not from the compiler itself: perhaps rustup has no toolchain.
            Err(_) => Some(Self { message: line.to_owned(), ..Self::default() }),
        };
        output.lines().filter_map(parse).collect()
    }

    fn from_json(json: &Value) -> Option<Self> {
        let text = |value: &Value| value.as_str().unwrap_or_default().trim().to_owned();
        let message = text(&json["message"]);
        if json["level"] != "error" || message.starts_with("aborting") {
            return None;
        }
        let spans = json["spans"].as_array()?;
        let place = spans.iter().find(|span| span["is_primary"] == true).unwrap_or(&Value::Null);
        let import = (json["children"].as_array()?.iter())
            .find(|help| text(&help["message"]).starts_with("consider importing"))
            .map(|help| text(&help["spans"][0]["suggested_replacement"]));

        // The compiler suspects a crate in `io::stdin()` too, but then it knows what to import.
        let is_unresolved = ["E0432", "E0433", "E0463"].contains(&&*text(&json["code"]["code"]));
        let said = format!("{message} {}", text(&place["label"]));
        let missing_crate = (["crate `", "crate for `"].iter())
            .find_map(|lead| Some(said.split_once(lead)?.1.split_once('`')?.0.to_owned()))
            .filter(|_| is_unresolved && import.is_none());
        Some(Self { message, code: text(&place["text"][0]["text"]), import, missing_crate })
    }
}

impl Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "  {}", self.message)?;
        if !self.code.is_empty() {
            write!(f, "\n    in: {:.100}", self.code)?;
        }
        match &self.import {
            Some(line) => {
                let line = SHARED.iter().fold(line.clone(), |line, (library, _)| {
                    line.replace(&format!("crate::{library}"), library)
                });
                write!(f, "\n    perhaps add: {line}")
            }
            None => Ok(()),
        }
    }
}
