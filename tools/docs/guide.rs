//! Follows "Adding a puzzle" in `workbench.md`, and `kit.md`, as they are written, in a scratch copy
//! of the workspace.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Mutex, MutexGuard, PoisonError};

const WORKBENCH: &str = include_str!("../../docs/workbench.md");
const KIT: &str = include_str!("../../docs/kit.md");

/// The text of each of a guide's code blocks in this language.
fn blocks(guide: &'static str, language: &str) -> impl Iterator<Item = &'static str> {
    guide.split("```").filter_map(move |block| block.strip_prefix(language)?.strip_prefix('\n'))
}

/// The tests take turns at one place, so that what one has built serves the other.
static PLACE: Mutex<()> = Mutex::new(());

struct Scratch {
    root: PathBuf,
    _turn: MutexGuard<'static, ()>,
}

impl Scratch {
    /// Its place and its files' times stay the same from run to run, so that little is built again.
    fn new() -> Self {
        let turn = PLACE.lock().unwrap_or_else(PoisonError::into_inner);
        let workspace = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap();
        let root = Path::new(env!("CARGO_TARGET_TMPDIR")).join("guide/workspace");
        let _ = fs::remove_dir_all(&root);
        let is_source = |entry: &walkdir::DirEntry| {
            !["target", ".git", "node_modules"].iter().any(|&name| entry.file_name() == name)
                || entry.depth() == 0
        };
        for entry in walkdir::WalkDir::new(workspace).into_iter().filter_entry(is_source) {
            let entry = entry.unwrap();
            let copy = root.join(entry.path().strip_prefix(workspace).unwrap());
            if entry.file_type().is_dir() {
                fs::create_dir_all(copy).unwrap();
            } else {
                fs::copy(entry.path(), &copy).unwrap();
                let modified = entry.metadata().unwrap().modified().unwrap();
                File::options().write(true).open(copy).unwrap().set_modified(modified).unwrap();
            }
        }
        Self { root, _turn: turn }
    }

    /// Runs a command line, and returns whether it succeeded and all that it printed.
    fn try_run(&self, line: &str) -> (bool, String) {
        let mut words = line.split(' ');
        let mut command = Command::new(words.next().unwrap());
        command
            .args(words)
            .current_dir(&self.root)
            .env("LC_ALL", "C.UTF-8")
            .env("CARGO_TARGET_DIR", self.root.with_file_name("target"));
        // Nothing is timed here, so nothing needs optimising.
        for profile in ["DEV", "BENCH"] {
            command.env(format!("CARGO_PROFILE_{profile}_OPT_LEVEL"), "0");
            command.env(format!("CARGO_PROFILE_{profile}_DEBUG"), "false");
        }
        let output = command.output().unwrap();
        (
            output.status.success(),
            String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
        )
    }

    #[track_caller]
    fn expect(&self, line: &str, succeeds: bool, says: &str) {
        let (succeeded, said) = self.try_run(line);
        assert!(succeeded == succeeds && said.contains(says), "`{line}` said:\n{said}");
    }

    fn write(&self, path: &str, text: &str) {
        fs::write(self.root.join(path), text).unwrap();
    }

    fn read(&self, path: &str) -> String {
        fs::read_to_string(self.root.join(path)).unwrap()
    }

    /// Under each `--- PATH`, a `+` line takes the place of the `-` line, or else goes at the end.
    fn apply(&self, diff: &str) {
        for change in diff.split("--- ").skip(1) {
            let (path, lines) = change.split_once('\n').unwrap();
            let line = |sign| lines.lines().find_map(|line| line.strip_prefix(sign));
            let (text, new) = (self.read(path), line('+').unwrap());
            let text = match line('-') {
                Some(old) => text.replace(old, new),
                None => format!("{text}{new}\n"),
            };
            self.write(path, &text);
        }
    }
}

/// The fixtures need nothing heavy.
fn assert_is_light(scratch: &Scratch) {
    let tree = "cargo tree --package maze-walk --no-default-features --prefix none";
    let (_, needed) = scratch.try_run(tree);
    assert!(needed.contains("puzzle-golden v"), "{needed}");
    for heavy in ["puzzle-harness", "puzzle-reader", "puzzle-replay", "puzzle-check", "criterion"] {
        assert!(!needed.contains(&format!("{heavy} v")), "{needed}");
    }
    // The binary is not built, and so may be broken.
    let main = "crates/maze-walk/src/main.rs";
    let whole = scratch.read(main);
    scratch.write(main, "broken");
    scratch.expect("just test maze-walk", false, "0 passed, 1 failed");
    scratch.write(main, &whole);
}

fn assert_unruly_solvers_are_caught(scratch: &Scratch) {
    let answer = "fixtures/maze-walk/sample-1.out";
    scratch.write(answer, "7\n");
    for (habit, passes, says) in [
        ("std::hint::black_box(&mut [0_u8; 64 << 20]);", true, "1 passed"),
        ("println!(\"stray\");", false, "+ line 1: \"stray\""),
        ("assert!(input.is_empty(), \"too long\");", false, "it panicked: too long"),
        ("while !input.is_empty() { println!(\"{input:999}\") }", false, "printed without end"),
    ] {
        let solve = "pub fn solve(input: &str) -> Result<String, Box<dyn std::error::Error>>";
        let library = format!("{solve} {{ {habit} Ok(7.to_string()) }}");
        scratch.write("crates/maze-walk/src/lib.rs", &library);
        scratch.expect("just test maze-walk", passes, says);
    }
    fs::remove_file(scratch.root.join(answer)).unwrap();
}

/// The guide's tolerance and its judge, each with a solver that is right and one that is wrong.
fn assert_answers_may_differ(scratch: &Scratch) {
    let solve = "pub fn solve(_: &str) -> Result<String, Box<dyn std::error::Error>>";
    scratch.write("fixtures/maze-walk/sample-1.in", "6");
    for (item, expected) in blocks(WORKBENCH, "rust").skip(1).zip(["2.0000001", "3"]) {
        scratch.write("fixtures/maze-walk/sample-1.out", expected);
        for (answer, passes) in [(2, true), (4, false)] {
            let library = format!("{item}{solve} {{ Ok({answer}.to_string()) }}");
            scratch.write("crates/maze-walk/src/lib.rs", &library);
            scratch.expect("just test maze-walk", passes, "passed");
        }
    }
    let both: String = blocks(WORKBENCH, "rust").skip(1).take(2).collect();
    scratch.write("crates/maze-walk/src/lib.rs", &format!("{both}{solve} {{ todo!() }}"));
    scratch.expect("just test maze-walk", false, "but not both");
    fs::remove_file(scratch.root.join("fixtures/maze-walk/sample-1.out")).unwrap();
}

#[test]
fn a_puzzle_is_added_by_editing_one_file() {
    let scratch = Scratch::new();
    let mut commands = blocks(WORKBENCH, "sh").flat_map(str::lines);
    let new = commands.next().unwrap();
    scratch.expect(new, true, "Made crates/maze-walk");
    scratch.expect("just test maze-walk", false, "has no fixtures");
    scratch.expect("cargo run -q --bin maze-walk -- gen", false, "needs a generator");

    // The template's own solver, which adds up a grid.
    scratch.write("fixtures/maze-walk/sample-1.in", "1 2\n3 4\n");
    scratch.expect("just test maze-walk", false, "The solver printed:\n| 7\n");
    scratch.write("fixtures/maze-walk/sample-1.in", "1 2\n3 4\n1 1\n5\n");
    scratch.expect("just test maze-walk", false, "line 3: expected the end of the input");
    assert_is_light(&scratch);
    assert_unruly_solvers_are_caught(&scratch);
    assert_answers_may_differ(&scratch);

    scratch.write("crates/maze-walk/src/lib.rs", blocks(WORKBENCH, "rust").next().unwrap());
    scratch.write("fixtures/maze-walk/sample-1.in", blocks(WORKBENCH, "text").next().unwrap());
    scratch.expect(new, false, "already");
    let results = [
        "sample-1.out",
        "maze-walk: 1 passed, 0 failed",
        "maze-walk/sample-1",
        "",
        "4\n-1\n",
        "4 4 1\n",
    ];
    for says in results {
        scratch.expect(commands.next().unwrap(), true, says);
    }

    // The bundle is the same solver, as a program of its own.
    scratch.expect("rustc --edition 2021 main.rs -o bundled.exe", true, "");
    let check = "cargo run -q --bin maze-walk -- check --size 3 --budget 6000 --timeout 600 -- ./bundled.exe";
    scratch.expect(check, true, "no-difference");

    scratch.expect("just compare maze-walk/nothing", false, "just baseline");
    scratch.expect("just baseline maze-walk", true, "Saved");
    scratch.expect("just compare maze-walk", true, "maze-walk/sample-1");
    scratch.expect("just test maze-walk sample-9", false, "no fixture");
    scratch.expect("just test maze-wlak sample-1", false, "did you mean the puzzle `maze-walk`");
    scratch.write("fixtures/maze-walk/sample-1.out", "4\n0\n");
    let (passed, said) = scratch.try_run("just test");
    let stops_there = said.contains(" passed, 1 failed") && !said.contains("all: ");
    assert!(!passed && stops_there && said.contains("line 2"), "{said}");
    scratch.expect("just test --workspace --test golden no-such-name", false, "no test matches");
}

/// Each line of Rust that the kit's guide shows is in the puzzle that it begins with.
fn assert_quotes_the_template(scratch: &Scratch) {
    let source = ["rules.rs", "mistakes.rs", "kit/picture.rs"]
        .map(|file| scratch.read(&format!("crates/gem-robot/src/{file}")))
        .concat();
    let quoted: Vec<_> = blocks(KIT, "rust,ignore").flat_map(str::lines).collect();
    assert!(!quoted.is_empty());
    for line in quoted {
        assert!(source.contains(line.trim()), "the template lacks `{line}`");
    }
}

/// Each slip in the robot's rules fails one test, which says why in a sentence.
fn assert_failures_are_explained(scratch: &Scratch) {
    let path = "crates/gem-robot/src/rules.rs";
    let sound = scratch.read(path);
    let counted = "state.orders_given += 1;";
    let rare =
        format!("{counted} if state.total < 0 {{ cx.note(STEP, \"debt: It owes\", true); }}");
    let choosy = format!(
        "{counted} const FAR: puzzle_rules::Choice = puzzle_rules::Choice::new(\"far: a cell\", &[(None, \"so\")]); \
        cx.choose(&FAR, state.robot, || vec![(state.robot, [1]), (state.robot + dir, [0])]);"
    );
    let total = "state.total += found;";
    let idle = format!("{total} _ = cx.errs(STEP, \"idle: It changes nothing\");");
    let answer = "_: &Context) -> String {\n        state.total";
    let one_more = "cx: &Context) -> String { \
        cx.decide(puzzle_rules::ANSWER, state.total, [(\"one-more: 1 more\", state.total + 1)])";
    for (old, new, test, passes, says) in [
        (counted, &*rare, "drafts", false, "No small draft reaches the call that declares `debt`"),
        ("== 0, \"on", "> 0, \"on", "drafts", false, "0 are legal; in 100, the robot starts on"),
        (total, &idle, "mistake::idle", false, "`idle` changes the answer of no legal draft"),
        ("\"comes-back:", "\"Comes_Back:", "drafts", false, "must begin with an id in lower case"),
        ("\"comes-back:", "\"at-the-edge:", "drafts", false, "is used under two rules"),
        (counted, &choosy, "drafts", false, "The right candidate of `far` has not the lowest key"),
        // A mistake that is wrong on every input is no slip.
        (answer, one_more, "mistake::one-more", true, "1 passed"),
    ] {
        assert!(sound.contains(old), "the template lacks `{old}`");
        scratch.write(path, &sound.replace(old, new));
        scratch.expect(&format!("just test -p gem-robot {test}"), passes, says);
    }
    scratch.write(path, &sound);
}

#[test]
fn a_puzzle_on_the_kit_starts_whole_and_learns_a_mistake() {
    let scratch = Scratch::new();
    // It takes the place of a text-to-text puzzle.
    scratch.expect("just new gem-robot --kti", false, "`just new NAME --kit`");
    scratch.expect("just new gem-robot", true, "Write `solve`");
    for parent in ["crates", "fixtures"] {
        fs::remove_dir_all(scratch.root.join(parent).join("gem-robot")).unwrap();
    }
    scratch.expect("cargo update --workspace", true, "");

    let mut commands = blocks(KIT, "sh").flat_map(str::lines);
    scratch.expect(commands.next().unwrap(), true, "docs/kit.md");
    let test = commands.next().unwrap();
    scratch.expect(test, true, "mistake::wraps-around");
    scratch.expect("cargo fmt --check --package gem-robot", true, "");
    assert_quotes_the_template(&scratch);
    assert_failures_are_explained(&scratch);

    scratch.apply(blocks(KIT, "diff").next().unwrap());
    scratch.expect(test, false, "no fixture catches it; `just bless` adds one");
    for says in ["Wrote fixtures/gem-robot/gives-up.in", "so it stays", "\n", ""] {
        scratch.expect(commands.next().unwrap(), true, says);
    }
    assert_eq!(commands.next(), None);
    scratch.expect(test, true, "mistake::gives-up");

    scratch.expect("rustc --edition 2021 main.rs -o bundled.exe", true, "");
    let judge =
        "cargo run -q -p gem-robot -- test fixtures/gem-robot --timeout 600 -- ./bundled.exe";
    scratch.expect(judge, true, "2 passed");

    // A fixture that the rules cannot pass must not count as catching their mistakes.
    scratch.write("fixtures/gem-robot/sample-1.out", "1000\n");
    scratch.expect(&format!("{test} no-mistake"), false, "the rules fail a fixture");
}
