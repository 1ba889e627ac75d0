// Wrong programs, in Python.
import { readFileSync } from "node:fs";

/** The right program that a puzzle's own tests have. */
function right(puzzle) {
  const file = new URL(`../../../crates/${puzzle}/tests/programs/main.py`, import.meta.url);
  return readFileSync(file, "utf8");
}
const [CASTLE, TURRET] = ["castle-defense", "turret-destruction"].map(right);

export const MARKUP = "</script><img src=x onerror=alert(1)>&amp;";
export const WRONG_WRITE = `grid[r][c] -= power // 2  # ${MARKUP}`;

/** Its bombs hurt the attacker, and its last turret goes on to attack itself. */
export const TWO_FAULTS = TURRET.replace("if (r, c) != attacker:", "if True:")
  .replace("grid[r][c] -= power // 2", WRONG_WRITE)
  .replace("len(cells) == 1", "False")
  .replace("cells[1:][-1]", "cells[-1]");

/** Of the nearest enemies, it shoots the rightmost. */
export const RIGHTMOST = CASTLE.replace("distance, c, r", "distance, -c, r");
export const SHORT_RANGE = CASTLE.replace("distance <= reach", "distance < reach");
export const READS_FILE = SHORT_RANGE.replace(
  "rows, cols, reach =",
  'import sys\nsys.stdin = open("input.txt")\n$&',
);
/** It crashes if an archer has no enemy in range. */
export const ALWAYS_SHOOTS = CASTLE.replace("if in_range:", "if True:");

/** A maze whose square turns the wrong way. */
export const ANTICLOCKWISE = `
from itertools import product
n, m, k, *rest = map(int, open(0).read().split())
walls = dict(zip(product(range(1, n + 1), repeat=2), rest))
*people, goal = zip(rest[n * n :: 2], rest[n * n + 1 :: 2])
steps = 0
for _ in range(k):
    for i, (r, c) in enumerate(people):
        for to in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            gain = abs(r - goal[0]) + abs(c - goal[1]) - abs(to[0] - goal[0]) - abs(to[1] - goal[1])
            if gain > 0 and walls[to] == 0:
                people[i] = to
                steps += 1
                break
    people = [it for it in people if it != goal]
    if not people:
        break
    def square(r, c):
        last = max(abs(r - goal[0]), abs(c - goal[1]))
        return last, max(1, r - last, goal[0] - last), max(1, c - last, goal[1] - last)
    last, top, left = min(square(*it) for it in people)
    inside = product(range(last + 1), repeat=2)
    turn = {(top + r, left + c): (top + last - c, left + r) for r, c in inside}
    walls.update({to: max(0, walls[at] - 1) for at, to in turn.items()})
    *people, goal = [turn.get(it, it) for it in [*people, goal]]
print(steps)
print(*goal)
`;

/** A duel in which the traps also hurt the knight who is ordered. A knight is a set of cells. */
export const MOVER_HURT = `
from itertools import product
numbers = map(int, open(0).read().split())
take = lambda count: [next(numbers) for _ in range(count)]
side, count, orders = take(3)
floor = dict(zip(product(range(1, side + 1), repeat=2), take(side * side)))
bodies, health, lost = {}, {}, {}
for i in range(1, count + 1):
    r, c, h, w, health[i] = take(5)
    bodies[i], lost[i] = set(product(range(r, r + h), range(c, c + w))), 0
for mover, way in [take(2) for _ in range(orders)]:
    dr, dc = [(-1, 0), (0, 1), (1, 0), (0, -1)][way]
    chain, moved = [mover] * (mover in bodies), {}
    for i in chain:
        moved[i] = {(r + dr, c + dc) for r, c in bodies[i]}
        chain += [j for j in bodies if j not in chain and bodies[j] & moved[i]]
    if all(floor.get(cell, 2) < 2 for body in moved.values() for cell in body):
        for i, body in moved.items():
            lost[i] += sum(floor[cell] for cell in body)
        bodies = {i: body for i, body in {**bodies, **moved}.items() if lost[i] < health[i]}
print(sum(lost[i] for i in bodies))
`;

/** A right program for the forest. A place is a complex number: its row, and its column times i. */
const FOREST = `
rows, cols, _, *rest = map(int, open(0).read().split())
ARMS = [-1, 1j, 1, -1j]
golem_at, total = {}, 0
def is_free(centre):
    is_inside = centre.real < rows and 1 < centre.imag < cols
    return is_inside and all(centre + arm not in golem_at for arm in ARMS)
for col, door in zip(rest[::2], rest[1::2]):
    at = complex(-1, col)
    while ways := [way for way in (0, -1, 1) if is_free(at + way * 1j) and is_free(at + way * 1j + 1)]:
        at, door = at + ways[0] * 1j + 1, (door + ways[0]) % 4
    if at.real < 2:
        golem_at = {}
    else:
        golem_at.update({at + arm: (at, at + ARMS[door]) for arm in [0, *ARMS]})
        reached = [(at, at + ARMS[door])]
        for _, way_out in reached:
            reached += {golem_at.get(way_out + arm) for arm in ARMS} - {None, *reached}
        total += int(max(centre.real for centre, _ in reached)) + 1
print(total)
`;
/** A golem stays, though its north arm is above the forest. */
export const ARM_STICKS_OUT = FOREST.replace("at.real < 2", "at.real < 1");
/** Its spirits use only the exit of their own golem. */
export const ONE_EXIT = FOREST.replace("way_out in reached:", "way_out in reached[:1]:");
/** Its spirits never walk north. That changes where one goes some turns before it changes the answer. */
export const NEVER_NORTH = FOREST.replace(
  / {8}reached = [^]*reached\)\) \+ 1/,
  `        reached = [at]
        for cell in reached:
            for to in {cell + arm for arm in ARMS[1:]} & golem_at.keys() - {*reached}:
                if golem_at[to] == golem_at[cell] or cell == golem_at[cell][1]:
                    reached.append(to)
        total += int(max(cell.real for cell in reached))`,
);
/** It is wrong from the second golem on, in no known way. */
export const LATE_BONUS = FOREST.replace("total += ", "total += 100 * (len(golem_at) > 5) + ");
