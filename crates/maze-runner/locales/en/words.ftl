### What the replay and `check` say of this puzzle.

## Mistakes. Each completes "it acts as if ...", or ‘…’는 식으로 동작합니다.

mistake-sideways-first = people tried sideways before up or down
mistake-no-sidestep = someone with a wall above or below did not try sideways
mistake-steps-again = someone who steps down or right moved again in the same second
mistake-staying-counted = someone who stays added a step
mistake-merged-at-the-start = people who start in one cell were one person
mistake-merged = people who share a cell after a step became one person
mistake-last-step-not-counted = the step onto the exit did not count
mistake-rotates-after-all-left = a 2 by 2 square turned once more after all have left
mistake-last-row-and-column-missed = no square reached the last row or column
mistake-never-the-whole-maze = nothing turned when the square is the whole maze
mistake-leftmost-first = of equal squares, the leftmost came before the topmost
mistake-nearest-person-chosen = the square were that of the person nearest by Manhattan distance
mistake-first-person-chosen = of equal squares, that of the first person in the input won
mistake-topmost-person-chosen = of equal squares, that of the topmost and then leftmost person won
mistake-no-last-rotation = nothing turned in the last second
mistake-anticlockwise = the square turned anticlockwise
mistake-carried-again = someone whom the rotation takes down or right were turned again
mistake-all-walls-wear = walls outside the square lost 1 too
mistake-no-wear = walls lost nothing
mistake-exit-column-first = the exit's column were printed before its row

## Situations. Each completes "it fails only when ...", or … 경우에만 틀립니다.

situation-largest-maze = N is 10
situation-most-people = there are 10 people
situation-start-together = several people start in one cell
situation-share-a-cell = several people are in one cell after a step
situation-leave-together = several people step from one cell onto the exit
situation-carried-together = several people in one cell turn with the square
situation-steps-onto-another = someone steps onto a cell where another stood
situation-sidesteps-a-wall = someone steps sideways because of a wall above or below
situation-all-leave = everyone leaves the maze
situation-whole-maze = the square is the whole maze
situation-square-side = the side of the square is long
situation-at-the-far-edge = the square reaches the last row or column
situation-squares-tied = two people give different squares of the smallest size
situation-nearest-left-out = the square is not that of the person nearest to the exit
situation-carried-onto-another = the rotation takes someone to where another stood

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

## Choices, and why a candidate loses by each number of its key

choice-step = a person's next cell
choice-step-1 = it is nearer the exit
choice-step-2 = the two are equally near the exit, so up or down goes before sideways
choice-square = the square that turns
choice-square-1 = it is smaller, and also holds the exit and someone
choice-square-2 = the two are of one size, so the topmost wins
choice-square-3 = the two are of one size and equally high, so the leftmost wins
