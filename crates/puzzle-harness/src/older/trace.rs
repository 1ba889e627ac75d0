//! [`Trace`], and how it is played back.

use puzzle_reader::Puzzle;
use puzzle_replay::{Effects, Feature, Flag, Legend, Mark, Playback, Replay, Scene};
use puzzle_words::Constant;
use serde_json::Value;

/// A puzzle that is played in turns.
pub trait Trace: Puzzle {
    /// The record of one turn.
    type Turn;
    /// Every mark that a [`Cell`](puzzle_replay::Cell) may have.
    const LEGEND: &'static [Mark];
    /// What a [shaded](puzzle_replay::Cell::shaded) cell means. It is empty if none is ever shaded.
    const SHADE: &'static str;
    /// A flag of the puzzle's own, which picks the game to show.
    const FLAG: Option<Flag> = None;
    /// What is worth finding in a long game. The replay marks the turns that have each on its
    /// timeline, and jumps between them.
    const LANDMARKS: &'static [Feature] = &[];

    /// The game to show, given the value of [`FLAG`](Self::FLAG).
    ///
    /// # Errors
    ///
    /// With a message for the user, if that value is bad.
    fn story(&self, flag: Option<&str>) -> Result<Story<Self::Turn>, String>;

    /// One turn as a picture and a few sentences.
    fn scene(&self, turn: &Self::Turn) -> Scene;

    /// One turn as a JSON object. The harness adds the key `turn`.
    fn json(turn: &Self::Turn) -> Value;

    /// What the replay draws on the scene of a turn.
    fn effects(&self, _turn: &Self::Turn) -> Effects {
        Effects::default()
    }

    /// The rest of the legend: each feature that the scenes have besides marks and shade, and what
    /// it means.
    fn features() -> Vec<(Feature, String)> {
        Vec::new()
    }

    /// What to call the result of a game that [`FLAG`](Self::FLAG) picked. It is shown beside the
    /// puzzle's answer.
    fn score_name() -> String {
        Legend::default().score_name()
    }

    /// The value of [`FLAG`](Self::FLAG) that picks the game which `scene` is from. `check --html`
    /// shows that game around the turn where a what-if leaves it.
    fn flag_of(_scene: &Scene) -> Option<String> {
        None
    }
}

/// One game.
pub struct Story<T> {
    /// The board before the first turn.
    pub opening: Scene,
    /// The turns, played as they are asked for.
    pub turns: Box<dyn Iterator<Item = T>>,
    /// The result of this game.
    pub answer: i64,
    /// An object with more keys for the top level of the JSON trace.
    pub facts: Value,
}

/// The game of `puzzle` that `flag` picks.
///
/// # Errors
///
/// With a message for the user, if that is a bad value.
pub(crate) fn replay<'a, P: Trace>(
    puzzle: &'a P,
    flag: Option<&str>,
) -> Result<Replay<'a>, String> {
    let story = puzzle.story(flag)?;
    let answer = story.answer.to_string();
    Ok(Replay::new(Telling { puzzle, story, turn: None }, legend::<P>(), answer))
}

struct Telling<'a, P: Trace> {
    puzzle: &'a P,
    story: Story<P::Turn>,
    turn: Option<P::Turn>,
}

impl<P: Trace> Playback for Telling<'_, P> {
    fn advance(&mut self) -> bool {
        self.story.turns.next().map(|turn| self.turn = Some(turn)).is_some()
    }

    fn scene(&self) -> Scene {
        self.turn
            .as_ref()
            .map_or_else(|| self.story.opening.clone(), |turn| self.puzzle.scene(turn))
    }

    fn effects(&self) -> Effects {
        self.turn.as_ref().map(|turn| self.puzzle.effects(turn)).unwrap_or_default()
    }

    fn json(&self) -> Value {
        self.turn.as_ref().map_or_else(|| self.story.facts.clone(), P::json)
    }
}

fn legend<P: Trace>() -> Legend {
    let mut legend = Legend::default().with_score_name(P::score_name());
    for mark in P::LEGEND {
        legend = legend.mark(mark.symbol, mark.tone, meaning(mark).said(P::catalogue()));
    }
    if let Some(shade) = shade::<P>() {
        legend = legend.feature(Feature::Shade, shade.said(P::catalogue()));
    }
    for (feature, meaning) in P::features() {
        legend = legend.feature(feature, meaning);
    }
    legend.with_landmarks(P::LANDMARKS)
}

fn meaning(mark: &Mark) -> Constant {
    Constant::new(&["mark", mark.meaning], mark.meaning)
}

fn shade<P: Trace>() -> Option<Constant> {
    (!P::SHADE.is_empty()).then(|| Constant::new(&["shade"], P::SHADE))
}

/// The words that [`Trace`] gives as constants.
pub(crate) fn constants<P: Trace>() -> Vec<Constant> {
    let marks = P::LEGEND.iter().map(meaning);
    marks.chain(shade::<P>()).collect()
}
