//! Every number that a check decides by, with its reason. [`super::evidence`] has the formula that
//! the scores go into.

/// The shares of the budget by which each step ends.
pub(super) mod budget {
    /// A program that has passed [`PLENTY`](super::coverage::PLENTY) of inputs is let go here: 7 s
    /// of the default budget, so that a pass takes under 10 s.
    pub(crate) const CONTENT: f64 = 0.35;
    /// The search for a failure. The rest is enough to explain one that comes at the very end.
    pub(crate) const SEARCH: f64 = 0.75;
    pub(crate) const QUESTIONING: f64 = 0.85;
    pub(crate) const SHRINKING: f64 = 0.9;
    /// All runs. The rest is for the report.
    pub(crate) const RUNS: f64 = 0.97;
    /// The most time that the inputs of one aim may take in all.
    pub(crate) const ONE_AIM: f64 = 0.1;
    /// The same for the random inputs of one scale, which find the faults that no clue foresees.
    pub(crate) const ONE_SCALE: f64 = 0.25;
    /// The most that is set aside, once a run has been called slow, to run it with the full time.
    pub(crate) const TIMEOUT: f64 = 0.5;
}

/// When a run is called slow.
pub(super) mod time {
    use std::time::Duration;

    /// A small input is called slow, pending a run with the full time, after this long and after
    /// [`SHORT_FACTOR`] times a usual run. Both are well beyond what a busy machine adds.
    pub(crate) const SHORT: Duration = Duration::from_millis(300);
    pub(crate) const SHORT_FACTOR: u32 = 5;
    /// Once a run has been called slow and then ended in time, others get this many times as long.
    pub(crate) const SLOW_FACTOR: u32 = 2;
    /// How long the very first runs get, before a usual one is known. Java starts well within it.
    pub const GLANCE: Duration = Duration::from_millis(600);
    /// A run that the budget ends is a timeout if it took this long, which is twice what judges
    /// allow a compiled program, and [`HANG_FACTOR`] times as long as any other run.
    pub(crate) const HANG: Duration = Duration::from_secs(2);
    pub(crate) const HANG_FACTOR: u32 = 20;
    /// After this many runs have been stopped, no new input is tried. More would add little
    /// evidence, and each is dear.
    pub(crate) const MOST_OVERLOADS: usize = 24;
}

/// When a pass is earned.
pub(super) mod coverage {
    /// Each clue has had an input. Each rule has been put to the test by this many, and there have
    /// been as many of each size.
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

/// Scores. Each is the natural logarithm of odds, so that 3 is 20 to 1 and 7 is 1,000 to 1.
pub(super) mod score {
    /// The least that is worth a mention.
    pub(crate) const MENTION: f64 = 1.0;
    /// A further fault is picked from hundreds of suspects on what is left over, so one of them
    /// gets odds of hundreds by luck.
    pub(crate) const FURTHER_FAULT: f64 = 7.0;
    /// The cost of saying that a clue matters only in some setting. Few faults are like that.
    pub(crate) const SETTING_COST: f64 = 3.0;
    /// Below this, or with less of a lead over the next rule, the report calls the evidence weak.
    pub(crate) const STRONG: f64 = 8.0;
    pub(crate) const CLEAR_LEAD: f64 = 2.0;
    /// Another rule is "also possible" with this share of the best score, within this gap of it.
    pub(crate) const RIVAL_SHARE: f64 = 0.5;
    pub(crate) const RIVAL_GAP: f64 = 10.0;
    /// Another rule gets inputs that tell it from the best if it has this share of the best score.
    pub(crate) const CONTEST_SHARE: f64 = 1.0 / 3.0;
    /// The [`Rule::weight`](crate::Rule::weight) of a rule that is broken as often as most.
    pub(crate) const USUAL_WEIGHT: f64 = 5.0;
}

/// What is believed of a failure rate before any run, as Beta distributions.
pub(super) mod prior {
    /// As if so many failures and passes had been seen already. Below 1, the extremes are favoured.
    #[derive(Clone, Copy)]
    pub(crate) struct Prior {
        pub(crate) failures: f64,
        pub(crate) passes: f64,
    }

    /// Where a fault has no bearing: mostly none, but another fault may strike.
    pub(crate) const RARE: Prior = Prior { failures: 0.3, passes: 1.0 };
    /// Where it decides the answer: mostly all, but a real fault seldom is exactly a what-if.
    pub(crate) const COMMON: Prior = Prior { failures: 1.0, passes: 0.6 };
    /// Where it comes up and need not decide: nearly anything.
    pub(crate) const EITHER: Prior = Prior { failures: 0.7, passes: 0.7 };
    /// Where nothing is known: Jeffreys's prior.
    pub(crate) const IGNORANT: Prior = Prior { failures: 0.5, passes: 0.5 };
    /// How often a what-if that is the fault foretells the wrong answer: more often than not.
    pub(crate) const FORETELLS: Prior = Prior { failures: 0.7, passes: 0.5 };
    /// How often a wrong answer is foretold by luck: by one what-if, and by any of a rule's.
    /// Small inputs have few likely answers.
    pub(crate) const LUCK_OF_ONE: f64 = 0.1;
    pub(crate) const LUCK_OF_SEVERAL: f64 = 0.25;
}

/// When a program is said to act as a what-if does.
pub(super) mod likeness {
    /// It printed the what-if's answer on this many inputs, which luck does once in 1,000 ...
    pub(crate) const LEAST: usize = 3;
    /// ... and on this share of those where that differs. A second fault may spoil the rest.
    pub(crate) const SHARE: f64 = 0.8;
}

/// How many runs a step may take.
pub(super) mod runs {
    /// Shrinking the example of the first fault, and of each further one.
    pub(crate) const MAIN_EXAMPLE: usize = 40;
    pub(crate) const MINOR_EXAMPLE: usize = 12;
    /// Shrinking a failure while it is the only lead, and while other suspects stand.
    pub(crate) const ONLY_LEAD: usize = 120;
    pub(crate) const FURTHER_LEAD: usize = 12;
    /// Running an example again, to see whether the program always does the same.
    pub(crate) const REPEATS: usize = 3;
    /// How many inputs are made and run before their outcomes are looked at.
    pub(crate) const CHUNK: usize = 16;
}

/// The first step, which finds out how a program reads and prints.
pub(super) mod sanity {
    /// How many easy inputs, with different answers, are tried at most; and how many are drawn to
    /// find them.
    pub(crate) const SAMPLES: usize = 8;
    pub(crate) const DRAWS: u64 = 60;
    /// One right answer can be luck, and two different ones hardly.
    pub(crate) const CONVINCING: usize = 2;
    /// A way of sending input is given up after so many runs that outlast a glance.
    pub(crate) const GLANCES: usize = 3;
    /// A program has a T loop if it prints one number for each case, with any count up to this.
    pub(crate) const MOST_CASES: usize = 3;
}

/// Several cases in one run.
pub(super) mod series {
    /// How many runs are made, and how many cases each has. Short runs are quick to take apart.
    pub(crate) const RUNS: usize = 32;
    pub(crate) const CASES: usize = 8;
    /// The cases are drawn from this many of the smallest that pass alone.
    pub(crate) const POOL: usize = 200;
    /// One run in so many begins with a case of any size, as a large one leaves more behind.
    pub(crate) const LARGE_EVERY: usize = 4;
    /// How many runs are made before their outcomes are looked at.
    pub(crate) const CHUNK: usize = 4;
    /// How many of the smallest cases are tried in place of each case of a failure.
    pub(crate) const SMALLER_TRIES: usize = 6;
}

/// Questioning the suspects, when there are only answers to go by.
pub(super) mod questions {
    /// How often the suspects are ranked and then questioned. A third round seldom changes the order.
    pub(crate) const ROUNDS: usize = 3;
    /// How many new inputs the best suspect of each fault gets in a round, the first fault first.
    pub(crate) const EACH_FAULT: [usize; 4] = [4, 2, 2, 2];
    /// How many random inputs tell which of several faults does the most harm.
    pub(crate) const ORDINARY: u64 = 100;
}

/// Reading a program's own board.
pub(super) mod boards {
    /// How many tables that look like the board are tried. A program seldom has more copies.
    pub(crate) const MOST_PLACES: usize = 4;
    /// A table is the real board if it gives the program's own answer on this share of this many
    /// inputs, half of them failures. The odd miss is a write out of bounds.
    pub(crate) const WITNESSES: usize = 16;
    pub(crate) const AGREEMENT: f64 = 0.8;
    /// Each turn of a wrong game costs a run, so only games this short are read; and only so many at a time.
    pub(crate) const TURNS_IF_RIGHT: usize = 4;
    pub(crate) const TURNS_IF_WRONG: usize = 24;
    pub(crate) const MOST_TRIALS: usize = 150;
    /// What each further explanation of a symptom counts, against the one before it. A wider sign
    /// thus wins once a fifth of its symptoms are its own.
    pub(crate) const WIDER_SIGN: f64 = 0.8;
    /// A rule that has shown on fewer inputs than this gets so many more, in each of so many rounds.
    pub(crate) const QUESTIONS: usize = 12;
    pub(crate) const ROUNDS: usize = 3;
    /// A further fault shows on this many inputs, and on this share of the worst fault's. Fewer are
    /// mostly another fault's symptoms, misread where two numbers happen to be equal.
    pub(crate) const LEAST_TRIALS: usize = 3;
    pub(crate) const LEAST_SHARE: f64 = 0.05;
    /// Symptoms keep to a setting for a reason if chance would do it less often than this.
    pub(crate) const COINCIDENCE: f64 = 0.01;
}
