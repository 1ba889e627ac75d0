### `trace`, and a game as text.

trace-about = Shows the game turn by turn
trace-help-format = html is a replay page: save it with `> replay.html`
trace-help-turns = Only these turns: A..B (both included), A.., ..B or A
trace-help-case = Which case of several, counting from 1

trace-bad-turns = expected turns such as 3..7; they count from 1, and the first comes before the last
trace-bad-flag = bad value for --{ $flag }
trace-pick-case = { $name } has { $cases ->
        [one] 1 case
       *[other] { $cases } cases
    }; pick one with `--case N`, from 1 to { $cases }
trace-past-the-end = --turns starts after the end of the game, which lasts { $length ->
        [one] 1 turn
       *[other] { $length } turns
    }

## What is shown.

trace-case = Case { $case } of { $cases }
trace-one-turn = Only turn { $turn } of { $length }
trace-turns = Turns { $first } to { $last } of { $length }
trace-turns-of-many = Turns { $first } to { $last } of over { $counted }
trace-turns-from = From turn { $first } to the end

trace-coordinates = Cells are (row, column), counted from 1.
trace-key = { trace-coordinates } Key: { $entries }
trace-start = Start
trace-turn = Turn { $turn }
trace-score = Result of this game
trace-answer = Answer
