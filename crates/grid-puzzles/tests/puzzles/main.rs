//! What holds for all the puzzles. It is one executable, so that each puzzle is compiled and drafted once.

mod claims;
mod cli;
mod input;
mod learners;
mod made_up;
mod plays;
mod released;
mod shape;
mod states;
mod turns;

/// The exit status, standard output and standard error of one run of the binary.
fn run(args: &[&str], input: impl Into<Vec<u8>>) -> (i32, String, String) {
    let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_grid-puzzles"));
    // A check of a CMD copies the project that it is in.
    let folder = concat!(env!("CARGO_TARGET_TMPDIR"), "/empty-project/empty-folder");
    std::fs::create_dir_all(folder).unwrap();
    command.current_dir(folder);
    let output = command.arg("--lang=en").args(args).write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}
