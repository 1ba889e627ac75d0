### `trace`, and a game as text.

## What is shown.

trace-case = 테스트 케이스 { $cases }개 중 { $case }번째
trace-one-turn = 전체 { $length }턴 중 { $turn }턴
trace-turns = 전체 { $length }턴 중 { $first }~{ $last }턴
trace-turns-of-many = { $counted }턴이 넘는 게임 중 { $first }~{ $last }턴
trace-turns-from = { $first }턴부터 끝까지

trace-coordinates = 칸의 위치는 (행, 열)이며 1부터 셉니다.
trace-key = { trace-coordinates } 범례: { $entries }
trace-start = 시작
trace-turn = { $turn }턴
trace-score = 이 게임의 결과
trace-answer = 정답
