//! What is refused or warned of, and in which words.

use crate::support::{Scratch, assert_lacks};

#[test]
fn what_cannot_be_bundled_is_named() {
    let scratch = Scratch::new();
    for (source, message) in [
        ("use itertools::Itertools; fn main() {}", "`itertools`"),
        ("fn main() { rand::random::<u8>(); }", "`rand`"),
        ("use rand; fn main() {}", "only std, gridwalk"),
        ("fn main() { 1 }", "build it with cargo"),
        ("mod gone; fn main() {}", "cannot find the module `gone`"),
        ("\nfn main( {}", "cannot parse main.rs: line 2: a bracket"),
        ("fn main() {\r\n\r\n    let = 1;\r\n}", "cannot parse main.rs: line 3: expected"),
        ("include!(\"main.rs\");", "includes itself"),
        ("fn main() { include_str!(\"gone.txt\"); }", "gone.txt"),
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

#[test]
fn a_forgotten_use_is_not_blamed_on_a_crate() {
    let scratch = Scratch::with_gridwalk("pub struct Pos; pub enum Dir { Up }");
    scratch.write("main.rs", "use gridwalk::Pos; fn main() { io::stdin(); Dir::Up; }");
    let refusal = scratch.refusal("main.rs");
    for advice in ["|     io::stdin();", "+ use std::io;", "+ use gridwalk::Dir;"] {
        assert!(refusal.contains(advice), "{refusal}");
    }
    assert_lacks(&refusal, &["only std", "--provided"]);
}

#[test]
fn crates_that_the_judge_provides_are_let_through() {
    let scratch = Scratch::with_gridwalk("pub struct Pos; pub struct Dir;");
    let source = "use proconio::input; use ac_library::Dsu;
        fn main() { input! { at: gridwalk::Pos } }";
    scratch.write("main.rs", source);
    let output = scratch.run(&["main.rs", "--provided", "proconio"]);
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("add --provided ac_library"));

    let output = scratch.run(&["main.rs", "--provided", "proconio,ac-library"]);
    let text = String::from_utf8_lossy(&output.stdout);
    assert!(text.contains("use proconio::input;") && text.contains("struct Pos"), "{output:?}");
    assert!(String::from_utf8_lossy(&output.stderr).contains("could not be compiled here"));
}

#[test]
fn what_only_this_machine_has_is_not_passed_in_silence() {
    let scratch = Scratch::new();
    let data = scratch.write("data.txt", "1");
    let hidden = "macro_rules! read { ($path:literal) => { include_str!($path) } }";
    scratch.write("main.rs", format!("{hidden} fn main() {{ read!({data:?}); }}"));
    assert!(scratch.refusal("main.rs").contains("data.txt, which the judge lacks"));

    scratch.write("main.rs", "fn main() { env!(\"CARGO_MANIFEST_DIR\"); }");
    let output = scratch.run(&["main.rs"]);
    assert!(String::from_utf8_lossy(&output.stderr).contains("variable CARGO_MANIFEST_DIR"));
}

#[test]
fn a_bundle_too_large_for_codeforces_is_printed_with_a_warning() {
    let scratch = Scratch::new();
    let frame = "fn main() {\n    \"\";\n}\n".len();
    for (size, is_too_large) in [(64_000, false), (64_001, true)] {
        scratch.write("main.rs", format!("fn main() {{ {:?}; }}", "x".repeat(size - frame)));
        let output = scratch.run(&["main.rs"]);
        assert_eq!((output.status.code(), output.stdout.len()), (Some(0), size));
        assert_eq!(String::from_utf8_lossy(&output.stderr).contains("Codeforces"), is_too_large);
    }
}
