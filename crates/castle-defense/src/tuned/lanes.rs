//! Many games at once, each in one bit (a lane) of some words.

use std::array::from_fn;
use std::ops::{BitAnd, BitXor, Not};

/// A set of games.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Lanes<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Lanes<WORDS> {
    pub(super) const COUNT: usize = 64 * WORDS;
    pub(super) const NONE: Self = Self([0; WORDS]);
    pub(super) const ALL: Self = Self([u64::MAX; WORDS]);

    pub(super) const fn insert(&mut self, lane: usize) {
        self.0[lane / 64] |= 1 << (lane % 64);
    }

    #[inline(always)]
    pub(super) fn is_empty(self) -> bool {
        self.0.into_iter().fold(0, |all, word| all | word) == 0
    }

    /// The lowest lane of a set that has any.
    pub(super) fn first(self) -> usize {
        let word = self.0.iter().take_while(|&&word| word == 0).count();
        word * 64 + self.0[word].trailing_zeros() as usize
    }

    /// The most enemies that are dead in one of these games, and the games with so many. `alive`
    /// has the games in which each enemy lives, and no count may need more than `BITS` bits.
    ///
    /// All games are counted at once, in binary: `counts[i]` holds bit `i` of every count.
    ///
    /// ```text
    /// counts[1]   1 0 1 1     keep the games with the high bit, if any has it,
    /// counts[0]   0 1 1 0     then those of them with the next
    /// dead        2 1 3 2
    /// ```
    #[inline(always)]
    pub(super) fn most_dead<'a, const BITS: usize>(
        mut self,
        alive: impl IntoIterator<Item = &'a Self>,
    ) -> (u32, Self) {
        let mut counts = [Self::NONE; BITS];
        for &alive in alive {
            let mut carry = !alive;
            for bits in &mut counts {
                (*bits, carry) = (*bits ^ carry, *bits & carry);
            }
        }
        let mut most = 0;
        for bits in counts.into_iter().rev() {
            most *= 2;
            if !(self & bits).is_empty() {
                (most, self) = (most + 1, self & bits);
            }
        }
        (most, self)
    }
}

impl<const WORDS: usize> BitAnd for Lanes<WORDS> {
    type Output = Self;
    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(from_fn(|i| self.0[i] & other.0[i]))
    }
}

impl<const WORDS: usize> BitXor for Lanes<WORDS> {
    type Output = Self;
    #[inline(always)]
    fn bitxor(self, other: Self) -> Self {
        Self(from_fn(|i| self.0[i] ^ other.0[i]))
    }
}

impl<const WORDS: usize> Not for Lanes<WORDS> {
    type Output = Self;
    #[inline(always)]
    fn not(self) -> Self {
        self ^ Self::ALL
    }
}
