//! Asks the compiler, which alone knows for sure, whether a judge could build a bundle.

use std::fmt::{self, Display};
use std::fs;
use std::process::Command;

use anyhow::{Context, Result, bail};
use serde_json::Value;

use crate::workspace::SHARED;

const EDITIONS: [&str; 2] = ["2024", "2021"];
const SOURCE: &str = "bundle.rs";
/// How many of the compiler's errors are shown.
const SHOWN: usize = 8;

/// Compiles `text` in each edition, and gives the warnings. It is an error if no judge could build
/// it. `provided` are the crates that the judge has.
pub(crate) fn check(text: &str, provided: &[String]) -> Result<Vec<String>> {
    let dir = tempfile::tempdir()?;
    fs::write(dir.path().join(SOURCE), text)?;
    let mut warnings = Vec::new();
    let mut earlier_errors = None;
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
            bail!(
                "the program needs the crate `{name}`, but only std, gridwalk, puzzle-rules and \
                 the puzzles' solvers can be bundled; if your judge has it, add --provided {name}"
            );
        }
        if let Some(name) = missing.first() {
            let warning = format!("the bundle could not be compiled here, since it needs `{name}`");
            return Ok(vec![warning]);
        }
        if let Some(errors) = earlier_errors {
            bail!(
                "the program does not compile; build it with cargo to see these errors in full{errors}"
            );
        }
        let errors: String = errors.iter().take(SHOWN).map(|error| format!("\n{error}")).collect();
        warnings
            .push(format!("a judge that uses edition {edition} will refuse this program:{errors}"));
        earlier_errors = Some(errors);
    }
    warnings.extend(check_outside_needs(&fs::read_to_string(dir.path().join("read"))?)?);
    Ok(warnings)
}

/// Reads the compiler's list of what it read, which has a line `FILE:` for each file, and
/// `# env-dep:NAME=VALUE` for each variable that was set. A variable is a warning, and a file an error.
fn check_outside_needs(list: &str) -> Result<Vec<String>> {
    let mut warnings = Vec::new();
    for line in list.lines() {
        if let Some((name, _)) =
            line.strip_prefix("# env-dep:").and_then(|pair| pair.split_once('='))
        {
            warnings.push(format!(
                "the program is compiled with the environment variable {name}, which the judge may lack"
            ));
        } else if let Some(file) = line.strip_suffix(':').filter(|&file| file != SOURCE) {
            bail!(
                "the program includes {}, which the judge lacks; to have it bundled, write its \
                 path as a string in the include itself",
                file.replace("\\ ", " ")
            );
        }
    }
    Ok(warnings)
}

/// One error from the compiler.
#[derive(Default)]
struct Diagnostic {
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
