//! Cargo builds a crate once for each set of its features, and all that depends on it as often.

use std::collections::BTreeSet;
use std::process::Command;

/// Each crate that the tests of `selection` need, with its features.
fn crates(selection: &[&str]) -> BTreeSet<String> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["tree", "--prefix=none", "--format={p} with {f}"]).args(selection);
    let output = cargo.output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8_lossy(&output.stdout).lines().map(|line| line.replace(" (*)", "")).collect()
}

#[test]
fn one_puzzles_tests_share_the_workspaces_build() {
    // Cargo builds a crate apart for macros, and that build could hide a difference in the other.
    for edges in ["--edges=normal,build,dev", "--edges=normal,dev,no-proc-macro"] {
        let all = crates(&[edges, "--workspace"]);
        for package in ["maze-runner", "turret-destruction", "grid-puzzles", "puzzle-harness"] {
            let own = crates(&[edges, "--package", package]);
            let built_twice: Vec<_> = own.difference(&all).collect();
            assert!(built_twice.is_empty(), "{package} has other features: {built_twice:#?}");
        }
        // `just test` runs the rest beside that package.
        let rest = crates(&[edges, "--workspace", "--exclude", "grid-puzzles"]);
        assert!(rest.is_subset(&all), "{:#?}", Vec::from_iter(rest.difference(&all)));
    }
}

#[test]
fn tests_need_no_crate_that_only_benchmarks_use() {
    for line in crates(&["--workspace", "--exclude", "benches"]) {
        assert!(!line.starts_with("criterion ") && !line.starts_with("pathfinding "), "{line}");
    }
}
