//! Each pair in `fixtures/PUZZLE_NAME` is a test of `solve`.

const FIXTURES: &str = "../../fixtures/PUZZLE_NAME";

fn main() -> std::process::ExitCode {
    let fixtures = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join(FIXTURES);
    puzzle_golden::golden_solve(puzzle_golden::plain!(PUZZLE_CRATE), fixtures)
}
