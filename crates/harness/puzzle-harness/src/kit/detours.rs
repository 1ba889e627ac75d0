//! The last turn of a game, played again with each other candidate of each choice in it.

use std::cell::{Cell, RefCell};

use puzzle_check::{Answer, Detour, Ending};
use puzzle_golden::unless_it_panics;
use puzzle_rules::{Context, Offer};

use super::definition::Kit;

pub(super) fn of_last_turn<K: Kit>(case: &K, turns: usize) -> Option<Vec<Detour>> {
    let cx = &Context::default();
    let mut before = case.start(cx).into_iter().next()?;
    for _ in 1..turns {
        case.turn(&mut before, cx)?;
    }
    let offers = RefCell::new(Vec::new());
    let keep = |offer: Offer| {
        let right = offer.right;
        offers.borrow_mut().push(offer);
        right
    };
    case.turn(&mut before.clone(), &cx.steered_by(&keep))?;

    let mut detours = Vec::new();
    for (pick, Offer { choice, candidates, right }) in offers.take().into_iter().enumerate() {
        let (right, right_key) = &candidates[right];
        for (other, (own, key)) in candidates.iter().enumerate() {
            // A candidate with the right one's key is as right as that.
            let Some(criterion) = key.iter().zip(right_key).position(|(own, right)| own != right)
            else {
                continue;
            };
            // The rules need not cope with a candidate that they would never pick.
            let Some(ending) = unless_it_panics(|| played(case, before.clone(), pick, other))
            else {
                continue;
            };
            detours.push(Detour {
                choice,
                criterion,
                own: own.clone(),
                right: right.clone(),
                ending,
            });
        }
    }
    Some(detours)
}

/// How the next turn from `state` ends if its `pick`, counted from 0, falls on this `candidate`.
fn played<K: Kit>(case: &K, mut state: K::State, pick: usize, candidate: usize) -> Ending {
    let picks = Cell::new(0);
    let steer =
        |offer: Offer| if picks.replace(picks.get() + 1) == pick { candidate } else { offer.right };
    let cx = &Context::default();
    case.turn(&mut state, &cx.steered_by(&steer));
    Ending { answer: Answer::of(case.answer(&state, cx)), state: Some(case.describe(&state)) }
}
