use solution_runner::{End, Inspector, Runner, Source};

use crate::{
    AMPLE, BRIEF, LITTLE_MEMORY, build, expect, expect_sums, file_lines, refusal, text, try_build,
};

#[test]
fn a_file_from_visual_studio_builds() {
    let program = "\u{feff}#include <bits/stdc++.h>\r\n// 합\r\n\
        int main() { int a, b; scanf_s(\"%d %d\", &a, &b); std::cout << a + b; }";
    let utf16: Vec<u8> = program.encode_utf16().flat_map(u16::to_le_bytes).collect();
    expect_sums(&build("소스 1.cpp", utf16));
}

#[test]
fn a_program_for_an_older_standard_builds() {
    let program = "#include <cstdio>\n#include <vector>\nusing namespace std;\nint size, data;
        int main() { scanf(\"%d %d\", &size, &data); printf(\"%d\", size + data); }";
    expect_sums(&build("a.cpp", program));
}

#[test]
fn every_bad_end_is_told() {
    let program = "#include <stdio.h>
#include <stdlib.h>
#include <string.h>
char *volatile kept;
int dive(int left) { volatile char room[1000]; room[0] = 1; return left ? dive(left - 1) + room[0] : 0; }
int main(void) {
    volatile int habit = getchar();
    printf(\"7\");
    if (habit == 'd') dive(30000);
    if (habit == 'n') *kept = 1;
    while (habit == 'h') {}
    while (habit == 'm') kept = memset(malloc(1 << 20), 1, 1 << 20);
}";
    let source = build("a.c", program);
    expect(&source, "deep", AMPLE, End::Finished, "7");
    expect(&source, "hang", BRIEF, End::TimedOut, "7");
    expect(&source, "memory", LITTLE_MEMORY, End::OutOfMemory, "7");
    let run = source.run(b"null", AMPLE).unwrap();
    assert!(matches!(run.end, End::Crashed(crash) if crash.to_string().contains('(')), "{run:?}");
    assert!(text(&run.stdout).starts_with('7'));
}

#[test]
fn own_files_are_noted_only_where_the_judge_would_miss_them() {
    for (start, read, write) in [
        ("freopen(\"in\", \"r\", stdin);\nfreopen(\"out\", \"w\", stdout);", Some(3), Some(4)),
        ("FILE *f; freopen_s(&f, \"in\", \"r\", stdin);", Some(3), None),
        ("#define LOCAL\n#ifdef LOCAL\nfreopen(\"in\", \"r\", stdin);\n#endif", Some(5), None),
        ("#ifndef ONLINE_JUDGE\nfreopen(\"in\", \"r\", stdin);\n#endif", None, None),
        ("if (fopen(\"in\", \"r\")) freopen(\"in\", \"r\", stdin);", None, None),
        ("FILE *f = fopen(\"in\", \"r\"); if (f) freopen(\"in\", \"r\", stdin);", None, None),
    ] {
        let program = format!(
            "#include <stdio.h>\nint main(void) {{\n{start}
            int a, b; scanf(\"%d %d\", &a, &b); printf(\"%d\", a + b); }}"
        );
        let source = build("a.c", program);
        expect_sums(&source);
        assert_eq!(file_lines(&source), (read, write), "{start}");
    }
}

#[test]
fn file_streams_get_the_input_and_give_the_output() {
    let program = "#include <fstream>
        std::ifstream in(\"in.txt\");
        int main() { int a, b; in >> a >> b; std::ofstream(\"out.txt\") << a + b; }";
    let source = build("a.cpp", program);
    expect_sums(&source);
    assert_eq!(file_lines(&source), (Some(2), Some(3)));
}

#[test]
fn a_compile_error_has_the_files_own_name_and_line() {
    let words = refusal("성.cpp", "int main() {\n  return missing;\n}");
    assert!(
        words.starts_with("성.cpp:") && words.contains("성.cpp:2:") && !words.contains("runner"),
        "{words}"
    );
}

#[test]
fn the_sizes_that_scanf_s_takes_are_no_pointers() {
    let program = r#"#include <stdio.h>
#define FORMAT "%s %d"
enum { ROOM = 9 };
int main(void) {
    char word[ROOM], mark;
    int a;
    scanf_s("%s %d", word, (unsigned)_countof(word), &a);                printf("%s%d ", word, a);
    scanf_s(" %c%*c %[^%]%% " "%d", &mark, 1, word,
            ROOM, &a);                                                   printf("%c%s%d ", mark, word, a);
    fscanf_s(stdin, " %c %8s %d", &mark, word, &a);                      printf("%c%s%d ", mark, word, a);
    sscanf_s("k l 5", "%s %c %d", word, &mark, 1, &a);                   printf("%s%c%d ", word, mark, a);
    scanf_s(FORMAT, word, sizeof word, &a);                              printf("%s%d ", word, a);
    printf_s("%d", __LINE__);
}"#;
    let input = "ab 1 c, de% 2 f gh 3 ij 4";
    expect(&build("a.c", program), input, AMPLE, End::Finished, "ab1 cde2 fgh3 kl5 ij4 13");
}

#[test]
fn a_compile_error_is_the_slip_and_not_the_standard() {
    let older =
        "#include <array>\nusing namespace std;\nint size;\nint main() { size = 1;\n slip; }";
    let newer = "#include <set>\nint main() {\n std::set<int> s;\n s.contains(1);\n slip; }";
    for program in [older, newer] {
        let words = refusal("a.cpp", program);
        assert!(words.contains("a.cpp:5:") && !words.contains("a.cpp:4:"), "{words}");
    }
}

#[test]
fn a_probe_that_is_built_ahead_gets_its_input_in_the_programs_file() {
    let folder = tempfile::tempdir().unwrap();
    let program = "#include <stdio.h>\nint main(void) { freopen(\"in\", \"r\", stdin);
        if (getchar() == 'c') *(volatile int *)0 = 1; }";
    std::fs::write(folder.path().join("a.c"), program).unwrap();
    let source = Source::build_to_inspect(&folder.path().join("a.c")).unwrap();
    assert_eq!(source.failing_calls(b"crash", AMPLE).unwrap(), [3]);
}

#[test]
fn grave_warnings_are_kept_and_hide_no_error() {
    let noise = "char *word = \"a\";\nchar narrowed[] = {200};\n".to_owned();
    let program = noise + "int f(int a) {\n if (a) return 1;\n}\nint main() { return 0; }";
    let source = build("a.cpp", &program);
    assert_eq!(
        source.listing().warnings.iter().map(|warning| warning.line).collect::<Vec<_>>(),
        [5]
    );
    let words = refusal("a.cpp", program + "\nslip;");
    assert!(words.contains("slip") && !words.contains("warning"), "{words}");
}

#[test]
fn a_missing_standard_header_is_added() {
    let program = "#include <cstdio>\nint main() { int a, b; scanf(\"%d %d\", &a, &b);
        std::tie(a, b) = std::make_pair(b, a); printf(\"%d\", std::max({a + b, 0})); }";
    let source = build("a.cpp", program);
    assert_ne!(source.listing().added_headers, [""; 0]);
    expect_sums(&source);
    assert_eq!(build("a.cpp", "int main() {}").listing().added_headers, [""; 0]);
}

#[test]
fn a_complaint_quotes_the_file_as_written_and_is_safe_to_print() {
    let line = "int main() { fopen(\"\x1b[2J\", \"r\"); slip; }";
    let words = refusal("a.cpp", format!("#include <stdio.h>\n{line}"));
    assert!(
        words.contains("slip") && !words.contains('\x1b') && !words.contains("runner"),
        "{words}"
    );
}

#[test]
fn c_that_older_compilers_take_is_built_or_explained() {
    let old = "main() { int a, b; scanf(\"%d %d\", &a, &b); printf(\"%d\", sum(a, b)); }
        int sum(int a, int b) { return a + b; }";
    expect_sums(&build("a.c", old));
    for (name, program, advice) in [
        ("a.c", "int main(void) { greet(); }\nvoid greet(void) {}", "above its first call"),
        ("a.cpp", "int main(int n, char **) { int a[n] = {0}; return a[0]; }", "constant length"),
    ] {
        match try_build(name, program) {
            Ok(source) => drop(expect(&source, "", AMPLE, End::Finished, "")),
            Err(error) => assert!(error.to_string().contains(advice), "{error}"),
        }
    }
}

#[test]
fn all_headers_are_in_one_with_every_library() {
    let program = "#include <bits/stdc++.h>\nusing namespace std;
        int main() { int a, b; cin >> a >> b; optional<int> none;
            for (int at : views::iota(0, 3)) none = at + 1;
            cout << __gcd(a, b) * *none; }";
    expect_sums(&build("a.cpp", program));
}
