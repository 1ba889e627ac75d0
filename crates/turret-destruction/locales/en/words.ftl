### What the replay and `check` say of this puzzle.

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
