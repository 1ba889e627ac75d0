### What the replay and `check` say of this puzzle.

## Mistakes. Each completes "it acts as if ...", or ‘…’는 식으로 동작합니다.

mistake-sideways-first = 상하보다 좌우로 먼저 움직인다
mistake-no-sidestep = 상하가 벽에 막히면 좌우는 보지 않는다
mistake-steps-again = 아래나 오른쪽으로 움직인 참가자가 같은 초에 또 움직인다
mistake-staying-counted = 움직이지 못한 참가자도 이동 거리에 더한다
mistake-merged-at-the-start = 같은 칸에서 출발하는 참가자를 한 명으로 센다
mistake-merged = 움직인 뒤 같은 칸에 있는 참가자들이 한 명으로 합쳐진다
mistake-last-step-not-counted = 출구로 들어가는 마지막 한 칸은 세지 않는다
mistake-rotates-after-all-left = 모두 탈출한 뒤에도 2×2 정사각형이 한 번 더 회전한다
mistake-last-row-and-column-missed = 마지막 행이나 열에 닿는 정사각형은 찾지 않는다
mistake-never-the-whole-maze = 정사각형이 미로 전체이면 회전하지 않는다
mistake-leftmost-first = 크기가 같으면 위쪽보다 왼쪽 정사각형을 먼저 고른다
mistake-nearest-person-chosen = 맨해튼 거리가 가장 가까운 참가자로 정사각형을 정한다
mistake-first-person-chosen = 크기가 같으면 먼저 입력된 참가자의 정사각형을 고른다
mistake-topmost-person-chosen = 크기가 같으면 정사각형이 아니라 참가자의 행과 열을 비교한다
mistake-no-last-rotation = 마지막 초에는 회전하지 않는다
mistake-anticlockwise = 정사각형이 반시계 방향으로 회전한다
mistake-carried-again = 회전해서 아래나 오른쪽으로 옮겨진 참가자를 또 회전시킨다
mistake-all-walls-wear = 정사각형 밖의 벽도 내구도가 줄어든다
mistake-no-wear = 벽의 내구도가 줄어들지 않는다
mistake-exit-column-first = 출구의 열을 행보다 먼저 출력한다

## Situations. Each completes "it fails only when ...", or … 경우에만 틀립니다.

situation-largest-maze = N이 10인
situation-most-people = 참가자가 10명인
situation-start-together = 여러 참가자가 같은 칸에서 출발하는
situation-share-a-cell = 움직인 뒤 여러 참가자가 한 칸에 있는
situation-leave-together = 한 칸에 있던 여러 참가자가 함께 탈출하는
situation-carried-together = 한 칸에 있는 여러 참가자가 함께 회전하는
situation-steps-onto-another = 다른 참가자가 있던 칸으로 움직이는
situation-sidesteps-a-wall = 상하가 벽에 막혀 좌우로 움직이는
situation-all-leave = 참가자가 모두 탈출하는
situation-whole-maze = 정사각형이 미로 전체인
situation-square-side = 회전하는 정사각형의 한 변이 긴
situation-at-the-far-edge = 정사각형이 마지막 행이나 열에 닿는
situation-squares-tied = 가장 작은 정사각형이 참가자마다 다르게 나오는
situation-nearest-left-out = 출구와 가장 가까운 참가자의 정사각형이 뽑히지 않는
situation-carried-onto-another = 회전한 참가자가 다른 참가자가 있던 칸으로 옮겨지는

## What a program should print

rule-answer = 첫 줄에 모든 참가자의 이동 거리의 합을, 둘째 줄에 1부터 센 출구의 행과 열을 차례로 출력합니다.

## The replay

legend-person = 참가자
legend-exit = 출구
legend-gone = 탈출한 참가자
legend-wall = 벽
legend-square = 회전한 정사각형
legend-move = 한 칸 이동
legend-ride = 회전으로 옮겨진 참가자
legend-exit-ride = 회전으로 옮겨진 출구
legend-steps = 이동 거리의 합
opening = 참가자는 { $people }명이고 { $seconds }초 동안 진행하며, 출구는 { $exit } 칸에 있습니다. 벽에 적힌 수는 내구도입니다.
steps = { $person }번 참가자가 { $from } 칸에서 { $to } 칸으로 움직입니다.
stays = { $person }번 참가자는 벽에 막혀 { $from } 칸에 그대로 있습니다.
leaves = { $from } 칸에 있던 { $person }번 참가자가 출구로 탈출합니다.
rotates = 왼쪽 위가 { $corner } 칸인 { $side }×{ $side } 정사각형이 시계 방향으로 회전하고, 그 안의 벽은 내구도가 1씩 줄어듭니다.
carried = { $person }번 참가자도 함께 돌아 { $to } 칸으로 옮겨집니다.
exit-carried = 출구는 { $to } 칸으로 옮겨집니다.
all-left = 모두 탈출했으므로 회전하지 않고 게임이 끝납니다.

## What has its English in the source

title = 메이즈 러너(코드트리)
rule-step-name = 참가자의 이동
rule-step = 참가자는 모두 동시에, 출구와 더 가까워지는 벽 없는 칸으로 한 칸 움직입니다. 상하가 좌우보다 우선이고, 움직일 수 없으면 그대로 있습니다.
rule-step-causes = 훑고 있는 격자에서 바로 참가자를 옮김, 상하가 막혔을 때 좌우를 보지 않음, 1초에 상하와 좌우로 모두 움직임
rule-sharing-name = 한 칸에 여러 참가자
rule-sharing = 한 칸에 여러 참가자가 있을 수 있고, 이동 거리는 참가자마다 따로 셉니다.
rule-sharing-causes = 칸마다 표시나 번호를 하나만 저장함, 인원수를 적은 격자에서 += 대신 =를 씀, 이동 거리를 칸마다 한 번만 더함
rule-escape-name = 탈출과 게임 종료
rule-escape = 출구에 도착한 참가자는 바로 탈출합니다. 모두 탈출하면 미로를 더 회전하지 않고 게임이 끝납니다.
rule-escape-causes = 회전한 뒤에야 종료를 확인함, 리스트를 순회하는 도중에 참가자를 지움
rule-square-name = 가장 작은 정사각형
rule-square = 출구와 참가자 한 명 이상을 포함하는 미로 안의 가장 작은 정사각형을 고릅니다. 크기가 같으면 더 위쪽, 그다음으로 더 왼쪽 것을 고릅니다.
rule-square-causes = 반복문이 마지막 행이나 열, 또는 미로 전체 크기까지 가지 않음, 참가자를 먼저 고른 뒤에 정사각형을 정함
rule-rotation-name = 시계 방향 회전
rule-rotation = 정사각형은 그 안의 벽, 참가자, 출구와 함께 시계 방향으로 90도 회전합니다.
rule-rotation-causes = 제자리에서 돌리다가 같은 참가자를 두 번 돌림, 정사각형의 시작 좌표를 빠뜨림, 엉뚱한 위치에 다시 복사함
rule-wear-name = 벽의 내구도 감소
rule-wear = 회전한 정사각형 안의 벽은 내구도가 1씩 줄고, 0이 되면 빈칸이 됩니다.
rule-wear-causes = 빈칸이나 정사각형 밖의 벽에서도 1을 뺌
field-N = 미로 한 변의 길이
field-M = 참가자의 수
field-K = 게임 시간(초)
field-A = 칸의 값: 0은 빈칸, 나머지는 벽의 내구도
field-r = 행
field-c = 열
refusal-on-wall = 이 칸에는 벽이 있습니다.
refusal-on-exit = 출구에서 출발하는 참가자가 있습니다.

## Choices, and why a candidate loses by each number of its key

choice-step = 참가자의 다음 칸
choice-step-1 = 그 칸이 출구에 더 가깝습니다
choice-step-2 = 출구까지의 거리가 같으면 좌우보다 상하로 먼저 움직입니다
choice-square = 회전할 정사각형
choice-square-1 = 출구와 참가자를 포함하는 가장 작은 정사각형을 고릅니다
choice-square-2 = 크기가 같으면 더 위에 있는 정사각형을 고릅니다
choice-square-3 = 크기와 행이 같으면 더 왼쪽에 있는 정사각형을 고릅니다
