### What happens in a turn.

mark-attacker = 공격자
mark-target = 공격 대상
mark-half-damage = 절반 피해
mark-repaired = 정비
shade = 포탄 범위

trace-legend-broken = 부서진 포탑
trace-legend-laser = 레이저
trace-legend-bomb = 포탄

trace-opening = 포탑 { $turrets }개로 최대 { $turns }턴을 진행합니다. 각 턴의 격자에는 그 턴이 끝난 뒤의 공격력이 나옵니다.
trace-last-turret = 부서지지 않은 포탑이 하나뿐이므로 게임이 끝납니다.
trace-last-turn = K = { $number }이므로 게임이 여기서 끝납니다.

## Why a turret was chosen. $other is the next in line, and $theirs is what it has.

trace-attacker-power = 공격자는 { $pos }입니다. 공격력이 { JOSA($power, "으로/로") } 가장 낮습니다.
trace-attacker-recency = 공격자는 { $pos }입니다. { JOSA($other, "과/와") } 공격력이 { JOSA($power, "으로/로") } 같지만, 더 최근인 { $ours }턴에 공격했습니다. { $theirs ->
        [0] { JOSA($other, "은/는") } 아직 공격한 적이 없습니다.
       *[other] { JOSA($other, "은/는") } { $theirs }턴에 공격했습니다.
    }
trace-attacker-diagonal = 공격자는 { $pos }입니다. { JOSA($other, "과/와") } 공격력({ $power })도 최근 공격 시점도 같지만, 행과 열의 합이 더 큽니다({ $ours } > { $theirs }).
trace-attacker-column = 공격자는 { $pos }입니다. { JOSA($other, "과/와") } 공격력({ $power }), 최근 공격 시점, 행과 열의 합이 모두 같지만, 열이 더 큽니다.
trace-target-only = 공격 대상은 { $pos }입니다. 공격자 말고는 이 포탑만 남았습니다.
trace-target-power = 공격 대상은 { $pos }입니다. 공격력이 { JOSA($power, "으로/로") } 가장 높습니다.
trace-target-recency = 공격 대상은 { $pos }입니다. { JOSA($other, "과/와") } 공격력이 { JOSA($power, "으로/로") } 같지만, { $ours ->
        [0] 아직 공격한 적이 없습니다.
       *[other] 더 오래전인 { $ours }턴에 공격했습니다.
    } { JOSA($other, "은/는") } { $theirs }턴에 공격했습니다.
trace-target-diagonal = 공격 대상은 { $pos }입니다. { JOSA($other, "과/와") } 공격력({ $power })도 최근 공격 시점도 같지만, 행과 열의 합이 더 작습니다({ $ours } < { $theirs }).
trace-target-column = 공격 대상은 { $pos }입니다. { JOSA($other, "과/와") } 공격력({ $power }), 최근 공격 시점, 행과 열의 합이 모두 같지만, 열이 더 작습니다.

## The attack.

trace-boost = 공격자의 공격력이 N + M = { $boost }만큼 올라 { $before }에서 { JOSA($after, "이/가") } 됩니다.
trace-laser = 레이저로 공격합니다. 우선순위가 가장 높은 최단 경로는 { $path }입니다.{ $wraps ->
        [yes] {" "}가장자리를 넘어 반대편으로 이어집니다.
       *[no] {""}
    }
trace-bomb = 부서진 포탑에 막혀 레이저 경로가 없으므로 포탄을 던집니다. { $spares ->
        [yes] 공격 대상 주위 8칸도 피해를 입지만, 공격자는 피해를 입지 않습니다.
       *[no] 공격 대상 주위 8칸도 피해를 입습니다.
    }
trace-damage = 공격 대상은 { $damage }의 피해를 입습니다.
trace-damage-spreads = 공격 대상은 { $damage }의 피해를 입습니다. { JOSA($others, "은/는") } 그 절반인 { $half }의 피해를 입습니다.
trace-broken = { JOSA($broken, "이/가") } 부서집니다.
trace-repair = 공격과 무관한 포탑 { $turrets }개는 정비를 받아 공격력이 1 오릅니다.

## The stretches of a laser's $path.

trace-right = 오른쪽 { $steps }칸
trace-down = 아래 { $steps }칸
trace-left = 왼쪽 { $steps }칸
trace-up = 위 { $steps }칸
