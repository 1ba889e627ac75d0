//! A value for each numbered state.

use std::mem::take;

/// An array that starts out as defaults, which the system supplies for free if they are zeros.
pub struct Table<T> {
    values: Vec<T>,
    /// How many values it adds at a time, if it can grow.
    growth: Option<usize>,
}

impl<T: Clone + Default> Table<T> {
    #[inline(always)]
    pub(crate) fn new(len: usize, can_grow: bool) -> Self {
        Self { values: vec![T::default(); len], growth: can_grow.then_some(len) }
    }

    #[inline(always)]
    pub(crate) fn at(&mut self, number: usize) -> &mut T {
        let count = self.values.len();
        if number >= count {
            let Some(growth) = self.growth else { panic_past(count, number) };
            self.values = grown(take(&mut self.values), number, growth);
        }
        &mut self.values[number]
    }
}

/// It takes no table, as only one that never gives its address away can stay in registers.
#[cold]
#[inline(never)]
fn grown<T: Clone + Default>(mut values: Vec<T>, number: usize, growth: usize) -> Vec<T> {
    values.resize((number + 1).next_multiple_of(growth), T::default());
    values
}

#[cold]
fn panic_past(count: usize, number: usize) -> ! {
    panic!("a state has the number {number}, which is not below the count of {count}")
}
