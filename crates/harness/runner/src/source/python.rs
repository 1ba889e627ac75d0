//! Python and PyPy.

use std::env;
use std::path::PathBuf;

use puzzle_text::regex;

use super::job::Job;
use super::launch::Launch;
use super::tools;
use crate::{End, Error, Run, SourceLanguage};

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

/// Writes the program's decoded text. The first host will check its syntax.
pub(super) fn build(job: &Job) -> Result<Launch, Error> {
    let (program, module_folders) = interpreter()?;
    let path = &job.original.path;
    job.write(&HELPERS)?;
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
    if let Ok(folders) = env::join_paths(module_folders.iter().chain([&own_folder])) {
        environment.push(("PYTHONPATH", folders));
    }
    let host = job.folder.join("runner_host.py");
    Ok(Launch {
        // Unbuffered, so that an answer is seen even if a hang follows it.
        fresh: vec!["-u".into(), host.clone().into(), path.into(), "once".into()],
        host: Some(vec![host.into(), path.into()]),
        environment,
        program,
        ..Launch::default()
    })
}

/// The first Python that works, and where it looks for modules. It is the executable itself, so that
/// no later start goes through a launcher or a shim.
fn interpreter() -> Result<(PathBuf, Vec<PathBuf>), Error> {
    let mut old_version = None;
    for candidate in tools::candidates(SourceLanguage::Python, NAMES) {
        match tools::ask(&candidate, &["-c", WHERE_ARE_YOU]) {
            Ok(answer) if !answer.is_empty() => {
                let mut paths = answer.lines().map(PathBuf::from);
                return Ok((paths.next().unwrap_or_default(), paths.collect()));
            }
            Err(Error::Refused(words)) if old_version.is_none() => {
                old_version = words.trim().strip_prefix("too old: ").map(Into::into);
            }
            Err(Error::Interrupted) => return Err(Error::Interrupted),
            _ => {}
        }
    }
    Err(old_version.map_or_else(|| tools::missing(SourceLanguage::Python), Error::OldPython))
}

/// The failed import, if that is what ended `run`. Only a run can tell, as an import may be guarded.
pub(super) fn missing_module(run: &Run) -> Option<Error> {
    // An exception in a thread leaves the exit status at 0.
    if run.end == End::Finished && !run.stdout.is_empty() {
        return None;
    }
    let traceback = String::from_utf8_lossy(&run.stderr);
    let last_words = traceback.trim_end().lines().last()?;
    let name = &regex!("^ModuleNotFoundError: No module named '(.*?)'").captures(last_words)?[1];
    let frames = regex!(r#"runner_solution\.py", line (\d+)"#).captures_iter(&traceback);
    let line = frames.last().and_then(|innermost| innermost[1].parse().ok());
    Some(Error::MissingModule(name.replace(char::is_control, "?"), line))
}

/// Blanks a comment such as `# coding: cp949` on the first two lines. It is untrue of the decoded text.
pub(super) fn without_declared_encoding(text: &str) -> String {
    regex!(r"\A(?:[ \t]*#.*coding.*|(.*))(\n?)(?:[ \t]*#.*coding.*)?").replace(text, "$1$2").into()
}
