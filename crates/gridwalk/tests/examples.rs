//! Runs each example as a judge would, on cases small enough to work out on paper.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

/// Runs an example on `input`, in which `/` stands for a line end, as it does in the result.
fn run(example: &str, args: &[&Path], input: &str) -> String {
    let mut child = Command::new(env!("CARGO"))
        // From the workspace's root, the example that `cargo test` has built is still fresh.
        .current_dir("../..")
        .args(["run", "--quiet", "--example", example, "--"])
        .args(args)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input.replace('/', "\n").as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success(), "{example} failed on {input}");
    String::from_utf8(output.stdout).unwrap().lines().collect::<Vec<_>>().join("/")
}

macro_rules! cases {
    ($($example:ident { $($input:literal => $output:literal,)+ })+) => {$(
        #[test]
        fn $example() {
            $(assert_eq!(run(stringify!($example), &[], $input), $output, "on {}", $input);)+
        }
    )+};
}

cases! {
    boj_7576 {
        "5 2/1 0 0 0 1/-1 -1 0 -1 -1" => "3",
        "3 2/1 -1 0/0 -1 0" => "-1",
        "2 2/1 1/-1 1" => "0",
    }
    boj_2206 {
        "1 1/0" => "1",
        "1 5/01010" => "-1",
        // Breaking the first wall is quicker, but the second cannot be walked round.
        "3 5/01010/00010/11110" => "7",
    }
    boj_1261 {
        "1 1/0" => "0",
        "5 3/01000/01010/00010" => "0",
        "4 2/0110/0110" => "2",
    }
    boj_14502 {
        "3 4/2 0 0 0/2 0 0 0/0 0 0 0" => "7",
        "3 3/2 0 0/0 1 0/0 0 2" => "1",
    }
    boj_16236 {
        "2/9 2/3 0" => "0",
        // The upper fish goes first, though the left one is as near.
        "3/0 0 1/0 9 0/1 0 2" => "8",
        "3/9 3 1/0 3 0/0 2 0" => "6",
    }
    boj_12100 {
        "1/8" => "8",
        "2/2 2/2 2" => "8",
        "2/2 4/4 2" => "4",
    }
    boj_20058 {
        "2 1/1 1 1 1/1 1 1 1/1 1 1 1/1 1 1 1/0" => "12/12",
        "2 1/5 0 0 0/0 0 0 0/0 0 0 0/0 0 0 1/1" => "4/1",
        // The turn brings the two blocks together.
        "2 1/3 0 0 0/0 0 3 0/0 0 0 0/0 0 0 0/1" => "4/2",
    }
    boj_20057 {
        "3/0 0 0/0 0 0/0 0 0" => "0",
        "3/9 0 0/0 0 0/0 0 0" => "9",
        // The last move leaves 7 + 2 + 1 percent on the board.
        "3/100 0 0/0 0 0/0 0 0" => "90",
    }
}

#[test]
fn moving_ai() {
    let dir = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let (map, scenarios) = (dir.join("tiny.map"), dir.join("tiny.scen"));
    std::fs::write(&map, "type octile\r\nheight 2\r\nwidth 5\r\nmap\r\n.@.T.\r\n...@.\r\n")
        .unwrap();
    let lines = "version 1\n0\ttiny.map\t5\t2\t0\t0\t2\t0\t4\n0\ttiny.map\t5\t2\t0\t0\t4\t1\t0\n";
    std::fs::write(&scenarios, lines).unwrap();
    assert_eq!(run("moving_ai", &[&map, &scenarios], ""), "4/-1");
}
