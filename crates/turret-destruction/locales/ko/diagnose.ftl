### The rules, and the clues by which `check` names them. Their English is in `src/diagnose/`.

## Each rule, and how programs usually break it

rule-boost = 공격자는 공격하기 전에 공격력이 N + M만큼 오르고, 오른 공격력은 그대로 유지됩니다.
rule-boost-causes = 복사본에만 더함, 턴이 끝난 뒤 다시 뺌, 두 번 더함
rule-self-target = 공격 대상은 공격자를 제외한 가장 강한 포탑입니다. 공격력이 올라 공격자가 가장 강해졌더라도 마찬가지입니다.
rule-self-target-causes = 공격력을 올린 뒤 공격자를 빼지 않고 공격 대상을 고름
rule-tie-recency = 공격력이 같으면 더 최근에 공격한 포탑이 더 약합니다. 모든 포탑은 시점 0에 공격한 것으로 봅니다.
rule-tie-recency-causes = 턴을 0부터 셈, 공격한 턴 대신 공격 횟수를 기록함, 공격받은 포탑의 시점도 갱신함, 공격자와 공격 대상에 같은 정렬 순서를 씀
rule-tie-position = 공격력과 공격 시점이 같으면 행과 열의 합이 큰 포탑이, 그것도 같으면 열이 큰 포탑이 더 약합니다.
rule-tie-position-causes = 열 대신 행을 비교함, 공격 대상을 고를 때 부등호를 뒤집지 않음, 격자를 훑는 순서에 기댐
rule-laser = 부서지지 않은 포탑을 따라가는 경로가 있으면 공격 대상은 공격자의 공격력만큼, 경로 위의 포탑은 그 절반(2로 나눈 몫)만큼 피해를 입습니다.
rule-laser-causes = 바로 옆의 공격 대상을 경로가 없는 것으로 처리함, 부서진 포탑을 지나감, 긴 경로를 정수에 담다가 오버플로가 남
rule-laser-route = 레이저는 최단 경로로 갑니다. 최단 경로가 여럿이면 공격자에서 출발해 우/하/좌/상 순서로 먼저 움직이는 경로를 고릅니다.
rule-laser-route-causes = 방향 순서가 다름, 공격 대상에서부터 탐색함, 직전 칸을 기록하지 않고 거리만 보고 역추적함, 돌아가는 경로를 찾지 않음
rule-laser-wrap = 레이저가 격자의 가장자리를 벗어나면 반대편으로 나옵니다.
rule-laser-wrap-causes = 반대편으로 넘기지 않고 범위 검사로 막음, 음수에 % 연산을 함, 행과 열 중 한쪽만 넘김
rule-bomb = 레이저 경로가 없으면 공격 대상은 공격자의 공격력만큼, 주위 8칸의 포탑은 그 절반(2로 나눈 몫)만큼 피해를 입습니다.
rule-bomb-causes = 공격 대상을 빠뜨리거나 두 번 공격함, 8방향이 아니라 4방향만 봄, 방향 배열의 오타
rule-bomb-wrap = 포탄의 추가 피해는 가장자리를 넘어 반대편 칸에도 미칩니다.
rule-bomb-wrap-causes = 반대편으로 넘기지 않고 범위 검사로 막음, 음수에 % 연산을 함, 모서리 칸을 빠뜨림
rule-bomb-spares-attacker = 공격자는 공격 대상 바로 옆에 있어도 포탄의 피해를 받지 않습니다.
rule-bomb-spares-attacker-causes = 주위 8칸을 돌 때 공격자인지 확인하지 않음, 좌표를 반대편으로 넘기기 전에 확인함
rule-broken = 공격력이 0 이하가 된 포탑은 부서지며, 다시 살아나지 않습니다.
rule-broken-causes = 공격력이 음수가 될 수 있는데 == 0으로 검사함, 남은 포탑의 수를 갱신하지 않음
rule-repair = 부서지지 않은 포탑 중 이번 턴에 공격하지도 피해를 입지도 않은 포탑은 공격력이 1 오릅니다.
rule-repair-causes = 공격 관련 표시를 턴마다 초기화하지 않음, 공격자나 공격 대상이나 포탄에 맞은 포탑을 표시하지 않음, 부서진 포탑도 정비함
rule-last-turret = 게임은 K턴 동안 진행되지만, 부서지지 않은 포탑이 하나만 남으면 그 즉시 끝납니다.
rule-last-turret-causes = 종료 조건이 없음, 다음 공격자의 공격력을 올린 뒤에 검사함, 답을 출력하지 않고 끝냄, 반복문이 K + 1번이나 K - 1번 돎
rule-shape = 격자는 N행 M열이고, N과 M은 다를 수 있습니다.
rule-shape-causes = 반복문, 가장자리 처리, 칸 번호 계산에서 N과 M을 바꿔 씀
rule-high-power = 처음 공격력은 5,000 이하지만 게임 중에는 그보다 커질 수 있습니다.
rule-high-power-causes = 가장 약한 포탑을 찾을 때 최솟값을 5,000이나 5,001로 초기화함
rule-size = 격자는 10×10, K는 1,000까지 커지므로 탐색은 각 포탑을 한 번만 방문해야 합니다.
rule-size-causes = DFS로 모든 경로를 탐색함, BFS에서 큐에 넣을 때 방문 처리를 하지 않음, 배열이 너무 작음

## What-ifs. Each is a plain statement, which the report quotes: ‘…’는 식으로 동작합니다.

clue-the-boost-wore-off = 올라간 공격력이 턴이 끝나면 원래대로 돌아간다
clue-the-boost-added-nothing-to-the-damage = 올라가기 전의 공격력으로 피해를 계산한다
clue-the-attacker-could-shoot-itself = 공격자가 자기 자신을 레이저로 공격할 수 있다
clue-the-attacker-could-bomb-itself = 공격자가 자기 자신에게 포탄을 던질 수 있다
clue-the-attacker-could-pick-itself-and-hit-nobody = 공격자가 자기 자신을 대상으로 골라 아무도 공격하지 않을 수 있다
clue-a-laser-missed-its-target = 레이저가 공격 대상에게 피해를 주지 않는다
clue-a-laser-also-grazed-its-target = 레이저의 공격 대상이 절반 피해까지 더 입는다
clue-turrets-on-the-path-were-unhurt = 레이저 경로 위의 포탑은 피해를 입지 않는다
clue-half-damage-on-the-path-were-rounded-up = 레이저 경로의 절반 피해를 올림해서 계산한다
clue-an-adjacent-target-were-bombed = 공격 대상이 바로 옆에 있으면 포탄을 던진다
clue-every-attack-were-a-bomb = 항상 포탄으로만 공격한다
clue-a-laser-could-cross-broken-turrets = 레이저가 부서진 포탑을 지나갈 수 있다
clue-a-bomb-missed-its-target = 포탄이 공격 대상에게 피해를 주지 않는다
clue-the-splash-also-fell-on-the-target = 포탄의 공격 대상이 절반 피해까지 더 입는다
clue-a-bomb-hit-its-target-twice = 포탄이 공격 대상에게 피해를 두 번 준다
clue-a-bomb-had-no-splash = 포탄이 주위 8칸에는 피해를 주지 않는다
clue-the-splash-missed-the-diagonals = 포탄이 대각선 칸에는 피해를 주지 않는다
clue-half-damage-in-the-splash-were-rounded-up = 포탄의 절반 피해를 올림해서 계산한다
clue-nobody-were-repaired = 어떤 포탑도 정비하지 않는다
clue-the-attacker-were-repaired = 공격자도 정비한다
clue-a-laser-s-target-were-repaired = 레이저의 공격 대상도 정비한다
clue-a-bomb-s-target-were-repaired = 포탄의 공격 대상도 정비한다
clue-turrets-on-the-path-were-repaired = 레이저 경로 위의 포탑도 정비한다
clue-turrets-in-the-splash-were-repaired = 포탄의 추가 피해를 입은 포탑도 정비한다
clue-broken-turrets-were-repaired = 부서진 포탑도 정비한다
clue-a-turret-once-involved-were-never-repaired = 한 번이라도 공격에 관련된 포탑은 다시는 정비하지 않는다
clue-the-last-turret-kept-gaining-the-boost = 포탑이 하나만 남아도 턴마다 공격력이 계속 오른다
clue-the-last-turret-gained-one-more-boost = 포탑이 하나만 남은 뒤에 공격력이 한 번 더 오른다
clue-the-last-turret-destroyed-itself = 마지막 남은 포탑이 자기 자신을 부순다
clue-a-laser-could-cross-a-turret-with-negative-power = 레이저가 공격력이 음수인 포탑을 지나갈 수 있다
clue-a-turret-survived-at-exactly-0 = 공격력이 정확히 0이 된 포탑은 부서지지 않는다
clue-the-splash-hurt-the-attacker = 공격자도 포탄의 피해를 입는다
clue-the-splash-hurt-the-attacker-across-an-edge = 가장자리 건너편에 있는 공격자는 포탄의 피해를 입는다
clue-the-splash-stopped-at-the-edges = 포탄의 피해가 가장자리를 넘어가지 않는다
clue-the-splash-stopped-at-the-top-and-left-edges = 포탄의 피해가 위쪽과 왼쪽 가장자리를 넘어가지 않는다
clue-the-splash-stopped-at-the-bottom-and-right-edges = 포탄의 피해가 아래쪽과 오른쪽 가장자리를 넘어가지 않는다
clue-a-laser-stopped-at-the-edges = 레이저가 가장자리를 넘어가지 않는다
clue-a-laser-stopped-at-the-top-and-left-edges = 레이저가 위쪽과 왼쪽 가장자리를 넘어가지 않는다
clue-a-laser-stopped-at-the-bottom-and-right-edges = 레이저가 아래쪽과 오른쪽 가장자리를 넘어가지 않는다
clue-moves-were-tried-as-down-right-up-left = 하/우/상/좌 순서로 경로를 찾는다
clue-moves-were-tried-as-right-left-down-up = 우/좌/하/상 순서로 경로를 찾는다
clue-moves-were-tried-as-right-up-left-down = 우/상/좌/하 순서로 경로를 찾는다
clue-moves-were-tried-as-up-left-down-right = 상/좌/하/우 순서로 경로를 찾는다
clue-the-path-were-searched-from-the-target = 공격 대상에서 출발해 경로를 찾는다
clue-a-laser-gave-up-on-a-detour = 돌아가야 하는 경로는 찾지 않고 포탄을 던진다
clue-the-attacker-s-tie-went-to-the-smaller-row-column = 공격자를 고를 때 행과 열의 합이 작은 포탑을 우선한다
clue-the-target-s-tie-went-to-the-larger-row-column = 공격 대상을 고를 때 행과 열의 합이 큰 포탑을 우선한다
clue-the-attacker-s-last-tie-went-by-row = 공격자를 고를 때 마지막 기준으로 열이 아니라 행을 비교한다
clue-the-target-s-last-tie-went-by-row = 공격 대상을 고를 때 마지막 기준으로 열이 아니라 행을 비교한다
clue-ties-went-by-row-then-column = 행과 열의 합 대신 행, 열 순서로 비교한다
clue-the-attacker-were-picked-without-regard-to-recency = 공격자를 고를 때 공격 시점을 보지 않는다
clue-the-target-were-picked-without-regard-to-recency = 공격 대상을 고를 때 공격 시점을 보지 않는다
clue-the-older-attack-counted-as-the-weaker = 공격한 지 더 오래된 포탑을 더 약하다고 본다
clue-turns-were-counted-from-0 = 턴을 0부터 세어 첫 턴의 공격을 공격한 적 없는 것과 같게 본다
clue-all-earlier-attacks-counted-alike = 언제 공격했는지는 무시하고 공격한 적이 있는지만 본다
clue-being-hit-counted-as-attacking = 공격받은 포탑도 공격한 것으로 기록한다

## Events and settings. Each describes the noun after it: … 입력, … 경우.

clue-a-laser-makes-ten-moves-or-more = 레이저가 10칸 이상 이동하는
clue-one-turret-is-left-at-the-end = 마지막에 포탑이 하나만 남는
clue-the-game-goes-on-after-a-turret-falls-below-0 = 공격력이 음수가 된 포탑이 생긴 뒤에도 게임이 이어지는
clue-n-and-m-differ = N과 M이 다른
clue-n-is-less-than-m = N이 M보다 작은
clue-n-is-greater-than-m = N이 M보다 큰
clue-even-the-weakest-turret-has-5-000-or-more = 가장 약한 포탑도 공격력이 5,000 이상인
clue-even-the-weakest-turret-is-above-5-001 = 가장 약한 포탑도 공격력이 5,001을 넘는
clue-even-the-weakest-turret-is-above-5-015 = 가장 약한 포탑도 공격력이 5,015를 넘는
clue-a-power-grows-past-5-000 = 공격력이 5,000을 넘게 되는
clue-k-is-over-100 = K가 100보다 큰
clue-a-side-is-10 = N이나 M이 10인
clue-there-are-25-turrets-or-more = 포탑이 25개 이상인
clue-a-laser-s-search-has-25-turrets-or-more-to-visit-and-cannot-reach-the-target = 레이저가 포탑을 25개 이상 탐색하고도 공격 대상에 닿지 못하는
clue-a-laser-s-search-has-somewhere-to-go-but-cannot-reach-the-target = 레이저가 갈 곳은 있지만 공격 대상에는 닿지 못하는

## The part that a cell had in a turn

phrase-the-last-turret = 마지막 남은 포탑
phrase-a-broken-turret = 부서진 포탑
phrase-the-attacker = 공격자
phrase-the-target = 공격 대상
phrase-a-turret-on-the-laser-s-path = 레이저 경로 위의 포탑
phrase-a-turret-in-the-splash = 포탄 범위 안의 포탑
phrase-a-turret-with-no-part-in-the-turn = 이번 턴의 공격과 무관한 포탑

## What a program's own board shows it to have done

phrase-it-played-a-turn-with-only-one-turret-left = 포탑이 하나만 남았는데도 턴을 진행했습니다.
phrase-it-stopped-while-two-turrets-or-more-were-left = 포탑이 둘 이상 남았는데 게임을 끝냈습니다.
phrase-with-all-powers-equal-it-stopped-as-if-one-turret-were-both-weakest-and-strongest = 공격력이 모두 같을 때, 한 포탑이 가장 약하면서 가장 강한 것처럼 게임을 끝냈습니다.
phrase-it-played-one-turn-more-than-k = K턴보다 한 턴을 더 진행했습니다.
phrase-it-played-one-turn-fewer-than-k = K턴보다 한 턴을 덜 진행했습니다.
phrase-it-chose-wrongly-once-even-the-weakest-turret-had-5-000-or-more = 가장 약한 포탑의 공격력도 5,000 이상이 되자 포탑을 잘못 골랐습니다.
phrase-it-took-a-broken-turret-for-a-living-one = 부서진 포탑을 부서지지 않은 것으로 취급했습니다.
phrase-it-settled-a-tie-in-power-without-the-right-regard-to-who-attacked-last = 공격력이 같은 포탑 중에서 고를 때 공격 시점을 제대로 비교하지 않았습니다.
phrase-it-settled-a-tie-for-the-wrong-position = 공격력과 공격 시점이 같은 포탑 중에서 엉뚱한 위치의 포탑을 골랐습니다.
phrase-it-let-a-tie-break-count-although-the-powers-differ = 공격력이 다른데도 공격력이 같을 때의 기준으로 포탑을 골랐습니다.
phrase-the-boost-made-the-attacker-the-strongest-and-it-was-taken-for-the-target = 공격력이 올라 가장 강해진 공격자를 공격 대상으로 골랐습니다.
phrase-the-attacker-did-not-gain-just-n-m = 공격자의 공격력이 정확히 N + M만큼 오르지 않았습니다.
phrase-the-attacker-did-not-keep-its-boost = 공격자의 올라간 공격력이 유지되지 않았습니다.
phrase-the-damage-was-the-attacker-s-power-before-its-boost = 올라가기 전의 공격력으로 피해를 계산했습니다.
phrase-the-laser-did-the-wrong-damage = 레이저의 피해량이 틀렸습니다.
phrase-the-laser-missed-a-turret-that-it-reaches = 레이저에 맞아야 할 포탑이 피해를 입지 않았습니다.
phrase-the-laser-hurt-a-turret-that-is-not-between-the-attacker-and-the-target = 레이저 경로 위에 있지 않은 포탑이 피해를 입었습니다.
phrase-the-laser-went-through-a-broken-turret = 레이저가 부서진 포탑을 지나갔습니다.
phrase-it-threw-a-bomb-although-a-laser-has-a-path = 레이저 경로가 있는데도 포탄을 던졌습니다.
phrase-the-laser-took-another-path-than-the-first-of-the-shortest = 레이저가 우선순위가 가장 높은 최단 경로가 아닌 다른 경로로 갔습니다.
phrase-it-threw-a-bomb-although-a-laser-can-go-round = 레이저가 돌아서 갈 수 있는데도 포탄을 던졌습니다.
phrase-it-did-not-find-the-path-that-crosses-an-edge = 가장자리를 넘어가는 경로를 찾지 못했습니다.
phrase-the-bomb-did-the-wrong-damage = 포탄의 피해량이 틀렸습니다.
phrase-the-bomb-missed-its-target = 공격 대상이 포탄의 피해를 입지 않았습니다.
phrase-the-splash-missed-a-neighbour-of-the-target = 공격 대상 주위의 포탑이 포탄의 피해를 입지 않았습니다.
phrase-the-splash-hurt-a-turret-that-is-no-neighbour-of-the-target = 공격 대상의 주위 8칸 밖에 있는 포탑이 포탄의 피해를 입었습니다.
phrase-the-splash-missed-a-neighbour-across-an-edge = 가장자리 건너편의 포탑이 포탄의 피해를 입지 않았습니다.
phrase-the-splash-came-down-in-the-wrong-place-where-it-crosses-an-edge = 가장자리를 넘어간 포탄의 피해가 엉뚱한 칸에 들어갔습니다.
phrase-the-splash-hurt-the-attacker = 공격자가 포탄의 피해를 입었습니다.
phrase-a-turret-that-had-no-part-in-the-turn-was-not-repaired = 공격과 무관한 포탑이 정비되지 않았습니다.
phrase-a-turret-that-attacked-or-was-hit-was-repaired = 공격했거나 피해를 입은 포탑이 정비되었습니다.
phrase-a-broken-turret-was-repaired = 부서진 포탑이 정비되었습니다.
phrase-a-turret-gained-more-than-1 = 정비로 공격력이 1보다 많이 올랐습니다.
