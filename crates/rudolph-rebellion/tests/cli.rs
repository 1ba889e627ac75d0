//! What is this puzzle's own in the binary. The shared command line is tested in `puzzle-harness`.

#[test]
fn what_the_puzzle_or_the_judge_forbids_is_refused() {
    for (args, input, message) in [
        (&[][..], "3 1 2 1 1\n1 1\n1 2 2\n1 3 3\n", "two Santas have this number"),
        (&[], "3 1 1 1 1\n1 1\n1 1 1\n", "starts on this cell"),
        (&["--strict"], "3 1 1 4 1\n1 1\n1 2 2\n", "at most N"),
    ] {
        let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_rudolph-rebellion"));
        let output = command.arg("--lang=en").args(args).write_stdin(input).output().unwrap();
        let error = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(2) && error.contains(message), "{error}");
    }
}
