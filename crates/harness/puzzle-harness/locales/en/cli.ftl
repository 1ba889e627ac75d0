### The command line: help, slips, `test`, `gen`, and other people's programs.

error = error: { $error }
note = note: { $note }
note-on-file = note: { $file }: { $note }

## The frame of a help page

help-usage = Usage:
help-commands = Commands
help-arguments = Arguments
help-options = Options
about-help = Print this message or the help of the given subcommand(s)
help-help = Print help
help-version = Print version
help-default = {"["}default: { $value }]
help-values = {"["}possible values: { $values }]

## Help

about-solve = Solves { $title }
about-test = Holds the built-in solver, or your program, to the inputs and answers in DIR
about-check = Finds a small input on which your program fails, and the rule behind it
about-check-any = Finds which puzzle your program is for, and then a small input on which it fails
about-shelf = Solves grid puzzles, replays them, and checks your programs for them
about-check-plain = Compares your program with the solver on random inputs, the smallest first
about-gen = Prints inputs within the judge's limits, one after another
about-gen-plain = Prints inputs from the puzzle's generator, one after another
help-lang = The language of messages [default: your locale's]
help-input-file = The input; standard input if left out
help-strict = Accept only the judge's limits and plain format
help-seed = The same seed gives the same inputs
help-dir = A folder of pairs such as NAME.in and NAME.out, or input1.txt and output1.txt
help-source-file = Your source file: .py, .java, .c or .cpp. It is built in a scratch folder, and runs with your own rights
help-command = Any other program and its arguments. It runs without a shell, with your own rights
help-timeout = The time limit of one run [default: for FILE the judge's and half again, for CMD 5]
help-jobs = How many runs at once [default: one for each core]
help-numbered = Always send a count T first. A program that reads one is found out without this
help-rule = Only inputs that put this rule to the test
help-count = How many
help-size = The size that `generate` is given
help-largest-size = The largest size to try
help-field = { $meaning }: { $limit }
help-field-beyond = { $meaning }: { $limit } (the judge: { $judge })
help-several-cases = Several cases give one answer a line. Labels and comment markers are skipped.
help-example = Example:
help-exit-status = Exit status: 0 fine, 1 `test` or `check` found a failure, 2 bad input or usage, 3 `check` could not tell.

## Wrong usage

usage-unknown-language = --lang is `en` or `ko`, not { $asked }
usage-unknown-argument = unexpected argument '{ $argument }' found
usage-unknown-command = there is no sub-command '{ $command }'
usage-missing-argument = '{ $argument }' is required, but was not given
usage-missing-value = '{ $argument }' needs a value
usage-bad-value = invalid value '{ $value }' for '{ $argument }'
usage-bad-value-because = { usage-bad-value }: { $why }
usage-repeated = '{ $argument }' cannot be given more than once
usage-conflict = '{ $argument }' cannot be used with '{ $other }'
usage-not-unicode = an argument is not valid Unicode
usage-possible-values = Possible values: { $values }
usage-did-you-mean = Did you mean '{ $similar }'?
usage-see-help = For more information, try '--help'.
expected-whole-number = expected a whole number that is neither negative nor huge
expected-number-up-to = expected a whole number from 1 to { $most }
expected-seconds = expected a number of seconds from 0.001 to 1000000
slip-mistyped = { $word } is neither a file nor a sub-command; did you mean `{ $command }`?
slip-solving-is-default = solving needs no sub-command; leave out `{ $word }`, as in `{ $binary } input.txt`
slip-command-too-late = the sub-command comes first: begin with `{ $command }`, and put files and flags after it
slip-needs-generator = `{ $command }` needs a generator; add `pub fn generate` to the puzzle's lib.rs
slip-not-offered = this puzzle has no `{ $command }`; `--help` lists what it has
slip-no-command = to run a program, begin with `check -- CMD` or `test DIR -- CMD`
slip-several-files = expected one FILE, but got several; solve them one at a time, or hold a folder of inputs to their answers with `test DIR`

## Files and the terminal

standard-input = standard input
waiting-for-case = Waiting for input: type or paste a case that begins with `{ $header }`, and press Enter.
waiting-for-text = Waiting for input: type or paste it, then press Ctrl-D on a new line.
waiting-for-text-on-windows = Waiting for input: type or paste it, then press Ctrl-Z and Enter on a new line.
progress = { $done } ({ $time })
progress-solved = solved { $done } of { $all }
in-case = case { $number }
progress-ran = ran { $done } of { $all }
cannot-read-standard-input = cannot read standard input

## Building and starting a program

expected-one-source = expected one .py, .java, .c or .cpp file; to run `{ $words }` as a command, put `--` before it
cannot-catch-interrupts = cannot catch Ctrl-C
hint-windows-stand-in =
    That command is Windows's stand-in for one that is not installed. Try `py` for Python, or
    `check FILE` on the source file, which finds the tools itself.
hint-give-source = Give the source file, and it is built and run for you: `check { $file }`.
hint-check-names = Check the names and the folder. Or use `check FILE` on the source file, which builds and runs it for you.

## test DIR

test-passed = ok
test-failed = FAIL
test-skipped = skip
test-totals = { $passed } passed, { $failed } failed
test-numbered-alone = --numbered needs a FILE or a CMD
test-reads-count = your program reads a count T first, so it was sent one
test-lacks-header = add `#include <{ $header }>` to { $file }; this compiler needs it, and the judge's may too
test-opens-file = remove { $file }:{ $line } before you submit; it opens a file that the judge does not have

## trace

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

## check

page-help-html = Also write the report as a page that replays each counter-example
page-is-source = that names a source file; name the page to write, as in `--html report.html main.py`
page-is-dash = standard output has the report; name the page to write, as in `--html report.html main.py`
page-would-replace = { $file } is no page of ours, so it is not replaced; name another, as in `--html report.html`
page-unfinished = the check has not finished. Load this page again when it has
page-cannot-write = cannot write { $file }
page-written = Wrote { $file }; open it in a browser.
check-help-json = Print one JSON object instead of the report
check-help-budget = The most time to spend in all
check-help-save = Keep the input and its answer as a new .in/.out pair
check-help-examples = Examples:
check-needs-program = expected your source FILE, as in `check main.py`, or `-- CMD`
check-progress = checking: { $runs } runs
check-cannot-save = cannot save in { $folder }
check-saved = Saved { $file } and its .out
check-generate-failed = `generate` failed for size { $size }
check-smaller-failed = `smaller_inputs` failed on this input:
check-solve-failed = there is no answer for this input, which the puzzle made:

## A puzzle on the kit

trace-situation = In this turn, { $what }.
help-format = Input: these numbers, in this order and in lines as in the example.

## One binary for many puzzles

shelf-puzzles = Puzzles:
shelf-try = Check your program with `{ $name } check FILE`. `{ $name } PUZZLE --help` shows the rest.
shelf-no-such = { $word } is no puzzle. To check a program, use `{ $name } check FILE`.
shelf-by-samples = Checking it as { $puzzle }, whose samples it answers.
shelf-by-drafts = Checking it as { $puzzle }, some of whose small inputs it answers.
shelf-by-path = Checking it as { $puzzle }, which its path names.
shelf-which = which puzzle is this program for? It answers the inputs of none, and its path names none. Say which with `{ $name } PUZZLE check FILE`.
