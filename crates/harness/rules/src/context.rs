//! What the rules say as they are played: situations, measures, choices, and decisions that people get wrong.

use std::cell::Cell;

use crate::choice::{Candidate, Choice, Offer};
use crate::label::Label;
use crate::refusal::Objection;

/// Hears of situations, and says which mistakes to make. The default hears nothing and makes none.
///
/// Each call names a rule, and declares a situation, a measure or a mistake by its [`Label`].
#[derive(Clone, Copy, Default)]
pub struct Context<'a> {
    mistakes: &'a [&'static str],
    listener: Option<&'a dyn Fn(Mention)>,
    steer: Option<&'a dyn Fn(Offer) -> usize>,
    review: Option<&'a Review>,
}

/// What a game has shown of its case.
#[doc(hidden)]
#[derive(Debug, Default)]
pub struct Review {
    /// Why it is no case.
    pub objection: Cell<Option<Objection>>,
    /// Whether it would make a poor test.
    pub is_poor: Cell<bool>,
}

/// One call of a [`Context`].
#[doc(hidden)]
#[derive(Clone, Copy, Debug)]
pub struct Mention {
    pub rule: &'static str,
    pub topic: Topic,
    /// Most calls are of no interest to a listener, so it is split only on demand.
    label: &'static str,
}

impl Mention {
    pub fn label(self) -> Label {
        Label::of(self.label)
    }
}

#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Situation { came_up: bool },
    Measure { value: usize },
    Mistake,
}

impl<'a> Context<'a> {
    /// One in which the mistakes with these ids are made.
    pub fn making(mistakes: &'a [&'static str]) -> Self {
        Self { mistakes, ..Self::default() }
    }

    /// The same, with a listener for each call.
    #[doc(hidden)]
    pub fn heard_by(self, listener: &'a dyn Fn(Mention)) -> Self {
        Self { listener: Some(listener), ..self }
    }

    /// The same, with each choice falling on the candidate that `steer` gives.
    #[doc(hidden)]
    pub fn steered_by(self, steer: &'a dyn Fn(Offer) -> usize) -> Self {
        Self { steer: Some(steer), ..self }
    }

    /// The same, with what the game shows of its case going to `review`.
    #[doc(hidden)]
    pub fn reviewed_in(self, review: &'a Review) -> Self {
        Self { review: Some(review), ..self }
    }

    /// What the statement guarantees to be there, such as a path. Without it the case is refused with
    /// these words, and the turn should give `None`.
    #[inline]
    pub fn require<T>(&self, value: Option<T>, otherwise: &'static str) -> Option<T> {
        if let (None, Some(review)) = (&value, self.review) {
            review.objection.set(Some(Objection(otherwise)));
        }
        value
    }

    /// Keeps `check` and `gen` to cases in which this always `holds`, though others are legal: that a
    /// [stock](crate::Input::stock) has entries to spare, say.
    #[inline]
    pub fn prefer(&self, holds: bool) {
        if let (false, Some(review)) = (holds, self.review) {
            review.is_poor.set(true);
        }
    }

    /// The `right` candidate of a `choice`, unless a check is trying another. Only then are the
    /// `candidates` listed, each with a key. The right one must be among them, with the lowest.
    #[inline]
    pub fn choose<T: Candidate, const N: usize>(
        &self,
        choice: &'static Choice,
        right: T,
        candidates: impl FnOnce() -> Vec<(T, [i32; N])>,
    ) -> T {
        let Some(steer) = self.steer else { return right };
        let mut all = candidates();
        let Some(index) = all.iter().position(|(other, _)| *other == right) else { return right };
        let candidates = all.iter().map(|(other, key)| (other.cells(), key.into())).collect();
        all.swap_remove(steer(Offer { choice, candidates, right: index })).0
    }

    /// Notes whether a situation has come up, in which a program may break `rule`.
    #[inline]
    pub fn note(&self, rule: &'static str, situation: &'static str, came_up: bool) {
        self.tell(Mention { rule, label: situation, topic: Topic::Situation { came_up } });
    }

    /// As [`note`](Self::note), for what takes work to find out. Only a check has that done.
    #[inline]
    pub fn note_if(
        &self,
        rule: &'static str,
        situation: &'static str,
        came_up: impl FnOnce() -> bool,
    ) {
        self.note(rule, situation, self.listener.is_some() && came_up());
    }

    /// Reports a `value` at whose extreme a program may break `rule`, such as the length of a path.
    ///
    /// A check climbs towards the cases in which it is highest. It also counts as a situation, which
    /// comes up when the value is higher than in any tiny draft.
    #[inline]
    pub fn measure(&self, rule: &'static str, measure: &'static str, value: usize) {
        self.tell(Mention { rule, label: measure, topic: Topic::Measure { value } });
    }

    /// Whether to make this mistake against `rule`.
    #[inline]
    pub fn errs(&self, rule: &'static str, mistake: &'static str) -> bool {
        self.tell(Mention { rule, label: mistake, topic: Topic::Mistake });
        self.mistakes.iter().any(|&id| mistake.starts_with(id) && Label::of(mistake).id == id)
    }

    /// The `right` value by `rule`, or else that of the mistake which is being made.
    #[inline]
    pub fn decide<T, const N: usize>(
        &self,
        rule: &'static str,
        right: T,
        mistakes: [(&'static str, T); N],
    ) -> T {
        let pick = |value, (mistake, wrong)| if self.errs(rule, mistake) { wrong } else { value };
        mistakes.into_iter().fold(right, pick)
    }

    #[inline]
    fn tell(&self, mention: Mention) {
        if let Some(listener) = self.listener {
            listener(mention);
        }
    }
}
