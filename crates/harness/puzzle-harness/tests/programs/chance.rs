//! The binary of a plain puzzle whose answer has a tolerance.

mod chance {
    pub(crate) const OUTPUT_TOLERANCE: f64 = 1e-6;

    /// The chance that N coins all show heads.
    pub(crate) fn solve(input: &str) -> Result<String, Box<dyn std::error::Error>> {
        Ok(0.5_f64.powi(input.trim().parse()?).to_string())
    }

    pub(crate) fn generate(_: &mut puzzle_harness::kit::Rng, size: usize) -> String {
        size.to_string()
    }
}

puzzle_harness::main!(chance);
