### Fixtures, and why one fails.

cannot-read-folder = cannot read the folder { $folder }
panicked = it panicked: { $reason }
panicked-silently = it panicked: no reason given
test-no-cases = { $folder } has no cases; expected pairs such as NAME.in and NAME.out
test-no-role = its name does not say whether it is an input or an answer
test-role-taken = another file has its role
test-unpaired = it is not one of a pair
test-no-output = { $file } has no expected output
test-solver-printed = The solver printed:
test-solver-ends-with = The solver printed { $all } lines, which end with:
test-solver-silent = The solver printed nothing.
test-no-input = { $file } has no input
test-wrong-output = wrong output (- expected, + actual)
test-refused = `judge_output` refuses the output: { $reason }
test-differing-line = { $sign } line { $line }: "{ $text }"
test-crash = crash ({ $crash })
test-timeout = timeout: still running after { $time }
test-memory-limit = memory limit: over { $megabytes } MB
test-flooded = bad output: it printed without end
test-right-by-then = It had printed the right answer by then.
