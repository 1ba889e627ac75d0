//! Puzzles that are only a `solve` from text to text.

use crate::support::{Program, Scratch, assert_lacks};

const GRIDWALK: &str = "pub fn twice(n: u32) -> u32 { 2 * n } pub struct Maze; struct Dice;";

#[test]
fn a_plain_puzzle_gets_a_main_and_loses_its_generator() {
    let scratch = Scratch::with_gridwalk(GRIDWALK);
    let puzzle = r#"
        //! Doubles each number.
        extern crate fastrand;
        use std::collections::HashSet;
        use fastrand::Rng;
        use gridwalk::{Maze, twice};
        mod random;
        mod words;

        type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;
        const LARGEST: u32 = 9;
        struct Most(usize);
        impl Most { fn len(&self, rng: &mut fastrand::Rng) -> usize { rng.usize(..self.0) } }

        pub fn solve(input: &str) -> Result<String> {
            let row = words::generate(input)?;
            assert!(row.len() < Most(9).0);
            Ok(row.into_iter().map(|n| twice(n).to_string()).collect::<Vec<_>>().join("\n") + words::end(input))
        }

        pub fn generate(rng: &mut Rng, size: usize) -> String {
            let _ = (Maze, HashSet::<u8>::new());
            row(&mut random::Dice(rng), size)
        }

        fn row(dice: &mut random::Dice, size: usize) -> String {
            dice.roll(LARGEST).to_string().repeat(size)
        }

        #[cfg(test)]
        mod tests {
            #[test]
            fn generates() { super::generate(&mut fastrand::Rng::with_seed(1), 1); }
        }
    "#;
    let random = "use super::Rng; pub struct Dice<'a>(pub &'a mut Rng);
        impl Dice<'_> { pub fn roll(&mut self, most: u32) -> u32 { self.0.u32(..most) } }";
    let words = r#"
        pub fn generate(text: &str) -> crate::Result<Vec<u32>> {
            text.split_whitespace().map(|word| Ok(word.parse()?)).collect()
        }
        pub fn end(text: &str) -> &str { if text.ends_with('\n') { "\n" } else { "" } }
    "#;
    scratch.write("crates/boj-1/src/lib.rs", puzzle);
    scratch.write("crates/boj-1/src/random.rs", random);
    scratch.write("crates/boj-1/src/words.rs", words);

    let text = scratch.bundle("boj-1");
    assert_lacks(&text, &["fastrand", "Rng", "random", "fn row", "LARGEST", "Maze", "HashSet"]);
    let program = Program::build("plain", &text, "2021");
    assert_eq!(program.answer("\u{feff}1 2"), "2\n4\n");
    assert_eq!(program.answer("3\n"), "6\n");
    let failure = program.run("x");
    assert_eq!((failure.status.code(), failure.stdout.len()), (Some(2), 0));
    assert!(failure.stderr.starts_with(b"error: invalid digit"));
}

#[test]
fn a_bundled_solver_gets_lf_line_ends_and_a_deep_stack() {
    let scratch = Scratch::with_gridwalk(GRIDWALK);
    let puzzle = r#"
        fn depth(n: usize) -> usize {
            if n == 0 { 0 } else { 1 + depth(n - 1) + std::hint::black_box([0; 128])[n % 128] }
        }
        pub fn solve(input: &str) -> Result<String, String> {
            Ok(format!("{input:?} {}", depth(20_000)))
        }"#;
    scratch.write("crates/deep/src/lib.rs", puzzle);
    let program = Program::build("deep", &scratch.bundle("deep"), "2021");
    assert_eq!(program.answer("a\r\nb"), "\"a\\nb\\n\" 20000\n");
}

#[test]
fn a_solver_that_needs_random_numbers_is_refused() {
    let scratch = Scratch::with_gridwalk(GRIDWALK);
    let puzzle = "use fastrand::Rng; pub fn solve(_: &str) -> Result<String, String> {
        Ok(Rng::with_seed(1).bool().to_string()) }";
    scratch.write("crates/boj_2/src/lib.rs", puzzle);
    assert!(scratch.refusal("boj_2").contains("`fastrand`"));
    assert!(scratch.refusal("gridwalk").contains("has no `solve`"));
}
