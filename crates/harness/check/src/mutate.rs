//! Random changes to a case, as a fuzzer makes them. Unlike [`edits`], they may also
//! make it larger. A *mutant* is a legal case that one or more of them have made of another.

use std::collections::HashSet;
use std::sync::Arc;

use anyhow::Result;
use fastrand::Rng;
use puzzle_rules::{Axis, CaseLayout, NumberSlot, Role};

use crate::case::Case;
use crate::edits::{self, Edit};
use crate::subject::Subject;
use crate::thresholds::mutation::{CHANGES, TRIES, WORK};

/// How far a mutant may be from its parent.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Distance {
    OneChange,
    /// One change of a count, such as more rows.
    OneResize,
    FewChanges,
}

/// Up to `most` different mutants of `parents` that are `wanted`.
pub(crate) fn mutants(
    subject: &dyn Subject,
    parents: &[Arc<Case>],
    distance: Distance,
    most: usize,
    rng: &mut Rng,
    wanted: impl Fn(&Case) -> bool,
) -> Result<Vec<Arc<Case>>> {
    let changes = if distance == Distance::FewChanges { CHANGES } else { 1 };
    let parents: Vec<_> = parents.iter().filter(|parent| parent.is_short).collect();
    let mut found = Vec::<Arc<Case>>::new();
    let mut tried = HashSet::new();
    let mut work = 0;
    for _ in 0..TRIES * most / changes {
        let Some(parent) = rng.choice(&parents).filter(|_| found.len() < most && work < WORK)
        else {
            break;
        };
        let mut case = Arc::clone(parent);
        for _ in 0..changes {
            let Some(next) = mutant(subject, &case, distance, &mut tried, rng)? else { continue };
            work += next.work;
            if !next.is_short {
                continue;
            }
            case = Arc::new(next);
            if wanted(&case) {
                found.push(case);
                break;
            }
        }
    }
    Ok(found)
}

/// `case` after one random change, if that is legal, and not among the inputs that have been `tried`.
pub(crate) fn mutant(
    subject: &dyn Subject,
    case: &Case,
    distance: Distance,
    tried: &mut HashSet<Vec<i32>>,
    rng: &mut Rng,
) -> Result<Option<Case>> {
    let numbers = case.layout.as_ref().and_then(|layout| mutated(layout, distance, rng));
    let untried = numbers.filter(|numbers| tried.insert(numbers.clone()));
    untried.map_or(Ok(None), |numbers| subject.examine(&numbers))
}

fn mutated(layout: &CaseLayout, distance: Distance, rng: &mut Rng) -> Option<Vec<i32>> {
    let mut slots = layout.slots.clone();
    if distance == Distance::OneResize {
        slots.retain(|slot| slot.role == Role::Count);
    } else if rng.u8(..3) == 0 {
        // A board has far more cells than the case has counts or pieces, so give each field one chance.
        slots.sort_by_key(|slot| slot.field.name);
        slots.dedup_by_key(|slot| slot.field);
    }
    let field = rng.choice(slots)?.field;
    let kin = edits::slots_with(layout, |slot| slot.field == field);
    let (at, other) = (*rng.choice(&kin)?, *rng.choice(&kin)?);
    match layout.slots[at].role {
        Role::Count => resized(layout, at, rng),
        _ => Some(changed(layout, at, other, rng).apply(layout)),
    }
}

/// Gives the number `at` a near value, its least, any at all, or that of the `other`; or swaps the two.
fn changed(layout: &CaseLayout, at: usize, other: usize, rng: &mut Rng) -> Edit {
    let NumberSlot { value, field, role, .. } = layout.slots[at];
    let (least, most) = match role {
        Role::Index(axis) => (field.origin, field.origin + layout.slots[axis.count].value - 1),
        _ => (*field.judge.start(), *field.judge.end()),
    };
    let others_value = layout.slots[other].value;
    Edit::Set(match rng.u8(..6) {
        0 => vec![(at, nudged(value, rng))],
        1 => vec![(at, least)],
        2 => vec![(at, rng.i32(least..=most))],
        3 => vec![(at, others_value)],
        _ => vec![(at, others_value), (other, value)],
    })
}

fn nudged(value: i32, rng: &mut Rng) -> i32 {
    value.saturating_add(if rng.bool() { 1 } else { -1 })
}

/// Has `count` count half as many things, one fewer or more, as many as another count does, or the
/// most that it may.
fn resized(layout: &CaseLayout, count: usize, rng: &mut Rng) -> Option<Vec<i32>> {
    let NumberSlot { value, field, .. } = layout.slots[count];
    let counts = layout.slots.iter().filter(|slot| slot.role == Role::Count);
    let others = counts.map(|slot| slot.value).filter(|&other| other != value);
    let steps = [value / 2, value - 1, value + 1, value + 1, *field.judge.end()];
    let wanted = rng.choice(Vec::from_iter(others.chain(steps)))?;
    let change = wanted.abs_diff(value) as usize;
    let axes = [false, true].map(|is_second| Axis { count, is_second });
    if wanted == value || value == 0 || !field.judge.contains(&wanted) {
        None
    } else if wanted < value {
        let parts = axes.map(|axis| {
            let first = rng.usize(..=wanted as usize);
            (axis, first..first + change)
        });
        Some(Edit::Remove(parts.into()).apply(layout))
    } else {
        let before = if rng.bool() { 0 } else { rng.usize(..value as usize) };
        Some(grown(layout, count, before, change, rng))
    }
}

/// The numbers of the case with `more` new things on the axes of `count`, all in front of the thing
/// `before`. They are blank, or copies of it. A copy of a piece is moved a little, to make room, and
/// a stock gets random entries.
fn grown(layout: &CaseLayout, count: usize, before: usize, more: usize, rng: &mut Rng) -> Vec<i32> {
    let renumbered = layout.slots.iter().enumerate().map(|(at, slot)| {
        let is_later = matches!(slot.role, Role::Index(axis) if axis.count == count)
            && slot.ordinal() >= before;
        vec![slot.value + if at == count || is_later { more as i32 } else { 0 }]
    });
    // Each slot becomes a run of numbers, the last of which is its own.
    let mut runs: Vec<_> = renumbered.collect();
    let is_blank = rng.bool();
    // Cells come before their rows, so that a new row has the new columns too.
    let items = layout.items.iter().rev();
    for item in items.filter(|item| item.axis.count == count && item.ordinal == before) {
        let mut copies = Vec::new();
        for ordinal in before..before + more {
            for at in item.slots.clone() {
                let NumberSlot { field, role, .. } = layout.slots[at];
                copies.extend(runs[at].iter().map(|&value| match role {
                    Role::Index(axis) if axis == item.axis => ordinal as i32 + field.origin,
                    Role::Index(_) if rng.bool() => nudged(value, rng),
                    Role::Amount if is_blank => *field.judge.start(),
                    Role::Stock => rng.i32(field.judge.clone()),
                    _ => value,
                }));
            }
        }
        runs[item.slots.start].splice(..0, copies);
    }
    runs.concat()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tests::{CASE, layout};

    #[test]
    fn a_case_grows_on_each_axis_and_keeps_its_shape() {
        let whole = layout(&CASE).unwrap();
        for count in 0..3 {
            let all = (0..50).map(|seed| grown(&whole, count, 1, 2, &mut Rng::with_seed(seed)));
            let legal = all.filter_map(|numbers| Some((layout(&numbers).ok()?, numbers)));
            let legal: Vec<_> = legal.collect();
            assert!(!legal.is_empty());
            for (layout, numbers) in legal {
                assert_eq!((layout.slots.len(), numbers[count]), (numbers.len(), CASE[count] + 2));
            }
        }
    }

    #[test]
    fn pieces_keep_their_cells_on_a_board_that_grows() {
        let numbers = grown(&layout(&CASE).unwrap(), 0, 0, 1, &mut Rng::with_seed(1));
        assert_eq!([&numbers[7..9], &numbers[10..12]], [[5, 6], [7, 8]]);
        assert_eq!(numbers[12..18], [2, 3, 2, 1, 2, 3]);
    }
}
