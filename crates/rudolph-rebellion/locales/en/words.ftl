### What the replay and `check` say of this puzzle.

## Mistakes. Each completes "it acts as if ...", or ‘…’는 식으로 동작합니다.

mistake-prey-by-manhattan = Rudolph chose his Santa by Manhattan distance
mistake-stunned-spared = Rudolph passed over Santas who are stunned
mistake-smallest-row-and-column = of equally near Santas, Rudolph chose the smallest row and column
mistake-smallest-column = of equally near Santas in one row, Rudolph chose the smallest column
mistake-column-before-row = of equally near Santas, Rudolph compared columns before rows
mistake-lowest-number = of equally near Santas, Rudolph chose the lowest number
mistake-moved-as-listed = the Santas moved in the order of the input
mistake-steps-away = a Santa moved even when no step brings him nearer
mistake-last-step-wins = of equally good steps, a Santa preferred left, down, right, up
mistake-vertical-step-wins = of equally good steps, a Santa preferred up or down
mistake-no-second-choice = a Santa stayed whenever his best cell is taken
mistake-first-step-taken = a Santa took the first step that brings him nearer, and not the best
mistake-one-power = C were used for a Santa who runs into Rudolph
mistake-thrown-a-cell-too-far = a Santa were thrown one cell too far
mistake-shoved-as-far = a Santa who is landed on moved C or D cells
mistake-shoved-is-stunned = a Santa who is landed on were stunned too
mistake-wakes-early = a stunned Santa moved again in the next turn
mistake-wakes-late = a stun lasted a turn too long
mistake-stun-not-renewed = a collision did not renew the stun of a stunned Santa
mistake-stuns-add-up = a second stun were added to what is left of the first
mistake-stun-starts-next-turn = a Santa whom Rudolph hits still moved in that turn
mistake-no-stun-in-the-first-turn = a Santa whom Rudolph hits in the first turn still moved in that turn
mistake-out-still-scores = a Santa who is out still scored 1 a turn
mistake-stunned-score-nothing = a stunned Santa did not score 1 a turn

## Situations. Each completes "it fails only when ...", or … 경우에만 틀립니다.

situation-large-board = N is 25 or more
situation-many-turns = M is 100 or more
situation-most-santas = there are 30 Santas
situation-listed-out-of-order = the input does not list the Santas by number
situation-all-out-early = all the Santas are out before the last turn
situation-prey-tied = several Santas are nearest to Rudolph
situation-prey-tied-in-a-row = the column decides which Santa Rudolph goes for
situation-prey-distance = the nearest Santa's squared distance is high
situation-steps-aside = a Santa's best cell is taken, and he steps to another
situation-santa-distance = the squared distance of a Santa who is to move is high
situation-no-step = a Santa has no step to take
situation-lands-where-he-stood = D is 1, and a Santa bounces back onto his own cell
situation-follows-one-who-is-out = a Santa runs into Rudolph in a turn in which another has been thrown out
situation-lands-on-a-santa = a Santa lands on another
situation-shoves-on = a Santa who is shoved shoves another
situation-chain-length = the number of Santas who are shoved in one chain is high
situation-shoved-diagonally = a Santa is shoved diagonally
situation-shoved-off-the-board = a Santa shoves another off the board
situation-stunned-again = Rudolph hits a Santa who is stunned

## What a program should print

rule-answer = The answer is each Santa's score, from Santa 1 on and on one line, those who are out included.

## The replay

legend-rudolph = Rudolph
legend-santa = Santa
legend-runs-in = runs into Rudolph
legend-thrown = thrown and stunned
legend-shoved = shoved
legend-stunned = still stunned
legend-gone = out
legend-move = move
legend-score = score
legend-stun = remaining stun
opening = Santas: { $santas }. Turns: { $turns }. Rudolph's power is { $c }, and a Santa's is { $d }.
charges = Rudolph goes for Santa { $santa }, and steps to { $to }.
steps = Santa { $santa } steps to { $to }.
stays = Santa { $santa } has no free cell that is nearer, and stays.
sleeps = Santa { $santa } is stunned, and stays.
thrown = They collide: Santa { $santa } scores { $points }, lands on { $to }, and is stunned to the end of turn { $until }.
thrown-out = They collide: Santa { $santa } scores { $points }, flies off the board, and is out.
shoved = That shoves Santa { $santa } to { $to }.
shoved-out = That shoves Santa { $santa } off the board, and he is out.
scores = Each Santa on the board scores 1.
all-out = No Santa is left, so the game ends.

## Choices, and why a candidate loses by each number of its key

choice-prey = Rudolph's prey
choice-prey-1 = that Santa is nearer, by squared distance
choice-prey-2 = the two are equally near, so the larger row wins
choice-prey-3 = the two are equally near and in one row, so the larger column wins
choice-rudolph-step = Rudolph's step
choice-rudolph-step-1 = it brings him nearer to his prey
choice-santa-step = a Santa's next cell
choice-santa-step-1 = it is nearer to Rudolph
choice-santa-step-2 = the two are equally near, so the order up, right, down, left decides
