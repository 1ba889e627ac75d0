//! A program with the bad habit that its first argument names. The tests compile it with `rustc`.

use std::io::{Read, Write, stdin};
use std::process::{Command, Stdio};

/// The right output for `input`.
fn solve(input: &str) -> String {
    let mut solver = Command::new(env!("SOLVER"));
    let mut solver = solver.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    solver.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    String::from_utf8(solver.wait_with_output().unwrap().stdout).unwrap()
}

fn main() {
    let args: Vec<_> = std::env::args().skip(1).collect();
    let mut input = String::new();
    if !["deaf", "flood", "lurk"].contains(&&*args[0]) {
        stdin().read_to_string(&mut input).unwrap();
    }
    match &*args[0] {
        "right" => print!("{}", solve(&input)),
        "debug" => print!("turn 1\n{}", solve(&input)),
        "debug-wrong" => print!("turn 1\n-1\n"),
        "odd-turns" => {
            let turns: u32 = input.split_whitespace().nth(2).unwrap().parse().unwrap();
            print!("{}", if turns % 2 == 1 { "-1".into() } else { solve(&input) });
        }
        "hang-if-wide" if input.starts_with("4 5") => std::thread::sleep(std::time::Duration::MAX),
        "hang-if-wide" => print!("{}", solve(&input)),
        "random" => println!("-{}", std::process::id()),
        "crash" => {
            eprintln!("{}\x1b[2Jthe end", "noise\n".repeat(100_000));
            std::process::exit(3);
        }
        "deaf" => println!("-1"),
        "flood" => loop {
            print!("{}", "1".repeat(1 << 16));
        },
        // Waits for a child that holds a lock on the file `args[1]` for as long as it lives.
        "hang" => {
            drop(Command::new(std::env::current_exe().unwrap()).args(["lurk", &args[1]]).status())
        }
        "lurk" => {
            let file = std::fs::File::create(&args[1]).unwrap();
            file.lock_shared().unwrap();
            std::thread::sleep(std::time::Duration::MAX);
        }
        habit => panic!("no habit {habit}"),
    }
}
