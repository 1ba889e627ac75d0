//! Folders of `NAME.in` and `NAME.out` pairs, and how a program's output is held to them.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};
use solution_runner::{End, Limits, Runner};

use super::source::file_bytes;
use crate::input::decode;
use crate::output::{compare, printed, tail};
use crate::words::path_name;

/// Whether a fixture passed, and if not, why.
pub(crate) type Outcome = Result<(), String>;

/// A pair of files, either of which may be missing.
pub(crate) struct Fixture {
    pub(crate) name: String,
    pub(crate) input: PathBuf,
    pub(crate) output: PathBuf,
}

/// The fixtures in `dir`, by name.
pub(crate) fn find(dir: &Path) -> Result<Vec<Fixture>> {
    let mut inputs = BTreeSet::new();
    for entry in
        dir.read_dir().with_context(|| format!("cannot read the folder {}", path_name(dir)))?
    {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "in" || extension == "out") {
            inputs.insert(path.with_extension("in"));
        }
    }
    let fixture = |input: PathBuf| Fixture {
        name: path_name(input.file_stem().unwrap_or_default().as_ref()),
        output: input.with_extension("out"),
        input,
    };
    Ok(inputs.into_iter().map(fixture).collect())
}

pub(crate) fn none_found(dir: &Path) -> String {
    format!("{} has no cases; expected pairs of NAME.in and NAME.out", path_name(dir))
}

impl Fixture {
    /// The input, and the text that is expected of it.
    pub(crate) fn load(&self) -> Result<(Vec<u8>, String), String> {
        let read = |path: &Path, other: &str, own: &str| match path.exists() {
            true => file_bytes(path).map_err(|error| format!("{error:#}")),
            false => Err(format!("{0}.{other} has no {0}.{own}", self.name)),
        };
        let (input, output) = (read(&self.input, "out", "in")?, read(&self.output, "in", "out")?);
        Ok((input, decode(&output).into_owned()))
    }

    /// Runs `program` on this fixture. It is an error, and no outcome, if it cannot be run.
    pub(crate) fn run(
        &self,
        program: &dyn Runner,
        numbered: bool,
        limit: Duration,
    ) -> Result<Outcome> {
        let (input, expected) = match self.load() {
            Ok((input, expected)) if numbered && !expected.starts_with('#') => {
                let answers = expected.split_whitespace().zip(1..);
                let count = format!("{}\n", answers.clone().count());
                let numbered = answers.map(|(answer, number)| format!("#{number} {answer}\n"));
                ([count.as_bytes(), &input].concat(), numbered.collect())
            }
            Ok(pair) => pair,
            Err(why) => return Ok(Err(why)),
        };
        let run = program.run(&input, Limits { time: limit, memory: u64::MAX })?;
        Ok(match run.end {
            End::Finished => compare(&expected, &printed(&run)),
            End::Crashed(status) => {
                Err(format!("crash ({status})\n{}", tail(&run.stderr, 10).join("\n")))
            }
            End::TimedOut => Err(format!("timeout: still running after {limit:?}")),
            End::OutOfMemory => Err("out of memory".into()),
            End::Flooded => Err("bad output: it printed without end".into()),
        })
    }
}
