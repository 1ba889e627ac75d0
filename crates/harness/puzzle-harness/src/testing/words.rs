//! The test that a puzzle's catalogue has each message that it needs, and no other.

use puzzle_check::choice_words;
use puzzle_reader::reason;
use puzzle_replay::{Excerpt, Legend, Snapshot};
use puzzle_rules::{Context, Objection, best_game};
use puzzle_words::Constant;
use puzzle_words::translations::{Call, assert_whole};

use super::in_process::read;
use crate::kit::{Declarations, Kit};
use crate::puzzle::KitPuzzle;

pub(super) fn are_whole<K: Kit>() {
    let constants = [KitPuzzle::of::<K>().constants(), legend_words::<K>(), call_words::<K>()];
    assert_whole(K::catalogue(), "src", &constants.concat());
}

/// The names of the signs, and of the values and tallies that a game of the example has.
fn legend_words<K: Kit>() -> Vec<Constant> {
    let mut ids: Vec<_> = K::LEGEND.iter().map(|sign| sign.id).collect();
    ids.extend(K::FLAG.map(|_| Excerpt::SCORE));
    if let Some(case) = read::<K>(K::EXAMPLE.as_bytes()) {
        let states = best_game(&case, &Context::default()).into_iter().flatten();
        for Snapshot { pieces, tallies, .. } in states.map(|state| case.describe(&state)) {
            let values = pieces.into_iter().flat_map(|piece| piece.values);
            ids.extend(values.chain(tallies).map(|(name, _)| name));
        }
    }
    ids.into_iter().map(Legend::message).collect()
}

/// The words of each choice, and of each reason for which the source in `src` refuses a case.
fn call_words<K: Kit>() -> Vec<Constant> {
    let mut words = Vec::new();
    for choice in Declarations::of::<K>().choices {
        let (names, reasons) = choice_words(choice);
        words.extend(names.into_iter().filter(Constant::has_english).chain(reasons));
    }
    let refuses = |call: &Call| [".require", ".promise", ".promise_that"].contains(&&*call.callee);
    for call in Call::in_folder("src").into_iter().filter(refuses) {
        words.extend(call.strings().map(|label| reason(Objection(label.leak()))));
    }
    words
}
