//! What the things on a puzzle's board stand for.

use puzzle_words::say;

use crate::scene::{Feature, Tone};

/// What the things on a puzzle's board stand for, in the current language and in the order given.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Legend {
    pub(crate) entries: Vec<Entry>,
    pub(crate) landmarks: Vec<Feature>,
    pub(crate) numbers_are_names: bool,
    pub(crate) shade_is_terrain: bool,
    choices: Vec<char>,
    score_name: Option<String>,
}

#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub(crate) feature: Feature,
    /// Only a mark has one.
    pub(crate) tone: Option<Tone>,
    pub(crate) meaning: String,
}

impl Legend {
    /// Adds a [mark](crate::Cell::mark). Its symbol is ASCII, so that nothing is told by colour alone.
    pub fn mark(mut self, symbol: char, tone: Tone, meaning: String) -> Self {
        self.entries.push(Entry { feature: Feature::Mark(symbol), tone: Some(tone), meaning });
        self
    }

    /// Adds anything else that the scenes have.
    pub fn feature(mut self, feature: Feature, meaning: String) -> Self {
        self.entries.push(Entry { feature, tone: None, meaning });
        self
    }

    /// Says what is worth finding in a long game. The page marks the turns that have each on its
    /// timeline, and jumps between them.
    pub fn with_landmarks(self, landmarks: &[Feature]) -> Self {
        Self { landmarks: landmarks.into(), ..self }
    }

    /// Says which marks show what the rules pick in a turn, such as a target. A report then sets a
    /// wrong pick beside the right one.
    pub fn with_choices(self, marks: &[char]) -> Self {
        Self { choices: marks.into(), ..self }
    }

    #[doc(hidden)]
    pub fn is_choice(&self, mark: char) -> bool {
        self.choices.contains(&mark)
    }

    /// Says that the number in a cell names a piece. A change in it is then no gain or loss.
    pub fn with_numbers_as_names(self) -> Self {
        Self { numbers_are_names: true, ..self }
    }

    /// Says that the shade is given by the input, as traps are. Any other is taken to show a rule,
    /// and a report leaves it off the board of a program that may break that rule.
    pub fn with_shade_as_terrain(self) -> Self {
        Self { shade_is_terrain: true, ..self }
    }

    /// Says what to call the result of a game that the puzzle's own flag has picked.
    pub fn with_score_name(self, name: String) -> Self {
        Self { score_name: Some(name), ..self }
    }

    #[doc(hidden)]
    pub fn score_name(&self) -> String {
        self.score_name.clone().unwrap_or_else(|| say!("trace-score"))
    }

    /// The symbol, the tone and the meaning of each mark.
    #[doc(hidden)]
    pub fn marks(&self) -> impl Iterator<Item = (char, Tone, &str)> {
        self.entries.iter().filter_map(|entry| match entry.feature {
            Feature::Mark(symbol) => Some((symbol, entry.tone?, &*entry.meaning)),
            _ => None,
        })
    }

    pub(crate) fn has(&self, feature: Feature) -> bool {
        self.entries.iter().any(|entry| entry.feature == feature)
    }
}
