### What the replay and `check` say of this puzzle.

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
