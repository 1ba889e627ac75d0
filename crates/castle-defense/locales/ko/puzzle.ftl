### The puzzle's name, its input and why one is refused.

title = 캐슬 디펜스(백준 17135)
cell = 칸의 값
field-n = 행의 수
field-m = 열의 수
field-d = 궁수의 공격 거리 제한
field-a-cell = 적의 유무(1은 적, 0은 빈칸)
