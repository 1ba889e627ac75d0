//! What is this puzzle's own in the binary. The shared command line is tested in `puzzle-harness`.

#[test]
fn what_the_puzzle_or_the_judge_forbids_is_refused() {
    for (args, input, message) in [
        (&[][..], "5 6 1\n6 0\n", "columns 2 to C - 1"),
        (&["--strict"], "4 6 1\n3 0\n", "must be 5 to 70"),
    ] {
        let mut command =
            assert_cmd::Command::new(env!("CARGO_BIN_EXE_magical-forest-exploration"));
        let output = command.arg("--lang=en").args(args).write_stdin(input).output().unwrap();
        let error = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(2) && error.contains(message), "{error}");
    }
}
