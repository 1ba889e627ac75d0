//! Progress on a terminal, for work that turns out to take more than a second.

use std::io::{IsTerminal, stderr};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::{Duration, Instant};

use indicatif::ProgressBar;

use crate::say;

/// How many things are done.
#[derive(Default)]
pub(crate) struct Progress(AtomicUsize);

impl Progress {
    pub(crate) fn tick(&self) {
        self.0.fetch_add(1, Ordering::Relaxed);
    }
}

/// Does `work`, showing what `describe` makes of its count of ticks.
pub(crate) fn with_progress<T>(
    describe: impl Fn(usize) -> String + Send,
    work: impl FnOnce(&Progress) -> T,
) -> T {
    let progress = &Progress::default();
    if !stderr().is_terminal() {
        return work(progress);
    }
    let (working, finished) = channel::<()>();
    std::thread::scope(|scope| {
        scope.spawn(move || {
            let (start, mut pause, mut bar) = (Instant::now(), Duration::from_secs(1), None);
            while finished.recv_timeout(pause) == Err(RecvTimeoutError::Timeout) {
                let (done, seconds) =
                    (progress.0.load(Ordering::Relaxed), start.elapsed().as_secs());
                let message = say!("progress", done = describe(done), seconds);
                bar.get_or_insert_with(ProgressBar::new_spinner).set_message(message);
                pause = Duration::from_millis(100);
            }
            bar.inspect(ProgressBar::finish_and_clear);
        });
        let _working = working;
        work(progress)
    })
}
