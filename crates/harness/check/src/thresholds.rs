//! Every number that a check decides by, with its reason.

/// The shares of the budget by which each step ends.
pub(crate) mod budget {
    /// A program that has passed [`PLENTY`](super::coverage::PLENTY) of inputs is let go here: 3 s
    /// of the default budget, so that a pass takes under 5 s with its build. Of a hundred learners'
    /// programs that a judge refused, none passed 130 inputs.
    pub(crate) const CONTENT: f64 = 0.15;
    /// The extremes, which leave a slow program the time for the inputs that a pass needs.
    pub(crate) const EXTREMES: f64 = 0.4;
    /// The search for a failure. The rest is enough to explain one that comes at the very end.
    pub(crate) const SEARCH: f64 = 0.75;
    /// The same while a run counts as stopped. Several may have to be given the full time before one
    /// holds, and the search goes on if none does.
    pub(crate) const SEARCH_PAST_TIMEOUT: f64 = 0.5;
    pub(crate) const QUESTIONING: f64 = 0.85;
    pub(crate) const SHRINKING: f64 = 0.9;
    /// All runs. The rest is for the report.
    pub(crate) const RUNS: f64 = 0.97;
    /// The most time that the random inputs of one size may take in all, added up over all cores.
    pub(crate) const ONE_SIZE: f64 = 0.25;
    /// The same for a program that has been slow on some, as it may be too slow on the next.
    pub(crate) const ONE_SIZE_IF_SLOW: f64 = 0.5;
    /// The most that is set aside, once a run has been called slow, to run it with the full time.
    pub(crate) const TIMEOUT: f64 = 0.5;
}

/// When a run is called slow.
pub(crate) mod time {
    use std::time::Duration;

    /// A run is called slow, pending a run with the full time, after this long and after
    /// [`SHORT_FACTOR`] times a usual run. Both are well beyond what a busy machine adds.
    pub(crate) const SHORT: Duration = Duration::from_millis(300);
    pub(crate) const SHORT_FACTOR: u32 = 5;
    /// In place of [`SHORT`] for a light case, once such cases are seen to end at once or never.
    pub(crate) const INSTANT: Duration = Duration::from_millis(100);
    /// Once a run has been called slow and then ended in time, others get this many times as long.
    pub(crate) const SLOW_FACTOR: u32 = 2;
    /// The line of a hang is sought for this fraction of the full time on a case that is not light,
    /// where a program may first have real work to get through.
    pub(crate) const SAMPLING_DIVISOR: u32 = 3;
    /// How long a command's very first runs get, before a usual one is known. Java starts well within it.
    pub const GLANCE: Duration = Duration::from_millis(600);
    /// A run that the budget ends is a timeout if it took this long, which is twice what judges
    /// allow a compiled program, and [`HANG_FACTOR`] times as long as any other run.
    pub(crate) const HANG: Duration = Duration::from_secs(2);
    pub(crate) const HANG_FACTOR: u32 = 20;
    /// After this many runs have been stopped, inputs that are like all of them are passed over. More
    /// would add little evidence, and each is dear.
    pub(crate) const ENOUGH_OVERLOADS: usize = 6;
    /// After this many, so is every input that is not smaller than all of them.
    pub(crate) const MOST_OVERLOADS: usize = 20;
}

/// When a pass is earned.
pub(crate) mod coverage {
    /// Each situation and mistake has had an input. Each rule has been put to the test by this many,
    /// and there have been as many of each size.
    pub(crate) const EACH_RULE: usize = 3;
    /// So many inputs have passed, whatever the rules. A fault that shows on one input in twenty
    /// then escapes one time in thirteen.
    pub(crate) const LEAST: usize = 50;
    /// Enough to stop early for time's sake.
    pub(crate) const PLENTY: usize = 1000;
    /// Enough for any program.
    pub(crate) const ENOUGH: usize = 4000;
    /// A program that fails this many inputs and passes none has some other trouble than a rule.
    pub(crate) const HOPELESS: usize = 32;
}

/// When a program is said to act like a mistake.
pub(crate) mod matching {
    /// It did just what the mistake does on this many inputs. Small inputs have few likely answers,
    /// so luck does that about once in ten on one, and once in ten thousand on four ...
    pub(crate) const LEAST: usize = 4;
    /// ... and on this share of those where the mistake matters. Another fault may spoil the rest.
    pub(crate) const SHARE: f64 = 0.6;
    /// How many new inputs each likely mistake gets, and how often the likely ones are picked anew.
    pub(crate) const QUESTIONS: usize = 12;
    pub(crate) const ROUNDS: usize = 3;
    /// A mistake is weighed only if it explains one of so many of the smallest failures ...
    pub(crate) const LEADS: usize = 40;
    /// ... and then on so many trials at most, which bounds the time that it takes.
    pub(crate) const SAMPLE: usize = 600;
    /// So many drafts are sifted for what tells a mistake from a rival, as some hardly ever differ.
    pub(crate) const RIVAL_DRAFTS: usize = 400;
    /// With more at once, hardly an input shows one of them alone.
    pub(crate) const MOST_MISTAKES: usize = 6;
}

/// When a program is said to make a wrong choice.
pub(crate) mod choosing {
    /// So many other failures are asked, of at most so many turns, as each turn costs two runs.
    pub(crate) const ASKED: usize = 12;
    pub(crate) const MOST_TURNS: usize = 6;
    /// The choice is told if this many agree, and its rule is named if this share of them does.
    pub(crate) const LEAST: usize = 3;
    pub(crate) const SHARE: f64 = 0.6;
}

/// When a program is said to fail only in a situation.
pub(crate) mod need {
    /// A case with at most this many things and steps is small: it can be followed by eye.
    pub(crate) const SMALL: i64 = 40;
    /// So many inputs that have nothing to do with each other have failed.
    pub(crate) const LEAST_FAILURES: usize = 3;
    /// Of the inputs without the situation none has failed, where this many would be expected to.
    /// Luck does that once in e⁴, or 55, times.
    pub(crate) const MISSING_FAILURES: f64 = 4.0;
    /// A write out of bounds, or a second and rarer fault, makes a few stray failures without the
    /// situation. One is borne for so many failures, if so many more were expected in its place.
    pub(crate) const FAILURES_PER_STRAY: usize = 10;
    pub(crate) const MISSING_PER_STRAY: usize = 10;
    /// Size is named only if this share of the inputs of that size fail.
    pub(crate) const SIZE_RATE: f64 = 0.1;
    /// How many more cases are drafted in each round while too few have failed.
    pub(crate) const DRAFTS: usize = 100;
    /// How often the candidates are questioned.
    pub(crate) const ROUNDS: usize = 4;
    /// In each round, how many drafts have all the candidates; and how many while failures are rare,
    /// or lack a candidate that is not yet seen to be needed.
    pub(crate) const QUESTIONS: usize = 12;
    pub(crate) const WHEN_RARE: usize = 36;
    pub(crate) const RARE: f64 = 0.2;
    /// How many of those that lack a candidate are mutants of failures.
    pub(crate) const NEAR: usize = 6;
    /// Before a situation is named, it is attacked with three sets of so many mutants, and two of so
    /// many drafts. A failure that one input in ten of a set shows escapes one time in seventy.
    pub(crate) const MUTANTS: usize = 40;
    pub(crate) const LARGER_DRAFTS: usize = 20;
    /// With no rule to name, a report points at so many situations.
    pub(crate) const MOST_HINTS: usize = 3;
    /// How many situations are refuted before none is named.
    pub(crate) const REFUTATIONS: usize = 3;
}

/// Making mutants, which needs no run of the program.
pub(crate) mod mutation {
    /// The most [work](crate::case::Case::work) for one batch or one climb.
    pub(crate) const WORK: usize = 2_000_000;
    /// How many changes are tried for each mutant that is wanted.
    pub(crate) const TRIES: usize = 20;
    /// After more changes than this, little is left of what made a case fail.
    pub(crate) const CHANGES: usize = 6;
    /// Each measure gets so many climbs, of so many steps, and keeps so many cases of each. A fault
    /// at an extreme shows in the answer of only some.
    pub(crate) const CLIMBS: usize = 4;
    pub(crate) const STEPS: usize = 2000;
    pub(crate) const RECORDS: usize = 10;
}

/// How many runs a step may take.
pub(crate) mod runs {
    /// A round of the search, and the least that each size gets of it.
    pub(crate) const ROUND: usize = 96;
    pub(crate) const EACH_SIZE: usize = 10;
    /// Shrinking the example of the first fault, of each further one, and of one whose every failure
    /// must be waited for. A small example takes far fewer.
    pub(crate) const MAIN_EXAMPLE: usize = 300;
    pub(crate) const MINOR_EXAMPLE: usize = 40;
    pub(crate) const OVERLOAD_EXAMPLE: usize = 8;
    /// The first wrong turn takes a run for each turn of the example, so it is sought among no more.
    pub(crate) const MOST_TURNS: usize = 100;
    /// Seeking an example that ends with the first turn whose state is wrong.
    pub(crate) const SHORTER_GAMES: usize = 24;
    /// Running an example again, to see whether the program always does the same.
    pub(crate) const REPEATS: usize = 3;
    /// How many inputs are run before their outcomes are looked at.
    pub(crate) const CHUNK: usize = 8;
}

/// The first step, which finds out how a program reads and prints.
pub(crate) mod sanity {
    /// How many easy inputs, with different answers, are tried at most; and how many are drawn to
    /// find them.
    pub(crate) const SAMPLES: usize = 8;
    pub(crate) const DRAWS: u64 = 200;
    /// A plain puzzle's are of the first few sizes, since those of size 1 may all have one answer.
    pub(crate) const EASY_SIZES: usize = 4;
    /// One right answer can be luck, and two different ones hardly.
    pub(crate) const CONVINCING: usize = 2;
    /// A number among debug prints, unless it has the last line to itself, is taken for the answer only
    /// if it is right on this share of the inputs beyond chance. Among 32, luck gives about 0.1.
    pub(crate) const AGREEMENT: f64 = 0.3;
    /// The samples are given up after so many runs that outlast a glance. A program that hangs on
    /// half of all inputs gets that far one time in sixteen.
    pub(crate) const GLANCES: usize = 4;
}

/// Telling the puzzle of a program that fails the samples.
pub(crate) mod recognition {
    /// Of so many tiny drafts, the smallest few with different answers are run.
    pub(crate) const DRAFTS: usize = 400;
    pub(crate) const INPUTS: usize = 16;
    /// Another puzzle's input crashes a program or stops it, so a few such runs are enough.
    pub(crate) const STOPS: usize = 2;
    /// It must answer this many times as many as of any other puzzle, where luck may get one or two.
    pub(crate) const LEAD: usize = 3;
}

/// When a program is said to read a count.
pub(crate) mod count {
    /// An answer that is right only after a count is worth 2 if it stays the same with the case sent
    /// [`REPEATS`] times, and 1 if that run does not finish. Where answers are small, one can be luck.
    pub(crate) const EVIDENCE: usize = 4;
    pub(crate) const REPEATS: usize = 3;
    /// A count is given up after so many runs with one have been stopped.
    pub(crate) const STOPS: usize = 2;
}

/// Several cases in one run.
pub(crate) mod series {
    /// So many runs are made of the earliest cases that pass alone. As many more begin with a case of
    /// any size, as a large one leaves more behind.
    pub(crate) const RUNS: usize = 16;
    /// How many cases each has. Short runs are quick to take apart.
    pub(crate) const CASES: usize = 8;
    /// How many cases count as the earliest.
    pub(crate) const POOL: usize = 200;
}

/// Reading a program's own state.
pub(crate) mod state {
    /// All variables are read on so many inputs with a right answer, and with a wrong one. Only the
    /// former vote, if there are enough.
    pub(crate) const RIGHT_WITNESSES: usize = 40;
    pub(crate) const WRONG_WITNESSES: usize = 16;
    pub(crate) const LEAST_VOTERS: usize = 12;
    /// Thousands of candidates are dropped on the word of the first few voters.
    pub(crate) const FIRST_VOTERS: usize = 6;
    /// A reader must get this share of all parts right, and this share and this many of those that
    /// the last turn changed. On a board of side 3, chance gets a third of all rows right, and
    /// right answers hide a wrong state in up to a quarter of some programs' runs.
    pub(crate) const SHARE: f64 = 0.7;
    pub(crate) const CHANGED_SHARE: f64 = 0.6;
    pub(crate) const LEAST_CHANGES: usize = 5;
    /// Of two readers, one that reads more parts wins only if it gets fewer than one in five wrong.
    pub(crate) const MISS_WEIGHT: isize = 4;
    /// So many lists of rows are tried with as many of columns. A program seldom has more copies.
    pub(crate) const EACH_AXIS: usize = 4;
    /// A reader that finds a wrong state behind some right answers must find one behind this much
    /// larger a share of the wrong answers.
    pub(crate) const TELLING: f64 = 0.15;
    /// A program's collections are read this far past the board and the pieces, for its own padding.
    pub(crate) const MARGIN: usize = 5;
    /// The most items of each that are read, and the most where all variables are.
    pub(crate) const LONGEST_SIDE: usize = 40;
    pub(crate) const WITNESS_SIDE: usize = 15;
    /// In a longer game, one wrong turn has spoilt the whole state. Each state costs a run, so only
    /// so many are read at a time.
    pub(crate) const MOST_TURNS: usize = 24;
    pub(crate) const MOST_TRIALS: usize = 200;
    /// The answer itself is blamed once so many wrong ones have come from right states.
    pub(crate) const LEAST_RIGHT: usize = 3;
}
