// Destroy the Turret, as a learner might write it. The tests break it one line at a time.
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Scanner;

public class Main {
    static final int[] DOWN = {0, 1, 0, -1, 1, 1, -1, -1};
    static final int[] RIGHT = {1, 0, -1, 0, 1, -1, 1, -1};
    static int n, m;
    static int[][] grid;

    static int step(int cell, int dir) {
        return (cell / m + DOWN[dir] + n) % n * m + (cell % m + RIGHT[dir] + m) % m;
    }

    static List<Integer> grazed(int attacker, int target) {
        int[] from = new int[n * m];
        Arrays.fill(from, -1);
        from[attacker] = attacker;
        List<Integer> queue = new ArrayList<>(Arrays.asList(attacker)), cells = new ArrayList<>();
        for (int i = 0; i < queue.size(); i++) {
            for (int dir = 0; dir < 4; dir++) {
                int next = step(queue.get(i), dir);
                if (from[next] >= 0 || grid[next / m][next % m] <= 0) continue;
                from[next] = queue.get(i);
                queue.add(next);
            }
        }
        if (from[target] < 0) {
            for (int dir = 0; dir < 8; dir++) cells.add(step(target, dir));
        } else {
            for (int cell = from[target]; cell != attacker; cell = from[cell]) cells.add(cell);
        }
        return cells;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        m = in.nextInt();
        int k = in.nextInt();
        grid = new int[n][m];
        int[] last = new int[n * m];
        for (int cell = 0; cell < n * m; cell++) grid[cell / m][cell % m] = in.nextInt();
        Comparator<Integer> byPower = Comparator.comparingInt(c -> grid[c / m][c % m]);
        Comparator<Integer> weakestFirst =
                byPower.thenComparingInt(c -> -(last[c] * 400 + (c / m + c % m) * 20 + c % m));
        for (int turn = 1; turn <= k; turn++) {
            List<Integer> cells = new ArrayList<>();
            for (int cell = 0; cell < n * m; cell++) {
                if (grid[cell / m][cell % m] > 0) cells.add(cell);
            }
            if (cells.size() == 1) break;
            cells.sort(weakestFirst);
            int attacker = cells.get(0), target = cells.get(Math.max(1, cells.size() - 1));
            int power = grid[attacker / m][attacker % m] += n + m;
            last[attacker] = turn;
            List<Integer> hit = grazed(attacker, target);
            grid[target / m][target % m] -= power;
            for (int cell : hit) {
                if (cell == attacker) continue;
                grid[cell / m][cell % m] -= power / 2;
            }
            for (int cell : cells) {
                if (cell == attacker || cell == target || hit.contains(cell)) continue;
                grid[cell / m][cell % m]++;
            }
        }
        int best = 0;
        for (int cell = 0; cell < n * m; cell++) best = Math.max(best, grid[cell / m][cell % m]);
        System.out.println(best);
    }
}
