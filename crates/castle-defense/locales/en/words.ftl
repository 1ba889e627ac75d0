### What the replay and `check` say of this puzzle.

## Mistakes. Each completes "it acts as if ...", or ‘…’는 식으로 동작합니다.

mistake-only-first-placement = only the first placement were played
mistake-only-last-placement = only the last placement counted
mistake-first-column-unused = no archer stood in the first column
mistake-last-column-unused = no archer stood in the last column
mistake-side-by-side = archers always stood side by side
mistake-first-n-columns = archers stood only in the first N columns
mistake-m-turns = the game lasted at most M turns
mistake-one-turn-fewer = the game were one turn shorter
mistake-stops-without-kill = a turn without kills ended the game
mistake-top-row-kept = the top row were never cleared
mistake-stay-at-wall = enemies stayed at the wall
mistake-bottom-row-frozen = the bottom row never changed
mistake-in-turn-from-left = archers shot in turn from the left
mistake-in-turn-from-right = archers shot in turn from the right
mistake-counted-twice = a shared target counted for each archer
mistake-range-one-less = archers reached one cell less
mistake-range-one-more = archers reached one cell more
mistake-range-at-most-n = the range were at most N
mistake-only-rows-count = only rows counted towards the range
mistake-only-straight-ahead = archers shot only straight ahead
mistake-square-range = the range were a square and not a diamond
mistake-short-to-the-left = archers reached one cell less to the left
mistake-short-to-the-right = archers reached one cell less to the right
mistake-straight-line = distance were measured in a straight line
mistake-row-first = the nearest row came before distance
mistake-row-then-distance = the nearest row came first, then distance
mistake-column-first = the leftmost column came before distance
mistake-own-column-first = the archer's own column came before distance
mistake-farthest = the farthest enemy were shot
mistake-stale-queue = a search began with the last one's queue
mistake-stale-marks = a search kept the last archer's marks
mistake-tie-to-rightmost = a tie went to the rightmost
mistake-tie-to-nearest-row = a tie went to the nearest row
mistake-tie-to-nearest-row-then-right = a tie went to the nearest row, then the right
mistake-tie-to-farthest-row = a tie went to the farthest row

## Situations. Each completes "it fails only when ...", or … 경우에만 틀립니다.

situation-oblong = N and M differ
situation-range-beyond-board = D is larger than N
situation-rows-to-walk = the number of rows that an enemy has to walk is high
situation-many-enemies = there are over 100 enemies
situation-long-range = D is 7 or more
situation-longest-side = a side is 15
situation-nearer-and-farther = an archer has enemies in range at several distances
situation-tie = an archer has several nearest enemies
situation-shared-target = two archers aim at the same enemy

## What a program should print

rule-answer = The answer is the most enemies that any one placement of the archers kills. Those who escape do not count.

## The replay

legend-archer = archer
legend-enemy = enemy
legend-killed = killed
legend-escapes = escapes
legend-range = in range
legend-shot = shot
legend-wall = wall
legend-kills = kills
legend-result = Kills of these archers

bad-archers = expected three different columns from 1 to { $cols }, such as 1,2,{ $cols }

best-placement = The archers stand below columns { $columns }. No placement kills more, and none before it in ascending order kills as many.
given-placement = The archers stand below columns { $columns }. They kill { $kills }; the best placement kills { $most }.
opening = { $enemies ->
        [0] There is no enemy, so the game is over at once.
        [one] They face 1 enemy.
       *[other] They face { $enemies } enemies.
    }

no-shot = The archer in column { $column } has no enemy in range.
nearest = The archer in column { $column } shoots { $target }, the nearest at distance { $distance }.
leftmost = The archer in column { $column } shoots { $target }, the nearest at distance { $distance }: tied with { $tied }, it is the leftmost.
shared-target = { $sharing } archers share the target { $target }, which counts once.
kills = { $kills ->
        [one] 1 kill
       *[other] { $kills } kills
    } this turn, { $total } in all.
advance = The enemies move down a row.
escapes = Off the board as the enemies move down: { $escaped }.
board-empty = The board is empty, so the game ends.
