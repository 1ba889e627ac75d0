"""Destroy the Turret, as a learner might write it. The tests break it one line at a time."""

from __future__ import annotations

from collections import deque

Cell = tuple[int, int]
MOVES = [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)]


def route(grid: list[list[int]], start: Cell, goal: Cell) -> list[Cell] | None:
    paths: dict[Cell, list[Cell]] = {start: []}
    queue = deque([start])
    while queue:
        cell = queue.popleft()
        if cell == goal:
            return paths[cell][:-1]
        for down, right in MOVES[:4]:
            step = (cell[0] + down) % len(grid), (cell[1] + right) % len(grid[0])
            if grid[step[0]][step[1]] > 0 and step not in paths:
                paths[step] = paths[cell] + [step]
                queue.append(step)
    return None


def solve() -> int:
    n, m, k = map(int, input().split())
    grid = [list(map(int, input().split())) for _ in range(n)]
    last = [[0] * m for _ in range(n)]
    for turn in range(1, k + 1):
        cells = [(r, c) for r in range(n) for c in range(m) if grid[r][c] > 0]
        if len(cells) == 1:
            break
        cells.sort(key=lambda p: (grid[p[0]][p[1]], -last[p[0]][p[1]], -sum(p), -p[1]))
        attacker, target = cells[0], cells[1:][-1]
        grid[attacker[0]][attacker[1]] += n + m
        last[attacker[0]][attacker[1]] = turn
        power = grid[attacker[0]][attacker[1]]
        grazed = route(grid, attacker, target)
        if grazed is None:
            grazed = [((target[0] + a) % n, (target[1] + b) % m) for a, b in MOVES]
        grid[target[0]][target[1]] -= power
        for r, c in grazed:
            if (r, c) != attacker:
                grid[r][c] -= power // 2
        for r, c in set(cells) - {attacker, target, *grazed}:
            grid[r][c] += 1
    return max(map(max, grid))


print(solve())
