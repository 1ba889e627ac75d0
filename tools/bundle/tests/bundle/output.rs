//! What `--output` writes, and what it leaves alone.

use std::fs;

use crate::support::Scratch;

/// The message of a run that is refused, and that leaves `file` as it was.
fn refusal(scratch: &Scratch, target: &str, file: &str) -> String {
    let contents = || fs::read(scratch.dir.path().join(file)).ok();
    let before = contents();
    let output = scratch.run(&[target, "--output", file]);
    assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0), "{file}: {output:?}");
    assert_eq!(contents(), before, "{file}");
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn the_file_is_made_or_replaced_in_the_callers_folder() {
    let scratch = Scratch::new();
    for word in ["a longer text", "한글"] {
        scratch.write("mine.rs", format!("fn main() {{ print!({word:?}); }}"));
        let output = scratch.run(&["mine.rs", "--output", "main.rs"]);
        assert!(output.status.success() && output.stdout.is_empty(), "{output:?}");
        let written = fs::read_to_string(scratch.dir.path().join("main.rs")).unwrap();
        assert_eq!(written, scratch.bundle("mine.rs"));
        assert_eq!(scratch.dir.path().read_dir().unwrap().count(), 2);
    }
}

#[test]
fn a_refusal_changes_no_file() {
    let scratch = Scratch::new();
    scratch.write("broken.rs", "fn main() { 1 }");
    scratch.write("sound.rs", "fn main() {}");
    scratch.write("old/main.rs", "an earlier bundle");
    assert!(refusal(&scratch, "broken.rs", "old/main.rs").contains("does not compile"));
    assert!(refusal(&scratch, "broken.rs", "new.rs").contains("does not compile"));
    assert!(refusal(&scratch, "sound.rs", "old").contains("not a file"));
    assert!(refusal(&scratch, "sound.rs", "gone/main.rs").contains("cannot write"));
}

#[test]
fn no_source_of_the_program_is_replaced() {
    let scratch = Scratch::with_gridwalk("pub struct Pos;");
    scratch.write("main.rs", r#"mod part; fn main() { gridwalk::Pos; include_str!("map.txt"); }"#);
    scratch.write("part.rs", "");
    scratch.write("map.txt", "#");
    for file in ["crates/../main.rs", "part.rs", "map.txt", "crates/gridwalk/src/lib.rs"] {
        assert!(refusal(&scratch, "main.rs", file).contains("a source of the program"));
    }

    let solver = "pub fn solve(text: &str) -> Result<String, String> { Ok(text.into()) }";
    scratch.write("crates/echo/src/lib.rs", solver);
    scratch.write("crates/echo/src/main.rs", "fn main() {}");
    assert!(refusal(&scratch, "echo", "crates/echo/src/main.rs").contains("a source"));
}
