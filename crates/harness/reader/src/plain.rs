//! The fast path, for lines of unsigned numbers with single spaces. No branch depends on a digit.
//! It refuses nothing: whatever it does not take is read word by word.

/// Fills `row` from the line with which `bytes` begins, and returns the line's length.
#[inline]
pub(super) fn row(bytes: &[u8], row: &mut [i32]) -> Option<usize> {
    let mut at = single_digits(bytes, row).or_else(|| numbers(bytes, row))?;
    for optional in *b" \r" {
        at += usize::from(bytes.get(at) == Some(&optional));
    }
    (bytes.get(at) == Some(&b'\n')).then_some(at + 1)
}

/// If `bytes` begins with a line of only unsigned numbers and spaces, how many numbers that has.
#[inline]
pub(super) fn count(bytes: &[u8]) -> Option<usize> {
    let length = bytes.iter().position(|&byte| !byte.is_ascii_digit() && byte != b' ')?;
    let is_plain = bytes[0].is_ascii_digit() && matches!(bytes[length], b'\n' | b'\r');
    is_plain.then(|| {
        bytes[..length].split(|&byte| byte == b' ').filter(|word| !word.is_empty()).count()
    })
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
        // Only a digit and then a space leave a number up to 9: "7 " ^ "0 " is 7, and "7," is 3079.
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
    let mut start = 0;
    let mut spaced = true;
    for cell in row {
        let digits = u64::from_le_bytes(*bytes.get(start..)?.first_chunk()?) ^ in_each_byte(b'0');
        let length = leading_digits(digits);
        if !spaced || !(1..8).contains(&length) {
            return None;
        }
        *cell = join_digits(digits, length);
        (start, spaced) = (start + length + 1, bytes[start + length] == b' ');
    }
    start.checked_sub(1)
}

const fn in_each_byte(byte: u8) -> u64 {
    u64::from_le_bytes([byte; 8])
}

/// How many bytes of `digits`, from the lowest, are at most 9.
#[inline]
fn leading_digits(digits: u64) -> usize {
    const TOP_BIT: u8 = 0x80;
    // Adding lifts 10, and no smaller byte, to the top bit.
    let lifted = digits.wrapping_add(in_each_byte(TOP_BIT - 10));
    ((digits | lifted) & in_each_byte(TOP_BIT)).trailing_zeros() as usize / 8
}

/// The number in the lowest `length` bytes of `digits`. With the lowest byte on the left:
///
/// ```text
/// digits    1  2  3  4  5  ?  ?  ?
/// padded    0  0  0  1  2  3  4  5
/// twos      0     1     23    45
/// fours     1           2345
/// result    12345
/// ```
#[inline]
fn join_digits(digits: u64, length: usize) -> i32 {
    let padded = digits << (64 - 8 * length);
    let twos = (padded.wrapping_mul(10 << 8 | 1) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = (twos.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_ffff_0000_ffff;
    (fours.wrapping_mul(10_000 << 32 | 1) >> 32) as i32
}
