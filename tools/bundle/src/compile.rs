//! Asks the compiler, which alone knows for sure, whether a judge could build a bundle.

use std::fs;
use std::process::Command;

use anyhow::{Context, Result, bail};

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
        rustc.args([SOURCE, "--emit=metadata,dep-info=read", "-Awarnings"]);
        rustc.args(["--edition", edition]).current_dir(&dir);
        let output = rustc.output().context("cannot run rustc")?;
        if output.status.success() {
            continue;
        }
        let said = String::from_utf8_lossy(&output.stderr);
        let errors: Vec<_> = said.split("\n\n").collect();
        let missing: Vec<_> = errors.iter().copied().filter_map(missing_crate).collect();
        if let Some(name) = missing.iter().find(|&name| !provided.iter().any(|has| has == name)) {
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
                "the program does not compile; build it with cargo to see these errors on your own lines\n{errors}"
            );
        }
        let errors = in_programs_terms(&errors[..errors.len().min(SHOWN)]);
        warnings.push(format!(
            "a judge that uses edition {edition} will refuse this program:\n{errors}"
        ));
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

/// The crate for lack of which the compiler gave this `error`, if that is why.
fn missing_crate(error: &str) -> Option<&str> {
    let is_unresolved = ["[E0432]", "[E0433]", "[E0463]"].iter().any(|code| error.contains(code));
    // The compiler suspects a crate in `io::stdin()` too, but then it knows what to import.
    if !is_unresolved || error.contains("consider importing") {
        return None;
    }
    let (_, rest) = error.split_once("crate `").or(error.split_once("crate for `"))?;
    rest.split('`').next()
}

/// `errors`, with the imports that they suggest as the program must write them.
fn in_programs_terms(errors: &[&str]) -> String {
    SHARED.iter().fold(errors.join("\n\n"), |text, (library, _)| {
        text.replace(&format!("+ use crate::{library}"), &format!("+ use {library}"))
    })
}
