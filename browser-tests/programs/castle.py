"""Castle Defense, as a learner might write it: of the nearest enemies, it shoots the rightmost."""

from itertools import combinations

n, m, reach = map(int, input().split())
grid = [input().split() for _ in range(n)]


def kills(archers: tuple[int, ...]) -> int:
    enemies = {(r, c) for r in range(n) for c in range(m) if grid[r][c] == "1"}
    total = 0
    while enemies:
        targets = set()
        for column in archers:
            distance, _, enemy = min((n - r + abs(c - column), -c, (r, c)) for r, c in enemies)
            if distance <= reach:
                targets.add(enemy)
        total += len(targets)
        enemies = {(r + 1, c) for r, c in enemies - targets if r + 1 < n}
    return total


print(max(map(kills, combinations(range(m), 3))))
