//! A program for the toy puzzle, with the habit that its first argument names.

mod halving;

use std::io::{read_to_string, stdin};

use halving::Halving;
use puzzle_harness::kit::{Context, Input, Rules};
use puzzle_rules::{answers, best_game, numbers};

fn main() {
    let args: Vec<_> = std::env::args().skip(1).collect();
    let text = || read_to_string(stdin()).unwrap();
    let right = |text: &str| answers::<Halving>(text).unwrap();
    match &*args[0] {
        "right" => print!("{}", right(&text())),
        "reads-one" => println!("{}", right(&text()).lines().next().unwrap()),
        "indented" => print!("\n {}", right(&text())),
        "rounds-up" => {
            let case = Halving::read(&mut Input::for_solving(&numbers(&text()).unwrap())).unwrap();
            let cx = &Context::making(&["rounded-up"]);
            let [_, end] = best_game(&case, cx).unwrap();
            println!("{}", case.answer(&end, cx));
        }
        // No known mistake does this.
        "miscounts-oblongs" => {
            let text = text();
            let header = numbers(&text).unwrap();
            let answer: i32 = right(&text).trim().parse().unwrap();
            println!("{}", answer + i32::from(header[0] != header[1]));
        }
        "counts" | "numbers" => {
            let text = text();
            let (count, cases) = text.split_once('\n').unwrap();
            for (answer, number) in right(cases).lines().zip(1..=count.parse::<usize>().unwrap()) {
                let label =
                    if args[0] == "numbers" { format!("#{number} ") } else { String::new() };
                println!("{label}{answer}");
            }
        }
        "echoes" => text().lines().skip(1).for_each(|line| println!("{line}")),
        "repeats" => print!("{}", text()),
        "tosses" => {
            let (coins, digits) = (text().trim().parse().unwrap(), args[1].parse().unwrap());
            println!("{:.digits$}", 0.5_f64.powi(coins));
        }
        "says" => println!("{}", args[1]),
        "confesses" => panic!("{} {}", args[1], args[2].split_once('=').unwrap().1),
        "deaf" => println!("-1"),
        "crash" => {
            eprintln!("{}\x1b[2Jthe end", "noise\n".repeat(100_000));
            std::process::exit(3);
        }
        "missing" => {
            eprintln!("python3: can't open file 'mian.py'");
            std::process::exit(2);
        }
        "flood" => loop {
            print!("{}", "1".repeat(1 << 16));
        },
        // Waits for a child that holds a lock on the file `args[1]` for as long as it lives.
        "hang" => drop(
            std::process::Command::new(std::env::current_exe().unwrap())
                .args(["lurk", &args[1]])
                .status(),
        ),
        "lurk" => {
            let file = std::fs::File::create(&args[1]).unwrap();
            file.lock_shared().unwrap();
            std::thread::sleep(std::time::Duration::MAX);
        }
        habit => panic!("no habit {habit}"),
    }
}
