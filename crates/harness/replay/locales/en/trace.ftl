### `trace`, and a game as text.

## What is shown.

trace-case = Case { $case } of { $cases }
trace-turns = { $is_one ->
        [yes] Only turn { $first } of { $length }
       *[no] Turns { $first } to { $last } of { $length }
    }

trace-coordinates = Cells are (row, column), counted from 1.
trace-key = { trace-coordinates } Key: { $entries }
trace-start = Start
trace-turn = Turn { $turn }
trace-step = Step { $step } of { $steps }
trace-crowd = on { $at }
trace-game-over = The game is already over, so nothing changes.
trace-answer = Answer

## The parts of a state, as a sentence names them.

part-piece = { $number ->
        [0] “{ $kind }”
       *[other] { $kind } { $number }
    }
part-place = the place of { $piece }
part-value = the { $value } of { $piece }
part-cell = the number for “{ $board }” at { $pos }
part-tally = “{ $tally }”
fact-gone = off the board
