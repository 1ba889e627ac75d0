//! Ways to say something of a type.

use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

/// `implements!(A, B: Clone + Send)`
macro_rules! implements {
    ($($type:ty),+: $($bounds:tt)+) => {
        const _: () = {
            const fn holds<T: ?Sized + $($bounds)+>() {}
            $(holds::<$type>();)+
        };
    };
}

/// The public fields of a struct that may gain others.
macro_rules! has_fields {
    ($type:ty { $($field:ident: $of:ty),+ $(,)? }) => {
        $(const _: fn($type) -> $of = |whole| whole.$field;)+
    };
}

/// All the fields of a struct that users build themselves.
macro_rules! has_only_fields {
    ($type:ty { $($field:ident: $of:ty),+ $(,)? }) => {
        has_fields!($type { $($field: $of),+ });
        const _: fn($($of),+) -> $type = |$($field),+| {
            type Whole = $type;
            Whole { $($field),+ }
        };
    };
}

/// The traits that the compiler gives to plain data, and takes away in silence when a private field changes.
pub(crate) trait Auto: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe {}
impl<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe> Auto for T {}

/// What nearly every type has.
pub(crate) trait Data: Auto + Clone + Debug {}
impl<T: Auto + Clone + Debug> Data for T {}
