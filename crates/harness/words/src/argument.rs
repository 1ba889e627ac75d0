//! The values that a message can be filled with.

use std::borrow::Cow;
use std::time::Duration;

use gridwalk::Pos;

use super::pieces::place;
use crate::say;

/// A value as Fluent takes it.
#[derive(Debug)]
pub enum Filling {
    /// It can pick a plural.
    Number(i32),
    /// It is shown as it is.
    Text(String),
}

/// What [`say!`](crate::say) accepts as a variable.
pub trait Argument {
    /// The value, in the current language.
    fn filling(&self) -> Filling;
}

macro_rules! numbers {
    ($($number:ty),*) => {$(
        impl Argument for $number {
            /// Fluent's numbers are floats, so a large one goes as text to keep its last digits.
            fn filling(&self) -> Filling {
                i32::try_from(*self).map_or_else(|_| Filling::Text(self.to_string()), Filling::Number)
            }
        }
    )*};
}
numbers!(u8, u16, u32, u64, u128, usize, i32, i64, isize);

macro_rules! texts {
    ($($text:ty),*) => {$(
        impl Argument for $text {
            fn filling(&self) -> Filling {
                Filling::Text(self.to_string())
            }
        }
    )*};
}
texts!(str, String, Cow<'_, str>, char);

impl Argument for bool {
    fn filling(&self) -> Filling {
        if *self { "yes" } else { "no" }.filling()
    }
}

impl Argument for Pos {
    fn filling(&self) -> Filling {
        Filling::Text(place(*self))
    }
}

impl Argument for Duration {
    /// In seconds, with no zeros at the end. Only a short time is given to the millisecond.
    fn filling(&self) -> Filling {
        const SHORT: Duration = Duration::from_millis(100);
        let decimals = if *self < SHORT { 3 } else { 2 };
        let seconds = format!("{:.decimals$}", self.as_secs_f64());
        let seconds = seconds.trim_end_matches('0').trim_end_matches('.');
        Filling::Text(say!("seconds", seconds))
    }
}

impl<T: Argument> Argument for [T] {
    fn filling(&self) -> Filling {
        /// As many items as a sentence can hold.
        const MOST: usize = 8;
        let text = |item: &T| match item.filling() {
            Filling::Number(number) => number.to_string(),
            Filling::Text(text) => text,
        };
        let mut shown: Vec<_> = self.iter().take(MOST).map(text).collect();
        let more = self.len() - shown.len();
        if more > 0 {
            return Filling::Text(say!("list-cut-short", items = shown.join(", "), more));
        }
        let last = shown.pop().unwrap_or_default();
        Filling::Text(if shown.is_empty() {
            last
        } else {
            say!("list", items = shown.join(", "), last)
        })
    }
}

impl<T: Argument, const N: usize> Argument for [T; N] {
    fn filling(&self) -> Filling {
        self[..].filling()
    }
}

impl<T: Argument> Argument for Vec<T> {
    fn filling(&self) -> Filling {
        self[..].filling()
    }
}

impl<T: Argument + ?Sized> Argument for &T {
    fn filling(&self) -> Filling {
        T::filling(self)
    }
}
