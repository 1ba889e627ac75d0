//! "It acts as if ...": the known mistakes that give the program's very answers, and boards.
//!
//! A program may make several, so they are gathered one at a time: each is the one that explains
//! the most on top of those before it, or at first a pair does. Then each must stand by itself, on new inputs too.

use std::cmp::Reverse;
use std::collections::HashSet;

use anyhow::Result;
use rayon::prelude::*;

use crate::case::Case;
use crate::findings::Tally;
use crate::mutate::{Distance, mutants};
use crate::state;
use crate::subject::Subject;
use crate::tester::Tester;
use crate::thresholds::{budget, matching};
use crate::trials::Trial;

/// What the mistakes say of a program.
pub(crate) struct MistakeMatches {
    /// Those that it acts like, the most telling first. Each has the trials that went just as it has
    /// them, out of those in which it makes a difference.
    pub(crate) sure: Vec<(usize, Tally)>,
    /// The rules of those that more runs speak for than against.
    pub(crate) near: Vec<&'static str>,
}

/// How a trial went in which a mistake makes a difference.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Vote {
    /// As with the mistake.
    Like,
    /// As without it, which speaks against it.
    Unlike,
    /// In a third way, which another fault may explain.
    Other,
}

impl Vote {
    /// That of `trial` on the first of two `sets` of mistakes, if it tells that from the second.
    pub(crate) fn of(trial: &Trial, subject: &dyn Subject, sets: [&[usize]; 2]) -> Option<Self> {
        let (with, without) = subject.endings(&trial.case, sets)?;
        match (trial.ended_as(&with), trial.ended_as(&without)) {
            (true, true) => None,
            (true, false) => Some(Self::Like),
            (false, true) => Some(Self::Unlike),
            (false, false) => trial.tells_apart(&with, &without).then_some(Self::Other),
        }
    }
}

/// How many trials voted in each way.
#[derive(Clone, Copy)]
struct Votes {
    like: usize,
    unlike: usize,
    other: usize,
}

/// How well a set of mistakes fits: whether it convinces, its lead, and then the fewer mistakes and
/// stray votes the better. Convincing comes first, so that a wider mistake cannot stand in for it.
type Score = (bool, isize, Reverse<(usize, usize, Vec<usize>)>);

impl Votes {
    fn score(self, set: &[usize]) -> Score {
        (self.is_convincing(), self.lead(), Reverse((set.len(), self.other, set.into())))
    }

    fn lead(self) -> isize {
        self.like as isize - self.unlike as isize
    }

    fn all(self) -> usize {
        self.like + self.unlike + self.other
    }

    fn is_near(self) -> bool {
        self.like >= matching::LEAST && self.lead() > 0
    }

    fn is_convincing(self) -> bool {
        self.is_near() && self.unlike == 0 && is_most(self.like, self.all())
    }
}

fn is_most(part: usize, whole: usize) -> bool {
    part as f64 >= matching::SHARE * whole as f64
}

/// The mistakes that the program acts like on the cases that are `open`.
pub(crate) fn matching_mistakes(
    tester: &mut Tester,
    is_open: &(dyn Fn(&Case) -> bool + Sync),
) -> Result<MistakeMatches> {
    let mut questioned = HashSet::new();
    let mut rounds = 0..matching::ROUNDS;
    loop {
        let sample = TrialSample::of(tester, is_open);
        let made = sample.gather();
        let new: Vec<_> = made.iter().filter(|&&mistake| questioned.insert(mistake)).collect();
        if new.is_empty() || rounds.next().is_none() || !tester.has_time(budget::QUESTIONING) {
            return Ok(sample.convinced_of(made));
        }
        for &mistake in new {
            question(tester, is_open, &made, mistake)?;
        }
        state::catch_up(tester)?;
    }
}

/// Runs new inputs whose answer tells whether `mistake` is among those that are `made`.
fn question(
    tester: &mut Tester,
    is_open: &(dyn Fn(&Case) -> bool + Sync),
    made: &[usize],
    mistake: usize,
) -> Result<()> {
    let subject = tester.subject;
    let others = without(made, mistake);
    let tells = |case: &Case| subject.tells_apart(case, [made, &others]) && is_open(case);
    let mut cases = tester.trials.untried(&tester.pool.cases, matching::QUESTIONS, tells);
    // A mistake that is rare in the pool is common near a case that shows it.
    let shown = tester.trials.smallest(|trial| !trial.outcome.is_right && tells(&trial.case));
    let parents = Vec::from_iter(shown.map(|trial| tester.trials[trial].case.clone()));
    let lacking = matching::QUESTIONS - cases.len();
    cases.extend(mutants(subject, &parents, Distance::OneChange, lacking, &mut tester.rng, tells)?);
    // What tells it from the other mistakes of its rule may show it to be a part of a wider fault.
    for rival in TrialSample::of(tester, is_open).rivals(made, mistake) {
        let tells = |case: &Case| subject.tells_apart(case, [made, &rival]) && is_open(case);
        let drafts = tester.pool.cases.iter().take(matching::RIVAL_DRAFTS);
        cases.extend(tester.trials.untried(drafts, matching::QUESTIONS, tells));
    }
    tester.test(&cases, budget::QUESTIONING)
}

pub(crate) fn without(mistakes: &[usize], one: usize) -> Vec<usize> {
    mistakes.iter().copied().filter(|&mistake| mistake != one).collect()
}

/// The trials by which mistakes are judged.
struct TrialSample<'a> {
    subject: &'a dyn Subject,
    trials: Vec<&'a Trial>,
}

impl<'a> TrialSample<'a> {
    fn of(tester: &'a Tester, is_open: &dyn Fn(&Case) -> bool) -> Self {
        let can_tell = |trial: &&Trial| {
            trial.outcome.answer.is_some() && trial.case.is_short && is_open(&trial.case)
        };
        let mut trials: Vec<_> = tester.trials.iter().filter(can_tell).collect();
        trials.sort_by_key(|trial| (!trial.is_wrong(), trial.case.bulk));
        trials.truncate(matching::SAMPLE);
        Self { subject: tester.subject, trials }
    }

    /// Mistakes that together explain the most, even if some trials speak against them.
    fn gather(&self) -> Vec<usize> {
        let all = self.subject.book().mistakes.len();
        let mut made = Vec::new();
        while made.len() < matching::MOST_MISTAKES {
            let wrong = self.trials.iter().filter(|trial| trial.is_wrong());
            let leads = wrong.filter(|trial| !self.explains(&made, trial));
            let leads: Vec<_> = leads.take(matching::LEADS).collect();
            let singles = (0..all).into_par_iter().map(|one| [&made[..], &[one]].concat());
            let singles = singles.filter(|with| leads.iter().any(|lead| self.explains(with, lead)));
            let mut best = self.best(singles.collect(), &made);
            if made.is_empty() && !leads.is_empty() && !matches!(best, Some((true, ..))) {
                best = best.max(self.best(self.pairs_for(&leads), &made));
            }
            let Some((.., Reverse((.., with)))) = best else { break };
            made = with;
        }
        made
    }

    /// The pairs of mistakes that explain every one of `leads` together, and neither alone. Two that
    /// each spoil most inputs are seldom seen apart.
    fn pairs_for(&self, leads: &[&&Trial]) -> Vec<Vec<usize>> {
        let fits = |set: &[usize]| leads.iter().all(|lead| self.explains(set, lead));
        let all = 0..self.subject.book().mistakes.len();
        let partial: Vec<_> = all.filter(|&one| !fits(&[one])).collect();
        let with_earlier = |(at, &one)| partial[..at].iter().map(move |&other| vec![other, one]);
        let pairs = partial.par_iter().enumerate().flat_map_iter(with_earlier);
        pairs.filter(|pair| fits(pair)).collect()
    }

    /// The score of the best of the `sets` that could take the place of `made`, if one has a lead.
    ///
    /// It is a branch and bound. The trials that `made` explains are the most, and can only speak
    /// against a set. So they are asked last, and only about a set that may still win.
    fn best(&self, sets: Vec<Vec<usize>>, made: &[usize]) -> Option<Score> {
        let (explained, others): (Vec<_>, Vec<_>) =
            self.trials.iter().partition(|trial| self.explains(made, trial));
        let others = Self { trials: others, ..*self };
        let at_best = sets.into_iter().map(|set| (others.votes([&set, made]), set));
        let mut at_best: Vec<_> = at_best.collect();
        at_best.sort_by_key(|(votes, set)| Reverse(votes.score(set)));

        let mut best = None;
        for (mut votes, set) in at_best {
            let vote = |trial| Vote::of(trial, self.subject, [&set, made]);
            let mut against = explained.iter().filter(|&&trial| vote(trial) == Some(Vote::Unlike));
            let may_win = |votes: Votes| votes.lead() > 0 && Some(votes.score(&set)) > best;
            while may_win(votes) && against.next().is_some() {
                votes.unlike += 1;
            }
            if may_win(votes) {
                best = Some(votes.score(&set));
            }
        }
        best
    }

    fn explains(&self, mistakes: &[usize], trial: &Trial) -> bool {
        self.subject.ending(&trial.case, mistakes).is_some_and(|end| trial.ended_as(&end))
    }

    /// Those of `made` that stand by themselves. Dropping one changes what the rest must explain.
    fn convinced_of(&self, mut made: Vec<usize>) -> MistakeMatches {
        let mut near = Vec::new();
        loop {
            let votes = |mistake| self.votes([&made, &without(&made, mistake)]);
            let is_doubtful = |&mistake: &usize| {
                !votes(mistake).is_convincing() || self.is_too_narrow(&made, mistake)
            };
            let doubtful = made.iter().copied().filter(is_doubtful);
            let Some(weakest) = doubtful.min_by_key(|&mistake| votes(mistake).lead()) else {
                let tally = |votes: Votes| Tally { hits: votes.like, of: votes.all() };
                let sure = made.iter().map(|&mistake| (mistake, tally(votes(mistake)))).collect();
                return MistakeMatches { sure, near };
            };
            if votes(weakest).is_near() {
                near.push(self.subject.book().mistakes[weakest].rule);
            }
            made = without(&made, weakest);
        }
    }

    /// `made` with another mistake of the same rule in place of `mistake`, for each that explains most
    /// of what that one does.
    fn rivals(&self, made: &[usize], mistake: usize) -> Vec<Vec<usize>> {
        let all = &self.subject.book().mistakes;
        let others = without(made, mistake);
        let own = self
            .trials
            .iter()
            .filter(|trial| self.explains(made, trial) && !self.explains(&others, trial));
        let own: Vec<_> = own.take(matching::LEADS).collect();
        let kin = (0..all.len())
            .filter(|other| all[*other].rule == all[mistake].rule && !made.contains(other));
        kin.map(|other| [&others[..], &[other]].concat())
            .filter(|rival| {
                is_most(own.iter().filter(|trial| self.explains(rival, trial)).count(), own.len())
            })
            .collect()
    }

    /// Whether the program also goes wrong where only a rival of `mistake` would.
    fn is_too_narrow(&self, made: &[usize], mistake: usize) -> bool {
        self.rivals(made, mistake).iter().any(|rival| {
            let votes = self.votes([rival, made]);
            let beyond = votes.like + votes.other;
            beyond >= matching::LEAST && is_most(beyond, votes.all())
        })
    }

    fn votes(&self, sets: [&[usize]; 2]) -> Votes {
        let votes = self.trials.par_iter().filter_map(|trial| Vote::of(trial, self.subject, sets));
        let votes: Vec<_> = votes.collect();
        let count = |way| votes.iter().filter(|&&vote| vote == way).count();
        Votes { like: count(Vote::Like), unlike: count(Vote::Unlike), other: count(Vote::Other) }
    }
}
