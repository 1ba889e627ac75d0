//! How long a run has taken, leaving out what it spent waiting for a busy processor.

use std::time::Duration;

/// A program that sleeps or waits gets this much more than its limit, unless that is shorter still.
const GRACE: Duration = Duration::from_millis(500);
/// Windows does not tell who waits for a processor. So a program counts as awake while it gets at
/// least one part in this many of a core.
const BUSIEST_LOAD: u32 = 10;
/// For how long past work can show a program to be awake.
const LONGEST_TURN: Duration = Duration::from_millis(250);

/// What a process and all that it started have used.
#[derive(Clone, Copy, Default)]
pub(super) struct Usage {
    /// Resident bytes.
    pub(super) memory: u64,
    pub(super) cpu: Duration,
    /// Whether the system says that a thread runs, or would if it had a processor.
    pub(super) is_runnable: bool,
}

#[derive(Default)]
pub(super) struct Clock {
    /// The wall time of the last reading.
    read_at: Duration,
    /// CPU time, but no more than the wall time, as a runtime's helper threads work beside the program.
    busy: Duration,
    asleep: Duration,
    /// How much longer it counts as awake.
    credit: Duration,
}

impl Clock {
    /// Takes a reading at the wall time `now`, with the CPU time since the last.
    pub(super) fn note(&mut self, now: Duration, cpu: Duration, is_runnable: bool) {
        let span = now - self.read_at;
        self.read_at = now;
        self.busy = now.min(self.busy + cpu);
        self.credit = LONGEST_TURN.min(self.credit + BUSIEST_LOAD * cpu);
        if !is_runnable {
            self.asleep += span.saturating_sub(self.credit);
        }
        self.credit = self.credit.saturating_sub(span);
    }

    /// The run's own time, at the wall time `now`.
    pub(super) fn time(&self, now: Duration) -> Duration {
        self.busy.max(self.asleep) + (now - self.read_at)
    }

    pub(super) fn is_past(&self, limit: Duration) -> bool {
        let grace = if limit < GRACE { Duration::ZERO } else { GRACE };
        self.busy >= limit || self.asleep >= limit.saturating_add(grace)
    }
}

#[cfg(test)]
mod tests {
    use super::{Clock, Duration};

    const TICK: Duration = Duration::from_millis(10);

    /// After how many ticks a limit of 100 stops a program that gets `cpu` of them in every `period`.
    fn stopped_at(cpu: u32, period: u32, is_runnable: bool) -> u32 {
        let mut clock = Clock::default();
        let is_past = |&tick: &u32| {
            let used = if (tick - 1) % period == 0 { cpu } else { 0 };
            clock.note(tick * TICK, used * TICK, is_runnable);
            clock.is_past(100 * TICK)
        };
        (1..).find(is_past).unwrap()
    }

    #[test]
    fn only_work_and_sleep_count() {
        assert_eq!(stopped_at(1, 1, true), 100);
        assert_eq!(stopped_at(3, 1, true), 100, "three threads");
        assert_eq!(stopped_at(1, 50, true), 4951, "a busy machine");
        assert_eq!(stopped_at(1, 8, false), 793, "a busy machine that runs Windows");
        assert_eq!(stopped_at(0, 1, false), 150, "asleep");
    }
}
