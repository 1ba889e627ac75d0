//! A quick hasher for states.

use std::hash::Hasher;

/// One multiplication for every eight bytes. Unlike the standard hasher it has no secret key, so it
/// is no defence against states that someone has chosen to collide.
#[derive(Default)]
pub(super) struct StateHasher(u64);

/// 2⁶⁴ over the golden ratio, whose multiples spread as evenly as any can.
const MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;

impl Hasher for StateHasher {
    /// A product's low bits depend only on the word's low bits, so the high half is folded in.
    #[inline]
    fn write_u64(&mut self, word: u64) {
        let product = u128::from(self.0 ^ word) * u128::from(MULTIPLIER);
        self.0 = product as u64 ^ (product >> 64) as u64;
    }

    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        let (words, rest) = bytes.as_chunks();
        words.iter().for_each(|&word| self.write_u64(u64::from_le_bytes(word)));
        if !rest.is_empty() {
            self.write_u64(rest.iter().fold(1, |word, &byte| word << 8 | u64::from(byte)));
        }
    }

    #[inline]
    fn write_u32(&mut self, word: u32) {
        self.write_u64(word.into());
    }

    /// One more round, so that the last word is mixed as well as the others.
    #[inline]
    fn finish(&self) -> u64 {
        let mut last = Self(self.0);
        last.write_u64(0);
        last.0
    }
}
