### The report of `check`.

## The command

check-not-started = your program did not start ({ $crash })
check-generate-failed = `generate` failed for size { $size }
check-solve-failed = `solve` failed on this input from `generate`:

## Names

check-verdict = { $id }:
check-later-verdict = Fault { $number } of { $faults }. { check-verdict }
check-rule-name = { $id } ({ $korean })
check-line = line { $line }

## Warnings

check-remove-line = Remove this line before you submit.
check-reads-file = It reads a file that the judge does not have:
check-writes-file = It prints to a file, which the judge does not read:
check-line-ignored = The logic was checked as if the line were not there.
check-reads-count = Your program reads a count T first.
check-who-sends-count = Samsung's judge sends one, but Baekjoon and Codetree do not.
check-count-sent = It was checked with a count, and also with several cases in one run.

## No fault

check-passed =
    your program gave the right answer on { $inputs ->
        [one] 1 input
       *[other] { $inputs } inputs
    }.
check-no-proof = That is evidence, not proof.
check-coverage = { check-no-proof } Inputs that put each rule to the test:
check-time = Its slowest run took { $time }.
check-time-and-memory = Its slowest run took { $time }, and its largest { $megabytes } MB.
check-allowance = The judge allows { $seconds } s and { $megabytes } MB.
check-out-of-budget =
    the budget ran out after { $inputs ->
        [one] 1 input
       *[other] { $inputs } inputs
    }, before a failure or a pass was sure.
check-untested-rules = Not tested, or not enough:
check-untested-sizes = Large inputs were not tested, or not enough.
check-unfinished = Your program was still running after { $time } on this input:
check-raise-budget = Give it more time with --budget SECONDS.
check-lower-size = If it is a brute force, keep the inputs small with --size S.
check-file-is-quicker = `check FILE`, on the source file, is far quicker for Python and Java.

## The last lines

check-ran-alone =
    It failed only while several copies ran at once, as with a shared scratch file or a busy
    machine, so it was checked one run at a time. `--jobs 1` does that from the start.
check-again = Fix this and run the check again, as one fault can hide another.
check-runs =
    { $runs ->
        [one] 1 run
       *[other] { $runs } runs
    } with --seed { $seed }.

## Headlines, each after its verdict

check-breaks-rule = your program breaks the rule { $rule }
check-acts-as-if = your program acts as if { $what }.
check-rule = Rule: { $rule }
check-blames = the rule most likely broken is { $rule }
check-weakly-blames = the evidence is weak, but it points to the rule { $rule }
check-no-rule = the evidence is too weak to name a rule.
check-differs = your program and the solver differ.
check-noisy = the answer is right, but your program prints more than the answer.
check-noisy-advice = Remove debug prints and prompts, or send them to standard error.
check-other-puzzle = your program solves another puzzle. Check it with `{ $name } check`.
check-ignores-input = your program does the same whatever the input, so no rule is to blame.
check-ignores-input-advice = It must read standard input: look for a board, or an answer, that is written in the code.
check-ignores-input-command-advice =
    It must read standard input: look for freopen, open("input.txt") or a board in the code.
    `check FILE`, on the source file, finds such a line and checks the logic all the same.
check-reads-too-much = your program reads past the end of its input, so no rule is to blame.
check-reads-too-much-advice = The judge sends one case. Look for a second attempt below the first, or a wait for a key.
check-never-ends = your program prints the right answer, but never ends cleanly, so no rule is to blame.
check-never-ends-advice = It must stop by itself, with exit status 0.
check-unreadable = no right answer could be found in what your program prints, so no one rule is to blame.
check-unreadable-advice = Make it print the answer and nothing else, and check it again.
check-fails-all =
    your program failed all { $inputs ->
        [one] 1 input
       *[other] { $inputs } inputs
    }, so no one rule is to blame.
check-fails-all-advice = Try it by hand on the input below, and look at how it reads and prints.
check-crashed-at = It crashed at this line:
check-stopped-at = It was stopped at this line:

## The program's own board

board-differs = Turn { $turn }: your board differs at { $cell }, { $role }.
board-needless-write = That line took it from { $before } to { $after }; it should stay { $before }.
board-wrong-write = That line took it from { $before } to { $after }; it should end the turn at { $right }.
board-needless-change = It went from { $was } to { $has }; it should stay { $was }.
board-no-change = It stayed at { $was }; it should go to { $right }.
board-wrong-change = It went from { $was } to { $has }; it should go to { $right }.
board-missing-write = { $what } A write is missing, so there is no line to show.
board-wrong-choice = { $what } That choice was made before any write, so no line is shown.
board-rule = The rule: { $statement }
board-yours = Your board
board-right = The right board

## The counter-example

check-input = Input:
check-expected = Expected:
check-actual = Actual:
check-stdout = Its output ends:
check-stderr = Its standard error ends:
check-varies = It does not always do the same.
check-other-run = Another run, alone and on the same input, gave { $actual }.
check-varies-advice = Look for uninitialised memory, an index out of bounds, or the order of a set or map.
actual-right-then-timeout = the right answer, but it was still running after { $time }
actual-timeout = no answer within { $time }
actual-right-then-crash = the right answer, and then a crash ({ $crash })
actual-crash = a crash ({ $crash })
actual-flood = over { $mebibytes } MiB of output, so it was stopped
actual-memory-used = { $used } MB of memory or more, where the judge allows { $allowed }
actual-memory-over = more memory than the judge's { $allowed } MB
actual-memory = too much memory, so it was stopped
actual-nothing = no output
actual-right-with-text = the right answer, with other text
actual-with-text = { $answer }, with other text
actual-only-text = text with no number in it

## Evidence

evidence-acts-as-if = Evidence: it printed exactly that game's answer on { $hits } of the { $of } inputs where it differs.
evidence-boards = Evidence: your board went wrong by this rule on { $wrong } of the { $read } inputs where it was read.
evidence-boards-in-setting = Evidence: your board went wrong like this on { $wrong } of { $read } inputs, and only where { $setting }.
evidence-right-alone = Evidence: each of these cases gets the right answer when it is sent alone.
evidence-others = and { $other_hits } of { $others } others.
evidence-rule =
    Evidence: it failed { $hits } of { $of } inputs that exercise `{ $rule }`,
    { evidence-others }
evidence-event =
    Evidence: it failed { $hits } of { $of } inputs where { $what },
    { evidence-others }
evidence-game =
    Evidence: it failed { $hits } of { $of } inputs whose game would differ if { $what },
    { evidence-others }
evidence-answer =
    Evidence: it failed { $hits } of { $of } inputs whose answer would change if { $what },
    { evidence-others }
evidence-setting = The first count is only of inputs where { $setting }.
check-causes = Usual causes: { $causes }.
check-other-signs = Its boards also show signs of: { $rules }.
check-rivals = Also possible: { $rules }.

## Pictures

check-game = The correct game on this input
check-game-end = The end of the correct game on this input (`trace` shows all of it)
check-games-part = The two games part in turn { $turn }. By the rules:
check-as-it-acts = As your program acts
check-by-rules = By the rules

## The report as a page

page-report = Check of your program
page-report-on-file = Check of { $file }
page-fault = Fault { $number }
page-fault-of-rule = { page-fault }: { $rule }
page-difference = difference
page-unknown-after = Not known after turn { $turn }
page-game-over = The game is already over, so nothing changes.
