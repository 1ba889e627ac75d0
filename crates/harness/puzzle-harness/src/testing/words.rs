//! The test that a puzzle's catalogue has each message that it needs, and no other.

use puzzle_check::{Subject, choice_words};
use puzzle_reader::{meaning, reason};
use puzzle_replay::{Excerpt, Legend, Snapshot};
use puzzle_rules::{Context, Objection, best_game};
use puzzle_words::Constant;
use puzzle_words::translations::{Call, assert_whole};

use super::in_process::read;
use crate::kit::{Flag, Kit, KitSubject, fields, title};

pub(super) fn are_whole<K: Kit>(subject: &KitSubject<K>) {
    let mut constants = subject.book().constants();
    constants.extend(fields::<K>().into_iter().map(meaning));
    constants.extend(K::FLAG.map(Flag::words));
    constants.push(title::<K>());
    constants.extend(legend_words::<K>());
    constants.extend(call_words(subject));
    assert_whole(K::catalogue(), "src", &constants);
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
fn call_words<K: Kit>(subject: &KitSubject<K>) -> Vec<Constant> {
    let mut words = Vec::new();
    for choice in &subject.declarations.choices {
        let (names, reasons) = choice_words(choice);
        words.extend(names.into_iter().filter(Constant::has_english).chain(reasons));
    }
    let refuses = |call: &Call| [".require", ".promise", ".promise_that"].contains(&&*call.callee);
    for call in Call::in_folder("src").into_iter().filter(refuses) {
        words.extend(call.strings().map(|label| reason(Objection(label.leak()))));
    }
    words
}
