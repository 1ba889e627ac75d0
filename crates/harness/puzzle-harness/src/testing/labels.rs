//! The test that a puzzle's ids and choices are declared as the guide asks.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use puzzle_rules::{Context, Input, Label, Mention, Offer, Topic, best_game};

use crate::kit::{Kit, Rng, Scale};

const DRAFTS: usize = 100;

/// A sentence for each slip that shows as some tiny drafts are played.
pub(super) fn faults<K: Kit>() -> BTreeSet<String> {
    let faults = RefCell::new(BTreeSet::new());
    let report = |fault| _ = faults.borrow_mut().insert(fault);
    let rule_of = RefCell::new(BTreeMap::new());
    // A choice is mentioned, and then offered unless its right candidate is not listed.
    let unoffered = RefCell::new(Vec::new());
    let listener = |mention: Mention| {
        let Label { id, english } = mention.label();
        if id.is_empty() || !id.chars().all(|c| matches!(c, 'a'..='z' | '0'..='9' | '-')) {
            let named = if id.is_empty() { english } else { id };
            report(format!(
                "The label `{named}` must begin with an id in lower case, and a colon."
            ));
        }
        match mention.topic {
            Topic::Choice(_) => unoffered.borrow_mut().push(id),
            Topic::Situation { rule, .. }
            | Topic::Measure { rule, .. }
            | Topic::Mistake { rule } => {
                if *rule_of.borrow_mut().entry(id).or_insert(rule.id) != rule.id {
                    report(format!("The id `{id}` is used under two rules."));
                }
            }
        }
    };
    let steer = |Offer { choice, candidates, right }| {
        unoffered.borrow_mut().pop();
        let (id, best) = (choice.id(), &candidates[right].1);
        if best.len() != choice.criteria.len() {
            report(format!("The choice `{id}` needs a reason for each number of its key."));
        } else if candidates.iter().any(|(_, key)| key < best) {
            report(format!("The right candidate of `{id}` has not the lowest key."));
        }
        right
    };
    let rng = &mut Rng::with_seed(0);
    for _ in 0..DRAFTS {
        if let Ok(case) = K::read(&mut Input::new(&K::draft(rng, Scale::Tiny), true)) {
            best_game(&case, &Context::default().declared_to(&listener).steered_by(&steer));
        }
    }
    for id in unoffered.take() {
        report(format!("The right candidate of `{id}` is not among those that are listed."));
    }
    faults.take()
}
