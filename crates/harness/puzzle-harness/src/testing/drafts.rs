//! The test that a puzzle's drafts come to all that its rules declare, and often enough.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use puzzle_check::Subject;
use puzzle_rules::{ANSWER, Label};
use puzzle_words::translations::Call;

use super::in_process::PuzzleUnderTest;
use super::labels;
use crate::kit::{Kit, KitSubject, Rng, Scale};

pub(super) fn suffice<K: Kit>(puzzle: &PuzzleUnderTest<K>) -> Result<()> {
    let subject = &puzzle.subject;
    let mut faults = Vec::new();
    let example = subject.case_of(&puzzle_rules::numbers(K::EXAMPLE)?)?.err();
    faults.extend(example.map(|why| format!("The judge could not have set EXAMPLE: {why}.")));
    for rule in &subject.book().rules {
        if rule.statement.is_empty() && *rule != ANSWER {
            faults.push(format!(
                "The rule `{}` is only an id; declare it with `Rule::new`.",
                rule.id
            ));
        }
    }
    faults.extend(unreached(subject).iter().map(|id| {
        format!(
            "No small draft reaches the call that declares `{id}`. Move it out of its rare branch, \
             with the condition as its argument, or add a style of draft."
        )
    }));
    faults.extend(labels::faults::<K>());
    let lacking = puzzle.pool()?.lacking(subject);
    if !lacking.is_empty() {
        faults.extend(lacking);
        for scale in Scale::ALL {
            faults.push(legality(subject, scale)?);
        }
    }
    ensure!(faults.is_empty(), "{}", faults.join("\n"));
    Ok(())
}

/// The ids that the source declares, and that the kit has not heard as it played the drafts.
fn unreached<K: Kit>(subject: &KitSubject<K>) -> Vec<&'static str> {
    let labels = Call::in_folder("src").into_iter().filter_map(|call| match &*call.callee {
        ".note" | ".note_if" | ".measure" | ".errs" => call.strings().next(),
        // A mistake beside its value, a rule or a choice.
        "" => call.first_of_several().filter(|text| text.contains(": ")),
        _ => None,
    });
    let ids = labels.map(|label| Label::of(label.leak()).id);
    ids.filter(|id| !id.is_empty() && !subject.declarations.has(id)).collect()
}

/// How many drafts of this `scale` are legal, and why most of the others are not.
fn legality<K: Kit>(subject: &KitSubject<K>, scale: Scale) -> Result<String> {
    const DRAFTS: usize = 100;
    let rng = &mut Rng::with_seed(0);
    let mut refusals = BTreeMap::<String, usize>::new();
    for _ in 0..DRAFTS {
        if let Err(why) = subject.case_of(&K::draft(rng, scale))? {
            *refusals.entry(why.to_string()).or_default() += 1;
        }
    }
    let legal = DRAFTS - refusals.values().sum::<usize>();
    let commonest = refusals.iter().max_by_key(|&(_, count)| count);
    let why = commonest.map(|(why, count)| format!("; in {count}, {why}")).unwrap_or_default();
    Ok(format!("Of {DRAFTS} {scale:?} drafts, {legal} are legal{why}."))
}
