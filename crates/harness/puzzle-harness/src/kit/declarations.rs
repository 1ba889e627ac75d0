//! Finding a puzzle's rules, situations, mistakes and choices, by listening as it plays some drafts.

use std::cell::{Cell, RefCell};

use puzzle_check::{Form, Mistake, Rng, Scale, Situation};
use puzzle_golden::unless_it_panics;
use puzzle_rules::{Choice, Context, Input, Label, Mention, Review, Rule, Topic};
use puzzle_words::Constant;

use super::definition::Kit;

/// How many drafts are played at each scale. A call that none of them comes to is not found, and
/// the puzzle's test says so.
const DRAFTS: [(Scale, usize); 2] = [(Scale::Tiny, 300), (Scale::Medium, 30)];

/// All that the rules mention, in the order in which they first do.
#[derive(Default)]
pub(crate) struct Declarations {
    pub(super) rules: Vec<Rule>,
    pub(crate) choices: Vec<&'static Choice>,
    /// A measure is among them, with a threshold just above what the tiny drafts reach.
    pub(super) situations: Vec<Situation>,
    pub(super) mistakes: Vec<Mistake>,
    /// A series, if the answer's length changes as a game goes on.
    pub(super) form: Form,
}

impl Declarations {
    pub(crate) fn of<K: Kit>() -> Self {
        let declarations = RefCell::new(Self::default());
        let has_begun = Cell::new(false);
        let mut games = Vec::new();
        let mut grows = false;
        let rng = &mut Rng::with_seed(0);
        for scale in DRAFTS.into_iter().flat_map(|(scale, drafts)| vec![scale; drafts]) {
            let Ok(case) = K::read(&mut Input::new(&K::draft(rng, scale), true)) else { continue };
            let listener =
                |mention| declarations.borrow_mut().add(mention, !has_begun.get(), scale);
            let review = Review::default();
            let cx = &Context::default().declared_to(&listener).reviewed_in(&review);
            has_begun.set(false);
            // Of many games, one says as much as all.
            let Some(mut state) = case.start(cx).into_iter().next() else { continue };
            has_begun.set(true);
            let words = |state: &K::State| case.answer(state, cx).split_whitespace().count();
            let at_start = unless_it_panics(|| words(&state));
            let turns = std::iter::from_fn(|| case.turn(&mut state, cx)).count();
            if review.objection.get().is_none() {
                let at_end = words(&state);
                grows |= at_start.is_some_and(|at_start| at_start != at_end);
                games.push((turns, at_end));
            }
        }
        let per_turn = numbers_per_turn(&games);
        let form =
            if grows || per_turn.is_some() { Form::Series { per_turn } } else { Form::Numbers };
        Self { form, ..declarations.into_inner() }
    }

    /// The place of the situation or the measure that has this `label`, or this bare id.
    pub(super) fn find(&self, label: &str) -> Option<usize> {
        self.situations.iter().position(|situation| Label::has_id(label, situation.id))
    }

    /// Whether anything has this id.
    #[cfg(feature = "testing")]
    pub(crate) fn has(&self, id: &str) -> bool {
        self.find(id).is_some()
            || self.rules.iter().any(|rule| rule.id == id)
            || self.mistakes.iter().any(|mistake| mistake.id == id)
            || self.choices.iter().any(|choice| choice.id() == id)
    }

    fn add(&mut self, mention: Mention, is_of_whole_case: bool, scale: Scale) {
        let label = mention.label();
        match mention.topic {
            Topic::Situation { rule, .. } => _ = self.situation(rule, label, is_of_whole_case),
            Topic::Measure { rule, value } => {
                let threshold = &mut self.situation(rule, label, is_of_whole_case).threshold;
                if threshold.is_none() || scale == Scale::Tiny {
                    *threshold = (*threshold).max(Some(value + 1));
                }
            }
            Topic::Mistake { rule } => self.mistake(rule, label),
            Topic::Choice(choice) if !self.choices.contains(&choice) => {
                self.choices.push(choice);
                choice
                    .criteria
                    .iter()
                    .filter_map(|&(rule, _)| rule)
                    .for_each(|rule| self.rule(rule));
            }
            Topic::Choice(_) => {}
        }
    }

    fn rule(&mut self, rule: Rule) {
        match self.rules.iter_mut().find(|known| known.id == rule.id) {
            Some(known) if known.statement.is_empty() => *known = rule,
            Some(_) => {}
            None => self.rules.push(rule),
        }
    }

    fn situation(&mut self, rule: Rule, label: Label, is_of_whole_case: bool) -> &mut Situation {
        let Label { id, english } = label;
        self.rule(rule);
        let at = self.find(id).unwrap_or_else(|| {
            let (rule, words) = (rule.id, Constant::new(&["situation", id], english));
            self.situations.push(Situation { rule, id, words, is_of_whole_case, threshold: None });
            self.situations.len() - 1
        });
        self.situations[at].words.fill_in(english);
        &mut self.situations[at]
    }

    fn mistake(&mut self, rule: Rule, Label { id, english }: Label) {
        self.rule(rule);
        let words = || Constant::new(&["mistake", id], english);
        match self.mistakes.iter_mut().find(|known| known.id == id) {
            Some(known) => known.words.fill_in(english),
            None => self.mistakes.push(Mistake { rule: rule.id, id, words: words() }),
        }
    }
}

/// How many words each turn adds to the answer, if that is the same in all `games`, each given as its
/// turns and its words. The last turn may add none, as it may only find that the game is over.
fn numbers_per_turn(games: &[(usize, usize)]) -> Option<usize> {
    let lengths = || games.iter().map(|&(_, words)| words);
    let longest = lengths().max().filter(|&longest| Some(longest) != lengths().min())?;
    (1..=longest).find(|per_turn| {
        games.iter().all(|&(turns, words)| [words, words + per_turn].contains(&(turns * per_turn)))
    })
}
