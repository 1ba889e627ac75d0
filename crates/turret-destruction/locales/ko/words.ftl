### What the replay and `check` say of this puzzle. The rules' English is in `src/kit/mod.rs`.

title = 포탑 부수기(코드트리)
field-N = 행의 수
field-M = 열의 수
field-K = 턴 수
field-A = 포탑의 공격력, 0은 부서진 포탑
refusal-one-turret = 부서지지 않은 포탑이 하나뿐입니다. 문제의 입력에는 항상 2개 이상 있습니다.
refusal-no-turret = 공격력이 모두 0입니다. 부서지지 않은 포탑이 적어도 하나는 있어야 합니다.

## Each rule, and how programs usually break it

rule-boost-name = 공격자의 공격력 증가
rule-boost = 공격자는 공격하기 전에 공격력이 N + M만큼 오르고, 오른 공격력은 그대로 유지됩니다.
rule-boost-causes = 복사본에만 더함, 턴이 끝난 뒤 다시 뺌, 두 번 더함
rule-self-target-name = 공격자는 공격 대상에서 제외
rule-self-target = 공격 대상은 공격자를 제외한 가장 강한 포탑입니다. 공격력이 올라 공격자가 가장 강해졌더라도 마찬가지입니다.
rule-self-target-causes = 공격력을 올린 뒤 공격자를 빼지 않고 공격 대상을 고름
rule-tie-recency-name = 공격력이 같을 때 공격 시점 비교
rule-tie-recency = 공격력이 같으면 더 최근에 공격한 포탑이 더 약합니다. 모든 포탑은 시점 0에 공격한 것으로 봅니다.
rule-tie-recency-causes = 턴을 0부터 셈, 공격한 턴 대신 공격 횟수를 기록함, 공격받은 포탑의 시점도 갱신함, 공격자와 공격 대상에 같은 정렬 순서를 씀
rule-tie-position-name = 행과 열의 합, 열 순서로 비교
rule-tie-position = 공격력과 공격 시점이 같으면 행과 열의 합이 큰 포탑이, 그것도 같으면 열이 큰 포탑이 더 약합니다.
rule-tie-position-causes = 열 대신 행을 비교함, 공격 대상을 고를 때 부등호를 뒤집지 않음, 격자를 훑는 순서에 기댐
rule-laser-name = 레이저 공격
rule-laser = 부서지지 않은 포탑을 따라가는 경로가 있으면 공격 대상은 공격자의 공격력만큼, 경로 위의 포탑은 그 절반(2로 나눈 몫)만큼 피해를 입습니다.
rule-laser-causes = 바로 옆의 공격 대상을 경로가 없는 것으로 처리함, 부서진 포탑을 지나감, 긴 경로를 정수에 담다가 오버플로가 남
rule-laser-route-name = 레이저의 최단 경로 찾기
rule-laser-route = 레이저는 최단 경로로 갑니다. 최단 경로가 여럿이면 공격자에서 출발해 우/하/좌/상 순서로 먼저 움직이는 경로를 고릅니다.
rule-laser-route-causes = 방향 순서가 다름, 공격 대상에서부터 탐색함, 직전 칸을 기록하지 않고 거리만 보고 역추적함, 돌아가는 경로를 찾지 않음
rule-laser-wrap-name = 가장자리를 넘어가는 레이저
rule-laser-wrap = 레이저가 격자의 가장자리를 벗어나면 반대편으로 나옵니다.
rule-laser-wrap-causes = 반대편으로 넘기지 않고 범위 검사로 막음, 음수에 % 연산을 함, 행과 열 중 한쪽만 넘김
rule-bomb-name = 포탄 공격
rule-bomb = 레이저 경로가 없으면 공격 대상은 공격자의 공격력만큼, 주위 8칸의 포탑은 그 절반(2로 나눈 몫)만큼 피해를 입습니다.
rule-bomb-causes = 공격 대상을 빠뜨리거나 두 번 공격함, 8방향이 아니라 4방향만 봄, 방향 배열의 오타
rule-bomb-wrap-name = 가장자리를 넘어가는 포탄 피해
rule-bomb-wrap = 포탄의 추가 피해는 가장자리를 넘어 반대편 칸에도 미칩니다.
rule-bomb-wrap-causes = 반대편으로 넘기지 않고 범위 검사로 막음, 음수에 % 연산을 함, 모서리 칸을 빠뜨림
rule-bomb-spares-attacker-name = 공격자는 포탄 피해를 받지 않음
rule-bomb-spares-attacker = 공격자는 공격 대상 바로 옆에 있어도 포탄의 피해를 받지 않습니다.
rule-bomb-spares-attacker-causes = 주위 8칸을 돌 때 공격자인지 확인하지 않음, 좌표를 반대편으로 넘기기 전에 확인함
rule-broken-name = 포탑 부서짐
rule-broken = 공격력이 0 이하가 된 포탑은 부서지며, 다시 살아나지 않습니다.
rule-broken-causes = 공격력이 음수가 될 수 있는데 == 0으로 검사함, 남은 포탑의 수를 갱신하지 않음
rule-repair-name = 포탑 정비
rule-repair = 부서지지 않은 포탑 중 이번 턴에 공격하지도 피해를 입지도 않은 포탑은 공격력이 1 오릅니다.
rule-repair-causes = 공격 관련 표시를 턴마다 초기화하지 않음, 공격자나 공격 대상이나 포탄에 맞은 포탑을 표시하지 않음, 부서진 포탑도 정비함
rule-last-turret-name = 포탑이 하나 남으면 즉시 종료
rule-last-turret = 게임은 K턴 동안 진행되지만, 부서지지 않은 포탑이 하나만 남으면 그 즉시 끝납니다.
rule-last-turret-causes = 종료 조건이 없음, 다음 공격자의 공격력을 올린 뒤에 검사함, 답을 출력하지 않고 끝냄, 반복문이 K + 1번이나 K - 1번 돎
rule-shape-name = 행과 열의 구분
rule-shape = 격자는 N행 M열이고, N과 M은 다를 수 있습니다.
rule-shape-causes = 반복문, 가장자리 처리, 칸 번호 계산에서 N과 M을 바꿔 씀
rule-high-power-name = 5,000을 넘는 공격력
rule-high-power = 처음 공격력은 5,000 이하지만 게임 중에는 그보다 커질 수 있습니다.
rule-high-power-causes = 가장 약한 포탑을 찾을 때 최솟값을 5,000이나 5,001로 초기화함
rule-size-name = 방문 처리와 입력 크기
rule-size = 격자는 10×10, K는 1,000까지 커지므로 탐색은 각 포탑을 한 번만 방문해야 합니다.
rule-size-causes = DFS로 모든 경로를 탐색함, BFS에서 큐에 넣을 때 방문 처리를 하지 않음, 배열이 너무 작음

## Mistakes. Each completes "it acts as if ...", or ‘…’는 식으로 동작합니다.

mistake-one-turn-more = K턴보다 한 턴을 더 진행한다
mistake-one-turn-fewer = K턴보다 한 턴을 덜 진행한다
mistake-last-turret-keeps-gaining = 포탑이 하나만 남아도 턴마다 공격력이 계속 오른다
mistake-last-turret-gains-once = 포탑이 하나만 남은 뒤에 공격력이 한 번 더 오른다
mistake-last-turret-shoots-itself = 마지막 남은 포탑이 자기 자신을 부순다
mistake-negative-is-alive = 공격력이 음수인 포탑을 부서지지 않은 것으로 본다
mistake-laser-crosses-negative = 레이저가 공격력이 음수인 포탑을 지나갈 수 있다
mistake-attacker-ignores-recency = 공격자를 고를 때 공격 시점을 보지 않는다
mistake-attacker-recency-reversed = 공격자를 고를 때 공격 시점을 거꾸로 비교한다
mistake-attacker-sum-reversed = 공격자를 고를 때 행과 열의 합을 거꾸로 비교한다
mistake-attacker-row-for-column = 공격자를 고를 때 마지막 기준으로 열이 아니라 행을 비교한다
mistake-attacker-by-rows = 공격자를 고를 때 행과 열의 합 대신 행, 열 순서로 비교한다
mistake-attacker-by-rows-reversed = 공격자를 고를 때 행과 열의 합 대신 행, 열 순서로 거꾸로 비교한다
mistake-target-ignores-recency = 공격 대상을 고를 때 공격 시점을 보지 않는다
mistake-target-recency-reversed = 공격 대상을 고를 때 공격 시점을 거꾸로 비교한다
mistake-target-sum-reversed = 공격 대상을 고를 때 행과 열의 합을 거꾸로 비교한다
mistake-target-row-for-column = 공격 대상을 고를 때 마지막 기준으로 열이 아니라 행을 비교한다
mistake-target-by-rows = 공격 대상을 고를 때 행과 열의 합 대신 행, 열 순서로 비교한다
mistake-target-by-rows-reversed = 공격 대상을 고를 때 행과 열의 합 대신 행, 열 순서로 거꾸로 비교한다
mistake-turns-from-zero = 턴을 0부터 세어 첫 턴의 공격을 공격한 적 없는 것과 같게 본다
mistake-attacks-counted = 마지막으로 공격한 턴 대신 공격한 횟수를 비교한다
mistake-attacks-alike = 언제 공격했는지는 무시하고 공격한 적이 있는지만 본다
mistake-victims-stamped = 공격받은 포탑도 공격한 것으로 기록한다
mistake-boost-multiplied = 공격력이 N + M이 아니라 N × M만큼 오른다
mistake-boost-wears-off = 올라간 공격력이 턴이 끝나면 원래대로 돌아간다
mistake-boost-not-in-damage = 올라가기 전의 공격력으로 피해를 계산한다
mistake-shoots-itself = 공격자가 자기 자신을 레이저로 공격할 수 있다
mistake-bombs-itself = 공격자가 자기 자신에게 포탄을 던질 수 있다
mistake-picks-itself = 공격자가 자기 자신을 대상으로 골라 아무도 공격하지 않을 수 있다
mistake-left-before-down = 우/좌/하/상 순서로 경로를 찾는다
mistake-up-before-down = 우/상/좌/하 순서로 경로를 찾는다
mistake-moves-reversed = 상/좌/하/우 순서로 경로를 찾는다
mistake-laser-crosses-broken = 레이저가 부서진 포탑을 지나갈 수 있다
mistake-laser-never-wraps = 레이저가 가장자리를 넘어가지 않는다
mistake-laser-wraps-only-on = 레이저가 위쪽과 왼쪽 가장자리를 넘어가지 않는다
mistake-laser-wraps-only-back = 레이저가 아래쪽과 오른쪽 가장자리를 넘어가지 않는다
mistake-always-bombs = 항상 포탄으로만 공격한다
mistake-adjacent-target-bombed = 공격 대상이 바로 옆에 있으면 포탄을 던진다
mistake-splash-misses-diagonals = 포탄이 대각선 칸에는 피해를 주지 않는다
mistake-splash-never-wraps = 포탄의 피해가 가장자리를 넘어가지 않는다
mistake-splash-wraps-only-on = 포탄의 피해가 위쪽과 왼쪽 가장자리를 넘어가지 않는다
mistake-splash-wraps-only-back = 포탄의 피해가 아래쪽과 오른쪽 가장자리를 넘어가지 않는다
mistake-splash-hurts-attacker = 공격자도 포탄의 피해를 입는다
mistake-splash-hurts-attacker-across-edge = 가장자리 건너편에 있는 공격자는 포탄의 피해를 입는다
mistake-laser-misses-target = 레이저가 공격 대상에게 피해를 주지 않는다
mistake-laser-grazes-target = 레이저의 공격 대상이 절반 피해까지 더 입는다
mistake-laser-grazes-attacker = 공격자도 자기 레이저의 절반 피해를 입는다
mistake-path-unhurt = 레이저 경로 위의 포탑은 피해를 입지 않는다
mistake-path-fully-hurt = 레이저 경로 위의 포탑이 절반이 아니라 전체 피해를 입는다
mistake-path-rounded-up = 레이저 경로의 절반 피해를 올림해서 계산한다
mistake-bomb-misses-target = 포탄이 공격 대상에게 피해를 주지 않는다
mistake-bomb-grazes-target = 포탄의 공격 대상이 절반 피해까지 더 입는다
mistake-bomb-hits-twice = 포탄이 공격 대상에게 피해를 두 번 준다
mistake-splash-harmless = 포탄이 주위 8칸에는 피해를 주지 않는다
mistake-splash-in-full = 포탄이 주위 8칸에도 절반이 아니라 전체 피해를 준다
mistake-splash-rounded-up = 포탄의 절반 피해를 올림해서 계산한다
mistake-attacker-repaired = 공격자도 정비한다
mistake-laser-target-repaired = 레이저의 공격 대상도 정비한다
mistake-bomb-target-repaired = 포탄의 공격 대상도 정비한다
mistake-path-repaired = 레이저 경로 위의 포탑도 정비한다
mistake-splash-repaired = 포탄의 추가 피해를 입은 포탑도 정비한다
mistake-marks-kept = 한 번이라도 공격에 관련된 포탑은 다시는 정비하지 않는다
mistake-nobody-repaired = 어떤 포탑도 정비하지 않는다
mistake-broken-repaired = 부서진 포탑도 정비한다
mistake-repair-capped = 정비로는 공격력이 5,000을 넘지 못한다
mistake-maximum-of-one-row = max(max(grid))처럼 사전순으로 가장 뒤인 행에서만 최댓값을 구한다

## Situations. Each completes "it fails only when ...", or … 경우에만 틀립니다.

situation-oblong = N과 M이 다른
situation-many-turrets = 포탑이 12개 이상인
situation-long-game = K가 100보다 큰
situation-longest-side = N이나 M이 10인
situation-one-turret-left = 포탑이 하나만 남는
situation-on-after-overkill = 공격력이 음수가 된 포탑이 생긴 뒤에도 게임이 이어지는
situation-exactly-zero = 공격력이 정확히 0이 되는 포탑이 있는
situation-weakest-at-5000 = 가장 약한 포탑도 공격력이 5,000 이상인
situation-tie-after-attack = 첫 턴이 지난 뒤에 공격력이 같은 포탑 중에서 골라야 하는
situation-tie-by-position = 공격력과 공격 시점이 같아 위치로 포탑을 골라야 하는
situation-boosted-is-strongest = 공격력이 오른 공격자가 가장 강해지는
situation-laser-fired = 레이저로 공격하는
situation-laser-moves = 레이저의 이동 횟수가 많은
situation-laser-passes-turrets = 레이저가 다른 포탑을 지나가는
situation-several-routes = 레이저의 최단 경로가 여러 개인
situation-laser-wraps = 레이저가 가장자리를 넘어가는
situation-bomb-thrown = 포탄을 던지는
situation-splash-hits = 포탄의 추가 피해를 입는 포탑이 있는
situation-splash-wraps = 포탄의 범위가 가장자리를 넘어가는
situation-splash-hits-across-edge = 가장자리 건너편의 포탑이 포탄 범위에 드는
situation-attacker-in-splash = 공격자가 자기 포탄의 범위 안에 있는
situation-turret-repaired = 정비되는 포탑이 있는

## What a program should print

rule-answer = 답은 게임이 끝났을 때 격자 전체에서 가장 강한 포탑의 공격력입니다.

## The replay

legend-power = 포탑과 공격력
legend-attacker = 공격자
legend-target = 공격 대상
legend-half-damage = 절반 피해
legend-repaired = 정비
legend-splash = 포탄 범위
legend-broken = 부서진 포탑
legend-laser = 레이저
legend-bomb = 포탄


opening = 포탑 { $turrets }개로 최대 { $turns }턴을 진행합니다. 각 턴의 격자에는 그 턴이 끝난 뒤의 공격력이 나옵니다.
last-turret = 부서지지 않은 포탑이 하나뿐이므로 게임이 끝납니다.
last-turn = K = { $number }이므로 게임이 여기서 끝납니다.

## Why a turret was chosen. $other is the next in line, and $theirs is what it has.

attacker-power = 공격자는 { $pos }입니다. 공격력이 { JOSA($power, "으로/로") } 가장 낮습니다.
attacker-recency = 공격자는 { $pos }입니다. { JOSA($other, "과/와") } 공격력이 { JOSA($power, "으로/로") } 같지만, 더 최근인 { $ours }턴에 공격했습니다. { $theirs ->
        [0] { JOSA($other, "은/는") } 아직 공격한 적이 없습니다.
       *[other] { JOSA($other, "은/는") } { $theirs }턴에 공격했습니다.
    }
attacker-diagonal = 공격자는 { $pos }입니다. { JOSA($other, "과/와") } 공격력({ $power })도 최근 공격 시점도 같지만, 행과 열의 합이 더 큽니다({ $ours } > { $theirs }).
attacker-column = 공격자는 { $pos }입니다. { JOSA($other, "과/와") } 공격력({ $power }), 최근 공격 시점, 행과 열의 합이 모두 같지만, 열이 더 큽니다.
target-only = 공격 대상은 { $pos }입니다. 공격자 말고는 이 포탑만 남았습니다.
target-power = 공격 대상은 { $pos }입니다. 공격력이 { JOSA($power, "으로/로") } 가장 높습니다.
target-recency = 공격 대상은 { $pos }입니다. { JOSA($other, "과/와") } 공격력이 { JOSA($power, "으로/로") } 같지만, { $ours ->
        [0] 아직 공격한 적이 없습니다.
       *[other] 더 오래전인 { $ours }턴에 공격했습니다.
    } { JOSA($other, "은/는") } { $theirs }턴에 공격했습니다.
target-diagonal = 공격 대상은 { $pos }입니다. { JOSA($other, "과/와") } 공격력({ $power })도 최근 공격 시점도 같지만, 행과 열의 합이 더 작습니다({ $ours } < { $theirs }).
target-column = 공격 대상은 { $pos }입니다. { JOSA($other, "과/와") } 공격력({ $power }), 최근 공격 시점, 행과 열의 합이 모두 같지만, 열이 더 작습니다.
by-power = { $attacks ->
        [yes] { attacker-power }
       *[no] { target-power }
    }
by-recency = { $attacks ->
        [yes] { attacker-recency }
       *[no] { target-recency }
    }
by-diagonal = { $attacks ->
        [yes] { attacker-diagonal }
       *[no] { target-diagonal }
    }
by-column = { $attacks ->
        [yes] { attacker-column }
       *[no] { target-column }
    }

## The attack.

boost = 공격자의 공격력이 N + M = { $boost }만큼 올라 { $before }에서 { JOSA($after, "이/가") } 됩니다.
laser = 레이저로 공격합니다. 우선순위가 가장 높은 최단 경로는 { $path }입니다.{ $wraps ->
        [yes] {" "}가장자리를 넘어 반대편으로 이어집니다.
       *[no] {""}
    }
bomb = 부서진 포탑에 막혀 레이저 경로가 없으므로 포탄을 던집니다. { $spares ->
        [yes] 공격 대상 주위 8칸도 피해를 입지만, 공격자는 피해를 입지 않습니다.
       *[no] 공격 대상 주위 8칸도 피해를 입습니다.
    }
damage = 공격 대상은 { $damage }의 피해를 입습니다.
damage-spreads = 공격 대상은 { $damage }의 피해를 입습니다. { JOSA($others, "은/는") } 그 절반인 { $half }의 피해를 입습니다.
broken = { JOSA($broken, "이/가") } 부서집니다.
repair = 공격과 무관한 포탑 { $turrets }개는 정비를 받아 공격력이 1 오릅니다.

## The stretches of a laser's $path.

right = 오른쪽 { $steps }칸
down = 아래 { $steps }칸
left = 왼쪽 { $steps }칸
up = 위 { $steps }칸

## Choices, and why a candidate loses by each number of its key

choice-attacker = 공격자
choice-attacker-1 = 공격력이 더 낮은 포탑을 고릅니다
choice-attacker-2 = 공격력이 같으면 더 최근에 공격한 포탑을 고릅니다
choice-attacker-3 = 공격력과 공격한 시점이 같으면 행과 열의 합이 더 큰 포탑을 고릅니다
choice-attacker-4 = 공격력, 공격한 시점, 행과 열의 합이 모두 같으면 열이 더 큰 포탑을 고릅니다
choice-target = 공격 대상
choice-target-1 = 공격자는 자기 자신을 공격하지 않습니다
choice-target-2 = 공격력이 더 높은 포탑을 고릅니다
choice-target-3 = 공격력이 같으면 공격한 지 더 오래된 포탑을 고릅니다
choice-target-4 = 공격력과 공격한 시점이 같으면 행과 열의 합이 더 작은 포탑을 고릅니다
choice-target-5 = 공격력, 공격한 시점, 행과 열의 합이 모두 같으면 열이 더 작은 포탑을 고릅니다
choice-path = 레이저 경로
choice-path-1 = 길이가 같은 경로는 처음으로 달라지는 이동을 우, 하, 좌, 상 순서로 비교합니다
choice-weapon = 공격 방법
choice-weapon-1 = 부서지지 않은 포탑으로 이어진 경로가 있으면 반드시 레이저를 쏩니다
choice-weapon-none = 포탄
