### The reader's errors and notes.

input-at-line = line { $line }: { $fault }
input-with-doubt = { $fault } ({ $doubt })
input-field = { $name } ({ $meaning })
input-cell = { $word } in cell { $cell }

## Ranges

range-at-least = at least { $low }
range-of-two = { $low } or { $high }
range = { $low } to { $high }

## The input as a whole

input-mixed-encodings = found mixed, damaged or unknown text; expected one encoding throughout: UTF-8, CP949, or UTF-16 with a byte order mark
input-binary = found binary data; expected text in UTF-8, CP949, or UTF-16 with a byte order mark
input-gibberish = { $text } is unreadable, and could be numbers in another encoding; expected one encoding throughout
input-empty = found no input; expected a case that begins with `{ $header }`
input-only-text = found no case, only text such as { $text }; expected a case that begins with `{ $header }`
input-endless-text = found more than { $limit } MiB of text with no case in it
input-wrong-count = { $promised } cases promised, { $found } found (if this number is a title and not a count, remove it)

## Inside a case. $place is a word, perhaps with its cell.

input-not-whole = { $place } is not a whole number
input-negative = { $place } is negative; { $name } must be { $range }
input-out-of-range = { $place } is out of range; { $name } must be { $range }
input-past-the-judge = { $place } is outside the judge's limits; { $name } must be { $range }
input-thousands = { $text } seems to have a thousands comma
input-row-length =
    { $text } has { $found ->
        [one] 1 cell
       *[other] { $found } cells
    }, not { $expected }
input-row-swapped = { input-row-length }; { $rows_name } and { $cols_name } may be swapped
input-line-length = { $text } has { $found } numbers, not { $expected }
input-lacks = { $text } lacks { $field }
input-missing = the case ends here, after { $found } numbers; expected { $field } next
input-missing-rows =
    { $promised ->
        [one] 1 row
       *[other] { $promised } rows
    } promised, { $found } found
input-surplus = { $text } is left over after a whole case
input-extra-line = { $text } is a line too many; the case above it is whole, and this is not its answer

## Two readings

input-count-or-header = the first number could be the count of cases, or belong to the first case; write `T = { $count }` on a line of its own in its place, or else put `T =` and the true count above it
input-first-line = { $text } could be a count or an answer, or begin the case below it; remove it, or join it to the next line
input-end-or-answer = this line could be the end of the case, or the answer of a case that is short; join it to the line above, or add what is missing
input-line-or-answer = { $text } could be a line too many, or an answer that differs from ours; remove it, or write `answer:` before it
input-line-or-case = { $text } could be a line too many, or a whole case on one line; remove it, or put its header on a line of its own
doubt-count = line { $line } was taken for the count of cases; if it begins the case, join it to the next line
doubt-surplus = if line { $line } begins a case; otherwise it is a line too many
doubt-ended-by-text = { $text } on line { $line } ends the case; only a comment may stand inside one

## With --strict

strict-byte-order-mark = found a byte order mark, which the judge's plain format has not
strict-other = found { $text }; the judge's plain format has { $expected } here, with single spaces and nothing else
strict-past-the-end = found { $text }; the judge's plain format has nothing after the last case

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
note-skipped =
    line { $line } { $others ->
        [0] has
        [one] and 1 later line have
       *[other] and { $others } later lines have
    } numbers that are neither a case nor its answer; they were skipped
