### What the replay and `check` say of this puzzle.

## Mistakes. Each completes "it acts as if ...", or ‘…’는 식으로 동작합니다.

mistake-removed-obeys = 사라진 기사도 명령을 받으면 움직인다
mistake-removed-in-the-way = 사라진 기사가 계속 자리를 차지한다
mistake-alive-at-zero = 체력이 정확히 0인 기사는 사라지지 않는다
mistake-alive-below-zero = 체력이 정확히 0일 때만 기사가 사라진다
mistake-sides-swapped = 미는 기사의 높이와 너비를 바꿔서 본다
mistake-one-at-a-time = 앞에 기사가 여럿이어도 하나만 민다
mistake-no-chain = 밀려난 기사는 다른 기사를 밀지 않는다
mistake-only-corner-checked = 기사의 왼쪽 위 칸만 벽과 가장자리에 닿는지 확인한다
mistake-walls-ignored = 벽은 무시하고 가장자리에서만 멈춘다
mistake-far-edges-too-near = 마지막 행과 마지막 열을 체스판 밖으로 본다
mistake-only-mover-checked = 명령을 받은 기사만 벽과 가장자리에 닿는지 확인한다
mistake-free-branch-moves = 다른 기사가 막혀도 막히지 않은 기사는 밀려난다
mistake-hurt-though-blocked = 벽에 막혀 아무도 움직이지 않아도 피해를 준다
mistake-bystanders-hurt = 밀려나지 않은 기사도 피해를 입는다
mistake-one-for-all-traps = 함정이 몇 개든 체력이 1만 줄어든다
mistake-only-new-traps = 새로 밟은 함정만 센다
mistake-traps-before-the-move = 밀려나기 전 위치의 함정을 센다
mistake-mover-hurt = 명령을 받은 기사도 피해를 입는다
mistake-removed-counted = 사라진 기사가 입은 피해도 답에 더한다

## Situations. Each completes "it fails only when ...", or … 경우에만 틀립니다.

situation-large-board = L이 20 이상인
situation-many-knights = 기사가 15명 이상인
situation-order-to-removed = 사라진 기사에게 명령을 내리는
situation-onto-removed = 사라진 기사가 있던 자리로 움직이는
situation-removed = 사라지는 기사가 있는
situation-exactly-zero = 기사의 체력이 정확히 0이 되는
situation-pushes = 움직일 자리에 다른 기사가 있는
situation-pushes-on = 밀려난 기사가 또 다른 기사를 미는
situation-pushes-several = 한 기사가 여러 기사를 한꺼번에 미는
situation-pushed-by-two = 두 기사가 같은 기사를 미는
situation-chain-length = 한 번에 함께 밀리는 기사의 수가 많은
situation-at-the-edge = 기사가 체스판 밖으로 나가려는
situation-at-a-wall = 기사가 벽에 부딪히는
situation-pushed-is-blocked = 밀려날 기사가 막혀 있는
situation-one-branch-free = 한 기사는 막혀 있고 함께 밀리는 다른 기사는 막혀 있지 않은
situation-several-traps = 밀려난 기사가 함정을 여러 개 밟는
situation-mover-on-trap = 명령을 받은 기사가 함정을 밟는

## What a program should print

rule-answer = 답은 끝까지 남은 기사들이 입은 피해의 합입니다. 사라진 기사의 피해는 더하지 않습니다.

## The replay

legend-knight = 기사
legend-ordered = 명령을 받은 기사
legend-pushed = 밀려난 기사
legend-gone = 사라진 기사
legend-blocked = 막힌 기사
legend-bump = 벽이나 가장자리에 부딪힘
legend-trap = 함정
legend-wall = 벽
legend-move = 이동
legend-health = 체력
legend-damage = 누적 피해
legend-total = 남은 기사가 입은 피해의 합
ignored = 이미 사라진 기사이므로 아무 일도 일어나지 않습니다.
blocked-by-wall = { $knight }번 기사가 { $wall } 칸의 벽에 막혀서 아무도 움직이지 않습니다.
blocked-by-edge = { $knight }번 기사가 가장자리에 막혀서 아무도 움직이지 않습니다.
moves-alone = 밀려나는 기사는 없습니다.
pushed = { $knight }번 기사가 밀려나지만 함정은 밟지 않습니다.
pushed-and-hurt = { $knight }번 기사가 밀려나 함정 { $traps }개를 밟고, 체력이 { $left } 남습니다.
pushed-and-removed = { $knight }번 기사가 밀려나 함정 { $traps }개를 밟고, 체력이 다해 사라집니다.
opening = 기사는 { $knights }명이고, 명령은 { $orders }개입니다.
order =
    { $mover }번 기사가 { $way ->
        [0] 위쪽
        [1] 오른쪽
        [2] 아래쪽
       *[3] 왼쪽
    }으로 움직이라는 명령을 받습니다.

## What has its English in the source

title = 왕실의 기사 대결(코드트리)
rule-push-name = 연쇄적으로 밀기
rule-push = 명령을 받은 기사는 한 칸 움직이고, 움직이는 기사와 겹치게 될 기사도 모두 한 칸씩 한 번만 밀려납니다.
rule-push-causes = 같은 기사를 두 번 밂, h와 w를 바꿔 씀, 기사 번호를 적은 격자를 갱신하지 않거나 잘못된 순서로 갱신함
rule-wall-name = 벽에 막히면 모두 멈춤
rule-wall = 움직일 기사 중 하나라도 벽이나 가장자리에 막히면 아무도 움직이지 않습니다.
rule-wall-causes = 연쇄를 다 확인하기 전에 기사를 옮김, 모서리 한 칸만 확인함, 가장자리 검사가 한 칸 어긋남
rule-removal-name = 체력이 다한 기사는 사라짐
rule-removal = 체력이 0 이하가 된 기사는 사라지며, 명령을 받지도 다른 기사를 막지도 않습니다.
rule-removal-causes = 명령을 받은 기사가 살아 있는지 확인하지 않음, 기사 번호를 적은 격자에서 지우지 않음, <= 대신 <를 씀
rule-damage-name = 함정의 피해
rule-damage = 밀려난 기사는 새 위치의 직사각형 전체에 있는 함정의 수만큼 체력을 잃습니다.
rule-damage-causes = 옮기기 전에 함정을 셈, 새로 들어선 칸만 셈, 움직이지 않은 기사에게도 피해를 줌
rule-mover-unhurt-name = 명령을 받은 기사는 피해 없음
rule-mover-unhurt = 명령을 받은 기사는 함정 위에 서도 체력을 잃지 않습니다.
rule-mover-unhurt-causes = 움직인 기사들에게 피해를 줄 때 명령을 받은 기사를 빼지 않음
field-L = 체스판 한 변의 길이
field-N = 기사의 수
field-Q = 명령의 수
field-A = 칸의 값: 0은 빈칸, 1은 함정, 2는 벽
field-r = 기사의 맨 윗행
field-c = 기사의 맨 왼쪽 열
field-h = 기사의 높이
field-w = 기사의 너비
field-k = 기사의 체력
field-i = 명령을 받는 기사의 번호
field-d = 방향: 0은 위, 1은 오른쪽, 2는 아래, 3은 왼쪽
refusal-past-edge = 이 기사가 체스판 밖으로 벗어납니다.
refusal-overlap = 이 기사가 벽이나 다른 기사와 겹칩니다.
