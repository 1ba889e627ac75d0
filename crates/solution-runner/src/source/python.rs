//! Python and PyPy.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::names::STEM;
use super::stage::Launch;
use super::{BuildError, tools};
use crate::{End, Error, Language};

const HOST: &str = include_str!("../../helpers/runner_host.py");
const PROBE: &str = include_str!("../../helpers/runner_probe.py");

/// The launcher `py` comes first on Windows, where the other names may be the Store's stubs.
const NAMES: &[&str] = match cfg!(windows) {
    true => &["py", "python", "python3", "pypy3", "pypy"],
    false => &["python3", "python", "pypy3", "pypy"],
};

/// Prints the interpreter's own path, so that no later start goes through a launcher or a shim.
const WHERE_ARE_YOU: &str = "import sys; assert sys.version_info >= (3, 8); sys.stdout.buffer.write(sys.executable.encode())";

/// Writes the program into `folder`. The first host will check its syntax.
pub(super) fn build(text: &str, folder: &Path) -> Result<Launch, BuildError> {
    let (script, host) = (folder.join(format!("{STEM}.py")), folder.join("runner_host.py"));
    fs::write(&script, without_declared_encoding(text))?;
    fs::write(&host, HOST)?;
    fs::write(folder.join("runner_probe.py"), PROBE)?;
    let environment = [
        ("PYTHONUTF8", "1"),
        ("PYTHONIOENCODING", "utf-8"),
        ("PYTHON_COLORS", "0"),
        // The order of a set of strings is then the same in every run.
        ("PYTHONHASHSEED", "0"),
    ];
    Ok(Launch {
        program: interpreter()?,
        // Unbuffered, so that an answer is seen even if a hang follows it.
        fresh: vec!["-u".into(), script.clone().into()],
        host: Some(vec![host.into(), script.into()]),
        environment: environment.map(|(name, value)| (name, value.into())).into(),
        out_of_memory: Some("\nMemoryError"),
    })
}

/// The first Python that works.
fn interpreter() -> Result<PathBuf, BuildError> {
    for candidate in tools::candidates("PYTHON", NAMES) {
        match tools::run(Command::new(candidate).args(["-E", "-c", WHERE_ARE_YOU])) {
            Ok(run) if run.end == End::Finished && !run.stdout.is_empty() => {
                return Ok(String::from_utf8_lossy(&run.stdout).into_owned().into());
            }
            Err(Error::Interrupted) => return Err(Error::Interrupted.into()),
            _ => {}
        }
    }
    Err(BuildError::NoTool(Language::Python))
}

/// Blanks a comment such as `# coding: cp949`, which is untrue of the decoded text.
fn without_declared_encoding(text: &str) -> String {
    let keep = |(index, line): (usize, &'_ str)| {
        let declares = index < 2 && line.trim_start().starts_with('#') && line.contains("coding");
        if declares { "\n".to_owned() } else { line.to_owned() }
    };
    text.split_inclusive('\n').enumerate().map(keep).collect()
}
