//! The inputs of a puzzle that has rules and clues. The program is slow to run and the built-in
//! game is not, so many drafts are sifted for each input that is worth a run.

use std::collections::HashMap;
use std::iter::{once, repeat_n};
use std::marker::PhantomData;
use std::sync::Mutex;

use anyhow::{Result, anyhow};
use puzzle_reader as input;
use puzzle_reader::{Case, legal};
use puzzle_replay::{Film, Scene};
use puzzle_words::Catalogue;

use super::findings::Picture;
use super::simpler::{bulk, simpler};
use super::stage::Parting;
use super::subject::{Aim, Answer, Probe, Rulebook, Subject};
use super::{Bearing, Boards, Clue, Diagnose, Lookalike, Rng, Scale};

/// How many random inputs of each larger scale a round of the search has.
const RANDOM_INPUTS: usize = 48;
/// How many tiny drafts to try for an input that would be nice to have, but is not needed.
const SPARE_TRIES: [(Scale, usize); 1] = [(Scale::Tiny, 300)];

/// An input with at most this many things and steps is small.
const SMALL: i64 = 30;
/// How many turns of the right game a report shows.
const SHOWN_TURNS: usize = 3;

type Memory = Mutex<HashMap<(Aim, u64), Option<Probe>>>;

/// The inputs of a [`Diagnose`] puzzle.
pub struct Drafted<P> {
    rulebook: Rulebook,
    /// What each aim and seed gave, if that is kept.
    memory: Option<Memory>,
    puzzle: PhantomData<P>,
}

impl<P: Diagnose> Default for Drafted<P> {
    fn default() -> Self {
        Self::new()
    }
}

impl<P: Diagnose> Drafted<P> {
    /// One that makes each input anew.
    pub fn new() -> Self {
        let clues = P::CLUES.iter().map(Clue::about).collect();
        Self { rulebook: Rulebook { rules: P::RULES, clues }, memory: None, puzzle: PhantomData }
    }

    /// One that makes each input only once, for checking many programs with one seed.
    pub fn remembering() -> Self {
        Self { memory: Some(Memory::default()), ..Self::new() }
    }

    /// Endless legal inputs: for the clues of `rule`, or else for all clues and at all scales.
    pub fn generate(seed: u64, rule: Option<&str>) -> impl Iterator<Item = Case> {
        let clues: Vec<_> =
            P::CLUES.iter().filter(|clue| rule.is_none_or(|id| id == clue.rule)).collect();
        let mut rng = Rng::with_seed(seed);
        std::iter::from_fn(move || {
            (0..100).find_map(|_| match rng.u8(..4) {
                0 if rule.is_none() => any::<P>(&mut rng, Scale::Medium),
                1 if rule.is_none() => any::<P>(&mut rng, Scale::Large),
                _ => rng
                    .choice(&clues)
                    .and_then(|clue| sift(&mut rng, &SMALL_FIRST, |p| clue.tests(p))),
            })
        })
    }

    /// `None` if the judge could not have set `case`.
    fn examine(case: Case) -> Option<Probe> {
        let puzzle: P = legal(&case)?;
        Some(Probe {
            input: case.to_string(),
            answer: Answer::Number(puzzle.solve()),
            bearings: P::CLUES.iter().map(|clue| clue.bearing(&puzzle)).collect(),
            bulk: bulk(&case),
            is_small: bulk(&case).things <= SMALL,
            case: Some(case),
        })
    }

    fn puzzle(probe: &Probe) -> Option<P> {
        P::from_case(probe.case.as_ref()?).ok()
    }

    fn aimed(&self, aim: Aim, rng: &mut Rng) -> Option<Probe> {
        match aim {
            Aim::Easy => Self::examine(any::<P>(rng, Scale::Tiny)?),
            Aim::Any(scale) => Self::examine(any::<P>(rng, scale)?),
            Aim::Clue { clue, best_of } => {
                // Choosing is worth it only among small inputs, which are quick to find and play.
                let is_wanted = |puzzle: &P| P::CLUES[clue].tests(puzzle);
                let first = sift(rng, &SMALL_FIRST, is_wanted)?;
                let others = (1..best_of).filter_map(|_| sift(rng, &SPARE_TRIES, is_wanted));
                let found = once(first).chain(others).filter_map(Self::examine);
                found.min_by_key(|probe| (self.rulebook.tested(&probe.bearings).len(), probe.bulk))
            }
            Aim::Contrast { clue, without } => Self::examine(sift(rng, &SPARE_TRIES, |puzzle| {
                P::CLUES[clue].tests(puzzle) && P::CLUES[without].bearing(puzzle) == Bearing::Absent
            })?),
            Aim::Size(_) => None,
        }
    }
}

impl<P: Diagnose> Subject for Drafted<P> {
    fn rulebook(&self) -> &Rulebook {
        &self.rulebook
    }

    /// First a small input for each clue, twice over. Then mixed and extreme ones too.
    fn plan(&self, round: usize) -> Vec<Aim> {
        let each_clue = |best_of| (0..P::CLUES.len()).map(move |clue| Aim::Clue { clue, best_of });
        if round == 0 {
            return each_clue(4).chain(each_clue(2)).collect();
        }
        let random =
            [Scale::Medium, Scale::Large].map(|scale| repeat_n(Aim::Any(scale), RANDOM_INPUTS));
        let mut aims: Vec<_> = random.into_iter().flatten().chain(each_clue(1)).collect();
        Rng::with_seed(round as u64).shuffle(&mut aims);
        aims
    }

    fn probe(&self, aim: Aim, seed: u64) -> Result<Option<Probe>> {
        let memory = || self.memory.as_ref()?.lock().ok();
        if let Some(known) = memory().and_then(|memory| memory.get(&(aim, seed)).cloned()) {
            return Ok(known);
        }
        let probe = self.aimed(aim, &mut Rng::with_seed(seed));
        if let Some(mut memory) = memory() {
            memory.insert((aim, seed), probe.clone());
        }
        Ok(probe)
    }

    fn simpler<'a>(&'a self, probe: &Probe) -> Box<dyn Iterator<Item = Result<Probe>> + 'a> {
        let mut cases = Self::puzzle(probe).map(|puzzle| puzzle.shortcuts()).unwrap_or_default();
        cases.extend(probe.case.iter().flat_map(|case| simpler(case, &P::FORMAT)));
        cases.retain(|case| bulk(case) < probe.bulk);
        cases.sort_by_key(bulk);
        cases.dedup();
        Box::new(cases.into_iter().filter_map(Self::examine).map(Ok))
    }

    fn lookalikes(&self) -> &'static [Lookalike] {
        P::LOOKALIKES
    }

    fn catalogue(&self) -> Option<&'static Catalogue> {
        P::catalogue()
    }

    fn boards(&self) -> Option<&'static dyn Boards> {
        P::BOARDS
    }

    fn ending(&self, probe: &Probe) -> Result<Option<Picture>> {
        let Some(puzzle) = Self::puzzle(probe) else { return Ok(None) };
        let story = || puzzle_replay::older::replay(&puzzle, None).map_err(|why| anyhow!(why));
        let first_turn = (Film::of(story()?).frames.len() - 1).saturating_sub(SHOWN_TURNS) + 1;
        let Ok(excerpt) = puzzle_replay::Excerpt::of(story()?, first_turn..=usize::MAX) else {
            return Ok(None);
        };
        let mut text = Vec::new();
        puzzle_replay::text::write(&mut text, excerpt, true)?;
        Ok(Some(Picture::Ending { first_turn, text: String::from_utf8(text)? }))
    }

    fn parting(&self, probe: &Probe, clue: usize) -> Option<Picture> {
        let Parting { turn, right, wrong } = P::CLUES[clue].parting(&Self::puzzle(probe)?)?;
        let legend = self.film(&probe.input, None)?.legend;
        let [drawn_right, drawn_wrong] =
            [&right, &wrong].map(|scene| puzzle_replay::text::board(scene, &legend, false));
        let key = puzzle_replay::text::key(&legend);
        Some(Picture::Parting {
            turn,
            key,
            right: drawn_right,
            wrong: drawn_wrong,
            scenes: Box::new([right, wrong]),
        })
    }

    fn film(&self, input: &str, scene: Option<&Scene>) -> Option<Film> {
        let [puzzle] = &input::read::<P>(input.as_bytes()).ok()?.cases[..] else { return None };
        Some(Film::of(
            puzzle_replay::older::replay(puzzle, scene.and_then(P::flag_of).as_deref()).ok()?,
        ))
    }
}

/// How many drafts to try at each scale, for the smallest at which a clue can be tested.
const SMALL_FIRST: [(Scale, usize); 3] =
    [(Scale::Tiny, 2000), (Scale::Medium, 100), (Scale::Large, 100)];

/// The first legal draft that is `wanted`.
fn sift<P: Diagnose>(
    rng: &mut Rng,
    tries: &[(Scale, usize)],
    wanted: impl Fn(&P) -> bool,
) -> Option<Case> {
    let scales = tries.iter().flat_map(|&(scale, tries)| repeat_n(scale, tries));
    scales.map(|scale| P::draft(rng, scale)).find(|case| legal(case).is_some_and(|p| wanted(&p)))
}

fn any<P: Diagnose>(rng: &mut Rng, scale: Scale) -> Option<Case> {
    sift::<P>(rng, &[(scale, 1000)], |_| true)
}
