### What the replay and `check` say of this puzzle.

## Mistakes. Each completes ‘…’는 식으로 동작합니다.

mistake-row-before-column = 가치와 각도가 같으면 열보다 행을 먼저 비교한다
mistake-place-before-angle = 가치가 같으면 각도보다 중심의 위치를 먼저 비교한다
mistake-last-wins = 가치가 같으면 가장 나중에 본 회전을 고른다
mistake-top-down = 빈칸을 위에서 아래로 채운다
mistake-wall-restarts = 턴마다 벽면의 첫 숫자부터 다시 쓴다
mistake-no-chain = 빈칸을 채운 뒤에 생긴 유물은 그대로 둔다
mistake-zero-printed = 유물을 얻지 못한 턴에 0을 출력한다

## Situations. Each completes … 경우에만 틀립니다.

situation-tied = 가치가 가장 큰 회전이 여럿인
situation-turns-far = 180°나 270°로 회전하는
situation-more-than-three = 한 번에 조각이 4개 이상 사라지는
situation-chains = 빈칸을 채운 뒤에 유물이 또 생기는
situation-rounds = 한 턴에 유물을 연달아 여러 번 얻는
situation-ends-early = 어떻게 회전해도 유물이 생기지 않는

## What a program should print

rule-answer = 턴마다 얻은 유물 조각의 수를 한 줄에 차례로 출력합니다.

## The replay

legend-piece = 유물 조각
legend-square = 회전한 3×3 격자
legend-relic = 유물이 된 조각
turns = 중심이 { $centre } 칸인 3×3 격자가 시계 방향으로 { $angle } 회전합니다.
taken = 조각 { $pieces }개가 유물이 되어 사라집니다.
filled = 빈칸을 벽면의 숫자로 채웁니다.
ends-early = 이제 어떻게 회전해도 유물이 생기지 않으므로 탐사가 끝납니다.

## What has its English in the source

title = 고대 문명 유적 탐사(코드트리)
rule-rotate-name = 3×3 격자 회전
rule-rotate = 3×3 격자 하나를 시계 방향으로 90°, 180°, 270° 중 하나만큼 회전합니다.
rule-rotate-causes = 앞서 시험 삼아 돌린 격자를 그대로 또 돌림, 시도하지 않는 중심이 있음
rule-choose-name = 회전 방법 고르기
rule-choose = 1차 획득 가치가 가장 큰 회전을 고릅니다. 가치가 같으면 각도가 작은 것, 그다음은 열이 작은 것, 그다음은 행이 작은 것을 고릅니다.
rule-choose-causes = 반복문의 순서가 다름, > 대신 >=를 씀, 가장 큰 유물 하나만 셈
rule-relic-name = 유물의 조건
rule-relic = 같은 조각이 상하좌우로 3개 이상 이어지면 유물이 됩니다.
rule-relic-causes = 시작 칸을 방문 처리하지 않음, 방문 배열을 초기화하지 않음
rule-refill-name = 빈칸 채우기
rule-refill = 빈칸은 열이 작은 순서로, 열이 같으면 행이 큰 순서로, 벽면에서 아직 쓰지 않은 숫자를 차례로 받습니다.
rule-refill-causes = 행의 순서가 반대임, 벽면에서 읽을 위치를 초기화하거나 시험 삼아 돌릴 때도 옮김
rule-chain-name = 유물 연쇄 획득
rule-chain = 유물이 더 생기지 않을 때까지 유물을 얻고 빈칸을 채우기를 반복합니다.
rule-chain-causes = while 대신 if를 씀, 앞에서 찾은 빈칸 목록을 비우지 않음
rule-end-name = 탐사 종료
rule-end = 어떻게 회전해도 유물이 생기지 않으면 탐사가 끝나고, 그 턴에는 아무것도 출력하지 않습니다.
rule-end-causes = 0을 출력함, 이전 턴에 고른 회전이 그대로 남아 있음
field-K = 탐사 횟수
field-M = 벽면에 적힌 숫자의 개수
field-A = 유물 조각
refusal-early-relic = 처음부터 유물이 있습니다.
refusal-no-relic = 첫 턴에 유물을 얻을 수 없습니다.
refusal-short-wall = 벽면의 숫자가 모자랍니다.
choice-rotation = 회전의 중심과 각도
choice-rotation-1 = 그 회전의 1차 획득 가치가 더 큽니다
choice-rotation-2 = 가치가 같으면 각도가 작은 회전을 고릅니다
choice-rotation-3 = 가치와 각도가 같으면 중심의 열이 작은 회전을 고릅니다
choice-rotation-4 = 가치, 각도, 열이 같으면 중심의 행이 작은 회전을 고릅니다
