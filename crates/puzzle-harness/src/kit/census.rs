//! Finding a puzzle's situations and mistakes, by listening to its rules as they play some drafts.

use std::cell::{Cell, RefCell};

use puzzle_check::{Rng, Scale};
use puzzle_rules::{Context, Input, Mention, Topic};

use super::definition::Kit;

/// How many drafts are played at each scale. A decision that none of them comes to is not found;
/// the puzzle's test then says that its words are never used.
const DRAFTS: [(Scale, usize); 2] = [(Scale::Tiny, 300), (Scale::Medium, 30)];

/// All that the rules mention, in the order in which they first do.
#[derive(Default)]
pub(super) struct Census {
    /// Each with whether it belongs to the whole case.
    pub(super) situations: Vec<(Mention, bool)>,
    pub(super) mistakes: Vec<Mention>,
}

impl Census {
    pub(super) fn of<K: Kit>() -> Self {
        let (census, has_begun) = (RefCell::new(Self::default()), Cell::new(false));
        let listener = |mention| census.borrow_mut().add(mention, !has_begun.get());
        let cx = &Context::default().heard_by(&listener);
        let rng = &mut Rng::with_seed(0);
        for scale in DRAFTS.into_iter().flat_map(|(scale, drafts)| vec![scale; drafts]) {
            let Ok(case) = K::read(&mut Input::new(&K::draft(rng, scale), true)) else { continue };
            has_begun.set(false);
            // Of many games, one says as much as all.
            let Some(mut state) = case.start(cx).into_iter().next() else { continue };
            has_begun.set(true);
            while case.turn(&mut state, cx).is_some() {}
            case.answer(&state, cx);
        }
        census.into_inner()
    }

    fn add(&mut self, mention: Mention, is_of_whole_case: bool) {
        let is_new = |known: &Mention| known.id != mention.id;
        match mention.topic {
            Topic::Mistake if self.mistakes.iter().all(is_new) => self.mistakes.push(mention),
            Topic::Situation { .. } if self.situations.iter().all(|(known, _)| is_new(known)) => {
                self.situations.push((mention, is_of_whole_case));
            }
            _ => {}
        }
    }
}
