use std::fs;

use solution_runner::{Crash, End, Error, Runner, Source};

use crate::{AMPLE, BRIEF, LITTLE_MEMORY, build, expect, expect_sums, file_lines, refusal, text};

#[test]
fn every_way_to_read_and_print_works_again_and_again() {
    for program in [
        "print(sum(map(int, input().split())))",
        "import sys\ninput = sys.stdin.readline\nsys.stdout.write(str(sum(map(int, input().split()))))",
        "import sys\nprint(sum(map(int, sys.stdin.buffer.read().split())))\nsys.stdout.close()",
        "print(sum(map(int, open(0).read().split())), file=open(1, 'w'))",
        "import os\nos.write(1, b'%d' % sum(map(int, os.read(0, os.fstat(0).st_size).split())))",
        "import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.detach())\nprint(eval(input().replace(' ', '+')))",
        "open('t', 'w').write(input())\nprint(sum(map(int, open('t').read().split())))",
        "import atexit\natexit.register(print, sum(map(int, input().split())))\nexit()",
        "import threading\nthreading.Timer(0.01, lambda: print(sum(map(int, input().split())))).start()",
        "import threading, time\nthreading.Thread(target=time.sleep, args=[999], daemon=True).start()\nprint(sum(map(int, input().split())))",
        "import os\nif __name__ == '__main__': print(sum(map(int, input().split())), flush=True)\nos._exit(0)",
    ] {
        println!("{program}");
        let source = build("heapq.py", program);
        expect_sums(&source);
        assert_eq!(file_lines(&source), (None, None));
    }
}

#[test]
fn nothing_is_left_from_the_last_run() {
    let program = "
import builtins, os, sys
print('seen' in globals(), hasattr(builtins, 'seen'), sys.getrecursionlimit() > 2000, os.listdir())
seen = builtins.seen = True
sys.setrecursionlimit(5000)
os.mkdir('left')
sys.stdin = sys.stdout = builtins.print = None";
    expect(&build("a.py", program), "", AMPLE, End::Finished, "False False False []");
}

#[test]
fn the_host_is_kept_and_each_caller_has_a_folder() {
    let program = "import os\nwith open('t', 'w') as f: f.write(input())\nprint(os.getpid(), open('t').read())";
    let source = build("a.py", program);
    let printed = |input: &str| text(&source.run(input.as_bytes(), AMPLE).unwrap().stdout);
    assert_eq!(printed("a"), printed("a"));
    assert_ne!(printed("a"), text(&source.run_fresh(b"a", AMPLE).unwrap().stdout));
    std::thread::scope(|scope| {
        for word in ["x", "y", "z"] {
            scope.spawn(move || assert!((0..50).all(|_| printed(word).ends_with(word))));
        }
    });
}

#[test]
fn every_bad_end_is_survived() {
    let program = "
import sys
def dive(): dive()
habit, hoard = input(), []
print(7)
if habit == 'exit': sys.exit(3)
if habit == 'dive': dive()
while habit == 'hang': pass
while habit == 'flood': print('7' * 9999)
while habit == 'hoard': hoard.append([1] * 99999)";
    let source = build("성.py", program);
    expect(&source, "exit", AMPLE, End::Crashed(Crash::Status(3)), "7");
    for run in expect(&source, "dive", AMPLE, End::Crashed(Crash::Status(1)), "7") {
        let words = text(&run.stderr);
        assert!(words.contains("File \"성.py\", line 7") && !words.contains("runner"), "{words}");
    }
    expect(&source, "hang", BRIEF, End::TimedOut, "7");
    expect(&source, "flood", AMPLE, End::Flooded, "");
    expect(&source, "hoard", LITTLE_MEMORY, End::OutOfMemory, "7");
    expect(&source, "none", AMPLE, End::Finished, "7");
}

#[test]
fn own_files_are_noted_only_where_the_judge_would_miss_them() {
    for (start, read, write) in [
        ("sys.stdin = open('C:/내 문서/input.txt')", Some(2), None),
        ("sys.stdin = open('in')\nsys.stdout = open('out', 'w')", Some(2), Some(3)),
        ("LOCAL = True\nif LOCAL: input = open('in').readline", Some(3), None),
        ("LOCAL = False\nif LOCAL: sys.stdin = open('in')", None, None),
        ("if os.path.exists('in'): sys.stdin = open('in')", None, None),
        ("try: sys.stdin = open('in')\nexcept OSError: pass", None, None),
    ] {
        let program = format!("import os, sys\n{start}\nprint(sum(map(int, input().split())))");
        let source = build("a.py", program);
        expect_sums(&source);
        assert_eq!(file_lines(&source), (read, write), "{start}");
    }
}

#[test]
fn a_syntax_error_is_refused() {
    let words = refusal("성.py", "x = 1\nif x\n");
    assert!(words.contains("\"성.py\", line 2") && !words.contains("runner"), "{words}");
}

#[test]
fn modules_beside_the_file_start_afresh_and_hide_no_standard_one() {
    let folder = tempfile::TempDir::with_prefix("내 폴더").unwrap();
    fs::create_dir(folder.path().join("lib")).unwrap();
    let program = "import heapq, 도구\nfrom lib import store
for word in input().split():
    heapq.heappush(store.numbers, int(word))
    도구.total += int(word)
print(max(sum(store.numbers), 도구.total))";
    for (name, text) in [
        ("a.py", program),
        ("도구.py", "total = 0"),
        ("lib/store.py", "numbers = []"),
        ("heapq.py", "print('an old exercise')"),
    ] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    expect_sums(&Source::build(&folder.path().join("a.py")).unwrap());
    let entries = |name| fs::read_dir(folder.path().join(name)).unwrap().count();
    assert_eq!([entries(""), entries("lib")], [4, 1]);
}

#[test]
fn a_missing_module_is_an_error_and_no_crash() {
    for (program, at) in [
        ("import sys\nimport numpi as np", 2),
        ("def solve():\n    from numpi.linalg import norm\ninput()\nprint(1)\nsolve()", 2),
        ("import threading\n\nthreading.Thread(target=lambda: __import__('numpi')).start()", 3),
    ] {
        let source = build("a.py", program);
        for run in [Source::run, Source::run_fresh] {
            let Err(Error::MissingModule(name, line)) = run(&source, b"1\n", AMPLE) else {
                panic!("{program}")
            };
            assert_eq!((&*name, line), ("numpi", Some(at)), "{program}");
        }
    }
    let guarded = "try: import numpi\nexcept ImportError: print(sum(map(int, input().split())))";
    expect_sums(&build("a.py", guarded));
}

#[test]
fn a_file_that_is_read_through_pathlib_is_noted_too() {
    for (start, read) in [
        ("text = Path('input.txt').read_text(encoding='utf-8')", Some(2)),
        ("text = Path(__file__).with_name('in').read_bytes()", Some(2)),
        ("with (Path(__file__).parent / 'in').open() as file: text = file.read()", Some(2)),
        ("HERE = Path(__file__).parent\nIN = HERE / 'in'\ntext = IN.open('r').read()", Some(4)),
        ("def load(name): return name.read_text()\ntext = load(Path('in'))", Some(2)),
        ("own = Path('in')\ntext = own.read_text() if own.exists() else input()", None),
        ("Path('t').write_text(input())\ntext = Path('t').read_text()", None),
    ] {
        let program =
            format!("from pathlib import Path\n{start}\nprint(sum(map(int, text.split())))");
        let source = build("a.py", program);
        expect_sums(&source);
        assert_eq!(file_lines(&source), (read, None), "{start}");
    }
}

#[test]
fn a_runaway_recursion_has_a_short_traceback() {
    let program = "import sys\nsys.setrecursionlimit(30000)\ndef dive(): dive()\ndive()";
    for run in expect(&build("a.py", program), "", AMPLE, End::Crashed(Crash::Status(1)), "") {
        let words = text(&run.stderr);
        assert!(words.contains("repeated 997 more times"), "{words}");
    }
}
