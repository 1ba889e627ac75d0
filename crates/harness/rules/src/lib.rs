//! What a puzzle's rules call. It needs only `std` and gridwalk, so that a judge can take it.
//!
//! A puzzle states its [`Rules`] once: how a case is [read](Input), how it starts, one turn, and the
//! answer. On the way it tells a [`Context`] which situations come up, and which mistakes people make
//! at each decision. Played with no mistake, that is the solver.
//!
//! ```
//! use puzzle_rules::{Context, Field, Input, Refusal, Rule, Rules};
//!
//! /// K times, the number is halved.
//! struct Halving {
//!     number: i32,
//!     turns: usize,
//! }
//!
//! const NUMBER: Field = Field::new("X", "the number", 1..=99);
//! const TURNS: Field = Field::new("K", "turns", 1..=9);
//! const ROUNDING: Rule = Rule::new("rounding: A half is rounded down.", "round for floor");
//!
//! impl Rules for Halving {
//!     /// The number, and how many turns are left.
//!     type State = (i32, usize);
//!     type Turn = ();
//!
//!     fn read(input: &mut Input) -> Result<Self, Refusal> {
//!         Ok(Self { number: input.number(&NUMBER)?, turns: input.turns(&TURNS)?.get() })
//!     }
//!
//!     fn start(&self, _: &Context) -> impl IntoIterator<Item = Self::State> {
//!         [(self.number, self.turns)]
//!     }
//!
//!     fn turn(&self, (number, left): &mut Self::State, cx: &Context) -> Option<()> {
//!         *left = left.checked_sub(1)?;
//!         cx.note(ROUNDING, "odd: the number is odd", *number % 2 == 1);
//!         let rounded_up = ("rounded-up: halves were rounded up", (*number + 1) / 2);
//!         *number = cx.decide(ROUNDING, *number / 2, [rounded_up]);
//!         Some(())
//!     }
//!
//!     fn answer(&self, (number, _): &Self::State, _: &Context) -> String {
//!         number.to_string()
//!     }
//! }
//!
//! assert_eq!(puzzle_rules::answers::<Halving>("21 2")?, "5\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod choice;
mod context;
mod field;
mod input;
mod label;
mod layout;
mod refusal;
mod rule;
mod rules;
mod source;

pub use choice::{Candidate, Choice, Criterion, Named, Offer};
pub use context::{Context, Mention, Review, Topic};
pub use field::Field;
pub use input::{Count, Input};
pub use label::Label;
pub use layout::{Axis, CaseLayout, Item, NumberSlot, Role};
pub use refusal::{Objection, Reason, Refusal};
pub use rule::{ANSWER, Rule, SIZE};
pub use rules::{Rules, answers, best_game, numbers, play, solve};
pub use source::{CellPlace, NumberSource, Wanted, all_within};
