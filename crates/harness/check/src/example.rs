//! From a failing trial to a fault that can be shown: confirmed, with its first wrong turn, the
//! program's board there, and the game beside the right one.

use std::slice::from_ref;
use std::sync::Arc;

use anyhow::Result;
use gridwalk::{Grid, Pos};
use puzzle_replay::{Recording, Scene};

use crate::case::Case;
use crate::confirm::confirmed;
use crate::findings::{Blame, Divergence, Evidence, Fault, Pick, WrongBoard};
use crate::mutate::{Distance, mutants};
use crate::own_board;
use crate::shrink::by_turns;
use crate::subject::Recordings;
use crate::tester::Tester;
use crate::thresholds::{budget, need, runs};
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
    if let Some(Blame { evidence: Evidence::OnlyWhen { need, twin }, .. }) = &mut fault.blame {
        *twin = passing_twin(tester, &case, need.situation)?;
    }

    let turns = turn_by_turn(tester, trial)?;
    let is_wrong =
        |&trial: &usize| !tester.trials[trial].outcome.is_right || tester.trials[trial].is_wrong();
    fault.turn = turns.iter().position(is_wrong).map(|index| index + 1);
    let recordings = tester.subject.recordings(&case, mistakes);
    fault.divergence =
        recordings.as_ref().and_then(|recordings| divergence(recordings, fault.turn));
    fault.recording = recordings.map(|recordings| recordings.right);
    fault.in_play = match fault.turn {
        Some(turn) => in_last_turn(&tester.trials[turns[turn - 1]].case, turn),
        None => (0..case.situations.len()).filter(|&situation| case.has(situation)).collect(),
    };
    fault.in_play.retain(|&trial| Some(trial) != tester.subject.book().large());
    fault.board = wrong_board(tester, &turns, &fault)?;
    if let Some(WrongBoard { write: Some(write), .. }) = &fault.board {
        fault.line = write.lines.first().copied();
        fault.calls = write.lines[1..].into();
    }
    Ok(fault)
}

/// The trials of the first 1, 2, 3 ... turns of `trial`, as far as they can all be had.
fn turn_by_turn(tester: &mut Tester, trial: usize) -> Result<Vec<usize>> {
    let Trial { case, outcome, .. } = &tester.trials[trial];
    // A run that is stopped early is not known to be too slow, so only the example itself counts.
    let most = if outcome.verdict.is_overload() { 1 } else { runs::MOST_TURNS };
    if case.turns().is_none_or(|turns| turns > most) {
        return Ok(Vec::new());
    }
    let cuts = by_turns(tester.subject, case)?;
    tester.test(cuts.iter().flatten().cloned())?;
    let trials: Vec<_> = cuts.iter().map_while(|cut| tester.trials.of(cut.as_ref()?)).collect();
    own_board::read_in(tester, &trials)?;
    Ok(trials)
}

/// The situations of `turn`, which is the last of `case`, and those of the whole case.
fn in_last_turn(case: &Case, turn: usize) -> Vec<usize> {
    let is_in_play =
        |&situation: &usize| [Some(0), Some(turn)].contains(&case.situations[situation]);
    (0..case.situations.len()).filter(is_in_play).collect()
}

/// An input that is one change from `case`, lacks `situation`, and passes.
fn passing_twin(tester: &mut Tester, case: &Arc<Case>, situation: usize) -> Result<Option<String>> {
    let lacks_it = |other: &Case| !other.has(situation);
    let mut near = mutants(
        tester.subject,
        from_ref(case),
        Distance::OneChange,
        need::MUTANTS,
        &mut tester.rng,
        lacks_it,
    )?;
    let unlike = |other: &Case| {
        (0..case.situations.len())
            .filter(|&situation| case.has(situation) != other.has(situation))
            .count()
    };
    near.sort_by_key(|other| (unlike(other), other.input.len().abs_diff(case.input.len())));
    near.truncate(need::NEAR);
    tester.test_while(&near, |tester| tester.has_time(budget::SHRINKING))?;
    let trials: Vec<_> = near.iter().filter_map(|other| tester.trials.of(other)).collect();
    own_board::read_in(tester, &trials)?;
    let twin = trials
        .iter()
        .map(|&trial| &tester.trials[trial])
        .find(|trial| trial.outcome.is_right && !trial.is_wrong());
    Ok(twin.map(|twin| twin.case.input.clone()))
}

/// Where the game with mistakes leaves the right one. Its answer may go wrong only in a `later` turn.
fn divergence(
    Recordings { right, wrong }: &Recordings,
    later: Option<usize>,
) -> Option<Divergence> {
    let looks = |scene: &Scene| scene.cells.map(|cell| (cell.value, cell.mark));
    let wrong = wrong.as_ref()?;
    let mut pairs = right.frames.iter().zip(&wrong.frames);
    let (by_rules, as_it_acts) =
        pairs.find(|(right, wrong)| looks(&right.scene) != looks(&wrong.scene))?;

    let turn = by_rules.turn;
    let pick = other_pick(right, &by_rules.scene, &as_it_acts.scene);
    let last = turn.max(later.unwrap_or(0)).min(right.frames.len() - 1);
    let frames = wrong.frames.iter().take(last + 1).map(|frame| frame.unexplained(&wrong.legend));
    Some(Divergence { turn, frames: frames.collect(), pick })
}

/// The first of the choices in a turn that falls elsewhere in `wrong`.
fn other_pick(recording: &Recording, right: &Scene, wrong: &Scene) -> Option<Pick> {
    let mut picks =
        recording.legend.marks().filter(|&(symbol, ..)| recording.legend.is_choice(symbol));
    picks.find_map(|(symbol, _, part)| {
        let [right, own] = [right, wrong].map(|scene| {
            scene.cells.find_all(|cell| cell.mark == Some(symbol)).collect::<Vec<_>>()
        });
        (right != own && !right.is_empty() && !own.is_empty()).then(|| Pick {
            part: part.into(),
            own,
            right,
        })
    })
}

/// The program's board in the first wrong turn of `fault`, if it was read in every one of `turns`.
fn wrong_board(tester: &Tester, turns: &[usize], fault: &Fault) -> Result<Option<WrongBoard>> {
    let history: Option<Vec<_>> =
        turns.iter().map(|&trial| tester.trials[trial].board.clone()).collect();
    let (Some(history), Some(turn), Some(recording)) = (history, fault.turn, &fault.recording)
    else {
        return Ok(None);
    };
    let case = &tester.trials[turns[turn - 1]].case;
    let actual = history[turn - 1].clone();
    let Some(expected) = case.right.board.clone() else { return Ok(None) };
    let before = match turn.checked_sub(2) {
        Some(last) => history[last].clone(),
        None => numbers_of(&recording.frames[0].scene),
    };

    // The recording's marks say what part each cell has. They are listed from the main one down.
    let mark = |pos| recording.frames.get(turn)?.scene.cells.get(pos)?.mark;
    let part = |pos: Pos| {
        recording.legend.marks().enumerate().find(|&(_, (symbol, ..))| Some(symbol) == mark(pos))
    };
    let wrong =
        expected.positions().filter(|&pos| expected[pos] != actual[pos] && before.contains(pos));
    let Some(cell) = wrong.min_by_key(|&pos| part(pos).map_or(usize::MAX, |(rank, _)| rank)) else {
        return Ok(None);
    };

    // The line that carries out a wrong choice is far from the one that made it.
    let is_choice = fault.divergence.as_ref().is_some_and(|divergence| divergence.pick.is_some());
    let has_line = fault.blame.is_some() && !is_choice;
    let write = if has_line {
        own_board::wrong_write(tester, case, [&before, &actual], cell)?
    } else {
        None
    };
    let part = part(cell).map(|(_, (.., meaning))| meaning.into());
    Ok(Some(WrongBoard { turn, was: before[cell], expected, actual, history, cell, part, write }))
}

fn numbers_of(scene: &Scene) -> Grid<i64> {
    scene.cells.map(|cell| cell.value.into())
}
