// Destroy the Turret, as a learner might write it. The tests break it one line at a time.
#include <algorithm>
#include <cstdio>
#include <tuple>
#include <vector>

const int DOWN[8] = {0, 1, 0, -1, 1, 1, -1, -1};
const int RIGHT[8] = {1, 0, -1, 0, 1, -1, 1, -1};
int n, m, k, grid[10][10], last[100];

int step(int cell, int dir) {
    return (cell / m + DOWN[dir] + n) % n * m + (cell % m + RIGHT[dir] + m) % m;
}

bool weaker(int a, int b) {
    return std::make_tuple(grid[a / m][a % m], last[b], b / m + b % m, b % m) <
           std::make_tuple(grid[b / m][b % m], last[a], a / m + a % m, a % m);
}

std::vector<int> grazed(int attacker, int target) {
    std::vector<int> from(n * m, -1), queue{attacker}, cells;
    from[attacker] = attacker;
    for (size_t i = 0; i < queue.size(); i++) {
        for (int dir = 0; dir < 4; dir++) {
            int next = step(queue[i], dir);
            if (from[next] >= 0 || grid[next / m][next % m] <= 0) continue;
            from[next] = queue[i];
            queue.push_back(next);
        }
    }
    if (from[target] < 0) {
        for (int dir = 0; dir < 8; dir++) cells.push_back(step(target, dir));
    } else {
        for (int cell = from[target]; cell != attacker; cell = from[cell]) cells.push_back(cell);
    }
    return cells;
}

int solve() {
    if (scanf("%d %d %d", &n, &m, &k) != 3) return -1;
    for (int cell = 0; cell < n * m; cell++) {
        if (scanf("%d", &grid[cell / m][cell % m]) != 1) return -1;
        last[cell] = 0;
    }
    for (int turn = 1; turn <= k; turn++) {
        std::vector<int> cells;
        for (int cell = 0; cell < n * m; cell++) {
            if (grid[cell / m][cell % m] > 0) cells.push_back(cell);
        }
        if (cells.size() == 1) break;
        std::sort(cells.begin(), cells.end(), weaker);
        int attacker = cells[0], target = cells.at(std::max<size_t>(1, cells.size() - 1));
        int power = grid[attacker / m][attacker % m] += n + m;
        last[attacker] = turn;
        std::vector<int> hit = grazed(attacker, target);
        grid[target / m][target % m] -= power;
        for (int cell : hit) {
            if (cell == attacker) continue;
            grid[cell / m][cell % m] -= power / 2;
        }
        for (int cell : cells) {
            if (cell == attacker || cell == target || std::count(hit.begin(), hit.end(), cell)) continue;
            grid[cell / m][cell % m]++;
        }
    }
    int best = 0;
    for (int cell = 0; cell < n * m; cell++) best = std::max(best, grid[cell / m][cell % m]);
    return best;
}

int main() {
    printf("%d\n", solve());
}
