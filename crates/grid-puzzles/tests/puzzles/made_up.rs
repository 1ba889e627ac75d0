//! A function as a learner's program, checked in this process by a made-up clock.

use std::collections::BTreeMap;
use std::sync::{Mutex, OnceLock};
use std::time::Duration;

use gridwalk::Grid;
use puzzle_check::{Environment, Pool, Report, ReportWriter, Settings, Subject, investigate};
use puzzle_golden::unless_it_panics;
use puzzle_harness::kit::{Input, Kit, subject};
use solution_runner::{Crash, End, Error, Inspector, Limits, Query, Run, Runner, Variable};

/// Those of a Python file.
pub(crate) const SETTINGS: Settings = Settings {
    seed: 1,
    budget: Duration::from_secs(20),
    limits: Limits { time: Duration::from_millis(7500), memory: u64::MAX },
    numbered: false,
    jobs: 1,
    is_built: true,
    is_erratic: false,
};

/// A program's numbers, each after its whole way, such as `r@[0]`.
pub(crate) type Numbers = Vec<(String, i64)>;

/// `cells` as the nested arrays of the global variable with this `name`.
pub(crate) fn table(name: &str, cells: &Grid<i64>) -> Numbers {
    cells.iter().map(|(pos, &cell)| (format!("{name}@[{}][{}]", pos.row, pos.col), cell)).collect()
}

pub(crate) fn prints(lines: impl ToString) -> Run {
    Run { stdout: lines.to_string().into(), time: Duration::from_millis(2), ..Run::default() }
}

pub(crate) fn crashes() -> Run {
    Run { end: End::Crashed(Crash::Status(1)), ..prints("") }
}

/// The case that `input` is, if the judge could have set it.
pub(crate) fn read<K: Kit>(input: &str) -> Option<K> {
    K::read(&mut Input::new(&puzzle_rules::numbers(input).ok()?, true)).ok()
}

pub(crate) struct MadeUp<'a> {
    /// What it does with an input. A panic is its crash.
    program: &'a (dyn Fn(&str) -> Run + Sync),
    /// What its variables then hold, if it can be looked into.
    variables: Option<&'a (dyn Fn(&str) -> Numbers + Sync)>,
    clock: Mutex<Duration>,
}

impl<'a> MadeUp<'a> {
    pub(crate) fn new(program: &'a (dyn Fn(&str) -> Run + Sync)) -> Self {
        Self { program, variables: None, clock: Mutex::default() }
    }

    pub(crate) fn keeping(self, variables: &'a (dyn Fn(&str) -> Numbers + Sync)) -> Self {
        Self { variables: Some(variables), ..self }
    }

    pub(crate) fn check<K: Kit>(self, settings: Settings) -> Checked {
        let elapsed = &|| *self.clock.lock().unwrap();
        let environment = Environment { program: &self, elapsed, ran: &|| () };
        let (subject, pool) = drafted::<K>(settings.seed);
        let report = investigate(&**subject, pool, environment, settings).unwrap();
        let writer = ReportWriter::new(&report, subject.book());
        let (json, text) = (writer.json(), writer.text());
        Checked { json, text, time: elapsed(), report, subject: &**subject }
    }
}

impl Runner for MadeUp<'_> {
    fn run(&self, input: &[u8], limits: Limits) -> Result<Run, Error> {
        let input = str::from_utf8(input).unwrap();
        let mut run = unless_it_panics(|| (self.program)(input)).unwrap_or_else(crashes);
        if run.time > limits.time {
            run = Run { end: End::TimedOut, time: limits.time, ..prints("") };
        }
        *self.clock.lock().unwrap() += run.time;
        Ok(run)
    }

    fn inspector(&self) -> Option<&dyn Inspector> {
        self.variables.and(Some(self))
    }
}

impl Inspector for MadeUp<'_> {
    fn variables(&self, _: &[&str], query: Query) -> Result<(Run, Vec<Variable>), Error> {
        let run = self.run(query.input, query.limits)?;
        let variables = self.variables.filter(|_| run.end == End::Finished);
        let numbers = variables.map(|of| of(str::from_utf8(query.input).unwrap()));
        let variable = |(way, number): (String, i64)| {
            let (name, way) = way.split_at(way.find('@').unwrap() + 1);
            Variable { name: name.into(), numbers: vec![(way.into(), number)] }
        };
        Ok((run, numbers.into_iter().flatten().map(variable).collect()))
    }
}

pub(crate) struct Checked {
    pub(crate) json: serde_json::Value,
    pub(crate) text: String,
    /// By the made-up clock.
    pub(crate) time: Duration,
    report: Report,
    subject: &'static dyn Subject,
}

impl Checked {
    pub(crate) fn writer(&self) -> ReportWriter<'_> {
        ReportWriter::new(&self.report, self.subject.book())
    }
}

/// A puzzle as a check meets it, and its pool for this `seed`.
pub(crate) fn drafted<K: Kit>(seed: u64) -> &'static (Box<dyn Subject>, Pool) {
    type Drafted = OnceLock<(Box<dyn Subject>, Pool)>;
    static ALL: Mutex<BTreeMap<(&str, u64), &Drafted>> = Mutex::new(BTreeMap::new());
    let slot =
        *ALL.lock().unwrap().entry((K::NAME, seed)).or_insert_with(|| Box::leak(Box::default()));
    slot.get_or_init(|| {
        let subject = subject::<K>();
        let pool = Pool::new(&*subject, seed).unwrap();
        (subject, pool)
    })
}
