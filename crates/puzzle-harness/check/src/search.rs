//! The search for a failure, and whether not finding one amounts to a pass.

use anyhow::Result;

use super::findings::Gaps;
use super::lab::Lab;
use super::subject::Aim;
use super::thresholds::{budget, coverage};

/// Tries round after round of inputs, until one fails or enough have passed.
pub(super) fn search(lab: &mut Lab) -> Result<()> {
    // With rules to tell apart, the rest of the first round is evidence, and worth its time.
    let needs_evidence = !lab.subject.rulebook().clues.is_empty();
    for round in 0.. {
        let is_evidence = needs_evidence && round == 0;
        let go_on = |lab: &Lab| (is_evidence || !is_over(lab)) && lab.has_time(budget::SEARCH);
        let before = lab.trials.len();
        lab.probe(&lab.subject.plan(round), go_on)?;
        if is_over(lab) || lab.trials.len() == before {
            break;
        }
    }
    Ok(())
}

fn is_over(lab: &Lab) -> bool {
    let passed = lab.trials.len();
    let is_content = passed >= coverage::PLENTY && lab.spent() >= budget::CONTENT;
    lab.has_failed() || passed >= coverage::ENOUGH || (is_content && gaps(lab).is_empty())
}

/// How many inputs have put each rule to the test, in the order of the rules.
pub(super) fn coverage(lab: &Lab) -> Vec<usize> {
    let book = lab.subject.rulebook();
    let tested: Vec<_> =
        lab.trials.iter().map(|trial| book.tested(&trial.probe.bearings)).collect();
    let count = |id| tested.iter().filter(|rules| rules.contains(id)).count();
    book.rules.iter().map(|rule| count(rule.id)).collect()
}

/// What stands between the trials so far and a pass.
pub(super) fn gaps(lab: &Lab) -> Gaps {
    let book = lab.subject.rulebook();
    let was_aimed_at = |wanted: usize| {
        let mut aims = lab.aimed.iter().filter(|&(_, &turns)| turns > 0);
        aims.any(|(aim, _)| matches!(*aim, Aim::Clue { clue, .. } if clue == wanted))
    };
    let has_unaimed_clue =
        |id| (0..book.clues.len()).any(|clue| book.clues[clue].rule == id && !was_aimed_at(clue));
    // If time was no object, what is missing is all that the puzzle's inputs can give.
    let was_cut = lab.was_cut_short();
    let rules = book.rules.iter().zip(coverage(lab));
    let untested = rules.filter(|&(rule, count)| {
        was_cut && (count < coverage::EACH_RULE || has_unaimed_clue(rule.id))
    });
    let is_lacking = |aim: &Aim| lab.aimed.get(aim).is_none_or(|&n| n < coverage::EACH_RULE);
    let mut sizes = lab.subject.plan(1);
    sizes.retain(|aim| matches!(aim, Aim::Any(_) | Aim::Size(_)));
    let stopped = lab.first_timeout().map(|trial| (trial.probe.input.clone(), trial.outcome.time));
    Gaps {
        rules: untested.map(|(rule, _)| rule).collect(),
        large_inputs: was_cut && sizes.iter().any(is_lacking),
        // A failure that there was no time to confirm is no verdict, and no pass either.
        too_few_inputs: (was_cut && lab.trials.len() < coverage::LEAST) || lab.has_failed(),
        unfinished: lab.unfinished.get().cloned().or(stopped),
    }
}
