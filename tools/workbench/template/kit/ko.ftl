### What the replay and `check` say of this puzzle.

## Mistakes. Each completes ‘…’는 식으로 동작합니다.

mistake-wraps-around = 가장자리를 넘어가면 반대편으로 나온다
mistake-gems-stay = 주운 보석이 칸에 그대로 남는다

## Situations. Each completes … 경우에만 틀립니다.

situation-large-board = N이 15 이상인
situation-at-the-edge = 로봇이 격자 밖으로 나가려는
situation-comes-back = 로봇이 이미 보석을 주운 칸으로 돌아오는

## What a program should print

rule-answer = 답은 로봇이 주운 보석의 개수입니다.

## The replay

legend-robot = 로봇
legend-gems = 보석
legend-move = 이동
legend-total = 주운 보석
opening = 로봇은 { $at }에서 출발합니다.
blocked = 격자 밖으로 나갈 수 없어 로봇은 제자리에 있습니다.
moved = 로봇이 { JOSA($to, "으로/로") } 움직여 보석 { $found }개를 줍습니다.

## What has its English in the source

title = 보석 줍는 로봇
rule-step-name = 로봇의 이동
rule-step = 로봇은 명령마다 한 칸 움직이되, 격자 밖으로 나가게 되면 움직이지 않습니다.
rule-step-causes = 가장자리를 확인하지 않음, 음수 인덱스를 씀
rule-pick-up-name = 보석 줍기
rule-pick-up = 로봇은 들어선 칸의 보석을 모두 줍습니다.
rule-pick-up-causes = 보석을 주운 칸을 비우지 않음
field-N = 격자 한 변의 길이
field-K = 명령의 수
field-A = 칸에 있는 보석의 수
field-r = 로봇의 행
field-c = 로봇의 열
field-d = 방향: 0은 위, 1은 오른쪽, 2는 아래, 3은 왼쪽
refusal-on-gems = 로봇이 보석이 있는 칸에서 출발합니다.
