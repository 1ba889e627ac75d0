//! From the times of two builds to "faster", "slower" or "no change".
//!
//! Each round gives one figure: the median of new time over old time, which a turn that was
//! interrupted cannot move. The change is the median of the rounds. Its margin is [`SIGMAS`] standard
//! errors, estimated from how far the rounds lie from that median.

use std::fmt;
use std::time::Duration;

/// Fewer rounds say too little about how much rounds differ.
pub(crate) const FEWEST_ROUNDS: usize = 10;
/// The smallest change that is called one. It is midway between none and 5%, which is the least
/// that is worth any lines, so that noise must be as large to invent such a change as to hide it.
const NOTABLE: f64 = 0.025;
/// With a margin this small, further rounds would hardly change the verdict.
const PRECISE: f64 = 0.008;
/// For normal noise, two standard errors cover 95%.
const SIGMAS: f64 = 2.0;
/// The standard error of the median of n normal values is this × their median deviation ÷ √n:
/// 1.483 makes that deviation a standard one, and a median varies √(π/2) times as much as a mean.
const ERROR_PER_DEVIATION: f64 = 1.483 * 1.253;

/// Pairs of turns, each as the old and the new seconds for one run.
pub(crate) type Round = Vec<(f64, f64)>;

pub(crate) struct Comparison {
    old_seconds: f64,
    /// 0.05 is 5% more time.
    change: f64,
    margin: f64,
}

#[derive(Debug, PartialEq, Eq)]
enum SpeedChange {
    Faster,
    Slower,
    NoChange,
    TooNoisy,
}

impl Comparison {
    /// There must be a round, and a pair in each.
    pub(crate) fn of(rounds: &[Round]) -> Self {
        let change_in = |round: &Round| median(round.iter().map(|(old, new)| new / old - 1.0));
        let change = median(rounds.iter().map(change_in));
        let deviation = median(rounds.iter().map(|round| (change_in(round) - change).abs()));
        Self {
            old_seconds: median(rounds.iter().flatten().map(|&(old, _)| old)),
            change,
            margin: SIGMAS * ERROR_PER_DEVIATION * deviation / (rounds.len() as f64).sqrt(),
        }
    }

    pub(crate) fn is_precise(&self) -> bool {
        self.margin <= PRECISE.max(self.change.abs() / 10.0)
    }

    fn verdict(&self) -> SpeedChange {
        if self.change.abs() >= NOTABLE.max(self.margin) {
            if self.change < 0.0 { SpeedChange::Faster } else { SpeedChange::Slower }
        } else if self.change.abs() + self.margin < 2.0 * NOTABLE {
            SpeedChange::NoChange
        } else {
            SpeedChange::TooNoisy
        }
    }
}

impl fmt::Display for Comparison {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let verdict = match self.verdict() {
            SpeedChange::Faster => "faster",
            SpeedChange::Slower => "slower",
            SpeedChange::NoChange => "no change",
            SpeedChange::TooNoisy => "too noisy to tell; try a narrower filter",
        };
        let [old, new] =
            [1.0, 1.0 + self.change].map(|by| Duration::from_secs_f64(self.old_seconds * by));
        let (change, margin) = (100.0 * self.change, 100.0 * self.margin);
        write!(f, "{old:>9.2?} -> {new:>9.2?}  {change:+5.1}% ± {margin:.1}%  {verdict}")
    }
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<_> = values.collect();
    values.sort_by(f64::total_cmp);
    f64::midpoint(values[(values.len() - 1) / 2], values[values.len() / 2])
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;

    /// A machine whose speed changes by half between rounds, on which each process is off by up to
    /// `bias`, and one turn in five is interrupted.
    fn verdict(rng: &mut Rng, change: f64, bias: f64) -> SpeedChange {
        let mut round = || {
            let speed = 1.0 + rng.f64() / 2.0;
            let [old, new] =
                [1.0, 1.0 + change].map(|time| time * speed * (1.0 + bias * rng.f64()));
            let mut turn = |time: f64| time * if rng.u8(..5) == 0 { 3.0 } else { 1.0 };
            (0..12).map(|_| (turn(old), turn(new))).collect()
        };
        Comparison::of(&std::array::from_fn::<_, 20, _>(|_| round())).verdict()
    }

    #[test]
    fn five_percent_shows_through_noise_and_nothing_does_not() {
        let rng = &mut Rng::with_seed(1);
        for _ in 0..100 {
            assert_eq!(verdict(rng, 0.0, 0.03), SpeedChange::NoChange);
            assert_eq!(verdict(rng, 0.05, 0.03), SpeedChange::Slower);
            assert_eq!(verdict(rng, -0.05, 0.03), SpeedChange::Faster);
        }
    }

    #[test]
    fn noise_that_could_hide_a_change_is_admitted() {
        let rng = &mut Rng::with_seed(2);
        let admitted = (0..100).filter(|_| verdict(rng, 0.0, 1.0) == SpeedChange::TooNoisy).count();
        assert!(admitted >= 80, "{admitted}");
    }
}
