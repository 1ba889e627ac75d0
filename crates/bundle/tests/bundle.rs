//! Bundles are compiled with plain `rustc`, and run.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use tempfile::{TempDir, tempdir};

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

fn bundle(target: impl AsRef<Path>) -> Output {
    Command::new(env!("CARGO_BIN_EXE_bundle")).arg(target.as_ref()).output().unwrap()
}

/// Bundles `target`, and compiles it in both editions.
fn compile(target: impl AsRef<Path>, dir: &TempDir) -> [PathBuf; 2] {
    let output = bundle(target);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let text = String::from_utf8(output.stdout).unwrap();
    assert!(text.len() < 64_000);
    for left_out in ["///", "//!", "#[doc", "#[test]", "cfg(test)", "puzzle_harness"] {
        assert!(!text.contains(left_out), "the bundle has {left_out}");
    }
    fs::write(dir.path().join("main.rs"), text).unwrap();
    ["2021", "2024"].map(|edition| {
        let program = dir.path().join(format!("main{edition}{}", std::env::consts::EXE_SUFFIX));
        let mut rustc = Command::new("rustc");
        rustc.args(["-O", "main.rs", "--edition", edition, "-o"]).arg(&program);
        assert!(rustc.current_dir(dir).status().unwrap().success());
        program
    })
}

fn run(program: &Path, input: &Path) -> String {
    let output = Command::new(program).stdin(File::open(input).unwrap()).output().unwrap();
    String::from_utf8(output.stdout).unwrap()
}

fn passes_its_fixtures(puzzle: &str) {
    let (dir, fixtures) = (tempdir().unwrap(), Path::new(ROOT).join("fixtures").join(puzzle));
    let files = fixtures.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let inputs: Vec<_> = files.filter(|path| path.extension().is_some_and(|e| e == "in")).collect();
    assert!(!inputs.is_empty());
    for program in compile(puzzle, &dir) {
        for input in &inputs {
            let expected = fs::read_to_string(input.with_extension("out")).unwrap();
            assert_eq!(run(&program, input), expected, "{}", input.display());
        }
    }
}

#[test]
fn castle_defense() {
    passes_its_fixtures("castle-defense");
}

#[test]
fn turret_destruction() {
    passes_its_fixtures("turret-destruction");
}

#[test]
fn an_example() {
    let dir = tempdir().unwrap();
    let input = dir.path().join("input");
    fs::write(&input, "3 5\n01010\n00010\n11110\n").unwrap();
    for program in compile(Path::new(ROOT).join("crates/gridwalk/examples/boj_2206.rs"), &dir) {
        assert_eq!(run(&program, &input), "7\n");
    }
}

#[test]
fn a_program_with_modules_macros_and_tests() {
    let dir = tempdir().unwrap();
    let main = dir.path().join("mine.rs");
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
    fs::write(&main, source).unwrap();
    fs::create_dir(dir.path().join("maps")).unwrap();
    fs::write(dir.path().join("maps.rs"), "/// Inner.\npub mod inner; const SIDE: usize = 3;")
        .unwrap();
    let inner =
        "use {gridwalk::Grid}; pub fn map() -> Grid<u8> { Grid::new(1, crate::maps::SIDE, 0) }";
    fs::write(dir.path().join("maps/inner.rs"), inner).unwrap();
    for program in compile(&main, &dir) {
        assert_eq!(run(&program, &main), "3 -1 gridwalk::x\n        2\n");
    }
}

#[test]
fn what_cannot_be_bundled_is_named() {
    let dir = tempdir().unwrap();
    let main = dir.path().join("main.rs");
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
        fs::write(&main, source).unwrap();
        let output = bundle(&main);
        assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0));
        assert!(String::from_utf8_lossy(&output.stderr).contains(message), "{output:?}");
    }
    assert!(String::from_utf8_lossy(&bundle("castle").stderr).contains("neither a puzzle"));
}

#[test]
fn a_program_for_one_edition_gets_a_warning() {
    let dir = tempdir().unwrap();
    let main = dir.path().join("main.rs");
    fs::write(&main, "fn main() { if let Some(_) = Some(1) && true {} }").unwrap();
    let output = bundle(&main);
    assert!(output.status.success() && output.stdout.starts_with(b"fn main"));
    assert!(String::from_utf8_lossy(&output.stderr).contains("uses edition 2021 will refuse"));
}
