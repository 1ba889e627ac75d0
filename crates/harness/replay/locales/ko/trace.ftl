### `trace`, and a game as text.

## What is shown.

trace-case = 테스트 케이스 { $cases }개 중 { $case }번째
trace-turns = { $is_one ->
        [yes] 전체 { $length }턴 중 { $first }턴
       *[no] 전체 { $length }턴 중 { $first }~{ $last }턴
    }

trace-coordinates = 칸의 위치는 (행, 열)이며 1부터 셉니다.
trace-key = { trace-coordinates } 범례: { $entries }
trace-start = 시작
trace-turn = { $turn }턴
trace-step = { $step }/{ $steps }단계
trace-crowd = { $at } 칸
trace-game-over = 게임이 이미 끝났으므로 아무것도 바뀌지 않습니다.
trace-answer = 정답

## The parts of a state, as a sentence names them.

part-piece = { $number ->
        [0] { $kind }
       *[other] { $number }번 { $kind }
    }
part-place = { $piece }의 위치
part-value = { $piece }의 { $value }
part-cell = { $pos } 칸의 ‘{ $board }’ 값
part-tally = { $tally }
fact-gone = 격자 밖
