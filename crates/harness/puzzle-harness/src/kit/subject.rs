//! A kit puzzle, as a check meets it.

use std::cell::{Cell, RefCell};
use std::iter::from_fn;
use std::marker::PhantomData;

use anyhow::Result;
use puzzle_check::{Answer, Case, Detour, Ending, Recordings, Rng, Rulebook, Scale, Step, Subject};
use puzzle_golden::{Comparison, Expected, guarded, unless_it_panics};
use puzzle_rules::{
    CaseLayout, Context, Input, Mention, Objection, Reason, Review, Topic, best_game, play,
};

use super::declarations::Declarations;
use super::definition::Kit;
use super::playback::recording;

const LEFT_OVER: Reason = Reason::Objection(Objection("numbers are left over"));
const POOR: Reason = Reason::Objection(Objection("a call of `prefer` does not hold"));

/// The puzzle `K`, as a check meets it.
pub fn subject<K: Kit>() -> Box<dyn Subject> {
    Box::new(KitSubject::<K>::new())
}

pub(crate) struct KitSubject<K> {
    book: Rulebook,
    pub(crate) declarations: Declarations,
    puzzle: PhantomData<K>,
}

impl<K: Kit> KitSubject<K> {
    pub(crate) fn new() -> Self {
        let declarations = Declarations::of::<K>();
        let Declarations { rules, situations, mistakes, .. } = &declarations;
        let mut book = Rulebook::new(rules.clone(), situations.clone(), mistakes.clone());
        book.lookalikes.extend(K::LOOKALIKES.iter().filter(|other| other.name != K::NAME));
        book.catalogue = Some(K::catalogue());
        Self { book, declarations, puzzle: PhantomData }
    }

    /// The case that `numbers` are, or why a check has no use for them. It fails if the puzzle's own code does.
    pub(crate) fn case_of(&self, numbers: &[i32]) -> Result<Result<Case, Reason>> {
        let mut input = Input::new(numbers, true);
        guarded(|| match (K::read(&mut input), input.into_layout()) {
            (Err(refusal), _) => Ok(Err(refusal.reason)),
            (_, layout) if layout.slots.len() < numbers.len() => Ok(Err(LEFT_OVER)),
            (Ok(puzzle), layout) => self.listen(&puzzle, layout),
        })?
    }

    fn puzzle(case: &Case) -> Option<K> {
        K::read(&mut Input::for_solving(&case.numbers())).ok()
    }

    fn ids(&self, mistakes: &[usize]) -> Vec<&'static str> {
        mistakes.iter().map(|&mistake| self.declarations.mistakes[mistake].id).collect()
    }

    /// Plays `puzzle` for as long as a short case takes, and notes its situations and measures. Its
    /// game may show it to be no case, or a poor one.
    fn listen(&self, puzzle: &K, layout: CaseLayout) -> Result<Result<Case, Reason>> {
        let known = &self.declarations.situations;
        let turn = Cell::new(0);
        let situations = RefCell::new(vec![None; known.len()]);
        let measures = RefCell::new(vec![0; known.len()]);
        let listener = |mention: Mention| {
            let value = match mention.topic {
                Topic::Situation { came_up: true, .. } => 0,
                Topic::Measure { value, .. } => value,
                _ => return,
            };
            let Some(at) = self.declarations.find(mention.text) else { return };
            let most = &mut measures.borrow_mut()[at];
            *most = value.max(*most);
            if known[at].threshold.is_none_or(|threshold| value >= threshold) {
                situations.borrow_mut()[at] = Some(turn.get());
            }
        };
        // Of the turns in which a situation comes up, only the last of the case is ever asked about.
        let last_turn = layout.turn_count();
        let is_known = |label| {
            let has_come_up = |at: usize| situations.borrow()[at].is_some();
            Some(turn.get()) != last_turn && self.declarations.find(label).is_some_and(has_come_up)
        };
        let review = Review::default();
        let cx = &Context::default().heard_by(&listener).knowing(&is_known).reviewed_in(&review);
        let numbers = layout.slots.len().max(1);
        let played = play_at_most(Case::MOST_WORK / numbers, puzzle, cx, &turn, &review);
        let answer = match puzzle.solve() {
            Err(objection) => return Ok(Err(Reason::Objection(objection))),
            Ok(_) if review.is_poor.get() => return Ok(Err(POOR)),
            Ok(answer) => answer,
        };
        let expected = match K::COMPARISON {
            Comparison::Exact => Expected::exactly(answer),
            lenient => Expected::of_solver(layout.to_string(), answer, lenient)?,
        };
        let work = played.as_ref().map_or(Case::MOST_WORK, |(turns, _)| turns * numbers);
        let state = played.zip(layout.turns).map(|((_, end), _)| puzzle.describe(&end));
        let right = Ending { answer: Answer::new(expected, self.declarations.form), state };
        Ok(Ok(Case::new(&self.book, layout, right, situations.take(), measures.take(), work)))
    }
}

impl<K: Kit> Subject for KitSubject<K> {
    fn book(&self) -> &Rulebook {
        &self.book
    }

    fn draft(&self, rng: &mut Rng, size: usize) -> Result<Option<Case>> {
        self.examine(&guarded(|| K::draft(rng, Scale::ALL[size]))?)
    }

    fn examine(&self, numbers: &[i32]) -> Result<Option<Case>> {
        Ok(self.case_of(numbers)?.ok())
    }

    fn play(&self, case: &Case, mistakes: &[usize]) -> Option<Ending> {
        let puzzle = Self::puzzle(case)?;
        let ids = self.ids(mistakes);
        let ending = || {
            let (answer, end) = play(&puzzle, &Context::making(&ids)).ok()?;
            Some(Ending {
                answer: case.right.answer.or_else(answer),
                state: case.right.state.as_ref().map(|_| puzzle.describe(&end)),
            })
        };
        unless_it_panics(ending)?
    }

    /// The same game, begun 1, 2, 4 ... turns before its end, and after its first turn.
    fn shortcuts(&self, case: &Case) -> Result<Vec<Step<'_>>> {
        let (cx, Some(puzzle)) = (&Context::default(), Self::puzzle(case)) else {
            return Ok(Vec::new());
        };
        let later: Vec<_> = guarded(|| {
            let Some(mut state) = puzzle.start(cx).into_iter().next() else { return Vec::new() };
            from_fn(|| puzzle.turn(&mut state, cx).map(|_| puzzle.resume(&state))).collect()
        })?;
        let first = later.len().saturating_sub(1);
        let by_turns_left = later.into_iter().rev().enumerate();
        let picked = by_turns_left.filter(|&(left, _)| left.is_power_of_two() || left == first);
        let step = |numbers: Vec<_>| -> Step { Box::new(move || self.examine(&numbers)) };
        Ok(picked.filter_map(|(_, numbers)| numbers.map(step)).collect())
    }

    fn detours(&self, case: &Case) -> Vec<Detour> {
        let detours = || super::detours::of_last_turn(&Self::puzzle(case)?, case.turns()?);
        unless_it_panics(detours).flatten().unwrap_or_default()
    }

    fn recordings(&self, case: &Case, mistakes: &[usize]) -> Option<Recordings> {
        let puzzle = Self::puzzle(case)?;
        let ids = self.ids(mistakes);
        let recordings = || {
            let [wrong_start, wrong_end] = best_game(&puzzle, &Context::making(&ids))?;
            let [start, end] = best_game(&puzzle, &Context::default())?;
            // Of many games, the one that gives the higher answer is one that the mistakes change.
            let has_many = puzzle.start(&Context::default()).into_iter().nth(1).is_some();
            let [start, wrong_start] = if !has_many {
                [start, wrong_start]
            } else if puzzle.score(&wrong_end) > puzzle.score(&end) {
                [wrong_start.clone(), wrong_start]
            } else {
                [start.clone(), start]
            };
            let wrong = (!ids.is_empty()).then(|| recording(&puzzle, wrong_start, &ids));
            Some(Recordings { right: recording(&puzzle, start, &[]), wrong })
        };
        unless_it_panics(recordings)?
    }
}

/// How many turns all the games of `puzzle` take, and the state in which the last one ends. `None` if
/// they take `most` or more, or the `review` objects. Meanwhile `turn` has the number of each turn.
fn play_at_most<K: Kit>(
    most: usize,
    puzzle: &K,
    cx: &Context,
    turn: &Cell<usize>,
    review: &Review,
) -> Option<(usize, K::State)> {
    let mut played = 0;
    let mut end = None;
    for mut state in puzzle.start(cx) {
        let mut numbers = (1..most - played).inspect(|&number| turn.set(number));
        played += numbers.find(|_| puzzle.turn(&mut state, cx).is_none())?;
        if review.objection.get().is_some() {
            return None;
        }
        // The answer too may note a situation.
        puzzle.answer(&state, cx);
        end = Some(state);
    }
    Some((played, end?))
}
