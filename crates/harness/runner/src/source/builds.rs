//! The builds of one file. Those with a probe are made once, when first needed or ahead of that.

use std::sync::atomic::Ordering;
use std::sync::{Arc, Mutex, OnceLock};
use std::thread::{self, JoinHandle};

use super::executable::{Executable, lock};
use super::job::{Job, Original, Purpose};
use super::{BuildError, hooks, java, literals, native, openings, python};
use crate::Language;

pub(super) struct Builds {
    pub(super) original: Arc<Original>,
    /// One that failed is `None`.
    for_tables: OnceLock<Option<Executable>>,
    for_lines: OnceLock<Option<Executable>>,
}

impl Builds {
    pub(super) fn of(original: Original) -> Self {
        Self {
            original: Arc::new(original),
            for_tables: OnceLock::new(),
            for_lines: OnceLock::new(),
        }
    }

    /// The build that runs as on the judge, ready to run.
    pub(super) fn judged(&self) -> Result<Executable, BuildError> {
        let mut executable = self.make(Purpose::Judging)?;
        let Original { language, ref text, .. } = *self.original;
        if language == Language::Python || openings::hooked(text, language) != *text {
            executable.try_without_files()?;
        }
        Ok(executable)
    }

    /// The build whose probe serves `purpose`. Python's needs none, and Java has one for both.
    pub(super) fn probed(&self, purpose: Purpose) -> Option<&Executable> {
        let (slot, purpose) = match (self.original.language, purpose) {
            (Language::Python, _) => return None,
            (Language::C | Language::Cpp, Purpose::Lines) => (&self.for_lines, purpose),
            _ => (&self.for_tables, Purpose::Tables),
        };
        slot.get_or_init(|| self.make(purpose).ok()).as_ref()
    }

    fn make(&self, purpose: Purpose) -> Result<Executable, BuildError> {
        let original = &self.original;
        let Original { language, ref text, .. } = **original;
        let text = &match (language, purpose) {
            (Language::Python, _) => text.clone(),
            (_, Purpose::Judging) => literals::confined(text, language),
            _ => hooks::insert(&literals::confined(text, language), language, purpose),
        };
        let text = &openings::hooked(text, language);
        let build = match language {
            Language::C | Language::Cpp => native::build,
            Language::Java => java::build,
            Language::Python => python::build,
        };
        Executable::build(original, |folder| build(&Job { original, purpose, text, folder }))
    }
}

/// A thread that makes the builds with probes. Dropping it stops the compiler.
pub(super) struct BackgroundBuilds {
    builds: Arc<Builds>,
    /// In a mutex only to keep [`Source`](super::Source) unwind safe.
    thread: Mutex<Option<JoinHandle<()>>>,
}

impl BackgroundBuilds {
    pub(super) fn start(builds: &Arc<Builds>) -> std::io::Result<Self> {
        let shared = Arc::clone(builds);
        let thread = thread::Builder::new().spawn(move || {
            shared.probed(Purpose::Tables);
            shared.probed(Purpose::Lines);
        })?;
        Ok(Self { builds: Arc::clone(builds), thread: Mutex::new(Some(thread)) })
    }
}

impl Drop for BackgroundBuilds {
    fn drop(&mut self) {
        self.builds.original.is_unwanted.store(true, Ordering::Relaxed);
        if let Some(thread) = lock(&self.thread).take() {
            let _ = thread.join();
        }
    }
}
