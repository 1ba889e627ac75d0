//! Cases inside code, markup and sentences.

use super::{Bits, Numbers, notes, plain};

const CLEAN: &str = "2 4 3\n1 0 0 1\n0 1 1 0\n";

/// Each form is read, without a note, alone and after another case.
fn assert_clean(forms: &[&str]) {
    for form in forms {
        assert_eq!(plain::<1>(form).as_deref(), Ok(CLEAN), "{form}");
        let both = format!("{CLEAN}{form}");
        let read = if form.contains("1001") { plain::<1>(both) } else { plain::<9999>(both) };
        assert_eq!(read, Ok(CLEAN.repeat(2)), "{form}");
        assert_eq!(notes::<Bits>(form), [""; 0], "{form}");
    }
}

#[test]
fn string_literals() {
    assert_clean(&[
        "sys.stdin = io.StringIO(\"\"\"2 4 3\n1 0 0 1\n0 1 1 0\n\"\"\")",
        "text = '''2 4 3\n1 0 0 1\n0 1 1 0'''.split()",
        "run(\"\"\"\\\n2 4 3\n1 0 0 1\n0 1 1 0\"\"\", 4)",
        "const input = `2 4 3\n1 0 0 1\n0 1 1 0`.split('\\n');",
        "istringstream in(R\"(2 4 3\n1 0 0 1\n0 1 1 0)\");",
        "let input = r#\"2 4 3\n1 0 0 1\n0 1 1 0\"#;",
        "let input = \"2 4 3\\n\\\n    1 0 0 1\\n\\\n    0 1 1 0\";",
        r#"s = "2 4 3\n1 0 0 1\n0 1 1 0\n""#,
        r#"assert solve("2 4 3\r\n1\t0\t0\t1\r\n0 1 1 0") == 4  # sample"#,
        r#"check(7, "2 4 3\n1001\n0110", 99);"#,
        r#"{"input": "2 4 3\n1 0 0 1\n0 1 1 0\n", "output": "4"}"#,
        r#"echo -e "2 4 3\n1 0 0 1\n0 1 1 0" | ./a.out"#,
        "String s = \"2 4 3\\n\" +\n    \"1 0 0 1\\n\" +\n    \"0 1 1 0\";",
        "String s = \"2 4 3\\r\\n\"\n    + \"1 0 0 1\\r\\n\"\n    + \"0 1 1 0\";",
        ">>> s = '''2 4 3\n... 1 0 0 1\n... 0 1 1 0'''",
        "In [1]: s = '''2 4 3\n   ...: 1 0 0 1\n   ...: 0 1 1 0\n   ...: '''",
        r#"lines = ["2 4 3", "1 0 0 1", "0 1 1 0"]"#,
        "# s = \"2 4 3\\n1 0 0 1\\n0 1 1 0\"",
    ]);
}

#[test]
fn html() {
    assert_clean(&[
        "<pre>2 4 3\n1 0 0 1\n0 1 1 0</pre>",
        "<pre class=\"sampledata\" id=\"sample-input-1\">2 4 3\n1 0 0 1\n0 1 1 0\n</pre>\n<pre>4\n</pre>",
        "<h2>예제 입력 1</h2><pre><code>2 4 3\n1 0 0 1\n0 1 1 0</code></pre><h2>예제 출력 1</h2><pre>4</pre>",
        "<p>2 4 3<br>1&nbsp;0&nbsp;0&nbsp;1<br />0 1 1 0</p>",
        "<p>2 4 3</p>\n<p>1 0 0 1</p>\n<p>0 1 1 0</p>",
        "2 4 3<br>\n1 0 0 1<br>\n0 1 1 0<br>",
    ]);
}

#[test]
fn arrays() {
    assert_clean(&[
        "2 4 3\n[[1, 0, 0, 1], [0, 1, 1, 0]]",
        "2 4 3\n[1, 0, 0, 1]\n[0, 1, 1, 0]",
        "2 4 3\n[[1 0 0 1]\n [0 1 1 0]]",
        "2 4 3\n((1,0,0,1),(0,1,1,0))",
        "2 4 3\n[['1', '0', '0', '1'], ['0', '1', '1', '0']]",
        "2 4 3\n[\"1001\", \"0110\"]",
        "2 4 3\nboard = [\n    [1, 0, 0, 1],  # top\n    [0, 1, 1, 0],\n]",
        "2 4 3\nnp.array([[1, 0, 0, 1],\n          [0, 1, 1, 0]], dtype=int)",
        "2 4 3\nint a[2][4] = {\n  {1, 0, 0, 1}, // row (1)\n  {0, 1, 1, 0}\n};",
        "2 4 3\nint a[] = {1, 0, 0, 1, 0, 1, 1, 0};",
        "2 4 3\nvector<vector<int>> a = {{1,0,0,1},{0,1,1,0}};",
        "2 4 3\nstatic int[][] map = new int[][] {\n{ 1, 0, 0, 1 },\n{ 0, 1, 1, 0 } };",
        "n, m, d = 2, 4, 3\nboard = [[1, 0, 0, 1], [0, 1, 1, 0]]",
        "2 4 3\n// the board\nlet board = vec![vec![1, 0, 0, 1], vec![0, 1, 1, 0]];",
        "[[2, 4, 3], [1, 0, 0, 1], [0, 1, 1, 0]]",
        "print(solution(2, 4, 3, [[1, 0, 0, 1], [0, 1, 1, 0]]))",
        "2 4 3 [[1, 0, 0, 1], [0, 1, 1, 0]]",
    ]);
}

#[test]
fn named_headers() {
    assert_clean(&[
        "N=2 M=4 D=3\n1 0 0 1\n0 1 1 0",
        "n = 2, m = 4, d = 3\n1001\n0110",
        "D: 3 / M: 4 / N: 2\n1 0 0 1\n0 1 1 0",
        "반례 (N=2, M=4, D=3)\n1 0 0 1\n0 1 1 0",
        "N = 2\nM = 4\nD = 3\nboard = [[1, 0, 0, 1], [0, 1, 1, 0]]",
        "int N = 2; int M = 4;\nint D = 3;\nint[][] map = {{1, 0, 0, 1}, {0, 1, 1, 0}};",
        "Input: n = 2, m = 4, d = 3, grid = [[1,0,0,1],[0,1,1,0]]\nOutput: 4",
        r#"{"n": 2, "m": 4, "d": 3, "board": [[1, 0, 0, 1], [0, 1, 1, 0]]}"#,
        "{\n \"n\": 2,\n \"m\": 4,\n \"d\": 3,\n \"board\": [\n  [1, 0, 0, 1],\n  [0, 1, 1, 0]\n ]\n}",
        "d, n, m = 3, 2, 4\n1 0 0 1\n0 1 1 0",
        "M,D,N\n4,3,2\n1,0,0,1\n0,1,1,0",
        "4 2 3 <- M N D\n1 0 0 1\n0 1 1 0",
        "N=2 M=4 D=3\n2 4 3\n1 0 0 1\n0 1 1 0",
    ]);
    let square = "2 3 1\n1 2 3\n4 5 6\n";
    assert_eq!(plain::<9999>(format!("N=2 M=3 D=1\n{square}")).as_deref(), Ok(square));
}

#[test]
fn labels_and_remarks_on_the_line_of_a_case() {
    assert_clean(&[
        "Case 2: 2 4 3 1 0 0 1 0 1 1 0 (note: half full)",
        "Case #2: 2 4 3 1001 0110 [easy]",
        "Test 2 2 4 3 1 0 0 1 0 1 1 0 -> 4",
        "2) 2 4 3 / 1 0 0 1 / 0 1 1 0 (답 4)",
        "Test (1, 2): 2 4 3 1 0 0 1 0 1 1 0 answer: 4",
        "2 4 3 1 0 0 1 0 1 1 0 {mine fails}",
        "2 4 3 // answer: 4\n1 0 0 1 // 1 -> 9\n0 1 1 0 // 2",
        "2 4 3 # 결과\n1 0 0 1\n0 1 1 0\n# 2",
        "2 4 3 <- N M D\n1 0 0 1\n0 1 1 0",
        "In [3]: 2 4 3 (from the forum)\n1 0 0 1\n0 1 1 0",
    ]);
}

#[test]
fn wrapping_hides_no_damage() {
    for (text, message) in [
        ("2 4 3\n[[1, 0, 0, 1], [0, 1, 1]]", "line 4: \"0, 1, 1\" has 3 cells, not 4"),
        ("2 4 3\n[[1, 0, 0, 1], [0, 1, 1, 0], [1, 1, 1, 1]]", "is a line too many"),
        ("2 4 3\n[[1, 0, 0, 1], [0, 1, 1, 0], [1, 1]]", "could be a line too many"),
        ("2 4 3\n[[1, 0, 0, 1], [0, 1, 1, -1]]", "is negative"),
        ("2 4 3\n1 0 0 1\n0 1 1 1'000", "is not a whole number"),
        ("2 4 3\n1 0 0 1\n0 1 1 1/2", "is not a whole number"),
        ("2 4 3\n1 0 0 1\nrest =\n0 1 1 0", "\"rest =\" on line 5 ends the case"),
        (r#"s = "3 4 3\n1 0 0 1\n0 1 1 0""#, "3 rows promised, 2 found"),
        (r#"s = "2 4 3\n1 O 0 1\n0 1 1 0""#, "\"O\" in cell 2"),
        ("N=4 M=2 D=3\n1 0 0 1\n0 1 1 0", "a line too many"),
        ("N=2 M=4 D=1e3\n1 0 0 1\n0 1 1 0", "a line too many"),
        ("Case 2: 2 4 3 1 0 0 1 0 1 1 (short)", "after 10 numbers"),
        ("Case 2: 2 4 3 1 0 x 1 0 1 1 0 (typo)", "\"2 4 3 1 0\" has 5 numbers"),
    ] {
        let result = plain::<1>(format!("1 4 1\n1 1 1 1\n{text}"));
        assert!(result.as_ref().is_err_and(|e| e.contains(message)), "{text} gave {result:?}");
    }
}

#[test]
fn a_possible_case_that_is_skipped_gets_a_note() {
    for text in ["grid = [[1, 2, 3], [4, 5, 6], [7, 8, 9]]", "Case 2: 2 2 1 5 6 7 8 (too narrow)"] {
        let note = "line 4 has numbers that are neither a case nor its answer; they were skipped";
        assert_eq!(notes::<Numbers>(&format!("{CLEAN}{text}")), [note], "{text}");
    }
    let in_rows = "2 3 1\n1 1 1 // 1 3 1 1 0 1\n1 1 1\nx = 1 2 3 4 5 6";
    assert!(notes::<Bits>(in_rows)[0].starts_with("line 2 and 1 later line have numbers"));
}
