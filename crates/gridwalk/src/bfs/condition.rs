//! Which steps a search between cells may take.

use crate::Pos;

/// What [`only_if`](crate::Walk::only_if) and [`only_if_in_time`](crate::Walk::only_if_in_time) ask
/// of each step, or `()` for nothing. It cannot be implemented for other types.
pub trait Condition: StepTest {}

impl<C: StepTest> Condition for C {}

#[allow(unreachable_pub, reason = "it seals `Condition`")]
pub trait StepTest {
    /// Whether the search may use its quicker loops, which never ask.
    const ALLOWS_ALL: bool;
    fn allows(&mut self, from: Pos, to: Pos, cost: u64) -> bool;
}

impl StepTest for () {
    const ALLOWS_ALL: bool = true;

    #[inline]
    fn allows(&mut self, _: Pos, _: Pos, _: u64) -> bool {
        true
    }
}

impl<F: FnMut(Pos, Pos, u64) -> bool> StepTest for F {
    const ALLOWS_ALL: bool = false;

    #[inline]
    fn allows(&mut self, from: Pos, to: Pos, cost: u64) -> bool {
        self(from, to, cost)
    }
}
