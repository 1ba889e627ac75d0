### What the replay and `check` say of this puzzle.

## Mistakes. Each completes "it acts as if ...", or ‘…’는 식으로 동작합니다.

mistake-starts-on-row-0 = a golem started one row too low, or had to fall a row before it could roll
mistake-starts-on-row-1 = a golem started with its centre on row 1
mistake-no-roll-at-once = a golem could not roll from where it starts
mistake-no-roll-above = a golem could not roll while its centre is above the forest
mistake-no-roll-until-inside = a golem could not roll until all of it is in the forest
mistake-only-end-checked = a roll needed room only where it ends
mistake-east-first = a golem tried east before west
mistake-east-not-tried = a golem that can step west, but not then south, did not try east
mistake-exit-fixed = the exit did not turn in a roll
mistake-exit-turns-backwards = the exit turned the other way
mistake-exit-always-clockwise = the exit turned clockwise in every roll
mistake-exit-always-anticlockwise = the exit turned anticlockwise in every roll
mistake-arm-may-stick-out = a golem could stay with its north arm above the forest
mistake-top-row-too-high = a golem with its north arm on row 1 emptied the forest
mistake-never-north = a spirit never walked north
mistake-only-first-exit = a spirit used only the exit of its own golem
mistake-exit-to-exit = a spirit could enter a golem only by that golem's exit
mistake-also-into-exits = a spirit could step onto another golem's exit from any cell
mistake-exits-ignored = a spirit could leave a golem from any cell

## Situations. Each completes "it fails only when ...", or … 경우에만 틀립니다.

situation-large-forest = R or C is 30 or more
situation-many-golems = there are 100 golems or more
situation-rolls-at-once = a golem rolls from where it starts
situation-rolls-above = a golem rolls while its centre is above the forest
situation-falls-after-rolling = a golem goes straight south after a roll
situation-west-half-free = a golem rolls east, having room for only the first step west
situation-both-sides-free = a golem could roll either way
situation-rolls = the number of rolls that one golem makes is high
situation-only-arm-sticks-out = a golem stops with only its north arm above the forest
situation-just-fits = a golem stops with its north arm on row 1
situation-after-emptying = a golem comes after the forest has been emptied
situation-must-walk-north = a spirit must walk north to get furthest south
situation-second-exit-needed = a spirit needs two exits or more to get furthest south
situation-cells-in-reach = the number of cells that a spirit can reach is high
situation-touches-without-exit = golems that reach further south touch the spirit's, but no exit leads to them

## What a program should print

rule-answer = The answer is the sum of the rows, from 1, on which the spirits end. Emptying the forest does not reset it.

## The replay

legend-golem = golem
legend-newest = the new golem
legend-sticks-out = sticks out
legend-gone = cleared away
legend-exit = exit
legend-spirit = in the spirit's reach
legend-route = the centre's route
legend-facing = exit (0 north, 1 east, 2 south, 3 west)
legend-total = sum of the rows
opening = Golems: { $golems }. The forest is empty, and each starts above it.
starts = Golem { $golem } starts above column { $col }, with its exit to the { $exit ->
        [0] north
        [1] east
        [2] south
       *[3] west
    }.
rolls-west = South is blocked, so it rolls west to { $to }, and its exit turns anticlockwise.
rolls-east = South and west are blocked, so it rolls east to { $to }, and its exit turns clockwise.
stops = It stops with its centre on { $centre }, and its exit to the { $exit ->
        [0] north
        [1] east
        [2] south
       *[3] west
    }.
emptied = It sticks out above row 1, so it scores nothing, and all the golems are cleared away.
explored = Its spirit gets as far south as row { $row }.

## Choices, and why a candidate loses by each number of its key

choice-roll = the end of a golem's roll
choice-roll-1 = a roll needs room for its step aside and for its step south
choice-roll-2 = a golem that cannot go south rolls whenever it has room, above the forest too
choice-roll-3 = it has room on both sides, and west goes first
choice-roll-none = no roll
