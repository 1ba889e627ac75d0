### What the replay and `check` say of this puzzle.

## Mistakes. Each completes "it acts as if ...".

mistake-wraps-around = a step over the edge came in on the far side
mistake-gems-stay = gems stayed in their cell after they were picked up

## Situations. Each completes "it fails only when ...".

situation-large-board = N is 15 or more
situation-at-the-edge = the robot would leave the board
situation-comes-back = the robot comes back to a cell that it has emptied

## The replay

legend-robot = robot
legend-step = step
opening = The robot starts at { $at }.
blocked = The robot would leave the board, so it stays.
moved = The robot steps to { $to } and picks up { $found }, which makes { $total }.
