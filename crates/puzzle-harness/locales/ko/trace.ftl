### `trace`, and a game as text.

trace-about = 게임의 진행 과정을 한 턴씩 보여 줍니다
trace-help-format = html은 리플레이 페이지입니다. `> replay.html`로 저장하세요
trace-help-turns = 이 범위의 턴만 봅니다: A..B(양 끝 포함), A.., ..B, A
trace-help-case = 테스트 케이스가 여러 개일 때 몇 번째를 볼지(1부터)

trace-bad-turns = 턴 범위를 3..7처럼 적으세요. 턴은 1부터 세고, 시작이 끝보다 클 수 없습니다
trace-bad-flag = --{ $flag } 값이 잘못되었습니다
trace-pick-case = { $name }에 테스트 케이스가 { $cases }개 있습니다. `--case N`으로 1부터 { $cases }까지 중 하나를 고르세요
trace-past-the-end = 게임이 { $length }턴 만에 끝나므로 --turns 범위에 해당하는 턴이 없습니다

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
