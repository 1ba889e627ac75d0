//! A crate's messages, and the macros that declare and fill them.

use std::fmt;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use crate::{Filling, Language, particle};

/// A crate's messages in every language. [`catalogue!`](crate::catalogue!) makes one.
pub struct Catalogue {
    /// The text of each language's files, in the order of [`Language::ALL`].
    files: [&'static [&'static str]; LANGUAGES],
    /// Each is parsed when its first message is asked for.
    bundles: [OnceLock<Bundle>; LANGUAGES],
}

const LANGUAGES: usize = Language::ALL.len();

type Bundle = FluentBundle<FluentResource>;

/// The [`Catalogue`] of the files `locales/en/AREA.ftl` and `locales/ko/AREA.ftl` beside the
/// crate's `Cargo.toml`, for each area named. Keep it in `static WORDS` at the crate's root, where
/// [`say!`](crate::say) looks for it. `catalogue![en: "AREA"]` has no Korean.
#[macro_export]
macro_rules! catalogue {
    (en: $($area:literal),+ $(,)?) => {
        $crate::Catalogue::new([$crate::catalogue!(@files "en", $($area),+), &[]])
    };
    ($($area:literal),+ $(,)?) => {
        $crate::Catalogue::new([
            $crate::catalogue!(@files "en", $($area),+),
            $crate::catalogue!(@files "ko", $($area),+),
        ])
    };
    (@files $code:literal, $($area:literal),+) => {
        &[$(include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/locales/", $code, "/", $area, ".ftl"))),+]
    };
}

/// A message of the calling crate's `WORDS`, as a `String` in the current [`Language`].
///
/// Each variable is given as `name = value`, or as `name` alone. A value is a whole number, text, a
/// `bool` (`yes` or `no` to a selector), a `Pos` (shown from 1), a `Duration`, or a slice of these (a list).
///
/// ```
/// use puzzle_words::{Catalogue, Language, catalogue, say};
///
/// static WORDS: Catalogue = catalogue!["values"];
///
/// fn main() {
///     let time = || say!("seconds", seconds = 3);
///     assert_eq!(time(), "3 s");
///     assert_eq!(Language::Korean.during(time), "3초");
/// }
/// ```
#[macro_export]
#[allow(clippy::crate_in_macro_def, reason = "each crate has a catalogue of its own")]
macro_rules! say {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        crate::WORDS.say($id, &[$((
            stringify!($name),
            $crate::Argument::filling(&$crate::say!(@value $name $($value)?)),
        )),*])
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}

impl Catalogue {
    #[doc(hidden)]
    pub const fn new(files: [&'static [&'static str]; LANGUAGES]) -> Self {
        Self { files, bundles: [const { OnceLock::new() }; LANGUAGES] }
    }

    /// A message that is not translated is given in English, and one that is unknown as its id.
    #[doc(hidden)]
    pub fn say(&self, id: &str, variables: &[(&str, Filling)]) -> String {
        let message = self.find(Language::current(), id, variables);
        message.or_else(|| self.find(Language::English, id, variables)).unwrap_or_else(|| id.into())
    }

    pub(super) fn find(
        &self,
        language: Language,
        id: &str,
        variables: &[(&str, Filling)],
    ) -> Option<String> {
        let bundle = self.bundles[language as usize].get_or_init(|| self.parse(language));
        let pattern = bundle.get_message(id)?.value()?;
        let values = variables.iter().map(|(name, filling)| match filling {
            Filling::Number(number) => (*name, FluentValue::from(number)),
            Filling::Text(text) => (*name, FluentValue::from(text.as_str())),
        });
        let values: FluentArgs = values.collect();
        // Fluent shows a faulty part by its name, and `testing::translations` finds it.
        Some(bundle.format_pattern(pattern, Some(&values), &mut Vec::new()).into_owned())
    }

    pub(crate) fn files(&self, language: Language) -> &'static [&'static str] {
        self.files[language as usize]
    }

    fn parse(&self, language: Language) -> Bundle {
        let mut bundle = Bundle::new_concurrent(language.code().parse().into_iter().collect());
        // Terminals show the marks that isolate right-to-left text as boxes.
        bundle.set_use_isolating(false);
        bundle.add_function("JOSA", |values, _| josa(values)).expect("the bundle is empty");
        bundle.add_function("COUNTED", |values, _| with_counter(values)).expect("the name is new");
        for &file in self.files(language) {
            let messages = FluentResource::try_new(file.into());
            bundle.add_resource_overriding(messages.unwrap_or_else(|(sound_part, _)| sound_part));
        }
        bundle
    }
}

/// `{ JOSA($count, "이/가") }`: a value, and the form of a Korean particle that suits it.
fn josa<'a>(values: &[FluentValue<'a>]) -> FluentValue<'a> {
    let (word, forms) = match values {
        [FluentValue::String(word), FluentValue::String(forms)] => (word.clone(), forms),
        [FluentValue::Number(number), FluentValue::String(forms)] => (number.as_string(), forms),
        _ => return FluentValue::Error,
    };
    let Some((closed, open)) = forms.split_once('/') else { return FluentValue::Error };
    particle::attach(&word, closed, open).into()
}

/// `{ COUNTED($enemies, "명") }`: a list that, if it is cut short, counts the rest with this word.
fn with_counter<'a>(values: &[FluentValue<'a>]) -> FluentValue<'a> {
    /// The last word of `list-cut-short`.
    const USUAL: char = '개';
    let [FluentValue::String(list), FluentValue::String(counter)] = values else {
        return FluentValue::Error;
    };
    list.strip_suffix(USUAL).map_or(list.to_string(), |rest| format!("{rest}{counter}")).into()
}

impl fmt::Debug for Catalogue {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Catalogue").finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use gridwalk::Pos;

    use super::*;
    use crate::Argument;

    static WORDS: Catalogue = Catalogue::new([
        &["hit = { $n ->\n [one] one hit\n *[other] { $n } hits\n}\nonly = English\n"],
        &["hit = { JOSA($n, \"을/를\") } 맞힘\n"],
    ]);

    fn hit(n: impl Argument) -> [String; 2] {
        Language::ALL.map(|language| language.during(|| WORDS.say("hit", &[("n", n.filling())])))
    }

    #[test]
    fn values_are_shown_in_the_way_of_each_language() {
        assert_eq!(hit(1), ["one hit", "1을 맞힘"]);
        assert_eq!(hit(u64::MAX), ["18446744073709551615 hits", "18446744073709551615를 맞힘"]);
        assert_eq!(hit(Pos::new(0, 1)), ["(1, 2) hits", "(1, 2)를 맞힘"]);
        assert_eq!(hit([1, 2, 3]), ["1, 2 and 3 hits", "1, 2, 3을 맞힘"]);
        assert_eq!(hit([0; 10])[1], "0, 0, 0, 0, 0, 0, 0, 0 외 2개를 맞힘");
    }

    #[test]
    fn what_is_not_translated_is_still_said() {
        let said = Language::Korean.during(|| ["only", "unknown"].map(|id| WORDS.say(id, &[])));
        assert_eq!(said, ["English", "unknown"]);
    }
}
