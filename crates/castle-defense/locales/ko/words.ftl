### What the replay and `check` say of this puzzle. The rules' English is in `src/kit/mod.rs`.

title = 캐슬 디펜스(백준 17135)
field-N = 행의 수
field-M = 열의 수
field-D = 궁수의 공격 거리 제한
field-A = 칸의 값, 1은 적이고 0은 빈칸

## Each rule, and how programs usually break it

rule-range-name = 공격 거리 제한
rule-range = 궁수는 행의 차와 열의 차를 더한 거리가 D 이하인 적을 모두 공격할 수 있습니다.
rule-range-causes = <= 대신 <를 씀, 행의 차만 계산함, 탐색이 N칸에서 멈춤, D > N일 때 인덱스가 음수가 됨
rule-nearest-name = 가장 가까운 적 우선
rule-nearest = 궁수는 사정거리 안에서 가장 가까운 적을 공격합니다. 행이나 열보다 거리가 먼저입니다.
rule-nearest-causes = 행이나 열을 먼저 기준으로 정렬함, 앞 궁수가 쓰던 BFS 큐나 방문 배열을 초기화하지 않음
rule-leftmost-name = 거리가 같으면 가장 왼쪽 적
rule-leftmost = 가장 가까운 적이 여럿이면 궁수는 그중 가장 왼쪽에 있는 적을 공격합니다.
rule-leftmost-causes = 행 순서로 훑다가 처음이나 마지막에 찾은 적을 고름, BFS의 방향 순서가 좌/상/우가 아님
rule-simultaneous-name = 궁수의 동시 공격
rule-simultaneous = 궁수 셋이 모두 대상을 고른 뒤에 적을 제거하며, 여러 궁수가 같은 적을 공격해도 한 번만 셉니다.
rule-simultaneous-causes = 궁수 하나가 대상을 고르자마자 적을 제거함, 공격할 때마다 1을 더함
rule-advance-name = 적의 이동
rule-advance = 공격이 끝나면 모든 적이 아래로 한 칸 이동하고, 격자에 적이 없어질 때까지 이를 반복합니다.
rule-advance-causes = 맨 윗줄을 비우지 않음, 행을 옮기는 순서가 잘못됨, 턴 수가 모자람, 적을 제거하지 못한 턴에 게임을 끝냄
rule-placement-name = 궁수 배치
rule-placement = 서로 다른 세 열을 고르는 모든 조합을, 매번 처음 상태의 격자에서 시뮬레이션해야 합니다.
rule-placement-causes = 격자나 제거한 적의 수를 되돌리지 않음, 얕은 복사, 반복문이 열 하나를 빠뜨림
rule-shape-name = 행과 열의 구분
rule-shape = 격자는 N행 M열이고, N과 M은 다를 수 있습니다.
rule-shape-causes = 반복문, 범위 검사, 궁수를 놓을 열에서 N과 M을 바꿔 씀
rule-size-name = 방문 처리와 입력 크기
rule-size = 격자는 15×15, 적은 225명, D는 10까지 커질 수 있습니다.
rule-size-causes = BFS에서 큐에 넣을 때 방문 처리를 하지 않음, 배열이 너무 작음

## Mistakes. Each completes "it acts as if ...", or ‘…’는 식으로 동작합니다.

mistake-only-first-placement = 첫 번째 배치만 시뮬레이션한다
mistake-only-last-placement = 마지막 배치의 결과만 답으로 삼는다
mistake-first-column-unused = 첫 번째 열에는 궁수를 놓지 않는다
mistake-last-column-unused = 마지막 열에는 궁수를 놓지 않는다
mistake-side-by-side = 궁수 셋을 항상 나란히 붙여 놓는다
mistake-first-n-columns = 궁수를 왼쪽 N개의 열에만 놓는다
mistake-m-turns = 게임을 최대 M턴까지만 진행한다
mistake-one-turn-fewer = 게임이 한 턴 일찍 끝난다
mistake-stops-without-kill = 적을 하나도 제거하지 못한 턴에 게임이 끝난다
mistake-top-row-kept = 적이 이동해도 맨 윗줄을 비우지 않는다
mistake-stay-at-wall = 성에 닿은 적이 사라지지 않고 남는다
mistake-bottom-row-frozen = 적이 맨 아랫줄로는 내려오지 않고, 그 줄의 적도 사라지지 않는다
mistake-in-turn-from-left = 궁수가 왼쪽부터 한 명씩 차례로 공격한다
mistake-in-turn-from-right = 궁수가 오른쪽부터 한 명씩 차례로 공격한다
mistake-counted-twice = 여러 궁수가 같은 적을 공격하면 중복해서 센다
mistake-range-one-less = 사정거리가 한 칸 짧다
mistake-range-one-more = 사정거리가 한 칸 길다
mistake-range-at-most-n = 사정거리가 N을 넘지 못한다
mistake-only-rows-count = 행의 차만으로 사정거리를 따진다
mistake-only-straight-ahead = 궁수가 자기 열의 적만 공격한다
mistake-square-range = 공격 범위를 마름모가 아니라 사각형으로 잡는다
mistake-short-to-the-left = 왼쪽으로는 사정거리가 한 칸 짧다
mistake-short-to-the-right = 오른쪽으로는 사정거리가 한 칸 짧다
mistake-straight-line = 거리를 직선거리로 잰다
mistake-row-first = 거리와 상관없이 가장 가까운 행의 적부터 공격한다
mistake-row-then-distance = 가장 가까운 행을 먼저 고르고 그 안에서 거리를 비교한다
mistake-column-first = 거리와 상관없이 가장 왼쪽 적부터 공격한다
mistake-own-column-first = 거리와 상관없이 궁수와 같은 열의 적부터 공격한다
mistake-farthest = 가장 먼 적을 공격한다
mistake-stale-queue = 앞선 탐색의 큐를 비우지 않고 다음 탐색을 시작한다
mistake-stale-marks = 앞 궁수의 방문 표시를 지우지 않고 탐색한다
mistake-tie-to-rightmost = 거리가 같으면 가장 오른쪽 적을 공격한다
mistake-tie-to-nearest-row = 거리가 같으면 가장 가까운 행의 적을 공격한다
mistake-tie-to-nearest-row-then-right = 거리가 같으면 가장 가까운 행, 그중에서도 오른쪽 적을 공격한다
mistake-tie-to-farthest-row = 거리가 같으면 가장 먼 행의 적을 공격한다

## Situations. Each completes "it fails only when ...", or … 경우에만 틀립니다.

situation-oblong = N과 M이 다른
situation-range-beyond-board = D가 N보다 큰
situation-rows-to-walk = 적이 성까지 내려와야 하는 행의 수가 많은
situation-many-enemies = 적이 100명을 넘는
situation-long-range = D가 7 이상인
situation-longest-side = N이나 M이 15인
situation-nearer-and-farther = 사정거리 안에 거리가 서로 다른 적들이 있는
situation-tie = 가장 가까운 적이 여럿인
situation-shared-target = 여러 궁수가 같은 적을 노리는

## What a program should print

rule-answer = 답은 모든 배치 가운데 궁수가 제거한 적의 최대 수입니다. 성에 도달한 적은 세지 않습니다.

## The replay

legend-archer = 궁수
legend-enemy = 적
legend-killed = 제거된 적
legend-escapes = 성에 도달한 적
legend-range = 사정거리 안
legend-shot = 화살
legend-wall = 성
legend-kills = 제거한 적의 수
legend-result = 이 배치로 제거한 적
flag-archers = 궁수를 놓을 열(예: 1,3,5) [기본값: 최적의 배치]

bad-archers = 1부터 { $cols }까지의 서로 다른 열 세 개를 적으세요(예: 1,2,{ $cols })

best-placement = 궁수를 { $columns }열에 배치합니다. 적을 가장 많이 제거하는 배치 중 사전순으로 가장 앞선 것입니다.
given-placement = 궁수를 { $columns }열에 배치합니다. 이 배치로는 적을 { $kills }명, 최적의 배치로는 { $most }명 제거합니다.
opening = { $enemies ->
        [0] 적이 없으므로 게임이 바로 끝납니다.
       *[other] 적은 { $enemies }명입니다.
    }

no-shot = { $column }열 궁수는 사정거리 안에 적이 없습니다.
nearest = { $column }열 궁수는 거리가 { JOSA($distance, "으로/로") } 가장 가까운 { $target }의 적을 공격합니다.
leftmost = { $column }열 궁수는 거리가 { JOSA($distance, "으로/로") } 가장 가까운 { $target }의 적을 공격합니다. { COUNTED($tied, "명") }의 적과 거리가 같지만 이 적이 가장 왼쪽에 있습니다.
shared-target = 궁수 { $sharing }명이 { $target }의 적을 함께 공격하지만, 제거한 적은 한 명으로 셉니다.
kills = { $kills ->
        [0] 이번 턴에 제거한 적은 없고, 지금까지 모두 { $total }명입니다.
       *[other] 이번 턴에 적을 { $kills }명 제거해, 지금까지 모두 { $total }명입니다.
    }
advance = 적이 한 칸씩 아래로 내려옵니다.
escapes = 적이 아래로 한 칸 이동하면서 { COUNTED($escaped, "명") }의 적은 성에 도달해 게임에서 제외됩니다.
board-empty = 격자에 적이 남지 않아 게임이 끝납니다.
