//! A value for each numbered state.

/// Allocators are much quicker below a kilobyte, so a table adds this many bytes at a time.
const SMALL_BLOCK: usize = 768;

/// An array that starts out as defaults, which the system supplies for free if they are zeros.
pub struct Table<T> {
    pub(crate) values: Vec<T>,
    can_grow: bool,
}

impl<T: Clone + Default> Table<T> {
    #[inline(always)]
    pub(crate) fn new(len: usize, can_grow: bool) -> Self {
        Self { values: zeros(len), can_grow }
    }

    #[inline]
    pub(crate) fn at(&mut self, number: usize) -> &mut T {
        let count = self.values.len();
        if number >= count {
            assert!(
                self.can_grow,
                "a state has the number {number}, which is not below the count of {count}"
            );
            self.values.resize(number + SMALL_BLOCK / size_of::<T>(), T::default());
        }
        &mut self.values[number]
    }
}

/// So many defaults. The system supplies a large block of zeros for free, but allocators keep small
/// blocks at hand only for those who fill them themselves.
#[inline]
pub(crate) fn zeros<T: Clone + Default>(len: usize) -> Vec<T> {
    if len * size_of::<T>() > SMALL_BLOCK {
        return vec![T::default(); len];
    }
    let mut values = Vec::with_capacity(len);
    values.resize(len, T::default());
    values
}
