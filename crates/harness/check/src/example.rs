//! From a failing trial to a fault that can be shown: confirmed, with its first wrong turn, the
//! program's state there, and the game beside the right one.

use std::iter::once;

use anyhow::Result;
use puzzle_replay::{Frame, Part, Recording, Story};

use crate::case::Case;
use crate::choices;
use crate::confirm::confirmed;
use crate::findings::{Blame, Evidence, Fault, OtherGame};
use crate::shrink::turn_by_turn;
use crate::state;
use crate::subject::Recordings;
use crate::tester::Tester;
use crate::thresholds::need;
use crate::trials::Trial;

/// The fault that `trial` shows. `None` if it cannot be confirmed.
pub(crate) fn shown(
    tester: &mut Tester,
    trial: usize,
    blame: Option<Blame>,
    mistakes: &[usize],
) -> Result<Option<Fault>> {
    let fault = confirmed(tester, trial)?;
    fault.map(|fault| filled_in(tester, trial, Fault { blame, ..fault }, mistakes)).transpose()
}

/// `fault`, which is confirmed, with all else that can be found out about its `trial`.
pub(crate) fn filled_in(
    tester: &mut Tester,
    trial: usize,
    mut fault: Fault,
    mistakes: &[usize],
) -> Result<Fault> {
    let case = tester.trials[trial].case.clone();
    let turns = turn_by_turn(tester, trial)?;
    let trials: Vec<_> = turns.iter().map(|&trial| &tester.trials[trial]).collect();
    let first_wrong = trials.iter().position(|trial| trial.has_failed());
    let by_answer = || fault.expected.first_wrong_turn(fault.outcome.answer.as_ref()?);
    fault.turn = first_wrong.map(|index| index + 1).or_else(by_answer);
    if let Some(recordings) = tester.subject.recordings(&case, mistakes) {
        settle_first_wrong_turn(&mut fault, recordings, &trials);
    }
    let subject = tester.subject;
    let has_its_cause = |case: &Case| match fault.evidence() {
        Some(Evidence::OnlyWhen(need)) => case.has(need.situation),
        Some(&Evidence::ActsAsIf { mistake, .. }) => {
            subject.ending(case, &[mistake]).is_some_and(|end| end != case.right)
        }
        _ => true,
    };
    // A choice is told of the turn whose state is shown.
    let shown_turns = if fault.differences.is_empty() { &[] } else { &turns[..] };
    if let Some((detour, agreement)) = choices::wrong_choice(tester, shown_turns, has_its_cause)? {
        let rule = detour.rule().filter(|_| choices::names_rule(agreement));
        let blame = rule.and_then(|rule| subject.book().rule(rule));
        if let Some(rule) = blame.filter(|rule| yields_to_choice(&fault, rule.id)) {
            fault.blame = Some(Blame { rule, evidence: Evidence::Chooses { agreement } });
        }
        fault.choice = Some(detour);
    }
    fault.in_play = match fault.turn.and_then(|turn| Some((turn, *turns.get(turn - 1)?))) {
        Some((turn, cut)) => in_last_turn(&tester.trials[cut].case, turn),
        None => (0..case.situations.len()).filter(|&situation| case.has(situation)).collect(),
    };
    fault.in_play.retain(|&situation| Some(situation) != tester.subject.book().large());
    if fault.choice.is_none() {
        fault.hints = likeliest(tester, &fault.in_play);
    }
    // The line that carries out a wrong choice is far from the one that made it.
    if fault.blame.is_some() && fault.choice.is_none() {
        fault.write = state::wrong_write(tester, &turns, &fault)?;
    }
    Ok(fault)
}

/// Whether a wrong choice against `rule` says more than the fault's blame: it has none, or only a
/// mistake against that rule which fits in part.
fn yields_to_choice(fault: &Fault, rule: &str) -> bool {
    match fault.evidence() {
        Some(Evidence::ActsAsIf { matches, .. }) => {
            matches.hits < matches.of && fault.rule() == Some(rule)
        }
        other => other.is_none(),
    }
}

/// The situations of `turn`, which is the last of `case`, and those of the whole case.
fn in_last_turn(case: &Case, turn: usize) -> Vec<usize> {
    let is_in_play =
        |&situation: &usize| [Some(0), Some(turn)].contains(&case.situations[situation]);
    (0..case.situations.len()).filter(is_in_play).collect()
}

/// The few of `situations` with which the program fails most often, and more often than without.
fn likeliest(tester: &Tester, situations: &[usize]) -> Vec<usize> {
    let share_failed = |situation: usize, has_it: bool| {
        let trials = tester.trials.iter().filter(|trial| trial.case.has(situation) == has_it);
        let failed = trials.clone().filter(|trial| trial.has_failed());
        failed.count() as f64 / trials.count().max(1) as f64
    };
    let lead = |&situation: &usize| share_failed(situation, true) - share_failed(situation, false);
    let mut likeliest: Vec<_> =
        situations.iter().copied().filter(|situation| lead(situation) > 0.0).collect();
    likeliest.sort_by(|one, other| lead(other).total_cmp(&lead(one)));
    likeliest.truncate(need::MOST_HINTS);
    likeliest
}

/// Settles the first wrong turn, and the game that is shown beside the right one.
///
/// `fault` comes with the first turn whose answer or state was seen to be wrong. That stands if the
/// program's state was read in the trials of its `turns`, and differs there. If not, it is the turn in
/// which the model's state parts from the right one, if that is no later: a state goes wrong before an
/// answer does.
fn settle_first_wrong_turn(fault: &mut Fault, recordings: Recordings, turns: &[&Trial]) {
    let Recordings { mut right, wrong: mut model } = recordings;
    let read = fault.turn.and_then(|turn| as_read(&right, turns, turn));
    let length = read.as_ref().or(model.as_ref()).map_or(0, Recording::length);
    right.extend_to(length.max(fault.turn.unwrap_or(0)));
    model.iter_mut().for_each(|model| model.extend_to(right.length()));

    let parting = |other: &Recording| {
        let mut turns = right.frames.iter().zip(&other.frames).skip(1);
        turns.find_map(|(right, other)| Some((right.turn, first_wrong_step(right, other)?)))
    };
    let is_model = read.is_none();
    let other = read.or(model);
    let is_first = |&(turn, _): &(usize, usize)| match fault.turn {
        Some(seen) => turn == seen || (is_model && turn < seen),
        None => is_model,
    };
    if let Some((turn, step)) = other.as_ref().and_then(parting).filter(is_first) {
        fault.turn = Some(turn);
        fault.other_game = other.map(|recording| OtherGame { recording, is_model, step });
    }
    if let Some(turn) = fault.turn
        && let Some(Trial { state: Some(own), has_wrong_state, .. }) = turns.get(turn - 1)
        && (!has_wrong_state || (!is_model && fault.other_game.is_some()))
    {
        fault.variables = own.variables();
        fault.negative_cell = own.negative_cell(right.frames[turn].state());
        fault.differences = own.wrong_parts(right.frames[turn].state());
        fault.differences.sort_by_key(|wrong| match wrong.difference.part {
            Part::Cell(_, cell) => Some(right.part_of(cell, turn).unwrap_or(usize::MAX)),
            _ => None,
        });
    }
    fault.recording = Some(right);
}

/// The first step in which two games differ, of a turn after which they do.
fn first_wrong_step(right: &Frame, other: &Frame) -> Option<usize> {
    let differs = |&index: &usize| {
        let own = right.counterpart(index, other);
        own.is_some_and(|own| !right.steps[index].state.differences(&own.state).is_empty())
    };
    let last = right.steps.len() - 1;
    (0..=last).find(differs).filter(|_| differs(&last))
}

/// The program's game, as far as its state was read after each of its `turns`. `None` unless that is
/// wrong after the `first_wrong` one.
fn as_read(right: &Recording, turns: &[&Trial], first_wrong: usize) -> Option<Recording> {
    let own = |trial: &&Trial| {
        let opening = right.frames[0].state();
        Some(trial.state.as_ref()?.in_place_of(trial.case.right.state.as_ref()?, opening))
    };
    let mut states: Vec<_> = turns.iter().map_while(own).collect();
    if states.len() < first_wrong || !turns[first_wrong - 1].has_wrong_state {
        return None;
    }
    // Once a program has stopped, more turns leave its state as it is.
    let unplayed = states.windows(2).rev().take_while(|pair| pair[0].is_like(&pair[1])).count();
    states.truncate((states.len() - unplayed).max(first_wrong).max(right.length()));
    let turns =
        states.into_iter().zip(1..).map(|(state, turn)| Frame::new(turn, Story::default(), state));
    Some(Recording {
        frames: once(right.frames[0].clone()).chain(turns).collect(),
        legend: right.legend,
    })
}
