//! Inputs that are like a given one. They are made from its [`CaseLayout`] alone, and so for any puzzle;
//! whether one is legal is for the puzzle to say.

use std::collections::BTreeSet;
use std::ops::Range;

use puzzle_rules::{Axis, CaseLayout, Field, NumberSlot, Role};

/// Numbers are changed one at a time only in a case that has at most this many.
const FEW_SLOTS: usize = 150;
/// A game that is cut to one of these lengths can be played on paper.
const FEW_TURNS: Range<usize> = 1..5;

/// A change to a case.
#[derive(Clone, Debug)]
pub(crate) enum Edit {
    /// Takes away these of the things on each axis.
    Remove(Vec<(Axis, Range<usize>)>),
    /// Gives each of these slots a new value.
    Set(Vec<(usize, i32)>),
}

/// Ends the game after `turn`.
pub(crate) fn cut(layout: &CaseLayout, turn: usize) -> Option<Edit> {
    let (count, turns) = layout.turns.zip(layout.turn_count())?;
    Some(Edit::Remove(vec![(Axis { count, is_second: false }, turn.min(turns)..turns)]))
}

/// Ends the game sooner, the soonest first.
pub(crate) fn cuts(layout: &CaseLayout) -> Vec<Edit> {
    let turns = layout.turn_count().unwrap_or(0);
    let lengths = FEW_TURNS.chain(halvings(turns).map(|fewer| turns - fewer));
    let lengths: BTreeSet<_> = lengths.filter(|length| (1..turns).contains(length)).collect();
    lengths.into_iter().filter_map(|length| cut(layout, length)).collect()
}

/// Takes things away and lowers numbers, the boldest edits first.
pub(crate) fn smaller(layout: &CaseLayout) -> Vec<Edit> {
    let counts = slots_with(layout, |slot| slot.role == Role::Count);
    let mut edits: Vec<_> = counts.into_iter().flat_map(|count| removals(layout, count)).collect();
    let mut fields: Vec<&Field> = Vec::new();
    for slot in layout.slots.iter().filter(|slot| slot.role == Role::Amount) {
        if !fields.contains(&slot.field) {
            fields.push(slot.field);
        }
    }
    edits.extend(fields.into_iter().flat_map(|field| lowerings(layout, field)));
    edits
}

pub(crate) fn slots_with(layout: &CaseLayout, wanted: impl Fn(&NumberSlot) -> bool) -> Vec<usize> {
    (0..layout.slots.len()).filter(|&at| wanted(&layout.slots[at])).collect()
}

/// Takes away half of what `count` counts, then quarters, and so on.
fn removals(layout: &CaseLayout, count: usize) -> Vec<Edit> {
    let NumberSlot { value, field, .. } = layout.slots[count];
    let (all, spare) = (value as usize, (value - field.judge.start()) as usize);
    let [first, second] = [false, true].map(|is_second| Axis { count, is_second });
    let is_used = |axis| {
        layout.items.iter().any(|item| item.axis == axis)
            || layout.slots.iter().any(|slot| slot.role == Role::Index(axis))
    };
    let (has_things, is_square) = (is_used(first), is_used(second));

    let mut edits = Vec::new();
    for length in
        halvings(all).map(|length| length.min(spare)).collect::<BTreeSet<_>>().into_iter().rev()
    {
        let (front, back) = (0..length, all - length..all);
        let ends =
            (length..=all).rev().step_by(length.max(1)).take(if has_things { all } else { 1 });
        for part in ends.filter(|_| length > 0).map(|end| end - length..end) {
            let axes = if is_square { vec![first, second] } else { vec![first] };
            edits.push(Edit::Remove(axes.into_iter().map(|axis| (axis, part.clone())).collect()));
        }
        // A square board may also shrink towards the two corners off its diagonal.
        if is_square && length > 0 {
            edits.push(Edit::Remove(vec![(first, front.clone()), (second, back.clone())]));
            edits.push(Edit::Remove(vec![(first, back), (second, front)]));
        }
    }
    edits
}

/// Sets groups of the numbers of `field` to its least, then lowers all of them, and then each.
fn lowerings(layout: &CaseLayout, field: &Field) -> Vec<Edit> {
    /// Dividing by these keeps the order of the numbers.
    const DIVISORS: [i32; 3] = [64, 8, 2];
    let least = *field.judge.start();
    let above = slots_with(layout, |slot| {
        slot.role == Role::Amount && slot.field == field && slot.value > least
    });
    let excess = |at: usize| layout.slots[at].value - least;
    let set = |slots: &[usize], lower: &dyn Fn(i32) -> i32| {
        Edit::Set(slots.iter().map(|&at| (at, least + lower(excess(at)))).collect())
    };

    let groups = halvings(above.len()).flat_map(|length| above.chunks(length));
    let mut edits: Vec<_> = groups.map(|group| set(group, &|_| 0)).collect();
    let lowest = above.iter().map(|&at| excess(at)).min().unwrap_or(1);
    edits.push(set(&above, &|excess| excess - lowest + 1));
    edits.extend(DIVISORS.map(|by| set(&above, &|excess| (excess - 1) / by + 1)));
    if layout.slots.len() <= FEW_SLOTS {
        edits.extend(above.chunks(1).map(|one| set(one, &|excess| excess / 2)));
    }
    edits
}

/// Half of `whole`, a quarter, and so on down to 1.
fn halvings(whole: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(whole.div_ceil(2)), |&part| Some(part / 2))
        .take_while(|&part| part > 0)
}

impl Edit {
    /// The numbers of the case that this makes of `layout`.
    pub(crate) fn apply(&self, layout: &CaseLayout) -> Vec<i32> {
        match self {
            Self::Remove(parts) => without(layout, &with_dependants(layout, parts)),
            Self::Set(changes) => {
                let mut numbers = layout.numbers();
                changes.iter().for_each(|&(at, value)| numbers[at] = value);
                numbers
            }
        }
    }
}

/// Counted things, each as its axis and its ordinal.
type Things = BTreeSet<(Axis, usize)>;

/// `parts`, and all that names one of them: the piece on a row that goes, and the orders to that piece.
fn with_dependants(layout: &CaseLayout, parts: &[(Axis, Range<usize>)]) -> Things {
    let things = parts.iter().flat_map(|(axis, part)| part.clone().map(|ordinal| (*axis, ordinal)));
    let mut gone: Things = things.collect();
    loop {
        let names_gone = |slot: &NumberSlot| matches!(slot.role, Role::Index(axis) if gone.contains(&(axis, slot.ordinal())));
        let dependants = layout
            .items
            .iter()
            .filter(|item| layout.slots[item.slots.clone()].iter().any(names_gone));
        let more: Things = dependants.map(|item| (item.axis, item.ordinal)).collect();
        if more.is_subset(&gone) {
            return gone;
        }
        gone.extend(more);
    }
}

/// The numbers that are left without the things that are `gone`, counted and named anew.
fn without(layout: &CaseLayout, gone: &Things) -> Vec<i32> {
    let gone_before = |axis, ordinal: usize| gone.range((axis, 0)..(axis, ordinal)).count() as i32;
    let left = |count: usize| {
        let all = layout.slots[count].value;
        all - gone_before(Axis { count, is_second: false }, all as usize)
    };
    let renumbered = layout.slots.iter().enumerate().map(|(at, slot)| match slot.role {
        Role::Amount | Role::Stock => slot.value,
        Role::Count => left(at),
        Role::Index(axis) => {
            let last = slot.field.origin + left(axis.count) - 1;
            (slot.value - gone_before(axis, slot.ordinal())).min(last)
        }
    });
    let mut numbers: Vec<_> = renumbered.map(Some).collect();
    for item in layout.items.iter().filter(|item| gone.contains(&(item.axis, item.ordinal))) {
        numbers[item.slots.clone()].fill(None);
    }
    numbers.into_iter().flatten().collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tests::{CASE, ORDINARY, layout, ordinary_layout};

    fn removing(parts: &[(usize, bool, usize)]) -> Vec<i32> {
        let parts =
            parts.iter().map(|&(count, is_second, at)| (Axis { count, is_second }, at..at + 1));
        Edit::Remove(parts.collect()).apply(&layout(&CASE).unwrap())
    }

    #[test]
    fn a_piece_takes_its_orders_with_it_and_the_others_are_renumbered() {
        assert_eq!(removing(&[(1, false, 0)]), [2, 1, 1, 5, 6, 7, 8, 1, 2, 1, 1]);
    }

    #[test]
    fn a_row_takes_its_pieces_with_it_and_the_others_move_up() {
        assert_eq!(removing(&[(0, false, 0), (0, true, 1)]), [1, 1, 1, 7, 1, 1, 1, 1]);
    }

    #[test]
    fn places_from_0_and_entries_on_a_line_are_taken_away_too() {
        let layout = ordinary_layout(&ORDINARY).unwrap();
        assert_eq!(layout.to_string(), "3 2 3\n5 6\n7 8\n0 0 2 2\n4 5 6\n");
        let removing = |count, part| Edit::Remove(vec![(Axis { count, is_second: false }, part)]);
        assert_eq!(removing(0, 1..2).apply(&layout), [2, 2, 3, 5, 6, 7, 8, 0, 0, 1, 1, 4, 5, 6]);
        assert_eq!(removing(0, 0..1).apply(&layout), [2, 1, 3, 5, 6, 7, 8, 1, 1, 4, 5, 6]);
        assert_eq!(removing(2, 1..2).apply(&layout), [3, 2, 2, 5, 6, 7, 8, 0, 0, 2, 2, 4, 6]);
    }

    #[test]
    fn a_fixed_board_is_lowered_and_a_stock_is_not() {
        let layout = ordinary_layout(&ORDINARY).unwrap();
        let changes = smaller(&layout).into_iter().flat_map(|edit| match edit {
            Edit::Set(changes) => changes,
            Edit::Remove(_) => Vec::new(),
        });
        assert_eq!(BTreeSet::from_iter(changes.map(|(slot, _)| slot)), [3, 4, 5, 6].into());
    }

    #[test]
    fn a_cut_keeps_the_first_turns() {
        let layout = layout(&CASE).unwrap();
        assert_eq!(
            cut(&layout, 2).unwrap().apply(&layout),
            [2, 2, 2, 5, 6, 7, 8, 2, 2, 1, 1, 1, 2, 1, 2]
        );
    }

    #[test]
    fn every_smaller_input_has_the_same_shape() {
        let whole = layout(&CASE).unwrap();
        for edit in smaller(&whole) {
            let numbers = edit.apply(&whole);
            assert_eq!(
                layout(&numbers).map(|layout| layout.slots.len()),
                Ok(numbers.len()),
                "{edit:?}"
            );
        }
    }
}
