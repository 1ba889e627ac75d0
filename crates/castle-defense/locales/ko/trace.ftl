### What happens in a turn.

mark-archer = 궁수
mark-enemy = 적
mark-killed = 제거된 적
mark-escapes = 성에 도달한 적
shade = 사정거리 안
flag-archers = 궁수를 놓을 열(예: 1,3,5) [기본값: 최적의 배치]

trace-shot = 화살
trace-wall = 성
trace-score = 이 배치로 제거한 적
trace-bad-archers = 1부터 { $cols }까지의 서로 다른 열 세 개를 적으세요(예: 1,2,{ $cols })

trace-best-placement = 궁수를 { $columns }열에 배치합니다. 적을 가장 많이 제거하는 배치 중 사전순으로 가장 앞선 것입니다.
trace-given-placement = 궁수를 { $columns }열에 배치합니다. 이 배치로는 적을 { $kills }명, 최적의 배치로는 { $most }명 제거합니다.
trace-enemies = { $enemies ->
        [0] 적이 없으므로 게임이 바로 끝납니다.
       *[other] 적은 { $enemies }명입니다. 각 턴의 격자는 궁수가 공격하는 순간의 모습입니다.
    }

trace-no-shot = { $column }열 궁수는 사정거리 안에 적이 없습니다.
trace-nearest = { $column }열 궁수는 거리가 { JOSA($distance, "으로/로") } 가장 가까운 { $target }의 적을 공격합니다.
trace-leftmost = { $column }열 궁수는 거리가 { JOSA($distance, "으로/로") } 가장 가까운 { $target }의 적을 공격합니다. { COUNTED($tied, "명") }의 적과 거리가 같지만 이 적이 가장 왼쪽에 있습니다.
trace-shared-target = 궁수 { $sharing }명이 { $target }의 적을 함께 공격하지만, 제거한 적은 한 명으로 셉니다.
trace-kills = { $kills ->
        [0] 이번 턴에 제거한 적은 없고, 지금까지 모두 { $total }명입니다.
       *[other] 이번 턴에 적을 { $kills }명 제거해, 지금까지 모두 { $total }명입니다.
    }
trace-escapes = 적이 아래로 한 칸 이동하면서 { COUNTED($escaped, "명") }의 적은 성에 도달해 게임에서 제외됩니다.
trace-board-empty = 격자에 적이 남지 않아 게임이 끝납니다.
