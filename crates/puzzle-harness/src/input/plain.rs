//! The fast path, for lines of unsigned numbers with single spaces. No branch depends on a digit.
//! It refuses nothing: whatever it does not take goes to the general reader.

use std::ops::RangeInclusive;

/// Fills `row` from the line with which `bytes` begins, and returns the line's length.
#[inline]
pub(super) fn row(bytes: &[u8], range: &RangeInclusive<i32>, row: &mut [i32]) -> Option<usize> {
    let mut at = single_digits(bytes, row).or_else(|| numbers(bytes, row))?;
    for optional in *b" \r" {
        at += usize::from(bytes.get(at) == Some(&optional));
    }
    let in_range = row.iter().fold(true, |all, n| all & (range.start() <= n) & (n <= range.end()));
    (in_range && bytes.get(at) == Some(&b'\n')).then_some(at + 1)
}

/// Reads cells such as `0 1 0`, and returns where they end.
#[inline]
fn single_digits(bytes: &[u8], row: &mut [i32]) -> Option<usize> {
    let pairs = bytes.get(..2 * row.len())?.as_chunks().0;
    let (&[last, after], others) = pairs.split_last()?;
    if !last.is_ascii_digit() || !after.is_ascii_whitespace() {
        return None;
    }
    let mut spaced = true;
    for (cell, &pair) in row.iter_mut().zip(others) {
        let digit = u16::from_le_bytes(pair) ^ u16::from_le_bytes(*b"0 ");
        spaced &= digit <= 9;
        *cell = digit.into();
    }
    row[others.len()] = (last - b'0').into();
    spaced.then_some(2 * row.len() - 1)
}

/// Reads cells of up to seven digits, each as one word, and returns where they end.
#[inline]
fn numbers(bytes: &[u8], row: &mut [i32]) -> Option<usize> {
    const EACH: u64 = u64::from_le_bytes([1; 8]);
    let (mut start, mut spaced) = (0, true);
    for cell in row {
        let digits = u64::from_le_bytes(*bytes.get(start..)?.first_chunk()?) ^ (EACH * 0x30);
        // A byte's top bit is set if it is above 9.
        let above = (digits | digits.wrapping_add(EACH * 0x76)) & (EACH * 0x80);
        let length = above.trailing_zeros() as usize / 8;
        if !spaced || !(1..8).contains(&length) {
            return None;
        }
        // Neighbours are joined into numbers of two digits, then four, then eight.
        let mut value = digits << (64 - 8 * length);
        value = (value.wrapping_mul(10 << 8 | 1) >> 8) & 0x00ff_00ff_00ff_00ff;
        value = (value.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_ffff_0000_ffff;
        *cell = (value.wrapping_mul(10_000 << 32 | 1) >> 32) as i32;
        (start, spaced) = (start + length + 1, bytes[start + length] == b' ');
    }
    start.checked_sub(1)
}
