### What the replay and `check` say of this puzzle.

## Mistakes. Each completes "it acts as if ...", or ‘…’는 식으로 동작합니다.

mistake-one-turn-more = the game had K + 1 turns
mistake-one-turn-fewer = the game had K - 1 turns
mistake-last-turret-keeps-gaining = the last turret kept gaining the boost
mistake-last-turret-gains-once = the last turret gained one more boost
mistake-last-turret-shoots-itself = the last turret destroyed itself
mistake-negative-is-alive = a turret with negative power were still alive
mistake-laser-crosses-negative = a laser could cross a turret with negative power
mistake-attacker-ignores-recency = the attacker were picked without regard to who attacked last
mistake-attacker-recency-reversed = who attacked last counted the wrong way round for the attacker
mistake-attacker-sum-reversed = row + column counted the wrong way round for the attacker
mistake-attacker-row-for-column = the attacker's last tie went by row and not by column
mistake-attacker-by-rows = the attacker's tie went by row and then column
mistake-attacker-by-rows-reversed = the attacker's tie went by row and then column, the wrong way round
mistake-target-ignores-recency = the target were picked without regard to who attacked last
mistake-target-recency-reversed = who attacked last counted the wrong way round for the target
mistake-target-sum-reversed = row + column counted the wrong way round for the target
mistake-target-row-for-column = the target's last tie went by row and not by column
mistake-target-by-rows = the target's tie went by row and then column
mistake-target-by-rows-reversed = the target's tie went by row and then column, the wrong way round
mistake-turns-from-zero = turns were counted from 0
mistake-attacks-counted = the number of attacks stood for the turn of the last
mistake-attacks-alike = all earlier attacks counted alike
mistake-victims-stamped = being hit counted as attacking
mistake-boost-multiplied = the boost were N × M
mistake-boost-wears-off = the boost wore off
mistake-boost-not-in-damage = the boost added nothing to the damage
mistake-shoots-itself = the attacker could shoot itself
mistake-bombs-itself = the attacker could bomb itself
mistake-picks-itself = the attacker could pick itself and hit nobody
mistake-left-before-down = moves were tried as right, left, down, up
mistake-up-before-down = moves were tried as right, up, left, down
mistake-moves-reversed = moves were tried as up, left, down, right
mistake-laser-crosses-broken = a laser could cross broken turrets
mistake-laser-never-wraps = a laser stopped at the edges
mistake-laser-wraps-only-on = a laser stopped at the top and left edges
mistake-laser-wraps-only-back = a laser stopped at the bottom and right edges
mistake-always-bombs = every attack were a bomb
mistake-adjacent-target-bombed = an adjacent target were bombed
mistake-splash-misses-diagonals = the splash missed the diagonals
mistake-splash-never-wraps = the splash stopped at the edges
mistake-splash-wraps-only-on = the splash stopped at the top and left edges
mistake-splash-wraps-only-back = the splash stopped at the bottom and right edges
mistake-splash-hurts-attacker = the splash hurt the attacker
mistake-splash-hurts-attacker-across-edge = the splash hurt the attacker across an edge
mistake-laser-misses-target = a laser missed its target
mistake-laser-grazes-target = a laser's target took the half damage too
mistake-laser-grazes-attacker = the attacker took half damage from its own laser
mistake-path-unhurt = turrets on the path were unhurt
mistake-path-fully-hurt = turrets on the path took the full damage
mistake-path-rounded-up = half damage on the path were rounded up
mistake-bomb-misses-target = a bomb missed its target
mistake-bomb-grazes-target = a bomb's target took the half damage too
mistake-bomb-hits-twice = a bomb hit its target twice
mistake-splash-harmless = a bomb's splash did no damage
mistake-splash-in-full = the splash did the full damage
mistake-splash-rounded-up = half damage in the splash were rounded up
mistake-attacker-repaired = the attacker were repaired
mistake-laser-target-repaired = a laser's target were repaired
mistake-bomb-target-repaired = a bomb's target were repaired
mistake-path-repaired = turrets on the path were repaired
mistake-splash-repaired = turrets in the splash were repaired
mistake-marks-kept = a turret once involved were never repaired
mistake-nobody-repaired = nobody were repaired
mistake-broken-repaired = broken turrets were repaired
mistake-repair-capped = a repair never took a turret past 5,000
mistake-maximum-of-one-row = the answer were taken from the row that sorts last, as by max(max(grid))

## Situations. Each completes "it fails only when ...", or … 경우에만 틀립니다.

situation-oblong = N and M differ
situation-many-turrets = there are 12 turrets or more
situation-long-game = K is over 100
situation-longest-side = a side is 10
situation-one-turret-left = only one turret is left
situation-on-after-overkill = the game goes on after a turret falls below 0
situation-exactly-zero = a turret falls to exactly 0
situation-weakest-at-5000 = even the weakest turret has 5,000 or more
situation-tie-after-attack = turrets tie in power after the first turn
situation-tie-by-position = a tie is settled by position
situation-boosted-is-strongest = the boost makes the attacker as strong as any
situation-laser-fired = a laser is fired
situation-laser-moves = the number of moves that a laser makes is high
situation-laser-passes-turrets = a laser passes through other turrets
situation-several-routes = a laser has several shortest paths
situation-laser-wraps = a laser crosses an edge
situation-bomb-thrown = a bomb is thrown
situation-splash-hits = a bomb's splash hits a turret
situation-splash-wraps = a bomb's splash crosses an edge
situation-splash-hits-across-edge = a bomb's splash reaches a turret across an edge
situation-attacker-in-splash = the attacker stands beside the target of its bomb
situation-turret-repaired = a turret is repaired

## What a program should print

rule-answer = The answer is the highest power of any one turret, on the whole board, when the game ends.

## The replay

legend-power = a turret and its power
legend-attacker = attacker
legend-target = target
legend-half-damage = half damage
legend-repaired = repaired
legend-splash = splash
legend-broken = broken
legend-laser = laser
legend-bomb = bomb

opening = { $turrets ->
        [one] 1 turret
       *[other] { $turrets } turrets
    }, for at most { $turns ->
        [one] 1 turn
       *[other] { $turns } turns
    }. Each turn's board shows the powers after it.
last-turret = Only one turret is left, so the game ends.
last-turn = K = { $number }, so the game ends here.

## Why a turret was chosen. $other is the next in line, and $theirs is what it has.

attacker-power = { $pos } attacks: it has the lowest power, { $power }.
attacker-recency = { $pos } attacks: tied with { $other } at power { $power }, it attacked most recently { $theirs ->
        [0] (turn { $ours } against never).
       *[other] (turn { $ours } against turn { $theirs }).
    }
attacker-diagonal = { $pos } attacks: tied with { $other } at power { $power } and on recency, it has the largest row + column ({ $ours } against { $theirs }).
attacker-column = { $pos } attacks: tied with { $other } at power { $power }, on recency and on row + column, it has the largest column.
target-only = { $pos } is the target: it is the only other turret.
target-power = { $pos } is the target: it has the highest power, { $power }.
target-recency = { $pos } is the target: tied with { $other } at power { $power }, it attacked least recently { $ours ->
        [0] (never against turn { $theirs }).
       *[other] (turn { $ours } against turn { $theirs }).
    }
target-diagonal = { $pos } is the target: tied with { $other } at power { $power } and on recency, it has the smallest row + column ({ $ours } against { $theirs }).
target-column = { $pos } is the target: tied with { $other } at power { $power }, on recency and on row + column, it has the smallest column.
by-power = { $attacks ->
        [yes] { attacker-power }
       *[no] { target-power }
    }
by-recency = { $attacks ->
        [yes] { attacker-recency }
       *[no] { target-recency }
    }
by-diagonal = { $attacks ->
        [yes] { attacker-diagonal }
       *[no] { target-diagonal }
    }
by-column = { $attacks ->
        [yes] { attacker-column }
       *[no] { target-column }
    }

## The attack.

boost = It gains N + M = { $boost }: { $before } -> { $after }.
laser = Laser, by the first shortest path: { $path }.{ $wraps ->
        [yes] {" "}It wraps around the edge.
       *[no] {""}
    }
bomb = Bomb, as no path of living turrets joins them. { $spares ->
        [yes] The splash covers the 8 cells around the target, but spares the attacker.
       *[no] The splash covers the 8 cells around the target.
    }
damage = The target takes { $damage } damage.
damage-spreads = The target takes { $damage } damage; half of that, { $half }, hits { $others }.
broken = Broken: { $broken }.
repair = Repair: +1 for { $turrets ->
        [one] 1 turret
       *[other] { $turrets } turrets
    } not involved.

## The stretches of a laser's $path.

right = { $steps ->
        [one] right
       *[other] right x{ $steps }
    }
down = { $steps ->
        [one] down
       *[other] down x{ $steps }
    }
left = { $steps ->
        [one] left
       *[other] left x{ $steps }
    }
up = { $steps ->
        [one] up
       *[other] up x{ $steps }
    }

## Choices, and why a candidate loses by each number of its key

choice-attacker = the attacker
choice-attacker-1 = it has less power
choice-attacker-2 = the two tie on power, so the one that attacked more recently wins
choice-attacker-3 = the two tie on power and recency, so the larger row + column wins
choice-attacker-4 = the two tie on power, recency and row + column, so the larger column wins
choice-target = the target
choice-target-1 = the attacker is never its own target
choice-target-2 = it has more power
choice-target-3 = the two tie on power, so the one that attacked longer ago wins
choice-target-4 = the two tie on power and recency, so the smaller row + column wins
choice-target-5 = the two tie on power, recency and row + column, so the smaller column wins
choice-path = the laser's path
choice-path-1 = the two are equally short, so the first move that differs goes by right, down, left, up
choice-weapon = the attack
choice-weapon-1 = a laser is fired whenever a path of living turrets joins the attacker and the target
choice-weapon-none = a bomb
