//! Each program reads `rows cols` and a table, takes 5 from its last cell, and prints that cell.

use solution_runner::{End, Inspector, Limits, Query, Source, Variable};

use crate::{AMPLE, BRIEF, LITTLE_MEMORY, build_to_inspect};

/// The line that is marked with `word`.
pub(crate) fn line_of(program: &str, word: &str) -> Option<u32> {
    (1..).zip(program.lines()).find_map(|(number, line)| line.ends_with(word).then_some(number))
}

/// An input whose last cell is 9999, and whose others are less than 100.
fn case(rows: usize, cols: usize) -> Vec<u8> {
    let cell = |index: usize| if index == rows * cols { "9999".into() } else { index.to_string() };
    let cells: Vec<String> = (1..=rows * cols).map(cell).collect();
    let lines: String = cells.chunks(cols).map(|row| row.join(" ") + "\n").collect();
    format!("{rows} {cols}\n{lines}").into()
}

fn query(input: &[u8]) -> Query<'_> {
    Query { input, side: 9, limits: AMPLE }
}

/// The way to the last cell after its hit, if `variable` has that and the first cell too.
fn last_cell(variable: &Variable) -> Option<&str> {
    let way_to = |wanted| variable.numbers.iter().find(|&&(_, number)| number == wanted);
    way_to(1).and(way_to(9994)).map(|(path, _)| &**path)
}

/// The name of the variable with the table, and the stack of its last change.
#[track_caller]
fn find_and_watch(source: &Source, input: &[u8]) -> (Variable, Vec<u32>) {
    let (run, all) = source.variables(&[], query(input)).unwrap();
    let table = all.iter().find(|variable| last_cell(variable).is_some());
    let table = table.unwrap_or_else(|| panic!("no table in {all:?} after {run:?}"));
    let (run, alone) = source.variables(&[&table.name], query(input)).unwrap();
    assert_eq!((run.end, alone.len(), last_cell(&alone[0])), (End::Finished, 1, last_cell(table)));
    let changes = source.watch(&table.name, query(input)).unwrap();
    let hit = changes.into_iter().find(|(_, variable)| last_cell(variable).is_some());
    (table.clone(), hit.unwrap().0)
}

/// The last cell of 7 rows and 3 columns must be at the end of `way`.
#[track_caller]
pub(crate) fn expect_table(name: &str, program: &str, way: &str) {
    let (table, stack) = find_and_watch(&build_to_inspect(name, program), &case(7, 3));
    let (variable, _) = table.name.split_once('@').unwrap();
    assert_eq!(format!("{variable}{}", last_cell(&table).unwrap()), way, "{program}");
    assert_eq!(stack.first().copied(), line_of(program, "hit"), "{program}");
}

#[test]
fn python_tables_are_read_and_watched() {
    let start =
        "n, m = map(int, input().split())\ndef row(): return list(map(int, input().split()))";
    let ways = ["a[6][2]", "a[7][3]", "a[6][2][1]", "g.a[20].p", "a[20][0]"];
    for (way, program) in ways.into_iter().zip([
        "a = [row() for _ in range(n)]\ncopy = [r[:] for r in a]\na[-1][-1] -= 5 # hit\nprint(a[-1][-1])",
        "def five():\n  return 5\ndef solve():\n  a = [[]] + [[0] + row() for _ in range(n)]\n  a[n][m] -= five() # hit\n  return a[n][m]\nprint(solve())",
        "a = {(r, c): (0, p) for r in range(n) for c, p in enumerate(row()) if p}\nk = n - 1, m - 1\na[k] = (1, a[k][1] - 5) # hit\nprint(a[k][1])",
        "class Cell:\n  def __init__(s, p): s.p = p\n  def hurt(s):\n    s.p -= 5 # hit\nclass Game:\n  def __init__(s): s.a = [Cell(p) for _ in range(n) for p in row()]\ng = Game()\ng.a[-1].hurt()\nprint(g.a[-1].p)",
        "a = sorted([p, r, c] for r in range(n) for c, p in enumerate(row()) if p)\na[-1][0] -= 5 # hit\nprint(a[-1][0])",
    ]) {
        expect_table("a.py", &format!("{start}\n{program}"), way);
    }
}

#[test]
fn a_variable_that_holds_a_fraction_is_not_read() {
    let python = "whole = [8.0]\nhalved = [8, 7.5]";
    let java = "class Main { static double[] whole = {8}, halved = {8, 7.5};
        public static void main(String[] args) { System.out.println(whole[0]); } }";
    for (name, program) in [("a.py", python), ("Main.java", java)] {
        let (_, all) = build_to_inspect(name, program).variables(&[], query(b"")).unwrap();
        let is_read = |name| all.iter().any(|variable| variable.name.contains(name));
        assert!(is_read("whole") && !is_read("halved"), "{all:?}");
    }
}

#[test]
fn java_tables_are_read_and_watched() {
    let ways = ["_u_00d310[7][3]", "a[6][2].p", "a[20]", "a[20].y"];
    for (way, (field, body)) in ways.into_iter().zip([
        (
            "",
            "int[][] 판 = new int[n + 1][m + 1]; EACH 판[r + 1][c + 1] = in.nextInt();\nif (n > 0) 판[n][m] -= 5; // hit\nelse n++; int last = 판[n][m];",
        ),
        (
            "static Cell[][] a;",
            "a = new Cell[n][m]; EACH a[r][c] = new Cell(in.nextInt());\nCell it = a[n - 1][m - 1];\nit.p -= 5; // hit\nint last = it.p;",
        ),
        (
            "",
            "List<Long> a = new ArrayList<>(); EACH a.add(in.nextLong());\na.set(n * m - 1, a.get(n * m - 1) - 5); // hit\nlong last = a.get(n * m - 1);",
        ),
        (
            "static List<java.awt.Point> a = new ArrayList<>();",
            "EACH a.add(new java.awt.Point(0, in.nextInt()));\na.get(n * m - 1).y -= 5; // hit\nint last = 0;",
        ),
    ]) {
        let body = body.replace("EACH", "for (int r = 0; r < n; r++) for (int c = 0; c < m; c++)");
        let program = format!(
            "import java.util.*;
            class Cell {{ int p; Cell(int p) {{ super(); this.p = p; }} }}
            public class Main {{ {field}
                public static void main(String[] args) {{
                    Scanner in = new Scanner(System.in); int n = in.nextInt(), m = in.nextInt();
                    {body} System.out.println(last); System.exit(0);
                }}
            }}"
        );
        expect_table("Main.java", &program, way);
    }
}

#[test]
fn c_and_cpp_tables_are_read_and_watched() {
    let vectors = "#include <vector>\nusing std::vector;";
    let ways = [
        "a[7][3]",
        "a[6][2].p",
        "a[6][2]",
        "a[20]",
        "a[6][2]",
        "a[6][2]#0",
        "a[20].second",
        "a[6][2].p",
        "a[6][2]",
        "a[6][2]",
        "a[6][2].p",
    ];
    for (way, (name, globals, body)) in ways.into_iter().zip([
        (
            "a.c",
            "",
            "short a[20][20]; EACH scanf(\"%hd\", &a[r + 1][c + 1]);\na[n][m] -= 5; // hit\nreturn a[n][m];",
        ),
        (
            "a.cpp",
            "struct Cell { int time; long long p; } a[10][10];",
            "EACH a[r][c] = {0, next()};\nCell &it = a[n - 1][m - 1];\nit.p -= 5; // hit\nreturn it.p;",
        ),
        (
            "a.cpp",
            vectors,
            "vector<vector<int>> a; vector<int> row; EACH { row.push_back(next()); if (c == m - 1) { a.push_back(row); row.clear(); } }\na[n - 1][m - 1] -= 5; // hit\nreturn a.back().back();",
        ),
        (
            "a.cpp",
            vectors,
            "vector<int> a(n * m); vector<bool> seen(n); EACH a[r * m + c] = next();\nseen[0] = true;\na.back() -= 5; // hit\nreturn a.back();",
        ),
        (
            "a.cpp",
            "#include <map>\nstd::map<std::pair<int, int>, int> a;",
            "EACH a[{r, c}] = next();\na[std::make_pair(n - 1, m - 1)] -= 5; // hit\nreturn a[{n - 1, m - 1}];",
        ),
        (
            "a.c",
            "int a[9][9];",
            "EACH a[r][c] = next();\nif ((a[n - 1][m - 1] -= 5) > 0) // hit\nn += 0;\nreturn a[n - 1][m - 1];",
        ),
        (
            "a.cpp",
            "#include <list>\nstd::list<std::pair<bool, int>> a;",
            "EACH a.push_back({true, next()});\na.back().second -= 5; // hit\nreturn 0;",
        ),
        (
            "a.cpp",
            "#include <stdlib.h>\ntypedef struct { int p; } Cell; Cell *a[9][9];",
            "EACH a[r][c] = new Cell{next()};\na[n - 1][m - 1]->p -= 5; // hit\nexit(0);",
        ),
        (
            "a.cpp",
            "#include <stdlib.h>",
            "int a[n][m]; EACH a[r][c] = next();\na[n - 1][m - 1] -= 5; // hit\nexit(0);",
        ),
        (
            "a.cpp",
            "",
            "int *unset, **a = new int *[n]; FOR(r, n) a[r] = new int[m](); EACH a[r][c] = next();\na[n - 1][m - 1] -= 5; // hit\nFOR(r, n) delete[] a[r]; delete[] a; return 0;",
        ),
        (
            "a.cpp",
            "struct Cell { int p; } **a{};",
            "a = new Cell *[n](); FOR(r, n) a[r] = new Cell[m](); EACH a[r][c].p = next();\na[n - 1][m - 1].p -= 5; // hit\nreturn 0;",
        ),
    ]) {
        let program = format!(
            "#include <stdio.h>
            #define FOR(i, n) \\
                for (int i = 0; i < n; i++)
            {globals}
            int next() {{ int x; scanf(\"%d\", &x); return x; }}
            int solve(int n, int m) {{ {} }}
            int main() {{ int n = next(), m = next(); printf(\"%d\", solve(n, m)); }}",
            body.replace("EACH", "FOR(r, n) FOR(c, m)"),
        );
        expect_table(name, &program, way);
    }
}

#[test]
fn a_read_just_outside_a_global_finds_nothing_of_the_probe() {
    let program = "#include <iostream>
int before;
int a[9][9];
int main() {
    volatile int above = -1, below = 9;
    int sum = 0;
    for (int col = 0; col < 9; col++) sum |= a[above][col] | a[below][col];
    std::cout << sum;
}";
    let (run, _) = build_to_inspect("a.cpp", program).variables(&[], query(b"")).unwrap();
    assert_eq!(run.stdout, b"0");
}

/// Each program fails at the line that is marked with its input.
#[track_caller]
fn expect_lines(source: &Source, program: &str, habits: &[(&str, Limits)]) {
    for &(habit, limits) in
        [("crash", AMPLE), ("hang", BRIEF), ("none", AMPLE)].iter().chain(habits)
    {
        let line = source.failing_calls(habit.as_bytes(), limits).unwrap().first().copied();
        assert_eq!(line, line_of(program, habit), "{habit}");
    }
}

#[test]
fn python_fails_at_its_own_innermost_line() {
    let program = "import heapq, sys
def pop():
    heapq.nsmallest(1, [1, 'a', 2]) # crash
def ready():
    return False
def spin():
    while not ready(): sum(range(99)) # hang
habit, kept = input(), []
if habit == 'crash': pop()
if habit == 'hang': spin()
if habit == 'exit': sys.exit(3)
while habit == 'hoard': kept.append([1] * 9999) # hoard
";
    expect_lines(
        &build_to_inspect("a.py", program),
        program,
        &[("exit", AMPLE), ("hoard", LITTLE_MEMORY)],
    );
}

#[test]
fn java_fails_at_its_own_innermost_line() {
    let program = r#"class Main {
    static void pop() {
        new java.util.ArrayDeque<Integer>().pop(); // crash
    }
    static int dive() { return dive() + 1; } // dive
    public static void main(String[] args) {
        String habit = new java.util.Scanner(System.in).next();
        if (habit.equals("crash")) pop();
        if (habit.equals("dive")) dive();
        while (habit.equals("hang")) {} // hang
    }
}"#;
    expect_lines(&build_to_inspect("Main.java", program), program, &[("dive", AMPLE)]);
}

#[test]
fn cpp_fails_at_its_own_innermost_line() {
    let program = "#include <cstdio>
#include <vector>
int board[10][10];
constexpr int two() { return 2; }
int far() { int index = 5; return two() * index; }
int dive(int depth) { return dive(depth + 1) + 1; } // overflow
int main() {
    volatile int habit = getchar();
    std::vector<int> queue(3);
    if (bool is_wanted = habit == 'v')
        queue[far()] = 1; // vector
    else if (habit == 'c' && board[1][far()] > 0) // crash
        return 1;
    int unset;
    if (habit == 'u') board[unset][0] = 1; // unset
    if (habit == 'o') dive(0);
    for (;;) if (habit != 'h' || far() < 0) break; // hang
}";
    expect_lines(
        &build_to_inspect("a.cpp", program),
        program,
        &[("vector", AMPLE), ("unset", AMPLE), ("overflow", AMPLE)],
    );
}

/// The line marked `hit` is reached from `dive`, which calls itself, and that from `start`. It makes
/// the write, crashes if the table has 2 rows, and hangs if it has 3. With 1, the recursion runs away.
#[track_caller]
fn expect_calls(name: &str, program: &str) {
    let source = build_to_inspect(name, program);
    let lines = |marks: &[&str]| -> Vec<u32> {
        marks.iter().map(|mark| line_of(program, mark).unwrap()).collect()
    };
    assert_eq!(find_and_watch(&source, &case(4, 6)).1, lines(&["hit", "call", "dive", "start"]));
    for (rows, limits, marks) in [
        (1, AMPLE, &["dive", "start"][..]),
        (2, AMPLE, &["crash", "call", "dive", "start"]),
        (3, BRIEF, &["hang", "call", "dive", "start"]),
    ] {
        let input = case(rows, 2);
        assert_eq!(source.failing_calls(&input, limits).unwrap(), lines(marks), "{rows} rows");
    }
}

#[test]
fn python_gives_the_calls_behind_a_line() {
    let program = "n, m = map(int, input().split())
a = [list(map(int, input().split())) for _ in range(n)]
def hurt():
    1 // (n - 2) # crash
    while n == 3: sum(range(99)) # hang
    a[-1][-1] -= 5 # hit
def down(left):
    if left or n == 1: return down(left - 1) # dive
    hurt() # call
down(50) # start";
    expect_calls("a.py", program);
}

#[test]
fn java_gives_the_calls_behind_a_line() {
    let program = "class Main {
    static int n, m, a[][] = new int[9][9];
    static void hurt() {
        int part = 1 / (n - 2); // crash
        while (n == 3) {} // hang
        a[n - 1][m - 1] -= 5; // hit
    }
    static void down(int left) { if (left > 0 || n == 1) down(left - 1); // dive
        else hurt(); // call
    }
    public static void main(String[] args) {
        java.util.Scanner in = new java.util.Scanner(System.in);
        n = in.nextInt(); m = in.nextInt();
        for (int at = 0; at < n * m; at++) a[at / m][at % m] = in.nextInt();
        down(50); // start
    }
}";
    expect_calls("Main.java", program);
}

#[test]
fn c_and_cpp_give_the_calls_behind_a_line() {
    let program = r#"#include <stdio.h>
int n, m, a[9][9];
void hurt(void) {
    volatile int part = m / (n - 2); // crash
    while (n == 3) part = 0; // hang
    a[n - 1][m - 1] -= 5; // hit
}
void down(int left) { if (left > 0 || n == 1) down(left - 1); // dive
    else hurt(); // call
}
int main(void) {
    scanf("%d %d", &n, &m);
    for (int at = 0; at < n * m; at++) scanf("%d", &a[at / m][at % m]);
    down(99); // start
}"#;
    expect_calls("a.c", program);
    expect_calls("a.cpp", program);
}
