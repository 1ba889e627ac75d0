### `trace`, and a game as text.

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
