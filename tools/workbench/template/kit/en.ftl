### What the replay and `check` say of this puzzle.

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
