### What the replay and `check` say of this puzzle.

## What a program should print

rule-answer = The answer is the health lost by the knights that remain. A knight that was removed does not count.

## The replay

legend-knight = knight
legend-ordered = ordered
legend-pushed = pushed
legend-gone = removed
legend-blocked = blocked
legend-bump = runs into a wall or the edge
legend-trap = trap
legend-wall = wall
legend-move = move
legend-health = health
legend-damage = damage
legend-total = damage of those that remain
ignored = It has been removed, so nothing happens.
blocked-by-wall = Knight { $knight } would meet the wall at { $wall }, so nobody moves.
blocked-by-edge = Knight { $knight } would meet the edge, so nobody moves.
moves-alone = It pushes nobody.
pushed = Knight { $knight } is pushed, onto no trap.
pushed-and-hurt = Knight { $knight } is pushed, loses { $traps } to the traps under it, and has { $left } left.
pushed-and-removed = Knight { $knight } is pushed, loses { $traps } to the traps under it, and is removed.
opening = Knights: { $knights }. Orders: { $orders }.
order =
    Knight { $mover } is ordered { $way ->
        [0] up
        [1] right
        [2] down
       *[3] left
    }.
