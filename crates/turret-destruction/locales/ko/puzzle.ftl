### The puzzle's name, its input and why one is refused.

title = 포탑 부수기(코드트리)
cell = 공격력
field-n = 행의 수
field-m = 열의 수
field-k = 턴 수
field-power = 부서진 포탑은 0
