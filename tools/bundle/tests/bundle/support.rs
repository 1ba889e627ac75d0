//! Writing sources, bundling them, and running the result.

use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::LazyLock;
use std::{env, fs};

use tempfile::{TempDir, tempdir, tempfile};

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

/// A folder to write sources to, and to bundle and build them in.
pub(crate) struct Scratch {
    pub(crate) dir: TempDir,
    workspace: PathBuf,
}

impl Scratch {
    /// Bundles from the real workspace.
    pub(crate) fn new() -> Self {
        Self { dir: tempdir().unwrap(), workspace: ROOT.into() }
    }

    /// Is a workspace itself, whose gridwalk is `library`.
    pub(crate) fn with_gridwalk(library: &str) -> Self {
        let dir = tempdir().unwrap();
        let scratch = Self { workspace: dir.path().to_owned(), dir };
        scratch.write("crates/gridwalk/src/lib.rs", library);
        scratch
    }

    /// Is a workspace itself, with copies of the real gridwalk and puzzle-rules.
    pub(crate) fn with_real_libraries() -> Self {
        let scratch = Self::with_gridwalk("");
        scratch.copy(Path::new("crates/gridwalk/src"));
        scratch.copy(Path::new("crates/harness/rules/src"));
        scratch
    }

    /// Copies a file or a folder of the real workspace.
    fn copy(&self, path: &Path) {
        let real = Path::new(ROOT).join(path);
        if real.is_dir() {
            real.read_dir()
                .unwrap()
                .for_each(|entry| self.copy(&path.join(entry.unwrap().file_name())));
        } else {
            self.write(path.to_str().unwrap(), fs::read(real).unwrap());
        }
    }

    pub(crate) fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
        let path = self.dir.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, contents).unwrap();
        path
    }

    /// Runs the tool as `cargo run` would.
    pub(crate) fn run(&self, args: &[&str]) -> Output {
        let mut tool = command(env!("CARGO_BIN_EXE_bundle"));
        tool.env("CARGO_MANIFEST_DIR", self.workspace.join("tools/bundle"));
        tool.args(args).current_dir(&self.dir).output().unwrap()
    }

    /// The bundle of `target`. The tool warns unless it compiles in both editions.
    pub(crate) fn bundle(&self, target: &str) -> String {
        let output = self.run(&[target]);
        assert_eq!(String::from_utf8_lossy(&output.stderr), "");
        assert!(output.status.success());
        let text = String::from_utf8(output.stdout).unwrap();
        assert!(text.len() < 64_000);
        assert_lacks(&text, &["///", "//!", "#[doc", "#[test]", "cfg(test)", "puzzle_harness"]);
        text
    }

    /// The message with which `target` is refused.
    pub(crate) fn refusal(&self, target: &str) -> String {
        let output = self.run(&[target]);
        assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0), "{output:?}");
        String::from_utf8(output.stderr).unwrap()
    }
}

pub(crate) struct Program(PathBuf);

impl Program {
    /// Builds `text` alone in a folder, as a judge does. The folder is kept under `name`, which no
    /// other test may use, and its program serves again while the text and the compiler are the same.
    pub(crate) fn build(name: &str, text: &str, edition: &str) -> Self {
        static COMPILER: LazyLock<Vec<u8>> =
            LazyLock::new(|| command("rustc").arg("-V").output().unwrap().stdout);
        let flags = ["-Awarnings", "-Ccodegen-units=1", "-Cstrip=debuginfo", "--edition", edition];
        let recipe = [&COMPILER[..], flags.concat().as_bytes(), text.as_bytes()].concat();

        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("bundles").join(name);
        let (source, built_from) = (folder.join("main.rs"), folder.join("built-from"));
        let program = source.with_extension(env::consts::EXE_EXTENSION);
        if !program.is_file() || fs::read(&built_from).ok().as_ref() != Some(&recipe) {
            fs::create_dir_all(&folder).unwrap();
            fs::write(&built_from, "").and_then(|()| fs::write(&source, text)).unwrap();
            let status = command("rustc").args(flags).arg(source).arg("-o").arg(&program).status();
            assert!(status.unwrap().success());
            fs::write(built_from, recipe).unwrap();
        }
        Self(program)
    }

    pub(crate) fn run(&self, input: &str) -> Output {
        let mut file = tempfile().unwrap();
        file.write_all(input.as_bytes()).and_then(|()| file.rewind()).unwrap();
        Command::new(&self.0).stdin(file).output().unwrap()
    }

    pub(crate) fn answer(&self, input: &str) -> String {
        String::from_utf8(self.run(input).stdout).unwrap()
    }
}

/// Finds `rustc` beside cargo, which spares each call the start of rustup.
pub(crate) fn command(program: &str) -> Command {
    let toolchain = Path::new(env!("CARGO")).with_file_name("");
    let others = env::var_os("PATH").unwrap_or_default();
    let folders = std::iter::once(toolchain).chain(env::split_paths(&others));
    let mut command = Command::new(program);
    command.env("PATH", env::join_paths(folders).unwrap());
    command
}

#[track_caller]
pub(crate) fn assert_lacks(text: &str, words: &[&str]) {
    for word in words {
        assert!(!text.contains(word), "found {word} in:\n{text}");
    }
}

pub(crate) fn in_workspace(path: &str) -> PathBuf {
    Path::new(ROOT).join(path)
}
