### What the replay and `check` say of this puzzle.

## Mistakes. Each completes "it acts as if ...", or ‘…’는 식으로 동작합니다.

mistake-prey-by-manhattan = 루돌프가 맨해튼 거리로 산타를 고른다
mistake-stunned-spared = 루돌프가 기절한 산타는 목표에서 뺀다
mistake-smallest-row-and-column = 거리가 같으면 행과 열이 작은 산타를 고른다
mistake-smallest-column = 거리와 행이 같으면 열이 작은 산타를 고른다
mistake-column-before-row = 거리가 같으면 행보다 열을 먼저 비교한다
mistake-lowest-number = 거리가 같으면 번호가 작은 산타를 고른다
mistake-moved-as-listed = 산타가 입력에 나온 순서대로 움직인다
mistake-steps-away = 루돌프에게 가까워질 수 없어도 산타가 움직인다
mistake-last-step-wins = 거리가 같으면 산타가 좌, 하, 우, 상 순서로 방향을 고른다
mistake-vertical-step-wins = 거리가 같으면 산타가 상하 방향을 먼저 고른다
mistake-no-second-choice = 가장 좋은 칸에 다른 산타가 있으면 움직이지 않는다
mistake-first-step-taken = 산타가 가장 가까워지는 방향이 아니라 처음 찾은 가까워지는 방향으로 간다
mistake-one-power = 산타가 루돌프에게 부딪힐 때도 C를 쓴다
mistake-thrown-a-cell-too-far = 충돌한 산타가 한 칸 더 멀리 날아간다
mistake-shoved-as-far = 연쇄로 밀리는 산타도 C칸이나 D칸 밀려난다
mistake-shoved-is-stunned = 연쇄로 밀린 산타도 기절한다
mistake-wakes-early = 기절한 산타가 바로 다음 턴에 움직인다
mistake-wakes-late = 기절이 한 턴 더 오래간다
mistake-stun-not-renewed = 기절한 산타가 또 충돌해도 기절 기간이 그대로다
mistake-stuns-add-up = 기절한 산타가 또 충돌하면 남은 기절 기간에 더해진다
mistake-stun-starts-next-turn = 루돌프에게 받힌 산타가 그 턴에는 그대로 움직인다
mistake-no-stun-in-the-first-turn = 첫 턴에는 루돌프에게 받힌 산타도 그 턴에 움직인다
mistake-out-still-scores = 탈락한 산타도 턴마다 1점을 얻는다
mistake-stunned-score-nothing = 기절한 산타는 턴이 끝나도 1점을 얻지 못한다

## Situations. Each completes "it fails only when ...", or … 경우에만 틀립니다.

situation-large-board = N이 25 이상인
situation-many-turns = M이 100 이상인
situation-most-santas = 산타가 30명인
situation-listed-out-of-order = 입력에서 산타가 번호순으로 주어지지 않는
situation-all-out-early = 마지막 턴이 되기 전에 산타가 모두 탈락하는
situation-prey-tied = 루돌프와 가장 가까운 산타가 여럿인
situation-prey-tied-in-a-row = 루돌프의 목표가 열 비교로 정해지는
situation-prey-distance = 가장 가까운 산타까지 거리의 제곱이 큰
situation-steps-aside = 가장 좋은 칸이 막혀 산타가 다른 칸으로 가는
situation-santa-distance = 움직일 산타에서 루돌프까지 거리의 제곱이 큰
situation-no-step = 산타가 움직일 칸이 없는
situation-lands-where-he-stood = D가 1이어서 산타가 원래 있던 칸으로 튕겨 나오는
situation-follows-one-who-is-out = 한 산타가 충돌로 탈락한 턴에 다른 산타도 루돌프에게 부딪히는
situation-lands-on-a-santa = 산타가 다른 산타가 있는 칸에 떨어지는
situation-shoves-on = 밀려난 산타가 또 다른 산타를 미는
situation-chain-length = 연쇄적으로 밀려나는 산타의 수가 많은
situation-shoved-diagonally = 산타가 연쇄로 대각선 방향으로 밀리는
situation-shoved-off-the-board = 산타가 다른 산타에게 밀려 게임판 밖으로 나가는
situation-stunned-again = 루돌프가 기절한 산타를 또 들이받는

## What a program should print

rule-answer = 답은 탈락한 산타까지 포함한 모든 산타의 점수이며, 1번 산타부터 차례로 한 줄에 출력합니다.

## The replay

legend-rudolph = 루돌프
legend-santa = 산타
legend-runs-in = 루돌프에게 부딪히는 산타
legend-thrown = 충돌해 기절한 산타
legend-shoved = 연쇄로 밀린 산타
legend-stunned = 아직 기절 중인 산타
legend-gone = 탈락한 산타
legend-move = 이동
legend-score = 점수
legend-stun = 남은 기절 턴 수
opening = 산타는 { $santas }명이고 { $turns }턴 동안 진행합니다. 루돌프의 힘은 { $c }, 산타의 힘은 { $d }입니다.
charges = 루돌프가 { $santa }번 산타를 향해 { $to } 칸으로 돌진합니다.
steps = { $santa }번 산타가 { $to } 칸으로 움직입니다.
stays = { $santa }번 산타는 더 가까워지는 빈칸이 없어 그대로 있습니다.
sleeps = { $santa }번 산타는 기절해 있어 움직이지 못합니다.
thrown = 충돌한 { $santa }번 산타가 { $points }점을 얻고 { $to } 칸에 떨어져 { $until }턴까지 기절합니다.
thrown-out = 충돌한 { $santa }번 산타가 { $points }점을 얻고 게임판 밖으로 날아가 탈락합니다.
shoved = 그 칸에 있던 { $santa }번 산타가 { $to } 칸으로 밀려납니다.
shoved-out = 그 칸에 있던 { $santa }번 산타가 게임판 밖으로 밀려나 탈락합니다.
scores = 남은 산타가 1점씩 얻습니다.
all-out = 산타가 모두 탈락해 게임이 끝납니다.

## What has its English in the source

title = 루돌프의 반란(코드트리)
rule-prey-name = 루돌프의 목표와 돌진
rule-prey = 루돌프는 기절 여부와 상관없이 가장 가까운 산타를 향해 8방향 중 하나로 한 칸 돌진합니다. 거리가 같으면 행이 큰 산타를, 행도 같으면 열이 큰 산타를 고릅니다.
rule-prey-causes = 우선순위 비교의 부호가 틀림, 산타를 먼저 고르지 않고 방향부터 고름, 최솟값의 초깃값이 거리 제곱의 최댓값인 4,802보다 작음
rule-santa-order-name = 산타는 번호 순서대로
rule-santa-order = 산타는 입력 순서와 상관없이 번호 순서대로 한 명씩 움직입니다.
rule-santa-order-causes = 입력받은 순서대로 저장함, 격자를 훑다가 만나는 순서대로 움직임
rule-santa-step-name = 산타의 이동
rule-santa-step = 산타는 루돌프와 가장 가까워지는 빈칸으로 움직이며, 거리가 같으면 상, 우, 하, 좌 순서로 고릅니다. 가까워질 수 없으면 움직이지 않습니다.
rule-santa-step-causes = 움직일 수 없는 경우를 처리하지 않음, < 대신 <=를 씀, 가장 좋은 칸이 막히면 다른 칸을 보지 않음
rule-collision-name = 충돌
rule-collision = 루돌프가 들이받은 산타는 C점을 얻고 그 방향으로 C칸 날아갑니다. 루돌프에게 부딪힌 산타는 D점을 얻고 루돌프의 칸에서 반대 방향으로 D칸 날아갑니다.
rule-collision-causes = 모두 움직인 뒤에 충돌을 처리함, 원래 칸에 다시 떨어진 뒤에 그 칸을 지움, C와 D를 바꿔 씀
rule-chain-name = 상호작용(연쇄 밀림)
rule-chain = 산타가 떨어진 칸에 있던 산타는 같은 방향으로 한 칸 밀려나며, 이는 연쇄적으로 이어집니다. 게임판 밖으로 나간 산타는 탈락합니다.
rule-chain-causes = 연쇄 도중에 방향이나 번호가 틀림, 가장자리에서 엉뚱한 산타를 탈락시킴, 격자와 위치 목록이 서로 어긋남
rule-stun-name = 기절
rule-stun = 루돌프와 충돌한 산타는 그 턴과 다음 턴에 움직이지 못합니다.
rule-stun-causes = 기절 기간이 한 턴 어긋남, 첫 턴과 기절하지 않은 상태를 모두 0으로 나타냄, 다시 충돌해도 기간을 갱신하지 않음
rule-score-name = 살아남은 산타의 점수
rule-score = 턴이 끝날 때마다 탈락하지 않은 산타는 1점씩 얻습니다.
rule-score-causes = 기절한 산타를 빠뜨림, 탈락한 산타에게도 점수를 줌
rule-end-name = 모두 탈락하면 종료
rule-end = 산타가 모두 탈락하면 게임이 바로 끝납니다.
rule-end-causes = 남은 산타가 없는데도 가장 가까운 산타를 찾음
field-N = 게임판 한 변의 길이
field-M = 턴 수
field-P = 산타의 수
field-C = 루돌프의 힘
field-D = 산타의 힘
field-i = 산타의 번호
field-r = 행
field-c = 열
refusal-too-strong = C와 D는 N 이하여야 합니다.
refusal-same-number = 번호가 같은 산타가 둘 있습니다.
refusal-same-cell = 이 칸에는 이미 루돌프나 다른 산타가 있습니다.

## Choices, and why a candidate loses by each number of its key

choice-prey = 루돌프의 목표
choice-prey-1 = 거리의 제곱으로 따지면 그 산타가 더 가깝습니다
choice-prey-2 = 거리가 같으면 행이 더 큰 산타를 고릅니다
choice-prey-3 = 거리와 행이 같으면 열이 더 큰 산타를 고릅니다
choice-rudolph-step = 루돌프의 다음 칸
choice-rudolph-step-1 = 그 칸이 목표 산타에게 더 가깝습니다
choice-santa-step = 산타의 다음 칸
choice-santa-step-1 = 그 칸이 루돌프에게 더 가깝습니다
choice-santa-step-2 = 거리가 같으면 상, 우, 하, 좌 순서로 고릅니다
