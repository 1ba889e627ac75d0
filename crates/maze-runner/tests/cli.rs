//! What is this puzzle's own in the binary. The shared command line is tested in `puzzle-harness`.

#[test]
fn what_the_puzzle_or_the_judge_forbids_is_refused() {
    for (args, input, message) in [
        (&[][..], "2 1 1\n1 0\n0 0\n1 1\n2 2\n", "has a wall"),
        (
            &["--strict"],
            &format!("4 1 1\n{}1 1\n1 1\n", "0 0 0 0\n".repeat(4)),
            "starts on the exit",
        ),
    ] {
        let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_maze-runner"));
        let output = command.arg("--lang=en").args(args).write_stdin(input).output().unwrap();
        let error = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(2) && error.contains(message), "{error}");
    }
}
