//! `check FILE` and `test DIR FILE` from end to end, on the programs in `tests/programs` with one line
//! changed. It needs Python, Java and C++, so only `just languages` runs it.

use std::fs;

use serde_json::{Value, json};

/// A right program, and the lines that the tests change.
struct Language {
    file: &'static str,
    source: &'static str,
    /// What keeps the splash from the attacker, and a form that does not.
    spares_attacker: [&'static str; 2],
    /// What ends the game at one turret, and a form that does not.
    stops: [&'static str; 2],
    /// A line that every game reaches, and a form that never ends.
    hangs: [&'static str; 2],
    /// The line that takes the last of too few turrets for the target.
    picks_target: &'static str,
    /// The first line that reads, and a line that redirects the input before it.
    reads: [&'static str; 2],
}

const PYTHON: Language = Language {
    file: "main.py",
    source: include_str!("programs/main.py"),
    spares_attacker: ["if (r, c) != attacker:", "if True:"],
    stops: ["len(cells) == 1", "False"],
    hangs: ["last = [[0]", "while n: n += 1\n    last = [[0]"],
    picks_target: "cells[1:][-1]",
    reads: ["print(solve())", "import sys; sys.stdin = open('input.txt')\n"],
};

const CPP: Language = Language {
    file: "main.cpp",
    source: include_str!("programs/main.cpp"),
    spares_attacker: ["if (cell == attacker) continue;", ""],
    stops: ["cells.size() == 1", "false"],
    hangs: ["if (cells.size() == 1)", "for (volatile int i = 1; i;) i = 1; if (cells.size() == 1)"],
    picks_target: "cells.at(",
    reads: ["printf(", "freopen(\"input.txt\", \"r\", stdin);\n"],
};

const JAVA: Language = Language {
    file: "Main.java",
    source: include_str!("programs/Main.java"),
    spares_attacker: ["if (cell == attacker) continue;", ""],
    stops: ["cells.size() == 1", "false"],
    hangs: ["if (cells.size() == 1)", "for (long i = 1; i != 0;) i += 2; if (cells.size() == 1)"],
    picks_target: "cells.get(Math.max",
    reads: [
        "Scanner in =",
        "try { System.setIn(new java.io.FileInputStream(\"input.txt\")); } catch (Exception e) { return; }\n",
    ],
};

impl Language {
    /// The exit status and both outputs of the binary, given `args` and then the program with `edits`.
    fn run(&self, args: &[&str], edits: &[[&str; 2]]) -> (i32, String) {
        let dir = tempfile::tempdir().unwrap();
        let source = edits.iter().fold(self.source.to_owned(), |source, [old, new]| {
            assert!(source.contains(old), "{old}");
            source.replace(old, new)
        });
        fs::write(dir.path().join(self.file), source).unwrap();
        let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_turret-destruction"));
        let output = command
            .env("LC_ALL", "C.UTF-8")
            .current_dir(&dir)
            .args(args)
            .arg(self.file)
            .args(if args.contains(&"--timeout=2") { None } else { Some("--timeout=600") })
            .output()
            .unwrap();
        assert_eq!(dir.path().read_dir().unwrap().count(), 1, "the user's folder was changed");
        (
            output.status.code().unwrap(),
            String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
        )
    }

    fn check(&self, edits: &[[&str; 2]]) -> Value {
        let (_, report) = self.run(&["check", "--json", "--budget=6000"], edits);
        serde_json::from_str(&report).unwrap_or_else(|_| panic!("{report}"))
    }

    fn line_of(&self, code: &str) -> usize {
        1 + self.source.lines().position(|line| line.contains(code)).unwrap()
    }

    fn own_input_file(&self) -> (String, usize) {
        let [reads, redirects] = self.reads;
        (format!("{redirects}{reads}"), self.line_of(reads))
    }

    fn passes_with_its_own_input_file(&self) {
        let (redirected, line) = self.own_input_file();
        let edit = [self.reads[0], &redirected];
        let report = self.check(&[edit]);
        assert_eq!(report["verdict"], "no-difference", "{report:#}");
        assert_eq!(report["notes"], json!([{ "id": "reads-file", "line": line }]));

        let fixtures = concat!(env!("CARGO_MANIFEST_DIR"), "/../../fixtures/turret-destruction");
        let (status, report) = self.run(&["test", fixtures], &[edit]);
        assert!(status == 0 && report.starts_with("note: remove"), "{report}");
    }

    fn is_shown_its_wrong_write_and_its_crash(&self) {
        let report = self.check(&[self.spares_attacker, self.stops]);
        let [write, crash] = [&report["faults"][0], &report["faults"][1]];
        assert_eq!(
            [&write["rule"], &crash["rule"]],
            ["bomb-spares-attacker", "last-turret"],
            "{report:#}"
        );
        assert_eq!(
            [&write["line"], &crash["line"]],
            [self.line_of("-= power /"), self.line_of(self.picks_target)]
        );
        assert_eq!(write["board"]["turn"], 1);
        assert_ne!(write["board"]["actual"], write["board"]["expected"]);
    }

    fn is_shown_where_it_always_hangs(&self) {
        let (_, report) = self.run(&["check", "--json", "--timeout=2"], &[self.hangs]);
        let report: Value = serde_json::from_str(&report).unwrap();
        assert_eq!(report["verdict"], "timeout", "{report:#}");
        assert_eq!(report["line"], self.line_of(self.hangs[0]));
    }

    fn is_refused_if_it_does_not_compile(&self) {
        let (status, said) = self.run(&["check"], &[[self.stops[0], "1 +* )"]]);
        assert!(status == 2 && said.contains(self.file), "{said}");
    }
}

macro_rules! for_each_language {
    ($($test:ident),+) => {$(
        mod $test {
            #[test]
            fn python() { super::PYTHON.$test() }
            #[test]
            fn cpp() { super::CPP.$test() }
            #[test]
            fn java() { super::JAVA.$test() }
        }
    )+};
}

for_each_language!(
    passes_with_its_own_input_file,
    is_shown_its_wrong_write_and_its_crash,
    is_shown_where_it_always_hangs,
    is_refused_if_it_does_not_compile
);

#[test]
fn the_report_leads_with_the_cell_and_the_line() {
    let (status, report) = PYTHON.run(&["check", "--budget=6000"], &[PYTHON.spares_attacker]);
    let first_screen: Vec<_> = report.lines().take(8).collect();
    let code = format!("main.py:{}   grid[r][c] -= power // 2", PYTHON.line_of("-= power /"));
    for part in ["hurt the attacker.", &code, "from 9 to 5", "A bomb never hurts the attacker"] {
        assert!(status == 1 && first_screen.iter().any(|line| line.contains(part)), "{report}");
    }
}

#[test]
fn a_t_loop_that_forgets_a_reset_is_carry_over() {
    let looping = "int t;\nif (scanf(\"%d\", &t) == 1) for (int i = 1; i <= t; i++) printf(\"#%d %d\\n\", i, solve());";
    let report = CPP.check(&[["printf(\"%d\\n\", solve());", looping], ["last[cell] = 0;", ""]]);
    assert_eq!(report["rules"], json!(["carry-over"]), "{report:#}");
}

#[test]
fn the_report_in_korean_has_the_puzzles_own_words() {
    let args = ["check", "--budget=6000", "--lang=ko"];
    let (_, report) = PYTHON.run(&args, &[PYTHON.spares_attacker]);
    for part in
        ["역할: 공격자.", "9에서 5로 바뀐 줄", "공격자도 포탄의 피해를 입는다", "바로 옆에 있어도"]
    {
        assert!(report.contains(part), "{part}\n{report}");
    }
}

#[test]
fn a_repair_that_stops_at_column_n_is_shape() {
    let report = PYTHON.check(&[["grid[r][c] += 1", "grid[r][c] += c < n"]]);
    assert_eq!(report["rule"], "shape", "{report:#}");
}

#[test]
fn no_line_is_given_for_what_follows_from_a_wrong_choice() {
    let down_first = ["in MOVES[:4]", "in [MOVES[1], MOVES[0], MOVES[2], MOVES[3]]"];
    let no_splash = ["for a, b in MOVES]", "for a, b in MOVES[:7]]"];
    for edit in [down_first, no_splash] {
        let report = PYTHON.check(&[edit]);
        assert!(report["rule"].is_string() && report["board"].is_object(), "{report:#}");
        assert_eq!(report["line"], Value::Null, "{report:#}");
    }
}

#[test]
fn a_laser_that_does_a_third_of_the_damage_is_laser_with_its_line() {
    let report = PYTHON.check(&[["power // 2", "power // (2 if len(grazed) == 8 else 3)"]]);
    assert_eq!(report["rule"], "laser", "{report:#}");
    assert_eq!(report["line"], PYTHON.line_of("power // 2"), "{report:#}");
}
