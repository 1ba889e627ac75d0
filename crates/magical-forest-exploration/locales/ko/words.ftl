### What the replay and `check` say of this puzzle.

## Mistakes. Each completes "it acts as if ...", or ‘…’는 식으로 동작합니다.

mistake-starts-on-row-0 = 골렘이 한 행 아래에서 출발하거나, 한 행 내려간 뒤에야 옆으로 구를 수 있다
mistake-starts-on-row-1 = 골렘의 중앙이 1행에서 출발한다
mistake-no-roll-at-once = 출발한 위치에서는 옆으로 구르지 못한다
mistake-no-roll-above = 중앙이 숲 밖에 있는 동안에는 옆으로 구르지 못한다
mistake-no-roll-until-inside = 몸 전체가 숲에 들어오기 전에는 옆으로 구르지 못한다
mistake-only-end-checked = 구를 때 도착할 자리만 비어 있는지 확인한다
mistake-east-first = 서쪽보다 동쪽으로 먼저 구른다
mistake-east-not-tried = 서쪽으로 간 뒤 내려갈 수 없으면 동쪽은 보지 않는다
mistake-exit-fixed = 굴러도 출구가 회전하지 않는다
mistake-exit-turns-backwards = 출구가 반대 방향으로 회전한다
mistake-exit-always-clockwise = 어느 쪽으로 굴러도 출구가 시계 방향으로 회전한다
mistake-exit-always-anticlockwise = 어느 쪽으로 굴러도 출구가 반시계 방향으로 회전한다
mistake-arm-may-stick-out = 북쪽 팔만 숲 밖에 있으면 숲을 비우지 않는다
mistake-top-row-too-high = 북쪽 팔이 1행에 있어도 숲을 비운다
mistake-never-north = 정령이 북쪽으로는 움직이지 않는다
mistake-only-first-exit = 정령이 처음 탄 골렘의 출구만 쓴다
mistake-exit-to-exit = 정령이 출구끼리 맞닿아 있을 때만 다른 골렘으로 건너간다
mistake-also-into-exits = 정령이 출구가 아닌 칸에서도 다른 골렘의 출구로 건너간다
mistake-exits-ignored = 정령이 어느 칸에서든 다른 골렘으로 건너간다

## Situations. Each completes "it fails only when ...", or … 경우에만 틀립니다.

situation-large-forest = R이나 C가 30 이상인
situation-many-golems = 골렘이 100개 이상인
situation-rolls-at-once = 골렘이 출발한 위치에서 바로 구르는
situation-rolls-above = 중앙이 숲 밖에 있는 골렘이 구르는
situation-falls-after-rolling = 골렘이 구른 뒤에 다시 곧장 내려가는
situation-west-half-free = 서쪽으로는 갈 수 있지만 내려갈 수 없어 동쪽으로 구르는
situation-both-sides-free = 골렘이 서쪽으로도 동쪽으로도 구를 수 있는
situation-rolls = 한 골렘이 회전하는 횟수가 많은
situation-only-arm-sticks-out = 골렘이 북쪽 팔만 숲 밖에 둔 채 멈추는
situation-just-fits = 골렘이 북쪽 팔을 1행에 둔 채 멈추는
situation-after-emptying = 숲을 비운 뒤에 골렘이 또 들어오는
situation-must-walk-north = 정령이 북쪽으로 돌아가야 가장 남쪽에 닿는
situation-second-exit-needed = 정령이 출구를 두 번 이상 지나야 가장 남쪽에 닿는
situation-cells-in-reach = 정령이 갈 수 있는 칸의 수가 많은
situation-touches-without-exit = 더 남쪽까지 이어진 골렘이 맞닿아 있지만 그리로 가는 출구가 없는

## What a program should print

rule-answer = 답은 정령들이 도착한 행 번호(1부터)의 합입니다. 숲을 비워도 합은 그대로 남습니다.

## The replay

legend-golem = 골렘
legend-newest = 새 골렘
legend-sticks-out = 숲을 벗어난 골렘
legend-gone = 치워진 골렘
legend-exit = 출구
legend-spirit = 정령이 갈 수 있는 칸
legend-route = 중앙이 지나온 길
legend-facing = 출구(0 북, 1 동, 2 남, 3 서) 방향
legend-total = 행 번호의 합
opening = 골렘 { $golems }개가 빈 숲의 북쪽 바깥에서 차례로 출발합니다.
starts = { $golem }번 골렘이 출구를 { $exit ->
        [0] 북쪽
        [1] 동쪽
        [2] 남쪽
       *[3] 서쪽
    }에 두고 { $col }열에서 출발합니다.
rolls-west = 남쪽이 막혀 서쪽으로 굴러 { $to } 칸으로 가고, 출구가 반시계 방향으로 돕니다.
rolls-east = 남쪽과 서쪽이 막혀 동쪽으로 굴러 { $to } 칸으로 가고, 출구가 시계 방향으로 돕니다.
stops = 중앙이 { $centre } 칸에서 멈추고, 출구는 { $exit ->
        [0] 북쪽
        [1] 동쪽
        [2] 남쪽
       *[3] 서쪽
    }에 있습니다.
emptied = 몸의 일부가 숲 밖에 있으므로 점수 없이 골렘을 모두 치웁니다.
explored = 정령이 { $row }행까지 내려갑니다.

## What has its English in the source

title = 마법의 숲 탐색(코드트리)
rule-entry-name = 숲 밖에서의 이동
rule-entry = 골렘은 중앙이 -1행인 숲 바깥에서 출발하며, 숲에 들어오기 전에도 옆으로 구를 수 있습니다.
rule-entry-causes = 숲 위의 여유 행이 세 개보다 적음, 한 행 아래에서 출발함, 범위 검사에서 북쪽을 벽으로 봄, 음수 인덱스
rule-roll-name = 남쪽, 서쪽, 동쪽 순서로 이동
rule-roll = 골렘은 남쪽, 서쪽으로 간 뒤 남쪽, 동쪽으로 간 뒤 남쪽 가운데 가능한 첫 번째 이동을 반복합니다. 구르려면 두 걸음 모두 자리가 비어 있어야 합니다.
rule-roll-causes = 방향마다 반복문을 따로 두고 차례로 돌림, 서쪽 첫 걸음만 가능할 때 동쪽을 보지 않음, 확인할 칸을 빠뜨림
rule-exit-turn-name = 출구의 회전
rule-exit-turn = 출구는 서쪽으로 구르면 반시계 방향으로, 동쪽으로 구르면 시계 방향으로 회전합니다.
rule-exit-turn-causes = 두 회전 방향을 바꿔 씀, 나머지가 음수가 됨, 구르지 못했는데도 회전함
rule-overflow-name = 숲을 벗어나면 초기화
rule-overflow = 멈춘 골렘의 일부라도 1행보다 위에 있으면 숲을 비우고, 그 골렘은 점수를 얻지 못합니다.
rule-overflow-causes = 북쪽 팔이 아니라 중앙을 검사함, 출구 표시를 지우지 않음, 격자를 다른 크기로 다시 만듦
rule-spirit-name = 정령의 이동
rule-spirit = 정령은 골렘 안에서 상하좌우로 움직이고, 출구에서는 맞닿은 다른 골렘의 어느 칸으로든 건너갑니다. 갈 수 있는 가장 남쪽 행이 점수입니다.
rule-spirit-causes = 골렘의 번호 대신 칸의 종류만 저장함, 북쪽으로는 탐색하지 않음, 저장해 둔 깊이를 새 골렘이 온 뒤에도 그대로 씀
field-R = 행의 수
field-C = 열의 수
field-K = 골렘의 수
field-c = 골렘의 중앙이 출발하는 열
field-d = 출구의 방향: 0은 북, 1은 동, 2는 남, 3은 서
refusal-centre = 골렘의 중앙은 2열부터 C - 1열 사이에 있어야 합니다.

## Choices, and why a candidate loses by each number of its key

choice-roll = 골렘이 굴러갈 칸
choice-roll-1 = 구르려면 옆으로 한 칸, 남쪽으로 한 칸 갈 자리가 모두 비어 있어야 합니다
choice-roll-2 = 남쪽으로 갈 수 없는 골렘은 숲에 들어오기 전이라도 자리가 있으면 구릅니다
choice-roll-3 = 양쪽에 모두 자리가 있으면 서쪽으로 먼저 구릅니다
choice-roll-none = 없음
