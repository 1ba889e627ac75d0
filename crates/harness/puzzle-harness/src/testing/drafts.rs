//! The test that a puzzle's drafts come to all that its rules declare, and often enough.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use puzzle_rules::{ANSWER, Context, Input, Label, Review, best_game};
use puzzle_words::translations::Call;

use super::in_process::PuzzleUnderTest;
use super::labels;
use crate::kit::{Declarations, Kit, Rng, Scale};

pub(super) fn suffice<K: Kit>(puzzle: &PuzzleUnderTest) -> Result<()> {
    let mut faults = Vec::new();
    let example = refusal::<K>(&puzzle_rules::numbers(K::EXAMPLE)?);
    faults.extend(example.map(|why| format!("The judge could not have set EXAMPLE: {why}.")));
    for rule in puzzle.subject.book().rules() {
        if rule.statement.is_empty() && *rule != ANSWER {
            faults.push(format!(
                "The rule `{}` is only an id; declare it with `Rule::new`.",
                rule.id
            ));
        }
    }
    faults.extend(unreached::<K>().iter().map(|id| {
        format!(
            "No small draft reaches the call that declares `{id}`. Move it out of its rare branch, \
             with the condition as its argument, or add a style of draft."
        )
    }));
    faults.extend(labels::faults::<K>());
    let lacking = puzzle.pool()?.lacking(&*puzzle.subject);
    if !lacking.is_empty() {
        faults.extend(lacking);
        faults.extend(Scale::ALL.map(legality::<K>));
    }
    ensure!(faults.is_empty(), "{}", faults.join("\n"));
    Ok(())
}

/// The ids that the source declares, and that the kit has not heard as it played the drafts.
fn unreached<K: Kit>() -> Vec<&'static str> {
    let declarations = Declarations::of::<K>();
    let labels = Call::in_folder("src").into_iter().filter_map(|call| match &*call.callee {
        ".note" | ".note_if" | ".measure" | ".errs" => call.strings().next(),
        // A mistake beside its value, a rule or a choice.
        "" => call.first_of_several().filter(|text| text.contains(": ")),
        _ => None,
    });
    let ids = labels.map(|label| Label::of(label.leak()).id);
    ids.filter(|id| !id.is_empty() && !declarations.has(id)).collect()
}

/// How many drafts of this `scale` are legal, and why most of the others are not.
fn legality<K: Kit>(scale: Scale) -> String {
    const DRAFTS: usize = 100;
    let rng = &mut Rng::with_seed(0);
    let mut refusals = BTreeMap::<String, usize>::new();
    for why in (0..DRAFTS).filter_map(|_| refusal::<K>(&K::draft(rng, scale))) {
        *refusals.entry(why).or_default() += 1;
    }
    let legal = DRAFTS - refusals.values().sum::<usize>();
    let commonest = refusals.iter().max_by_key(|&(_, count)| count);
    let why = commonest.map(|(why, count)| format!("; in {count}, {why}")).unwrap_or_default();
    format!("Of {DRAFTS} {scale:?} drafts, {legal} are legal{why}.")
}

/// Why `check` would not use these `numbers`, if it would not.
fn refusal<K: Kit>(numbers: &[i32]) -> Option<String> {
    let mut input = Input::new(numbers, true);
    let case = match K::read(&mut input) {
        Ok(case) => case,
        Err(refusal) => return Some(refusal.reason.to_string()),
    };
    let review = Review::default();
    best_game(&case, &Context::default().heard_by(&|_| ()).reviewed_in(&review));
    if input.into_layout().slots.len() < numbers.len() {
        Some("numbers are left over".into())
    } else if let Some(objection) = review.objection.get() {
        Some(objection.to_string())
    } else {
        review.is_poor.get().then(|| "a call of `prefer` does not hold".into())
    }
}
