//! Programs that use their own folder, which must stay as it is.

use std::fs;

use solution_runner::{Runner, Source};

use crate::{AMPLE, build, expect_sums, file_lines, text};

const SUM: &str = "print(sum(map(int, input().split())), file=sys.stdout)";

/// The program must print sums, though its folder has other numbers in `in.txt`. `HERE` is that folder.
#[track_caller]
fn expect_lines(name: &str, program: &str, lines: (Option<u32>, Option<u32>)) {
    let folder = tempfile::tempdir().unwrap();
    let here = folder.path().to_str().unwrap().replace('\\', "/");
    let files = [
        (name, &*program.replace("HERE", &here)),
        ("in.txt", "8 9\n"),
        ("out.txt", "kept"),
        ("feed.py", "import sys\nsys.stdin = open('in.txt')"),
        ("lib/out.txt", "kept"),
        ("lib/tally.py", "numbers = []"),
    ];
    fs::create_dir(folder.path().join("lib")).unwrap();
    for (name, text) in files {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let source = Source::build(&folder.path().join(name)).unwrap();
    println!("{program}");
    expect_sums(&source);
    assert_eq!(file_lines(&source), lines);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), files.len() - 1);
    assert_eq!(fs::read_dir(folder.path().join("lib")).unwrap().count(), 2);
    for (name, text) in files {
        assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), text);
    }
}

#[test]
fn python_is_at_home_in_its_own_folder() {
    let go_home = "os.chdir(os.path.dirname(__file__))";
    for (start, read, write) in [
        (&*format!("{go_home}\nsys.stdin = open('in.txt')"), Some(3), None),
        (&format!("{go_home}\nsys.stdout = open('out.txt', 'w')"), None, Some(3)),
        (
            &format!("{go_home}\nif os.path.exists('in.txt'): sys.stdin = open('in.txt')"),
            None,
            None,
        ),
        (
            &format!("{go_home}\nos.makedirs('logs'); open('out.txt', 'a'); os.remove('out.txt')"),
            None,
            None,
        ),
        ("own = pathlib.Path('HERE/in.txt')\nif own.is_file(): sys.stdin = own.open()", None, None),
        ("\nimport feed", Some(3), None),
        (
            "sys.path.append(os.path.dirname(__file__) + '/lib')\nimport tally\n\
            tally.numbers.append(1)\nassert tally.numbers == [1]",
            None,
            None,
        ),
        ("name = '/dev/' + 'stdin'\nsys.stdin = open(name)", None, None),
        (
            "try: sys.stdin = open('in.txt')\nexcept OSError: sys.stdin = open('/dev/stdin')",
            None,
            None,
        ),
        ("import logging\nlogging.FileHandler('HERE/run.log')", None, None),
        ("os.close(os.open('HERE/out.txt', os.O_WRONLY | os.O_CREAT | os.O_TRUNC))", None, None),
        (
            "import tempfile\nwith tempfile.NamedTemporaryFile('w') as file: file.write('1')",
            None,
            None,
        ),
        ("open('HERE/debug.txt', 'w').writelines('start')", None, None),
        ("open('log', 'w').write('?')\nsys.stdout = open('output', 'w')", None, Some(3)),
    ] {
        expect_lines("a.py", &format!("import os, pathlib, sys\n{start}\n{SUM}"), (read, write));
    }
}

#[test]
fn cpp_gets_its_input_in_a_file_only_if_it_must() {
    for (start, read, write) in [
        (r#"FILE *in = stdin; fputs("start", fopen("HERE/out.txt", "w"));"#, None, None),
        (r#"FILE *in = fopen("HERE/in.txt", "r"); if (!in) in = stdin;"#, None, None),
        (
            r#"std::string path = "HERE/in.txt"; FILE *in = fopen(path.c_str(), "r"); std::ofstream log(name + "2");"#,
            Some(5),
            None,
        ),
        (r#"FILE *in = fopen((std::string("HERE") + "/in.txt").c_str(), "r");"#, Some(5), None),
        (
            r#"std::string at = "C:\\no such\\"; FILE *in = fopen((at + "in.txt").c_str(), "r");"#,
            Some(5),
            None,
        ),
        ("#define IN \"res/in.txt\"\nFILE *in = fopen(IN, \"r\");", Some(6), None),
        #[cfg(unix)]
        (r#"const char *path = "/dev/stdin"; FILE *in = fopen(path, "r");"#, None, None),
    ] {
        let program = format!(
            "#include <cstdio>\n#include <fstream>\nstd::string name = \"HERE/data\";
            int main() {{\n{start}
            int a, b; fscanf(in, \"%d %d\", &a, &b); fprintf(stdout, \"%d\", a + b); }}"
        );
        expect_lines("a.cpp", &program, (read, write));
    }
}

#[test]
fn a_cpp_stream_is_known_however_it_is_declared() {
    let program = r#"#include <fstream>
        #include <iostream>
        using namespace std;
        ofstream make_log(const string &name), other_log(string name);
        void feed(int, ifstream &given) { given.open("HERE/in.txt"); }
        int main() {
            ofstream a, log, second("HERE/out.txt"), *pointer = &a;
            log.open("HERE/out.txt"); pointer->open("HERE/out.txt");
            ifstream in; feed(0, in);
            int x, y; in >> x >> y; cout << x + y;
        }"#;
    expect_lines("a.cpp", program, (Some(5), None));
}

#[test]
fn java_gets_its_input_in_its_file() {
    let program = r#"import java.io.*; import java.nio.file.*; import java.util.*;
        class Main { public static void main(String[] args) throws Exception {
            Files.write(Paths.get("HERE/out.txt"), new Scanner("a log").next().getBytes());
            File file = new File("HERE/in.txt"); Scanner in = new Scanner(file);
            PrintWriter out = new PrintWriter(new BufferedWriter(new OutputStreamWriter(System.out)));
            out.println(in.nextInt() + in.nextInt()); out.close();
        } }"#;
    expect_lines("Main.java", program, (Some(4), None));
}

#[test]
fn a_name_may_be_decided_as_cpp_runs() {
    for (start, read, write) in [
        (r#"freopen(NAME ".in", "r", stdin); std::freopen(NAME ".out", "w", stdout);"#, true, true),
        (r#"freopen(("input" + to_string(1) + ".txt").c_str(), "r", stdin);"#, true, false),
        (
            r#"char at[99]; snprintf(at, 99, "data/in%d.txt", 1); freopen(at, "r", stdin);"#,
            true,
            false,
        ),
        (r#"freopen("in/1.txt", "r", stdin); freopen("out/1.txt", "w", stdout);"#, true, true),
        (
            r#"filesystem::current_path("HERE"); freopen("log.in", "r", stdin); freopen("a", "w", stdout);"#,
            true,
            true,
        ),
        (
            r#"using In = std::ifstream; static In in(string(NAME) + ".in"); cin.rdbuf(in.rdbuf());"#,
            true,
            false,
        ),
        (
            r#"static fstream in(NAME), out(NAME "2", ios::out); cin.rdbuf(in.rdbuf()); cout.rdbuf(out.rdbuf());"#,
            true,
            true,
        ),
        (
            r#"FILE *spare = tmpfile(); fputs("x", spare); rewind(spare); if (fgetc(spare) != 'x') return 1;"#,
            false,
            false,
        ),
        (
            r#"auto log = make_unique<ofstream>("log.txt"); ofstream moved = std::move(*log); moved = ofstream("b.txt");"#,
            false,
            false,
        ),
    ] {
        let program = format!(
            "#include <filesystem>\n#include <fstream>\n#include <iostream>\n#define NAME \"route\"
            using namespace std; using std::ofstream; int main() {{\n{start}
            int a, b; cin >> a >> b; cout << a + b << endl; }}"
        );
        expect_lines("a.cpp", &program, (read.then_some(6), write.then_some(6)));
    }
}

#[test]
fn a_name_may_be_decided_as_java_runs() {
    let program = r#"import java.io.*; import java.util.*;
        class Main { public static void main(String[] args) throws Exception { int no = 1;
            System.setIn(new FileInputStream("res/input_" + no + ".txt"));
            System.setOut(new PrintStream(new File("no" + no, "route" + no)));
            Scanner in = new Scanner(System.in); System.out.println(in.nextInt() + in.nextInt());
        } }"#;
    expect_lines("Main.java", program, (Some(3), Some(4)));
}

#[test]
fn a_traceback_has_only_what_the_author_wrote() {
    let source = build("a.py", "input()\nopen('extra' + '.txt').read()");
    let words = text(&source.run(b"1\n", AMPLE).unwrap().stderr);
    assert!(words.contains("open('extra' + '.txt')") && !words.contains("runner"), "{words}");
}

// Below, each way must succeed. So it was led elsewhere, and not only forbidden, as some systems cannot.

#[test]
fn no_way_of_python_reaches_a_file() {
    let ways = [
        "io.FileIO(out, 'w').write(b'1')",
        "with gzip.open(out, 'wt') as file: file.write('1')",
        "os.close(os.open(out, os.O_WRONLY | os.O_CREAT | os.O_TRUNC))",
        "open(file=os.fsencode(out), mode='a').write('1'); os.truncate(out, 0); os.remove(path=out)",
        "pathlib.Path(out).write_text('1'); pathlib.Path(out).rename(out + '2')",
        "open('t', 'w').close(); shutil.copy2('t', out); shutil.move('t', out)",
        "base = sqlite3.connect(out); base.execute('create table t(a)'); base.close()",
        "zipfile.ZipFile(out, 'w').close()",
        "os.makedirs(here + '/debug/a'); open(here + '/debug/a/b', 'w').close(); shutil.rmtree(here + '/debug')",
        "shutil.rmtree(here + '/lib'); assert not os.path.exists(here + '/lib'); os.mkdir(here + '/lib')",
        "os.chdir(here); assert os.system('echo 1 > out.txt') == 0",
        "os.chdir(here + '/lib'); open('../out.txt', 'w').close(); open('out.txt', 'w').close()",
        "import lib.tally; open(os.path.dirname(lib.tally.__file__) + '/out.txt', 'w').close()",
    ];
    for here in ["'HERE'", "os.path.dirname(os.path.realpath(__file__))"] {
        for way in ways {
            let program = format!(
                "import gzip, io, os, pathlib, shutil, sqlite3, sys, zipfile\n\
                here = {here}; out = here + '/out.txt'\n{way}\n{SUM}"
            );
            expect_lines("a.py", &program, (None, None));
        }
    }
}

#[test]
fn no_way_of_cpp_reaches_a_file() {
    let program = r#"#include <cassert>
        #include <cstdio>
        #include <filesystem>
        #include <fstream>
        #include <iostream>
        #define OUT "HERE/out.txt"
        namespace fs = std::filesystem;
        using Log = std::ofstream;
        struct Debug { Log log; Debug() : log("HERE/out.txt") { assert(log); } };
        int main() {
            int a, b; std::cin >> a >> b; std::cout << a + b;
            { Debug debug; }
            const char name[] = R"(HERE/out.txt)";
            assert(!std::rename(OUT, "HERE/in.txt") && Log(name));
            assert(!std::remove(name));
            std::string here = "HERE";
            assert(Log(here + "/out.txt") && Log(here + "/lib/" + "out" + ".txt"));
            assert(Log(fs::path("HERE/") / "out.txt"));
            assert(Log(fs::absolute(__FILE__).parent_path() / "out.txt"));
            char made[999]; std::snprintf(made, sizeof made, "%s/out.txt", here.c_str());
            assert(Log(made));
            fs::remove_all("HERE/lib");
            fs::current_path(here);
            assert(Log("out.txt"));
        }"#;
    expect_lines("a.cpp", program, (None, None));
}

#[test]
fn no_way_of_java_reaches_a_file() {
    let program = r#"import java.io.*; import java.nio.file.*; import java.util.*;
        class Main { static final String HERE_ = "HERE";
        public static void main(String[] args) throws Exception {
            try (RandomAccessFile file = new RandomAccessFile("HERE/out.txt", "rw")) { file.setLength(0); }
            if (!new File("HERE/out.txt").delete()) throw new Error();
            Files.write(Paths.get(HERE_, "out.txt"), new byte[1]);
            Files.move(Paths.get(HERE_ + "/out.txt"), Paths.get("HERE/in.txt"));
            new Formatter(new File(HERE_ + File.separator + "out.txt")).close();
            new FileWriter(new File("HERE/lib", "out.txt")).close();
            new FileWriter(System.getProperty("user.home") + "/out.txt").close();
            Files.delete(Files.createTempFile("a", "b"));
            Scanner in = new Scanner(System.in);
            System.out.println(in.nextInt() + in.nextInt());
        } }"#;
    expect_lines("Main.java", &program.replace("HERE_", "FOLDER"), (None, None));
}

#[cfg(target_os = "linux")]
#[test]
fn landlock_forbids_what_was_not_led_elsewhere() {
    use landlock::{AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr};

    let kernel = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    if kernel.handle_access(AccessFs::Truncate).is_ok() {
        let program = format!("import os, sys\nassert os.system('echo 1 > HERE/out.txt')\n{SUM}");
        expect_lines("a.py", &program, (None, None));
    }
}

#[test]
fn a_file_that_the_judge_never_opens_is_not_noted() {
    let program = r#"#include <stdio.h>
        int main(void) {
        #ifdef LOCAL
            freopen("input.txt", "r", stdin);
        #endif
            if (0) fopen("debug.txt", "w");
            puts("YES");
        }"#;
    assert_eq!(build("a.c", program).listing().reads_file, None);
}
