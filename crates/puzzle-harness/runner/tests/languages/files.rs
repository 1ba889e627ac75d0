//! Programs that use their own folder, which must stay as it is.

use std::fs;

use solution_runner::{Runner, Source};

use crate::{AMPLE, build, expect_sums, text};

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
        ("lib/tally.py", "numbers = []"),
    ];
    fs::create_dir(folder.path().join("lib")).unwrap();
    for (name, text) in files {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let source = Source::build(&folder.path().join(name)).unwrap();
    println!("{program}");
    expect_sums(&source);
    assert_eq!((source.file_read_line(), source.file_write_line()), lines);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), files.len());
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
fn cpp_files_are_placed_as_they_are_opened() {
    for (start, read, write) in [
        (r#"FILE *in = stdin; fputs("start", fopen("HERE/out.txt", "w"));"#, None, None),
        (r#"FILE *in = fopen("HERE/in.txt", "r"); if (!in) in = stdin;"#, None, None),
        (r#"FILE *in = fopen(name.c_str(), "r"); std::ofstream log(name + "2");"#, Some(5), None),
        #[cfg(unix)]
        (r#"const char *path = "/dev/stdin"; FILE *in = fopen(path, "r");"#, None, None),
    ] {
        let program = format!(
            "#include <cstdio>\n#include <fstream>\nstd::string name = \"HERE/in.txt\";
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
fn cpp_that_the_hook_would_spoil_is_built_as_it_stands() {
    let program = "#include <fstream>\n#include <iostream>\nstd::ofstream make_log(int);
        int main() { int a, b; std::cin >> a >> b; std::cout << a + b; }";
    expect_lines("a.cpp", program, (None, None));
}

#[test]
fn java_files_are_placed_as_they_are_opened() {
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
fn a_traceback_has_only_what_the_author_wrote() {
    let source = build("a.py", "input()\nopen('extra' + '.txt').read()");
    let words = text(&source.run(b"1\n", AMPLE).unwrap().stderr);
    assert!(words.contains("open('extra' + '.txt')") && !words.contains("runner"), "{words}");
}
