//! Runs each example as a judge would, on cases small enough to work out on paper.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Once;
use std::time::SystemTime;

/// When a file, or the newest file under a folder, was written.
fn written(path: &Path) -> Option<SystemTime> {
    match path.read_dir() {
        Ok(entries) => entries.filter_map(|entry| written(&entry.ok()?.path())).max(),
        Err(_) => path.metadata().ok()?.modified().ok(),
    }
}

/// The built example. A plain `cargo test` has just made it; after a narrower command it is missing
/// or stale, and all are built once.
fn program(example: &str) -> PathBuf {
    static BUILD: Once = Once::new();
    let this_test = std::env::current_exe().unwrap();
    let profile = this_test.ancestors().nth(2).unwrap();
    let name = format!("{example}{}", std::env::consts::EXE_SUFFIX);
    let program = profile.join("examples").join(name);

    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let source = root.join("examples").join(example).with_extension("rs");
    if written(&program) < written(&source).max(written(&root.join("src"))) {
        BUILD.call_once(|| {
            let name = profile.file_name().unwrap();
            let mut cargo = Command::new(env!("CARGO"));
            cargo.args(["build", "--quiet", "--package", "gridwalk", "--examples", "--profile"]);
            cargo.arg(if name == "debug" { "dev".as_ref() } else { name });
            cargo.arg("--target-dir").arg(profile.parent().unwrap());
            assert!(cargo.status().unwrap().success(), "the examples do not build");
        });
    }
    program
}

/// Runs an example on `input`, in which `/` stands for a line end, as it does in the result.
fn run(example: &str, args: &[&Path], input: &str) -> String {
    let mut child = Command::new(program(example))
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
    boj_16933 {
        "1 1 1/0" => "1",
        "1 4 1/0110" => "-1",
        // The second wall is met by night, which costs a wait.
        "1 4 2/0110" => "5",
        "1 5 2/01010" => "5",
    }
    boj_1525 {
        "1 2 3/4 5 6/7 8 0" => "0",
        "1 2 3/0 4 6/7 5 8" => "3",
        "2 1 3/4 5 6/7 8 0" => "-1",
    }
    boj_4485 {
        "1/7/3/1 9 1/0 9 1/2 0 3/0" => "Problem 1: 7/Problem 2: 6",
    }
    boj_10026 {
        "1/G" => "1 1",
        "3/RGB/BBB/RRG" => "5 3",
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
