### What the replay and `check` say of this puzzle.

## Mistakes. Each completes ‘…’는 식으로 동작합니다.

mistake-clockwise = 최단 경로가 여럿이면 상, 우, 하, 좌 순서로 고른다
mistake-camp-by-manhattan = 맨해튼 거리로 베이스캠프를 고른다
mistake-column-before-row = 거리가 같은 베이스캠프는 행보다 열을 먼저 비교한다
mistake-first-camp-met = 편의점에서 탐색하다 처음 만난 베이스캠프를 고른다
mistake-camp-stays-open = 누군가 들어간 베이스캠프도 지나갈 수 있다
mistake-store-stays-open = 누군가 도착한 편의점도 지나갈 수 있다
mistake-closed-at-once = 다른 사람들이 움직이기도 전에 편의점을 막는다
mistake-closed-late = 다음 사람이 베이스캠프를 고른 뒤에야 편의점을 막는다
mistake-minute-too-many = 마지막 사람이 도착한 시각보다 1분 뒤를 출력한다

## Situations. Each completes … 경우에만 틀립니다.

situation-path-length = 편의점까지 가는 길이 먼
situation-detour = 막힌 칸 때문에 돌아가야 하는
situation-crosses = 곧 막힐 편의점을 지나는 경로가 있는
situation-tied = 편의점에서 가장 가까운 베이스캠프가 여럿인
situation-closes-then-appears = 편의점이 막히는 분에 다음 사람이 베이스캠프에 들어가는

## What a program should print

rule-answer = 마지막 사람이 편의점에 도착하는 시각을 분 단위로 출력합니다.

## The replay

legend-person = 사람
legend-store = 편의점
legend-camp = 빈 베이스캠프
legend-closed = 지나갈 수 없는 베이스캠프
legend-move = 한 칸 이동
appears = { $store } 칸의 편의점에 가려는 { $person }번 사람이 { $to } 칸의 베이스캠프에 들어갑니다. 이 칸은 이제 지나갈 수 없습니다.
steps = { $person }번 사람이 { $store } 칸의 편의점을 향해 { $to } 칸으로 움직입니다.
arrives = { $person }번 사람이 { $to } 칸의 편의점에 도착합니다. 모두 움직이고 나면 이 칸은 지나갈 수 없습니다.

## What has its English in the source

title = 코드트리 빵(코드트리)
rule-step-name = 최단 경로로 이동
rule-step = 사람들은 막히지 않은 칸을 지나는 최단 경로를 따라 편의점 쪽으로 한 칸 움직입니다. 최단 경로가 여럿이면 상, 좌, 우, 하 순서로 고릅니다.
rule-step-causes = 칸이 막힌 뒤에도 미리 구한 경로를 그대로 씀, 맨해튼 거리를 씀, 방향의 우선순위가 다름
rule-camp-choice-name = 베이스캠프 고르기
rule-camp-choice = t번 사람은 자기 편의점까지의 최단 경로가 가장 짧은 빈 베이스캠프에 들어갑니다. 여럿이면 행이 작은 것, 그다음은 열이 작은 것을 고릅니다.
rule-camp-choice-causes = 탐색하다 처음 만난 베이스캠프를 고름, 맨해튼 거리를 씀
rule-camp-closes-name = 베이스캠프 막기
rule-camp-closes = 누군가 들어간 베이스캠프는 그 뒤로 지나갈 수 없습니다.
rule-camp-closes-causes = 베이스캠프 목록에서만 지움, 사람이 떠나면 다시 지나갈 수 있게 함
rule-store-closes-name = 편의점 막기
rule-store-closes = 사람이 도착한 편의점은 모두가 움직이고 난 뒤부터 지나갈 수 없습니다.
rule-store-closes-causes = 사람을 움직이는 반복문 안에서 바로 막음, 막힌 칸에 서 있는 사람이 나가지 못함
rule-order-name = 1분 동안의 순서
rule-order = 1분마다 사람들이 움직이고, 편의점이 막히고, 그다음에 다음 사람이 베이스캠프에 들어갑니다.
rule-order-causes = 편의점과 베이스캠프를 마지막에 한꺼번에 막음, 방금 베이스캠프에 들어간 사람도 움직임
field-n = 격자 한 변의 길이
field-m = 사람의 수
field-A = 칸의 값: 1은 베이스캠프, 0은 빈칸
field-r = 편의점의 행
field-c = 편의점의 열
refusal-taken = 이 칸에는 이미 베이스캠프나 다른 편의점이 있습니다.
refusal-cut-off = 편의점까지 갈 수 없는 사람이 있습니다.
refusal-no-camp = 들어갈 베이스캠프가 없는 사람이 있습니다.
