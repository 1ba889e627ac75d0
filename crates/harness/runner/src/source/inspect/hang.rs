//! The lines to blame for a hang, from samples of the program's stack.
//!
//! The innermost line at the moment of the kill is often in some small, blameless function that
//! the endless loop calls. So a call is followed only if nearly all of the time goes into it.

use std::collections::BTreeMap;

/// The share of the samples, in tenths, that a call must have to be followed.
const NEARLY_ALL_TENTHS: usize = 9;

/// The busy line, and the calls that led there. Each of `samples` is a stack, the innermost line first.
pub(super) fn busy_stack(samples: &[Vec<u32>]) -> Option<Vec<u32>> {
    // The first half may be from before the trouble began.
    let mut stacks: Vec<&[u32]> = samples[samples.len() / 2..].iter().map(Vec::as_slice).collect();
    let mut followed = Vec::new();
    loop {
        let line = commonest(stacks.iter().filter_map(|stack| stack.last().copied()))?;
        followed.insert(0, line);
        let calls = stacks.iter().filter_map(|stack| stack.strip_suffix(&[line]));
        let inside: Vec<&[u32]> = calls.filter(|rest| !rest.is_empty()).collect();
        if inside.len() * 10 < stacks.len() * NEARLY_ALL_TENTHS {
            return Some(followed);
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
    use super::busy_stack;

    #[test]
    fn the_loop_is_blamed_and_not_its_caller_or_its_helper() {
        let reading = vec![vec![1]; 4];
        let looping = vec![vec![5, 9], vec![2, 6, 9], vec![6, 9], vec![3, 6, 9]];
        assert_eq!(busy_stack(&[reading, looping].concat()), Some(vec![6, 9]));
        assert_eq!(busy_stack(&[]), None);
    }
}
