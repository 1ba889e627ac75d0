//! Making inputs. The program is slow to run and the built-in game is not, so many drafts are
//! sifted for each input that is worth a run.

use std::collections::BTreeSet;

use super::{Bearing, Diagnose, Rng, Scale};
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
    /// One that tests the first clue, and on which the second has no bearing.
    Contrast(usize, usize),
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
                // Choosing is worth it only among small inputs, which are quick to find and weigh.
                let is_wanted = |puzzle: &P| P::CLUES[clue].tests(puzzle);
                let first = sift(rng, &SMALL_FIRST, is_wanted)?;
                let others =
                    (1..choice).filter_map(|_| sift(rng, &[(Scale::Tiny, 200)], is_wanted));
                let found = std::iter::once(first).chain(others).filter_map(Self::new);
                found.min_by_key(|probe| (probe.rules().len(), probe.weight()))
            }
            Aim::Contrast(clue, other) => Self::new(sift(rng, &[(Scale::Tiny, 400)], |puzzle| {
                P::CLUES[clue].tests(puzzle) && P::CLUES[other].bearing(puzzle) == Bearing::Absent
            })?),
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

/// How many drafts to try at each scale, for the smallest at which a clue can be tested.
const SMALL_FIRST: [(Scale, usize); 3] =
    [(Scale::Tiny, 2000), (Scale::Medium, 100), (Scale::Large, 100)];

/// The first legal draft that is `wanted`.
fn sift<P: Diagnose>(
    rng: &mut Rng,
    tries: &[(Scale, usize)],
    wanted: impl Fn(&P) -> bool,
) -> Option<Case> {
    let scales = tries.iter().flat_map(|&(scale, tries)| std::iter::repeat_n(scale, tries));
    scales.map(|scale| P::draft(rng, scale)).find(|case| legal(case).is_some_and(|p| wanted(&p)))
}

fn any<P: Diagnose>(rng: &mut Rng, scale: Scale) -> Option<Case> {
    sift::<P>(rng, &[(scale, 1000)], |_| true)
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
            _ => {
                rng.choice(&clues).and_then(|clue| sift(&mut rng, &SMALL_FIRST, |p| clue.tests(p)))
            }
        })
    })
}
