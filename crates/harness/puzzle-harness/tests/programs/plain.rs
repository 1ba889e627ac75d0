//! The binary of a plain puzzle, for the tests of the command line.

mod reversal {
    /// The first word is a count, and the lines after it come out in reverse order.
    pub(crate) fn solve(input: &str) -> Result<String, Box<dyn std::error::Error>> {
        let mut lines = input.split_terminator('\n');
        let count = lines.next().unwrap_or_default().parse()?;
        let lines: Vec<_> = lines.collect();
        Ok(lines[..count].iter().rev().copied().collect::<Vec<_>>().join("\n"))
    }

    pub(crate) fn generate(rng: &mut puzzle_harness::kit::Rng, size: usize) -> String {
        let lines = (0..size).map(|_| format!("\n{}", rng.lowercase()));
        format!("{size}{}", lines.collect::<String>())
    }

    /// Each line in turn becomes `a`, or else `b`. So two inputs can be each other's smaller one.
    pub(crate) fn smaller_inputs(input: &str) -> Vec<String> {
        let with_plainer_line = |index| {
            let mut lines: Vec<_> = input.lines().collect();
            lines[index] = if lines[index] == "a" { "b" } else { "a" };
            lines.join("\n")
        };
        (1..input.lines().count()).map(with_plainer_line).collect()
    }
}

puzzle_harness::main!(reversal);
