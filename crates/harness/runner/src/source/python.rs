//! Python and PyPy.

use std::env;
use std::path::PathBuf;

use super::executable::Launch;
use super::job::Job;
use super::names::STEM;
use super::{BuildError, tools};
use crate::{End, Error, Language, Run};

const HELPERS: [(&str, &str); 3] = [
    ("runner_files.py", include_str!("../../helpers/runner_files.py")),
    ("runner_host.py", include_str!("../../helpers/runner_host.py")),
    ("runner_probe.py", include_str!("../../helpers/runner_probe.py")),
];

/// The launcher `py` comes first on Windows, where the other names may be the Store's stubs.
const NAMES: &[&str] = if cfg!(windows) {
    &["py", "python", "python3", "pypy3", "pypy"]
} else {
    &["python3", "python", "pypy3", "pypy"]
};

/// Prints the interpreter's own path, and then each place where it looks for modules, a line each.
const WHERE_ARE_YOU: &str = "import sys; \
    sys.version_info < (3, 8) and sys.exit('too old: %d.%d' % sys.version_info[:2]); \
    sys.stdout.buffer.write(chr(10).join([sys.executable, *filter(None, sys.path)]).encode())";

struct Interpreter {
    /// The executable itself, so that no later start goes through a launcher or a shim.
    path: PathBuf,
    module_folders: Vec<PathBuf>,
}

/// Writes the program's decoded text. The first host will check its syntax.
pub(super) fn build(job: &Job) -> Result<Launch, BuildError> {
    let python = Interpreter::find()?;
    let path = &job.original.path;
    job.write(&without_declared_encoding(job.text), &HELPERS)?;
    let settings = [
        ("PYTHONUTF8", "1"),
        ("PYTHONIOENCODING", "utf-8"),
        ("PYTHON_COLORS", "0"),
        // The order of a set of strings is then the same in every run.
        ("PYTHONHASHSEED", "0"),
        // An import would otherwise leave `__pycache__` in the author's folder.
        ("PYTHONDONTWRITEBYTECODE", "1"),
    ];
    let mut environment = Vec::from(settings.map(|(name, value)| (name, value.into())));
    // The author's folder comes last, as an exercise called `queue.py` hides nothing on the judge.
    let own_folder = path.with_file_name("");
    if let Ok(folders) = env::join_paths(python.module_folders.iter().chain([&own_folder])) {
        environment.push(("PYTHONPATH", folders));
    }
    let host = job.folder.join("runner_host.py");
    Ok(Launch {
        // Unbuffered, so that an answer is seen even if a hang follows it.
        fresh: vec!["-u".into(), host.clone().into(), path.into(), "once".into()],
        host: Some(vec![host.into(), path.into()]),
        environment,
        out_of_memory: Some("\nMemoryError"),
        excuse: missing_module,
        ..Launch::plain(python.path)
    })
}

impl Interpreter {
    /// The first Python that works.
    fn find() -> Result<Self, BuildError> {
        let mut old_version = None;
        for candidate in tools::candidates(Language::Python, NAMES) {
            let answer = match tools::run(&candidate, &["-c", WHERE_ARE_YOU]) {
                Ok(run) if run.end == End::Finished => run.stdout,
                Err(Error::Interrupted) => return Err(Error::Interrupted.into()),
                Ok(run) => {
                    let words = tools::words(&run);
                    old_version =
                        old_version.or(words.trim().strip_prefix("too old: ").map(Into::into));
                    continue;
                }
                Err(_) => continue,
            };
            let answer = String::from_utf8_lossy(&answer);
            let mut paths = answer.lines().map(PathBuf::from);
            if let Some(path) = paths.next() {
                return Ok(Self { path, module_folders: paths.collect() });
            }
        }
        Err(old_version.map_or_else(|| tools::missing(Language::Python), BuildError::OldPython))
    }
}

/// The failed import, if that is what ended `run`. Only a run can tell, as an import may be guarded.
fn missing_module(run: &Run) -> Option<Error> {
    // An exception in a thread leaves the exit status at 0.
    if run.end == End::Finished && !run.stdout.is_empty() {
        return None;
    }
    let traceback = String::from_utf8_lossy(&run.stderr);
    let last_words = traceback.trim_end().lines().last()?;
    let (name, _) =
        last_words.strip_prefix("ModuleNotFoundError: No module named '")?.split_once('\'')?;
    let innermost_frame = traceback.rsplit_once(&format!("{STEM}.py\", line "));
    let line = innermost_frame.and_then(|(_, rest)| rest.split_once(',')?.0.parse().ok());
    Some(Error::MissingModule { name: name.replace(char::is_control, "?"), line })
}

/// Blanks a comment such as `# coding: cp949`, which is untrue of the decoded text.
fn without_declared_encoding(text: &str) -> String {
    let keep = |(index, line): (usize, &'_ str)| {
        let declares = index < 2 && line.trim_start().starts_with('#') && line.contains("coding");
        if declares { "\n".to_owned() } else { line.to_owned() }
    };
    text.split_inclusive('\n').enumerate().map(keep).collect()
}
