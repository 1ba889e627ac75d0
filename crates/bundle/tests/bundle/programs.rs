//! The workspace's puzzles, and programs that use the real gridwalk.

use std::fs;

use crate::{Scratch, in_workspace};

/// What a program that uses one search should stay under.
const TYPICAL_BYTES: usize = 24_000;

fn passes_its_fixtures(puzzle: &str, edition: &str) {
    let scratch = Scratch::new();
    let program = scratch.build(&scratch.bundle(puzzle), edition);
    let files = in_workspace("fixtures").join(puzzle).read_dir().unwrap();
    let paths = files.map(|entry| entry.unwrap().path());
    let inputs: Vec<_> = paths.filter(|path| path.extension().is_some_and(|e| e == "in")).collect();
    assert!(!inputs.is_empty());
    for input in inputs {
        let expected = fs::read_to_string(input.with_extension("out")).unwrap();
        let answer = program.answer(&fs::read_to_string(&input).unwrap());
        assert_eq!(answer, expected, "{}", input.display());
    }
}

#[test]
fn castle_defense() {
    passes_its_fixtures("castle-defense", "2021");
}

#[test]
fn turret_destruction() {
    passes_its_fixtures("turret-destruction", "2024");
}

#[test]
fn an_example() {
    let scratch = Scratch::new();
    let example = in_workspace("crates/gridwalk/examples/boj_2206.rs");
    let text = scratch.bundle(example.to_str().unwrap());
    assert!(text.len() < TYPICAL_BYTES, "{} bytes", text.len());
    assert_eq!(scratch.build(&text, "2021").answer("3 5\n01010\n00010\n11110\n"), "7\n");
}

#[test]
fn a_program_with_modules_macros_and_tests() {
    let scratch = Scratch::new();
    let source = r#"
        //! Mine.
        #![allow(unused_imports)]
        extern crate gridwalk;
        use gridwalk as gw;
        use gridwalk;
        mod maps;
        struct Pos(#[doc = "A name that gridwalk has too."] i32);
        fn main() {
            let size = Pos(maps::inner::map().cols() as i32);
            println!("{} {:?} gridwalk::x
        {}", size.0, ::gridwalk::Dir::UP.row, gw::Pos::new(1, 2).col);
        }
        #[cfg(all(test, unix))] mod tests;
        #[test] fn uses_another_crate() { rand::random::<u8>(); }
    "#;
    let inner =
        "use {gridwalk::Grid}; pub fn map() -> Grid<u8> { Grid::new(1, crate::maps::SIDE, 0) }";
    scratch.write("mine.rs", source);
    scratch.write("maps.rs", "/// Inner.\npub mod inner; const SIDE: usize = 3;");
    scratch.write("maps/inner.rs", inner);
    let program = scratch.build(&scratch.bundle("mine.rs"), "2024");
    assert_eq!(program.answer(""), "3 -1 gridwalk::x\n        2\n");
}

#[test]
fn what_cannot_be_bundled_is_named() {
    let scratch = Scratch::new();
    let large = format!("fn main() {{ print!({:?}); }}", "x".repeat(64_000));
    for (source, message) in [
        ("use itertools::Itertools; fn main() {}", "`itertools`"),
        ("fn main() { rand::random::<u8>(); }", "`rand`"),
        ("use rand; fn main() {}", "only std, gridwalk"),
        ("fn main() { 1 }", "build it with cargo"),
        ("mod gone; fn main() {}", "cannot find the module `gone`"),
        ("fn main( {}", "cannot parse"),
        (&large, "judges take under 64000"),
    ] {
        scratch.write("main.rs", source);
        let refusal = scratch.refusal("main.rs");
        assert!(refusal.contains(message), "{refusal}");
    }
    assert!(scratch.refusal("castle").contains("neither a puzzle"));
}

#[test]
fn a_program_for_one_edition_gets_a_warning() {
    let scratch = Scratch::new();
    scratch.write("main.rs", "fn main() { if let Some(_) = Some(1) && true {} }");
    let output = scratch.run(&["main.rs"]);
    assert!(output.status.success() && output.stdout.starts_with(b"fn main"));
    assert!(String::from_utf8_lossy(&output.stderr).contains("uses edition 2021 will refuse"));
}
