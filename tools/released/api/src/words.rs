//! The harness's messages: two functions, two types and three macros.

use std::borrow::Cow;
use std::fmt::{Debug, Display};
use std::time::Duration;

use gridwalk::Pos;
use puzzle_harness::{Catalogue, Language, catalogue, counted, listed, phrase, say};

use crate::claims::Data;

const _: fn(usize, &str) -> String = counted;

fn list(items: impl IntoIterator<Item = impl Display>) -> String {
    listed(items)
}

implements!(Catalogue: Debug + Send + Sync + Unpin);
implements!(Language: Data + Copy + Eq);
const _: [Language; 2] = [Language::English, Language::Korean];

fn during<T>(language: Language, speak: impl FnOnce() -> T) -> T {
    language.during::<T>(speak)
}

static SEVERAL_AREAS: Catalogue = catalogue!["words", "words",];
const _: &str = phrase!("the attacker");

fn forms_of_say(name: &str) -> [String; 3] {
    [say!("greeting"), say!("greeting", name), say!("greeting", name = name, other = 1,)]
}

/// `say!` takes a value of each type that its documentation lists.
macro_rules! can_be_said {
    ($($type:ty),+) => { $(const _: fn(&$type) -> String = |name| say!("greeting", name = *name);)+ };
}

can_be_said!(u8, u16, u32, u64, u128, usize, i32, i64, isize);
can_be_said!(str, String, Cow<str>, char, bool, Pos, Duration, solution_runner::Crash);
can_be_said!([Pos], [Pos; 2], Vec<Pos>, &Pos);
