//! The line to blame for a hang, from samples of the program's stack.
//!
//! The innermost line at the moment of the kill is often in some small, blameless function that
//! the endless loop calls. So a call is followed only if nearly all of the time goes into it.

use std::collections::BTreeMap;

/// The share of the samples, in tenths, that a call must have to be followed.
const NEARLY_ALL_TENTHS: usize = 9;

/// Each of `stacks` has the lines of the program's frames at one moment, the outermost first.
pub(super) fn busy_line(stacks: &[Vec<u32>]) -> Option<u32> {
    // The first half may be from before the trouble began.
    let mut stacks: Vec<&[u32]> = stacks[stacks.len() / 2..].iter().map(Vec::as_slice).collect();
    loop {
        let line = commonest(stacks.iter().filter_map(|stack| stack.first().copied()))?;
        let calls = stacks.iter().filter_map(|stack| stack.strip_prefix(&[line]));
        let inside: Vec<&[u32]> = calls.filter(|rest| !rest.is_empty()).collect();
        if inside.len() * 10 < stacks.len() * NEARLY_ALL_TENTHS {
            return Some(line);
        }
        stacks = inside;
    }
}

fn commonest(lines: impl Iterator<Item = u32>) -> Option<u32> {
    let mut counts = BTreeMap::new();
    lines.for_each(|line| *counts.entry(line).or_insert(0) += 1);
    counts.into_iter().max_by_key(|&(_, count)| count).map(|(line, _)| line)
}

#[cfg(test)]
mod tests {
    use super::busy_line;

    #[test]
    fn the_loop_is_blamed_and_not_its_caller_or_its_helper() {
        let reading = vec![vec![1]; 4];
        let looping = vec![vec![9, 5], vec![9, 6, 2], vec![9, 6], vec![9, 6, 3]];
        assert_eq!(busy_line(&[reading, looping].concat()), Some(6));
        assert_eq!(busy_line(&[]), None);
    }
}
