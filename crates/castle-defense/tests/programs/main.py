"""A right program for Castle Defense, as a learner might write it."""

from __future__ import annotations

from itertools import combinations

rows, cols, reach = map(int, input().split())
grid = [input().split() for _ in range(rows)]


def kills(archers: tuple[int, ...]) -> int:
    enemies = {(r, c) for r in range(rows) for c in range(cols) if grid[r][c] == "1"}
    total = 0
    for wall in range(rows, 0, -1):
        targets = set()
        for archer in archers:
            in_range = []
            for r, c in enemies:
                distance = wall - r + abs(archer - c)
                if r < wall and distance <= reach:
                    in_range.append(((distance, c, r), (r, c)))
            if in_range:
                targets.add(min(in_range)[1])
        enemies -= targets
        total += len(targets)
    return total


print(max(map(kills, combinations(range(cols), 3))))
