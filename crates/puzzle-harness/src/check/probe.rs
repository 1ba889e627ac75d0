//! Making inputs. The program is slow to run and the built-in game is not, so many drafts are
//! sifted for each input that is worth a run.

use std::collections::BTreeSet;

use super::{Bearing, Clue, Diagnose, Rng, Scale};
use crate::Case;
use crate::puzzle::legal;

/// A legal input, with its answer and how each clue bears on it.
pub(super) struct Probe<P> {
    pub(super) case: Case,
    pub(super) puzzle: P,
    pub(super) answer: i64,
    pub(super) bearings: Vec<Bearing>,
}

/// What kind of input to make.
#[derive(Clone, Copy)]
pub(super) enum Aim {
    /// One that tests this clue. Of so many that do, the one that tests the fewest other rules.
    Clue(usize, usize),
    Any(Scale),
}

impl<P: Diagnose> Probe<P> {
    pub(super) fn new(case: Case) -> Option<Self> {
        let puzzle: P = legal(&case)?;
        let bearings = P::CLUES.iter().map(|clue| clue.bearing(&puzzle)).collect();
        Some(Self { answer: puzzle.solve(), case, puzzle, bearings })
    }

    pub(super) fn aimed(aim: Aim, seed: u64) -> Option<Self> {
        let rng = &mut Rng::with_seed(seed);
        match aim {
            Aim::Any(scale) => Self::new(any::<P>(rng, scale)?),
            Aim::Clue(clue, choice) => {
                let found = (0..choice).map_while(|_| Self::new(testing(rng, &P::CLUES[clue])?));
                found.min_by_key(|probe| (probe.rules().len(), probe.weight()))
            }
        }
    }

    /// The rules that this input puts to the test.
    pub(super) fn rules(&self) -> BTreeSet<&'static str> {
        let clues = P::CLUES.iter().zip(&self.bearings);
        clues
            .filter(|&(clue, &bearing)| clue.is_tested(bearing))
            .map(|(clue, _)| clue.rule)
            .collect()
    }

    pub(super) fn weight(&self) -> (i64, i64) {
        weight(&self.case)
    }
}

/// How much there is to read in a case: first how many things and steps, then how large the numbers.
pub(super) fn weight(case: &Case) -> (i64, i64) {
    let filled =
        case.cells.cells().iter().filter(|&&cell| cell != 0).map(|&cell| i64::from(cell).abs());
    let header: i64 = case.header.iter().copied().map(i64::from).sum();
    (filled.clone().count() as i64 + header, filled.sum())
}

fn any<P: Diagnose>(rng: &mut Rng, scale: Scale) -> Option<Case> {
    (0..1000).map(|_| P::draft(rng, scale)).find(|case| legal::<P>(case).is_some())
}

/// A draft that tests `clue`, at the smallest scale at which one turns up.
fn testing<P: Diagnose>(rng: &mut Rng, clue: &Clue<P>) -> Option<Case> {
    let scales = [(Scale::Tiny, 2000), (Scale::Medium, 100), (Scale::Large, 100)];
    let scales = scales.into_iter().flat_map(|(scale, tries)| std::iter::repeat_n(scale, tries));
    scales
        .map(|scale| P::draft(rng, scale))
        .find(|case| legal(case).is_some_and(|p| clue.is_tested(clue.bearing(&p))))
}

/// Endless legal inputs: for the clues of `rule`, or else for all clues and at all scales.
pub(crate) fn generate<P: Diagnose>(seed: u64, rule: Option<&str>) -> impl Iterator<Item = Case> {
    let clues: Vec<_> =
        P::CLUES.iter().filter(|clue| rule.is_none_or(|id| id == clue.rule)).collect();
    let mut rng = Rng::with_seed(seed);
    std::iter::from_fn(move || {
        (0..100).find_map(|_| match rng.u8(..4) {
            0 if rule.is_none() => any::<P>(&mut rng, Scale::Medium),
            1 if rule.is_none() => any::<P>(&mut rng, Scale::Large),
            _ => rng.choice(&clues).and_then(|clue| testing(&mut rng, clue)),
        })
    })
}
