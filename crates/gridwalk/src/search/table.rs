//! A value for each numbered state.

/// How many bytes a table adds at a time. Allocators are much quicker below a kilobyte.
const GROWTH: usize = 768;

/// An array that starts out as defaults, which the system supplies for free if they are zeros.
pub struct Table<T> {
    pub(crate) values: Vec<T>,
    can_grow: bool,
}

impl<T: Clone + Default> Table<T> {
    #[inline(always)]
    pub(crate) fn new(len: usize, can_grow: bool) -> Self {
        Self { values: vec![T::default(); len], can_grow }
    }

    #[inline]
    pub(crate) fn at(&mut self, number: usize) -> &mut T {
        let count = self.values.len();
        if number >= count {
            assert!(
                self.can_grow,
                "a state has the number {number}, which is not below the count of {count}"
            );
            self.values.resize(number + GROWTH / size_of::<T>(), T::default());
        }
        &mut self.values[number]
    }
}
