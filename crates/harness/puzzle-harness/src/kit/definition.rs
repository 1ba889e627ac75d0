//! What a puzzle gives, beyond its rules.

use puzzle_check::{Judge, Lookalike, Rng, Scale};
use puzzle_golden::Comparison;
use puzzle_replay::{Sign, Snapshot, Story};
use puzzle_rules::{Context, Field, Input, Objection, Rules, best_game, numbers};
use puzzle_words::{Catalogue, Constant};
use serde_json::{Value, json};

/// A puzzle that has all that the harness offers. The items that have a default are for special needs.
pub trait Kit: Describe + Send + Sync + 'static {
    /// The name of the binary.
    const NAME: &'static str;
    /// The puzzle's name for people.
    const TITLE: &'static str;
    /// A case in the judge's plain format, for `--help`.
    const EXAMPLE: &'static str;

    /// The puzzle's words.
    fn catalogue() -> &'static Catalogue;

    /// The numbers of a random case. Vary the style, so that each situation comes up, and each mistake
    /// changes the answer, in at least one draft in a thousand. Drafts that the judge could not have
    /// set are thrown away.
    fn draft(rng: &mut Rng, scale: Scale) -> Vec<i32>;

    /// The judge's limits.
    const JUDGE: Judge = Judge::baekjoon(1, 512);
    /// Which outputs are as right as the answer: those within a tolerance, or those that a judge takes.
    const COMPARISON: Comparison = Comparison::Exact;
    /// Puzzles whose programs people may check as this one's by mistake. It may be among them.
    const LOOKALIKES: &'static [Lookalike] = &[];
    /// A flag of `trace`, whose value [`pick_game`](Self::pick_game) is given. `legend-result` names the
    /// result of the game that it picks.
    const FLAG: Option<Flag> = None;

    /// The answer, if there is a quicker way to it than the rules.
    ///
    /// # Errors
    ///
    /// If the game lacks what its rules [require](Context::require).
    fn solve(&self) -> Result<String, Objection> {
        puzzle_rules::solve(self)
    }

    /// Plays so many `turns` from `state`, or the rest of the game, and tells how many those were.
    /// `trace` gets to its turns by this, and with `usize::MAX` of them to the answer. A quicker
    /// solver may do it, if it leaves a state that is described and played on as the rules' would be,
    /// and [requires](Context::require) of `cx` what they do.
    fn skip(&self, state: &mut Self::State, turns: usize, cx: &Context) -> usize {
        (0..turns).map_while(|_| self.turn(state, cx)).count()
    }

    /// The numbers of a case that begins in `state` and plays the rest of this one. It lets `check`
    /// skip the turns before a fault, and need not be exact.
    fn resume(&self, _state: &Self::State) -> Option<Vec<i32>> {
        None
    }

    /// The start of the game that `trace` shows: unless a flag says otherwise, the one that gives the answer.
    ///
    /// # Errors
    ///
    /// With a message for the user, if the value of the flag is bad.
    fn pick_game(&self, _flag: Option<&str>) -> Result<Self::State, String> {
        let cx = &Context::default();
        let mut starts = self.start(cx).into_iter();
        match (starts.next(), starts.next()) {
            (Some(only), None) => Ok(only),
            _ => best_game(self, cx).map(|[start, _]| start).ok_or("there is no game".into()),
        }
    }
}

/// What a puzzle's states are made of, and what there is to tell of its turns.
pub trait Describe: Rules {
    /// Each sign that its pictures have, from the main one down.
    const LEGEND: &'static [Sign];

    /// What `state` is made of. It is also given the states that mistakes lead to.
    fn describe(&self, state: &Self::State) -> Snapshot;

    /// What to say of a game that begins in `start`.
    fn introduce(&self, _start: &Self::State, _story: &mut Story) {}

    /// Tells a turn, given the states before and after it. If it says nothing, the replay lists the
    /// turn's situations.
    fn narrate(&self, _turn: &Self::Turn, _states: [&Self::State; 2], _story: &mut Story) {}

    /// More keys for the JSON of `trace`, after a `turn` or at the start, whose keys go to the top level.
    fn json(&self, _state: &Self::State, _turn: Option<&Self::Turn>) -> Value {
        json!({})
    }
}

/// A flag that takes a value.
#[derive(Clone, Copy, Debug)]
pub struct Flag {
    /// Its name, without the dashes.
    pub name: &'static str,
    /// What `--help` calls its value.
    pub value: &'static str,
    /// What `--help` says of it.
    pub help: &'static str,
}

impl Flag {
    pub(crate) fn words(self) -> Constant {
        Constant::new(&["flag", self.name], self.help)
    }
}

pub(crate) fn title<K: Kit>() -> Constant {
    Constant::new(&["title"], K::TITLE)
}

/// Each kind of number in the example, in the order in which they first come.
pub(crate) fn fields<K: Kit>() -> Vec<&'static Field> {
    let numbers = numbers(K::EXAMPLE).unwrap_or_default();
    let mut input = Input::new(&numbers, false);
    _ = K::read(&mut input);
    let mut fields = Vec::new();
    for slot in input.into_layout().slots {
        if !fields.contains(&slot.field) {
            fields.push(slot.field);
        }
    }
    fields
}
