### What the replay and `check` say of this puzzle.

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
