//! The command line, as people use it, on the toy puzzles in `tests/programs`.

mod check;
mod folders;
mod korean;
mod plain;
mod solve;
mod trace;

use std::path::Path;

const BINARY: &str = env!("CARGO_BIN_EXE_toy-puzzle");
const UNRULY: &str = env!("CARGO_BIN_EXE_toy-program");

/// A case whose answer is 12.
const CASE: &str = "4 4 2\n3 9 0 0\n0 5 0 0\n0 0 0 3\n0 0 0 0\n";

/// The exit status, standard output and standard error of one run.
fn run(args: &[&str], input: &str) -> (i32, String, String) {
    run_binary(BINARY, args, input)
}

/// It works in an empty project, as a check of a CMD copies the one that it is in.
fn command(binary: &str) -> assert_cmd::Command {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("empty-project/empty-folder");
    std::fs::create_dir_all(&folder).unwrap();
    let mut command = assert_cmd::Command::new(binary);
    // Some tests cause a panic, whose backtrace would take longer than all the rest.
    command.current_dir(folder).env("RUST_BACKTRACE", "0");
    command
}

fn run_binary(binary: &str, args: &[&str], input: &str) -> (i32, String, String) {
    let output = command(binary).arg("--lang=en").args(args).write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn assert_refused(args: &[&str], input: &str, message: &str) {
    let (status, stdout, stderr) = run(args, input);
    assert_eq!((status, &*stdout), (2, ""), "{args:?}");
    assert!(stderr.contains(message), "{args:?} said {stderr}");
}

/// Runs the binary with `args`, and after `--` the unruly program with `habit`.
fn run_on(args: &[&str], habit: &[&str]) -> (i32, String, String) {
    run(&[args, &["--", UNRULY], habit].concat(), "")
}

fn text(path: &Path) -> &str {
    path.to_str().unwrap()
}

/// Asserts that the process that locked `path` has ended, or is about to.
fn assert_released(path: &Path) {
    let file = std::fs::File::open(path).unwrap();
    assert!(soon(|| file.try_lock().is_ok()), "a child process lives on");
}

/// Whether something comes true within a minute.
fn soon(is_true: impl Fn() -> bool) -> bool {
    (0..6000).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(10));
        is_true()
    })
}
