### The puzzle's name, its input and why one is refused.

title = 포탑 부수기(코드트리)
cell = 공격력
field-n = 행의 수
field-m = 열의 수
field-k = 턴 수
field-power = 포탑의 공격력(0은 부서진 포탑)
no-turret = 공격력이 모두 0입니다. 부서지지 않은 포탑이 적어도 하나는 있어야 합니다.
phrase-found-one-living-turret-the-judge-s-cases-have-at-least-two = 부서지지 않은 포탑이 하나뿐입니다. 문제의 입력에는 항상 2개 이상 있습니다.
phrase-every-power-is-0-expected-at-least-one-living-turret = { no-turret }
