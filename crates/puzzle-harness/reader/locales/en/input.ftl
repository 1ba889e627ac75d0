### The reader's errors and notes.

input-at-line = line { $line }: { $fault }
input-with-doubt = { $fault } ({ $doubt })

## Ranges

range-at-least = at least { $low }
range-of-two = { $low } or { $high }
range = { $low } to { $high }

## The input as a whole

input-mixed-encodings = found mixed, damaged or unknown text; expected one encoding throughout: UTF-8, CP949, or UTF-16 with a byte order mark
input-binary = found binary data; expected text in UTF-8, CP949, or UTF-16 with a byte order mark
input-empty = found no input; expected a line `{ $header }`, then { $rows } rows of { $cols } numbers
input-only-text = found no case, only text such as { $text } on line { $line }; expected a line `{ $header }`, then { $rows } rows of { $cols } numbers
input-wrong-count = { $promised } cases promised, { $found } found (if this number is a title and not a count, remove it)
input-two-counts = found a second lone number; either it or line { $first } could be the count of cases
input-count-or-header = the first number could be the count of cases, or belong to the first case; write `T = { $count }` on a line of its own in its place, or else put `T =` and the true count above it

## Inside a case. $flaw is one of the clauses of the next group.

input-bad-value = { $flaw }; { $name } must be { $range }
input-not-a-number = { $flaw }
input-not-a-row = { $flaw }; expected a row of { $cols }
input-row-length =
    { $row } has { $found ->
        [one] 1 cell
       *[other] { $found } cells
    }, not { $cols }
input-row-length-swapped = { input-row-length }; { $rows_name } and { $cols_name } may be swapped
input-missing-rows =
    { $promised ->
        [one] 1 row
       *[other] { $promised } rows
    } promised, { $found } found
input-length = found { $found } numbers; expected { $short } for the header `{ $header }`, or { $whole } for the whole case that begins here
input-lone-comment-marker = found a comment marker that other rows lack; the line could be a row, or commented out

## What is wrong with one word

flaw-not-whole = { $word } is not a whole number
flaw-thousands-comma = { $word } seems to have a thousands comma
flaw-negative = { $word } is negative
flaw-out-of-range = { $word } is out of range
flaw-past-the-judge = { $word } is outside the judge's limits
flaw-not-whole-in-cell = { $word } in cell { $cell } is not a whole number
flaw-negative-in-cell = { $word } in cell { $cell } is negative
flaw-out-of-range-in-cell = { $word } in cell { $cell } is out of range
flaw-past-the-judge-in-cell = { $word } in cell { $cell } is outside the judge's limits

## Outside the cases

input-not-a-header = found { $text }; expected the header `{ $header }`
input-not-a-header-flawed = found { $text }, and { $flaw }; expected the header `{ $header }`
input-rows-promised =
    line { $line } promised { $rows ->
        [one] 1 row
       *[other] { $rows } rows
    }
input-extra-row = { $row } is a row too many; { input-rows-promised }
input-row-or-header = { $text } could be a row too many or a damaged header `{ $header }`; { input-rows-promised }
input-row-or-header-flawed = { $text } could be a row too many or a damaged header `{ $header }`, and { $flaw }; { input-rows-promised }
input-row-or-case = { $text } could be a row too many, or a whole case on one line; remove it, or put its header on a line of its own
input-row-or-answer = { $text } could be a row too many, or the expected answer; remove it, or write `answer:` before it
input-header-or-answers = { $text } could be a row too many, a header without rows, or answers that differ from ours; remove it, or write `answer:` before it
input-cell-or-answer = this number could be the expected answer, or the only cell of a case; write `answer:` before an answer, and `T =` before a count
input-too-many-answers = found more lone numbers since line { $first } than there could be answers, and they are not exactly a case
doubt-no-row = if it is not meant as a row: { input-missing-rows }
doubt-row-goes-on = if no row is short and the board ends on line { $line }, write each row on a line of its own
doubt-no-header = if line { $line } begins a case; otherwise it is a row too many

## With --strict

strict-expected = the judge's plain format has { $numbers } numbers here, with single spaces between them
strict-byte-order-mark = found a byte order mark; { strict-expected }
strict-blank-line = found a blank line; { strict-expected }
strict-spacing = found spacing other than single spaces in { $line }; { strict-expected }
strict-other = found { $line }; { strict-expected }

## Notes

note-miscopied = line { $line } expects { $expected }, but the answer is { $ours }; it may be miscopied
note-cases-left =
    line { $line } asks for { $answered ->
        [one] 1 case
       *[other] { $answered } cases
    }, which leaves { $left ->
        [one] 1 more case
       *[other] { $left } more cases
    } unanswered
note-cases-missing = line { $line } speaks of { $promised } cases, but the input has { $found }
note-skipped-line = line { $line } has numbers that could be a case; they were skipped
note-skipped-lines =
    line { $line } and { $others ->
        [one] 1 later line
       *[other] { $others } later lines
    } have numbers that could be cases; they were skipped

## A case of any shape

input-field = { $name } ({ $meaning })
input-missing-number = the numbers end here; expected { $field } next
input-line-length =
    found { $found ->
        [one] 1 number
       *[other] { $found } numbers
    }; expected { $expected } on this line
doubt-as-stream = if line breaks do not count: { $error }
doubt-surplus = if line { $line } begins a case; otherwise it is a line too many
note-line-breaks = line { $line } has { $found } numbers where the judge's format has { $expected }; line breaks were ignored
