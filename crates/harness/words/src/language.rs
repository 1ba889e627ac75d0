//! Which language is being spoken.

use std::cell::Cell;
use std::sync::OnceLock;

/// A language that messages are written in. It is English unless the command line picks another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Language {
    /// `en`
    English,
    /// `ko`
    Korean,
}

static OF_PROCESS: OnceLock<Language> = OnceLock::new();

thread_local! {
    static OF_THREAD: Cell<Option<Language>> = const { Cell::new(None) };
}

impl Language {
    /// In the order of a catalogue's folders.
    #[doc(hidden)]
    pub const ALL: [Self; 2] = [Self::English, Self::Korean];

    /// Calls `speak` with this thread's messages in this language. Other threads keep theirs.
    pub fn during<T>(self, speak: impl FnOnce() -> T) -> T {
        struct Restore(Option<Language>);
        impl Drop for Restore {
            fn drop(&mut self) {
                OF_THREAD.set(self.0);
            }
        }
        let _restore = Restore(OF_THREAD.replace(Some(self)));
        speak()
    }

    #[doc(hidden)]
    pub fn current() -> Self {
        OF_THREAD.get().or(OF_PROCESS.get().copied()).unwrap_or(Self::English)
    }

    /// Makes this the language of the whole process, unless it already has one.
    #[doc(hidden)]
    pub fn adopt(self) {
        OF_PROCESS.get_or_init(|| self);
    }

    /// Its name in `--lang`, in `locales/` and in HTML.
    #[doc(hidden)]
    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Korean => "ko",
        }
    }

    /// The language of a locale such as `ko`, `ko-KR` or `ko_KR.UTF-8`.
    #[doc(hidden)]
    pub fn of_locale(locale: &str) -> Option<Self> {
        let code = locale.split(['-', '_', '.', '@']).next()?;
        Self::ALL.into_iter().find(|language| language.code().eq_ignore_ascii_case(code))
    }
}

#[cfg(test)]
mod tests {
    use super::Language::{self, English, Korean};

    #[test]
    fn a_locale_names_its_language_first() {
        for locale in ["ko", "KO", "ko-KR", "ko_KR.UTF-8", "ko.eucKR", "ko-Kore-KR"] {
            assert_eq!(Language::of_locale(locale), Some(Korean), "{locale}");
        }
        assert_eq!(Language::of_locale("en_KR"), Some(English));
        assert_eq!(["kok_IN", "C", ""].map(Language::of_locale), [None; 3]);
    }

    #[test]
    fn a_language_lasts_for_one_call_on_one_thread() {
        let elsewhere = || std::thread::spawn(Language::current).join().unwrap();
        assert_eq!(Korean.during(|| (Language::current(), elsewhere())), (Korean, English));
        assert_eq!(Language::current(), English);
    }
}
