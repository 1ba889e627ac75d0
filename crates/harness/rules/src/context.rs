//! What the rules say as they are played: situations, measures, choices, and decisions that people get wrong.

use std::cell::Cell;

use crate::choice::{Candidate, Choice, Named, Offer};
use crate::label::Label;
use crate::refusal::Objection;
use crate::rule::Rule;

/// Hears of situations, and says which mistakes to make. The default hears nothing and makes none.
///
/// Each call names a [`Rule`], and declares a situation, a measure or a mistake by its [`Label`].
#[derive(Clone, Copy, Default)]
pub struct Context<'a> {
    /// Whether it has mistakes, a listener or a steer. A solver has none.
    is_checking: bool,
    mistakes: &'a [&'static str],
    listener: Option<&'a dyn Fn(Mention)>,
    /// Whether the listener hears of mistakes too, which are most of a game's calls.
    is_declaring: bool,
    /// Tells by its label that the listener needs to hear no more of a situation.
    is_known: Option<&'a dyn Fn(&'static str) -> bool>,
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
    pub topic: Topic,
    /// Most calls are of no interest to a listener, so it is split only on demand.
    pub text: &'static str,
}

impl Mention {
    pub fn label(self) -> Label {
        Label::of(self.text)
    }
}

#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Situation { rule: Rule, came_up: bool },
    Measure { rule: Rule, value: usize },
    Mistake { rule: Rule },
    Choice(&'static Choice),
}

impl<'a> Context<'a> {
    /// One in which the mistakes with these ids are made.
    pub fn making(mistakes: &'a [&'static str]) -> Self {
        Self { is_checking: !mistakes.is_empty(), mistakes, ..Self::default() }
    }

    /// The same, with a listener for each situation, measure and choice.
    #[doc(hidden)]
    pub fn heard_by(self, listener: &'a dyn Fn(Mention)) -> Self {
        Self { is_checking: true, listener: Some(listener), ..self }
    }

    /// The same, with a listener for each call.
    #[doc(hidden)]
    pub fn declared_to(self, listener: &'a dyn Fn(Mention)) -> Self {
        Self { is_declaring: true, ..self.heard_by(listener) }
    }

    /// The same, with no work done for a situation whose label `is_known` already.
    #[doc(hidden)]
    pub fn knowing(self, is_known: &'a dyn Fn(&'static str) -> bool) -> Self {
        Self { is_known: Some(is_known), ..self }
    }

    /// The same, with each choice falling on the candidate that `steer` gives.
    #[doc(hidden)]
    pub fn steered_by(self, steer: &'a dyn Fn(Offer) -> usize) -> Self {
        Self { is_checking: true, steer: Some(steer), ..self }
    }

    /// The same, with what the game shows of its case going to `review`.
    #[doc(hidden)]
    pub fn reviewed_in(self, review: &'a Review) -> Self {
        Self { review: Some(review), ..self }
    }

    /// What the statement guarantees to be there, such as a path. Without it the case is refused with
    /// this label, and the turn should give `None`.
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
        self.revise(right, |right| {
            self.tell(choice.label, || Topic::Choice(choice));
            let Some(steer) = self.steer else { return right };
            let mut all = candidates();
            let Some(at) = all.iter().position(|(other, _)| *other == right) else { return right };
            let named = |other: &T| Named { cells: other.cells(), detail: other.detail() };
            let candidates = all.iter().map(|(other, key)| (named(other), key.into())).collect();
            all.swap_remove(steer(Offer { choice, candidates, right: at })).0
        })
    }

    /// Runs `notes`, which only notes situations, makes mistakes or keeps something for a replay. A
    /// solver skips it, and a bundle leaves it out.
    #[inline]
    pub fn aside(&self, notes: impl FnOnce()) {
        self.revise((), |()| notes());
    }

    /// The `right` value, after `mistakes` has had its say. That must give it back unless a mistake is
    /// being made, as a solver skips it, and a bundle leaves it out.
    #[inline]
    pub fn revise<T>(&self, right: T, mistakes: impl FnOnce(T) -> T) -> T {
        if self.is_checking { out_of_line(|| mistakes(right)) } else { right }
    }

    /// Notes whether a situation has come up, in which a program may break `rule`.
    #[inline]
    pub fn note(&self, rule: impl Into<Rule>, situation: &'static str, came_up: bool) {
        self.tell(situation, || Topic::Situation { rule: rule.into(), came_up });
    }

    /// As [`note`](Self::note), for what takes work to find out. Only a check has that done.
    #[inline]
    pub fn note_if(
        &self,
        rule: impl Into<Rule>,
        situation: &'static str,
        came_up: impl FnOnce() -> bool,
    ) {
        if self.listener.is_some() && !self.is_known.is_some_and(|is_known| is_known(situation)) {
            self.note(rule, situation, came_up());
        }
    }

    /// Reports a `value` at whose extreme a program may break `rule`, such as the length of a path.
    ///
    /// A check climbs towards the cases in which it is highest. It also counts as a situation, which
    /// comes up when the value is higher than in any tiny draft.
    #[inline]
    pub fn measure(&self, rule: impl Into<Rule>, measure: &'static str, value: usize) {
        self.tell(measure, || Topic::Measure { rule: rule.into(), value });
    }

    /// Whether to make this mistake against `rule`.
    #[inline]
    pub fn errs(&self, rule: impl Into<Rule>, mistake: &'static str) -> bool {
        if self.is_declaring {
            self.tell(mistake, || Topic::Mistake { rule: rule.into() });
        }
        self.mistakes.iter().any(|id| Label::has_id(mistake, id))
    }

    /// The `right` value by `rule`, or else that of the mistake which is being made.
    #[inline]
    pub fn decide<T, const N: usize>(
        &self,
        rule: impl Into<Rule> + Copy,
        right: T,
        mistakes: [(&'static str, T); N],
    ) -> T {
        if self.mistakes.is_empty() && !self.is_declaring {
            return right;
        }
        let pick = |value, (mistake, wrong)| if self.errs(rule, mistake) { wrong } else { value };
        out_of_line(|| mistakes.into_iter().fold(right, pick))
    }

    #[inline]
    fn tell(&self, text: &'static str, topic: impl FnOnce() -> Topic) {
        if let Some(listener) = self.listener {
            listener(Mention { text, topic: topic() });
        }
    }
}

/// Keeps what only a check runs out of a solver's loops, whose registers it would take.
#[cold]
#[inline(never)]
fn out_of_line<T>(work: impl FnOnce() -> T) -> T {
    work()
}
