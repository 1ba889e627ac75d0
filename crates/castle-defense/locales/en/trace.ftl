### What happens in a turn.

mark-archer = archer
mark-enemy = enemy
mark-killed = killed
mark-escapes = escapes
shade = in range

trace-shot = shot
trace-wall = wall
trace-score = Kills of these archers
trace-bad-archers = expected three different columns from 1 to { $cols }, such as 1,2,{ $cols }

trace-best-placement = The archers stand below columns { $columns }. No placement kills more, and none before it in ascending order kills as many.
trace-given-placement = The archers stand below columns { $columns }. They kill { $kills }; the best placement kills { $most }.
trace-enemies = { $enemies ->
        [0] There is no enemy, so the game is over at once.
        [one] They face 1 enemy. Each turn's board shows the moment of shooting.
       *[other] They face { $enemies } enemies. Each turn's board shows the moment of shooting.
    }

trace-no-shot = The archer in column { $column } has no enemy in range.
trace-nearest = The archer in column { $column } shoots { $target }, the nearest at distance { $distance }.
trace-leftmost = The archer in column { $column } shoots { $target }, the nearest at distance { $distance }: tied with { $tied }, it is the leftmost.
trace-shared-target = { $sharing } archers share the target { $target }, which counts once.
trace-kills = { $kills ->
        [one] 1 kill
       *[other] { $kills } kills
    } this turn, { $total } in all.
trace-escapes = Off the board as the enemies move down: { $escaped }.
trace-board-empty = The board is empty, so the game ends.
