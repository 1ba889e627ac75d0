//! The binary of a plain puzzle that has several right answers: any divisor of N but 1.

mod divisor {
    use std::error::Error;

    pub(crate) fn solve(input: &str) -> Result<String, Box<dyn Error>> {
        let number: u32 = input.trim().parse()?;
        Ok((2..number)
            .find(|&divisor| number.is_multiple_of(divisor))
            .unwrap_or(number)
            .to_string())
    }

    pub(crate) fn judge_output(input: &str, _: &str, actual: &str) -> Result<(), Box<dyn Error>> {
        let (number, divisor): (u32, u32) = (input.trim().parse()?, actual.parse()?);
        match divisor > 1 && number.is_multiple_of(divisor) {
            true => Ok(()),
            false => Err(format!("{divisor} will not do for {number}").into()),
        }
    }

    /// The ninth is illegal.
    pub(crate) fn generate(_: &mut puzzle_harness::kit::Rng, size: usize) -> String {
        (10 - size).to_string()
    }
}

puzzle_harness::main!(divisor);
