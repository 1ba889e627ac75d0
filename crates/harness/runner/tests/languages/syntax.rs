//! Programs with much syntax, which must still compile when a probe's calls are put into them.

use solution_runner::Inspector;

use crate::inspect::{expect_table, line_of};
use crate::{AMPLE, build_to_inspect, try_build};

const CPP: &str = r#"
#include <array>
#include <cstdio>
#include <functional>
#include <iostream>
#include <map>
#include <set>
#include <string>
#include <vector>
#define FAST std::ios::sync_with_stdio(false);
#define rep(i, n) for (int i = 0; i < (n); ++i)
#define all(v) (v).begin(), (v).end()
using namespace std;
enum class Way : char { Up, Down };
struct Bits { unsigned low : 4; } bits[2][2];
template <class T, int N = (3 > 2)> auto twice(const T &x) -> decltype(x + x) { return x + x; }
class Game {
    struct Cell { int turn{0}; int power = 0; bool operator<(const Cell &o) const { return power < o.power; } };
    vector<vector<Cell>> board;
    int n, m;
public:
    Game(int n, int m) : board(n, vector<Cell>(m)), n{n}, m{m} {}
    void read() noexcept { for (auto &row : board) for (auto &cell : row) cin >> cell.power; }
    int play(int record = 0);
};
int Game::play(int record) try {
    const char *picture = R"(
        "{ /* )";
#ifdef DEBUG
    for (int round = 0; round < 2; round++) {
#else
    if (picture) {
#endif
        record++;
    }
    map<string, int> names; names["a;}"]++;
    map<pair<int, int>, set<int>> sets; sets[{1, 2}].insert(3);
    vector<vector<bool>> seen(n, vector<bool>(m)); seen[0][0] = true;
    array<array<char, 2>, 2> marks{}; marks[1][1] = '}';
    bits[0][0].low = 1;
    auto [first, second] = make_pair(1, 2);
    function<int(int)> down = [&](int x) -> int { if (!x) return 0; else return down(x - 1); };
    switch (Way(first)) {
        case Way::Up: first++; break;
        case Way::Down: { second--; } [[fallthrough]];
        default: ;
    }
    do first--; while (first > 0);
    if (first > 5) goto done;
    int spare[3];
    spare[0] = down(twice(1));
done:
    rep(r, n) rep(c, m) this->board[r][c].turn = 1, first++;
    if constexpr (sizeof(int) > 1) board[n - 1][m - 1].power -= 5; // hit
    return board[n - 1][m - 1].power;
} catch (...) { return -1; }
int main() {
    FAST
    int n, m;
    cin >> n >> m;
    if (n == 0) throw 1; // crash
    Game game(n, m);
    game.read();
    cout << game.play() << endl;
}"#;

const JAVA: &str = r#"
import static java.lang.System.out;
import java.io.*;
import java.util.*;
import java.util.function.*;
@SuppressWarnings({"unused", "unchecked"})
public class Main {
    enum Way { UP(1) { int sign() { return 1; } }, DOWN(2); final int n; Way(int n) { this.n = n; } int sign() { return 0; } }
    interface Step { default void go() { int x; x = 1; } }
    static class board { static int[][] cells; static void add(int x) {} }
    static final int[] D; static { D = new int[] {1, 2}; }
    static Comparator<int[]> order = new Comparator<int[]>() { public int compare(int[] a, int[] b) { return a[0] - b[0]; } };
    final List<Integer>[] lists;
    Main() { this(2); }
    Main(int n) { lists = new List[n]; lists[0] = new ArrayList<>(); lists[0].add(1); }
    static <T extends Comparable<T>> T most(T a, T b) throws IOException, Error { return a.compareTo(b) > 0 ? a : b; }
    public static void main(String[] args) throws Exception {
        try (Scanner in = new Scanner(System.in)) {
            final int n = in.nextInt(), m = in.nextInt();
            board.cells = new int[n][m];
            board.add(1);
            rows: for (int r = 0; ; r++) for (int c = 0; c < m; c++) {
                if (r == n) break rows; else board.cells[r][c] = in.nextInt();
            }
            Map<String, List<int[]>> map = new HashMap<>();
            map.computeIfAbsent("a", key -> { List<int[]> list; list = new ArrayList<>(); return list; }).add(D);
            Main.<Integer>most(1, 2);
            boolean flag; char mark; Integer boxed;
            flag = n < m; mark = ';'; boxed = null;
            switch (n) { case 1: mark++; break; default: ++mark; }
            do mark--; while (flag && mark > 99);
            IntConsumer hurt = by -> {
                board.cells[n - 1][m - 1] -= by; // hit
            };
            synchronized (map) { hurt.accept(5); }
            assert n > 0 : "n";
            new Main().lists[0].add(2);
            out.println(board.cells[n - 1][m - 1]);
        } catch (IOException | InputMismatchException e) { throw e; } finally { out.flush(); }
    }
}"#;

#[test]
fn cpp_takes_both_probes() {
    expect_table("a.cpp", CPP, "game.board[6][2].power");
    let line =
        build_to_inspect("a.cpp", CPP).failing_calls(b"0 0", AMPLE).unwrap().first().copied();
    assert_eq!(line, line_of(CPP, "crash"));
}

#[test]
fn java_takes_its_probe() {
    expect_table("Main.java", JAVA, "cells[6][2]");
}

#[test]
fn a_java_switch_expression_takes_the_probe() {
    let newer = "mark = switch (n) { case 1, 2 -> 'a'; default -> { flag = true; yield 'b'; } };";
    let program = JAVA.replace("boxed = null;", newer);
    // A JDK that has records has these too. An older one cannot be asked.
    if try_build("Main.java", "class Main { record A() {} void main() {} }").is_ok() {
        expect_table("Main.java", &program, "cells[6][2]");
    }
}
