### What the replay and `check` say of this puzzle.

## Mistakes. Each completes "it acts as if ...".

mistake-wraps-around = a step over the edge came in on the far side
mistake-gems-stay = gems stayed in their cell after they were picked up

## Situations. Each completes "it fails only when ...".

situation-large-board = N is 15 or more
situation-at-the-edge = the robot would leave the board
situation-comes-back = the robot comes back to a cell that it has emptied

## What a program should print

rule-answer = The answer is the number of gems that the robot has picked up.

## The replay

legend-robot = robot
legend-gems = gems
legend-move = step
legend-total = gems picked up
opening = The robot starts at { $at }.
blocked = The robot would leave the board, so it stays.
moved = The robot steps to { $to } and picks up { $found }.
