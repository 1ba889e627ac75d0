//! From the patterns in a program's boards to faults, each with an example of its own.

use std::collections::BTreeSet;

use anyhow::Result;

use super::signs::{Pattern, patterns};
use super::survey::{Sighting, Survey};
use super::{Cause, Sign, Symptom, writes};
use crate::confirm::confirmed;
use crate::findings::{Blame, Evidence, Fault, WrongBoard};
use crate::lab::{Lab, Trial};
use crate::shrink::shrink;
use crate::subject::{Aim, Kind};
use crate::thresholds::{boards, budget, runs};
use crate::{Bearing, Rule};

/// A broken rule, and what shows it.
struct Suspicion {
    rule: &'static Rule,
    /// The setting, such as "N and M differ", outside which these symptoms never appear.
    setting: Option<&'static str>,
    /// Each with its trial, and the sign that explains it.
    symptoms: Vec<(usize, Symptom, Option<Sign>)>,
}

impl Suspicion {
    fn trials(&self) -> BTreeSet<usize> {
        self.symptoms.iter().map(|&(trial, ..)| trial).collect()
    }

    fn sign_of(&self, trial: usize, symptom: &Symptom) -> Option<Option<Sign>> {
        self.symptoms.iter().find(|(t, s, _)| *t == trial && s == symptom).map(|&(.., sign)| sign)
    }
}

/// The faults that the program's own board shows, the most widespread first. Empty if it cannot be read.
pub(crate) fn faults(lab: &mut Lab) -> Result<Vec<Fault>> {
    let is_wrong = |trial: &Trial| trial.outcome.answer.is_some() && !trial.outcome.is_right;
    let Some(smallest) = lab.smallest(is_wrong, |_| ()) else { return Ok(Vec::new()) };
    if lab.subject.boards().is_none() || lab.program.inspector().is_none() {
        return Ok(Vec::new());
    }
    if !lab.trials[smallest].probe.is_small {
        shrink(lab, smallest, runs::ONLY_LEAD, |_| true, |_| true)?;
    }
    let Some(mut survey) = Survey::locate(lab)? else { return Ok(Vec::new()) };
    survey.catch_up(lab)?;
    for _ in 0..boards::ROUNDS {
        question(lab, &suspicions(lab, &survey))?;
        survey.catch_up(lab)?;
    }
    for suspicion in suspicions(lab, &survey) {
        if let Some((sighting, ..)) = example(lab, &survey, &suspicion) {
            shrink(lab, sighting.trial, runs::MINOR_EXAMPLE, |_| true, |_| true)?;
        }
    }
    survey.catch_up(lab)?;

    let (mut faults, mut hidden) = (Vec::new(), Vec::new());
    let suspicions = suspicions(lab, &survey);
    let most = suspicions.first().map_or(0, |first| first.trials().len());
    let least = boards::LEAST_TRIALS.min(most).max((boards::LEAST_SHARE * most as f64) as usize);
    for suspicion in suspicions.iter().filter(|suspicion| suspicion.trials().len() >= least) {
        match fault(lab, &survey, suspicion)? {
            Some(fault) => faults.push(fault),
            None if suspicion.trials().len() >= boards::QUESTIONS => hidden.push(suspicion.rule.id),
            None => {}
        }
    }
    if let Some(Fault { blame: Some(blame), .. }) = faults.first_mut() {
        blame.rivals = hidden;
    }
    Ok(faults)
}

/// Runs more inputs for the rules that have shown on few, and for each setting that those few share.
fn question(lab: &mut Lab, suspicions: &[Suspicion]) -> Result<()> {
    let (book, mut aims) = (lab.subject.rulebook(), Vec::new());
    for suspicion in suspicions.iter().filter(|s| s.trials().len() < boards::QUESTIONS) {
        let is_of_rule = |&clue: &usize| book.clues[clue].rule == suspicion.rule.id;
        let is_shared =
            |&setting: &usize| suspicion.trials().iter().all(|&trial| is_in(lab, trial, setting));
        let of_rule: Vec<_> = (0..book.clues.len()).filter(is_of_rule).collect();
        let shared: Vec<_> = book.clues_of(Kind::Setting).filter(is_shared).collect();
        for clues in [of_rule, shared] {
            let asked = clues.into_iter().cycle().take(boards::QUESTIONS);
            aims.extend(asked.map(|clue| Aim::Clue { clue, best_of: 1 }));
        }
    }
    lab.probe(&aims, |lab| lab.has_time(budget::QUESTIONING))
}

/// The most widespread first.
fn suspicions(lab: &Lab, survey: &Survey) -> Vec<Suspicion> {
    let symptoms =
        survey.sightings.iter().flat_map(|s| s.symptoms.iter().map(|symptom| (s.trial, symptom)));
    let patterns = patterns(symptoms.collect());
    let (book, setting) = (lab.subject.rulebook(), confining_setting(lab, survey, &patterns));

    let mut suspicions = Vec::<Suspicion>::new();
    for pattern in patterns {
        let setting =
            setting.filter(|&setting| is_confined(lab, &pattern, setting)).map(|s| book.clues[s]);
        let id = setting.map(|setting| setting.rule).or(pattern.sign.map(|sign| sign.rule));
        let Some(rule) = id.and_then(|id| book.rule(id)) else { continue };
        let symptoms =
            pattern.symptoms.iter().map(|&(trial, symptom)| (trial, symptom.clone(), pattern.sign));
        match suspicions.iter_mut().find(|known| known.rule.id == rule.id) {
            Some(known) => known.symptoms.extend(symptoms),
            None => suspicions.push(Suspicion {
                rule,
                setting: setting.map(|s| s.what),
                symptoms: symptoms.collect(),
            }),
        }
    }
    suspicions.sort_by_key(|suspicion| std::cmp::Reverse(suspicion.trials().len()));
    suspicions
}

fn is_in(lab: &Lab, trial: usize, setting: usize) -> bool {
    lab.trials[trial].probe.bearings[setting] == Bearing::Present
}

fn is_confined(lab: &Lab, pattern: &Pattern, setting: usize) -> bool {
    pattern.symptoms.iter().all(|&(trial, _)| is_in(lab, trial, setting))
}

/// The setting to which some patterns keep, if chance is too unlikely to be why.
fn confining_setting(lab: &Lab, survey: &Survey, patterns: &[Pattern]) -> Option<usize> {
    let book = lab.subject.rulebook();
    let chance = |setting: usize| {
        // Of the trials in which a pattern could have shown, the share that is in the setting.
        let share = |pattern: &Pattern| {
            let could_show = |&trial: &usize| {
                let tested = book.tested(&lab.trials[trial].probe.bearings);
                pattern.sign.is_none_or(|sign| tested.contains(sign.rule))
                    || pattern.trials().contains(&trial)
            };
            let exposed: Vec<_> =
                survey.sightings.iter().map(|s| s.trial).filter(could_show).collect();
            exposed.iter().filter(|&&trial| is_in(lab, trial, setting)).count() as f64
                / exposed.len() as f64
        };
        // Shrinking keeps an input's shape, so only trials that were drawn are independent.
        let mut counted = BTreeSet::new();
        let confined = patterns.iter().filter(|pattern| is_confined(lab, pattern, setting));
        let chances = confined.map(|pattern| {
            let drawn = pattern.trials().into_iter().filter(|&trial| lab.trials[trial].is_drawn);
            share(pattern).powi(drawn.filter(|&trial| counted.insert(trial)).count() as i32)
        });
        chances.product::<f64>()
    };
    let settings = book.clues_of(Kind::Setting).map(|setting| (setting, chance(setting)));
    settings
        .filter(|&(_, chance)| chance < boards::COINCIDENCE)
        .min_by(|a, b| a.1.total_cmp(&b.1))
        .map(|(setting, _)| setting)
}

/// The best wrong answer whose first wrong turn shows `suspicion`: with the fewest other symptoms in
/// the game, then with its commonest sign, then the smallest.
fn example<'a>(
    lab: &Lab,
    survey: &'a Survey,
    suspicion: &Suspicion,
) -> Option<(&'a Sighting, &'a Symptom, Option<Sign>)> {
    let wrong =
        survey.sightings.iter().filter(|sighting| !lab.trials[sighting.trial].outcome.is_right);
    let examples = wrong.filter_map(|sighting| {
        sighting
            .first_symptoms()
            .find_map(|s| Some((sighting, s, suspicion.sign_of(sighting.trial, s)?)))
    });
    examples.min_by_key(|&(sighting, _, sign)| {
        let has_others =
            sighting.symptoms.iter().any(|s| suspicion.sign_of(sighting.trial, s).is_none());
        let commonest = suspicion.symptoms.first().and_then(|&(.., sign)| sign);
        (has_others, sign != commonest, lab.trials[sighting.trial].probe.bulk)
    })
}

/// `None` if it shows only behind another fault, or never in an answer.
fn fault(lab: &mut Lab, survey: &Survey, suspicion: &Suspicion) -> Result<Option<Fault>> {
    let Some((sighting, symptom, sign)) = example(lab, survey, suspicion) else { return Ok(None) };
    let Some(whole) = lab.trials[sighting.trial].probe.case.clone() else { return Ok(None) };
    let Some(fault) = confirmed(lab, sighting.trial)? else { return Ok(None) };

    let (turn, cell) = (symptom.turn, symptom.cell);
    let case = survey.until(&whole, turn);
    let before = match turn {
        1 => case.cells.map(|&number| number.into()),
        _ => survey.meaning(&sighting.boards[turn - 2]),
    };
    let (expected, actual) =
        (survey.puzzle.last(&case), survey.meaning(&sighting.boards[turn - 1]));
    let mut write = None;
    let has_line =
        suspicion.setting.is_none() && sign.is_some_and(|sign| sign.cause == Cause::Write);
    if let Some(limits) = has_line.then(|| lab.admit(lab.settings.limits.time)).flatten() {
        let input = lab.protocol.send(&case.to_string());
        let writes = survey.inspector.watch_table(
            &survey.place,
            input.as_bytes(),
            before.rows(),
            before.cols(),
            limits,
        )?;
        write = writes::first_wrong(
            &writes,
            |n| survey.puzzle.meaning(n),
            turn,
            &before,
            cell,
            expected[cell],
        );
    }

    let trials = suspicion.trials().len();
    let evidence = Evidence::Boards {
        wrong: trials,
        read: survey.sightings.len(),
        setting: suspicion.setting,
    };
    let blame = Blame {
        rule: suspicion.rule,
        is_weak: trials < boards::LEAST_TRIALS,
        evidence,
        rivals: Vec::new(),
    };
    let board = WrongBoard {
        turn,
        cell,
        role: symptom.role,
        sign,
        write,
        was: before[cell],
        expected,
        actual,
        history: sighting.boards.iter().map(|board| survey.meaning(board)).collect(),
    };
    Ok(Some(Fault {
        blame: Some(blame),
        line: write.and_then(|write| write.line),
        board: Some(board),
        ..fault
    }))
}
