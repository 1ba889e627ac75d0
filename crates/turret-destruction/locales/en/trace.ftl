### What happens in a turn.

mark-attacker = attacker
mark-target = target
mark-half-damage = half damage
mark-repaired = repaired
shade = splash
trace-legend-broken = broken
trace-legend-laser = laser
trace-legend-bomb = bomb

trace-opening = { $turrets ->
        [one] 1 turret
       *[other] { $turrets } turrets
    }, for at most { $turns ->
        [one] 1 turn
       *[other] { $turns } turns
    }. Each turn's board shows the powers after it.
trace-last-turret = Only one turret is left, so the game ends.
trace-last-turn = K = { $number }, so the game ends here.

## Why a turret was chosen. $other is the next in line, and $theirs is what it has.

trace-attacker-power = { $pos } attacks: it has the lowest power, { $power }.
trace-attacker-recency = { $pos } attacks: tied with { $other } at power { $power }, it attacked most recently { $theirs ->
        [0] (turn { $ours } against never).
       *[other] (turn { $ours } against turn { $theirs }).
    }
trace-attacker-diagonal = { $pos } attacks: tied with { $other } at power { $power } and on recency, it has the largest row + column ({ $ours } against { $theirs }).
trace-attacker-column = { $pos } attacks: tied with { $other } at power { $power }, on recency and on row + column, it has the largest column.
trace-target-only = { $pos } is the target: it is the only other turret.
trace-target-power = { $pos } is the target: it has the highest power, { $power }.
trace-target-recency = { $pos } is the target: tied with { $other } at power { $power }, it attacked least recently { $ours ->
        [0] (never against turn { $theirs }).
       *[other] (turn { $ours } against turn { $theirs }).
    }
trace-target-diagonal = { $pos } is the target: tied with { $other } at power { $power } and on recency, it has the smallest row + column ({ $ours } against { $theirs }).
trace-target-column = { $pos } is the target: tied with { $other } at power { $power }, on recency and on row + column, it has the smallest column.

## The attack.

trace-boost = It gains N + M = { $boost }: { $before } -> { $after }.
trace-laser = Laser, by the first shortest path: { $path }.{ $wraps ->
        [yes] {" "}It wraps around the edge.
       *[no] {""}
    }
trace-bomb = Bomb, as no path of living turrets joins them. { $spares ->
        [yes] The splash covers the 8 cells around the target, but spares the attacker.
       *[no] The splash covers the 8 cells around the target.
    }
trace-damage = The target takes { $damage } damage.
trace-damage-spreads = The target takes { $damage } damage; half of that, { $half }, hits { $others }.
trace-broken = Broken: { $broken }.
trace-repair = Repair: +1 for { $turrets ->
        [one] 1 turret
       *[other] { $turrets } turrets
    } not involved.

## The stretches of a laser's $path.

trace-right = { $steps ->
        [one] right
       *[other] right x{ $steps }
    }
trace-down = { $steps ->
        [one] down
       *[other] down x{ $steps }
    }
trace-left = { $steps ->
        [one] left
       *[other] left x{ $steps }
    }
trace-up = { $steps ->
        [one] up
       *[other] up x{ $steps }
    }
