//! Progress on a terminal.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::say;

/// Stands in a description for how many things are done.
pub(super) const DONE: &str = "{pos}";

/// A line that shows `description` and the time, until it is dropped.
pub(super) fn progress_bar(description: &str) -> ProgressBar {
    let template = say!("progress", done = description, time = "{elapsed}");
    let style = ProgressStyle::with_template(&template).expect("both keys are indicatif's");
    ProgressBar::no_length().with_style(style).with_finish(ProgressFinish::AndClear)
}
