//! All the puzzles have one shape, so that whoever knows one can find their way in the others.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

/// The files of a puzzle's crate, with NAME for its name.
const FILES: [&str; 18] = [
    "Cargo.toml",
    "LICENSE-APACHE",
    "LICENSE-MIT",
    "benches/main.rs",
    "examples/submit-NAME.rs",
    "locales/en/words.ftl",
    "locales/ko/words.ftl",
    "src/kit/drafts.rs",
    "src/kit/mod.rs",
    "src/kit/picture.rs",
    "src/lib.rs",
    "src/main.rs",
    "src/mistakes.rs",
    "src/rules.rs",
    "src/situations.rs",
    "tests/cli.rs",
    "tests/golden.rs",
    "tests/kit.rs",
];

/// A tuned solver, and what it is timed against.
const TUNED: [&str; 2] = ["src/tuned", "benches/ordinary"];

fn folder(puzzle: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name(puzzle)
}

#[test]
fn each_has_the_same_files_and_may_add_only_tests_and_a_tuned_solver() {
    for name in puzzle_samples::ALL.iter().map(|puzzle| puzzle.name) {
        let folder = folder(name);
        let expected = BTreeSet::from(FILES.map(|file| folder.join(file.replace("NAME", name))));
        let may_be_added = |path: &Path| {
            let is_in = |part| path.starts_with(folder.join(part));
            // Editors and file managers leave hidden files.
            let is_hidden = path.file_name().unwrap().as_encoded_bytes().starts_with(b".");
            is_in("tests") || TUNED.into_iter().any(is_in) || is_hidden
        };
        let paths =
            walkdir::WalkDir::new(&folder).into_iter().map(|entry| entry.unwrap().into_path());
        let found: BTreeSet<_> = paths
            .filter(|path| expected.contains(path) || (path.is_file() && !may_be_added(path)))
            .collect();
        let odd: Vec<_> = found.symmetric_difference(&expected).collect();
        assert!(odd.is_empty(), "missing, or in no other puzzle: {odd:#?}");
    }
}
