### What the replay and `check` say of this puzzle.

## What a program should print

rule-answer = The answer is the steps taken by all, and on a second line the exit's row and then its column, from 1.

## The replay

legend-person = person
legend-exit = exit
legend-gone = leaves by the exit
legend-wall = wall
legend-square = the square that turned
legend-move = step
legend-ride = a person's ride on the square
legend-exit-ride = the exit's ride
legend-steps = steps so far
opening = People: { $people }. Seconds: { $seconds }. The exit is at { $exit }. A wall's number is its strength.
steps = Person { $person } steps from { $from } to { $to }.
stays = Person { $person } is stopped by a wall, and stays on { $from }.
leaves = Person { $person } leaves by the exit, from { $from }.
rotates = The { $side } by { $side } square whose top left is { $corner } turns clockwise, and each wall in it loses 1.
carried = It takes person { $person } to { $to }.
exit-carried = It takes the exit to { $to }.
all-left = All have left, so the game ends and nothing turns.
