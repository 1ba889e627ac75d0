### The report of `check`.

## The command

check-not-started = your program did not start ({ $crash })

## Names

check-verdict = { $id }:
check-later-verdict = Fault { $number } of { $faults }. { check-verdict }
check-rule-name = { $id } ({ $korean })

## Warnings

check-remove-line = Remove this line before you submit.
check-reads-file = It reads a file that the judge does not have:
check-writes-file = It prints to a file, which the judge does not read:
check-line-ignored = The logic was checked as if the line were not there.
check-compiler-warns = The compiler warns of a slip.
check-compiler-warns-why = It may be harmless here, but its kind can make a program do anything:
check-add-header = Add a header.
check-header-missing = This compiler needs { $lines }, and the judge's may too.
check-header-added = The logic was checked as if it were there.
check-reads-count = Your program reads a count T first.
check-who-sends-count = Samsung's judge sends one, but Baekjoon and Codetree do not.
check-count-sent = It was checked with a count, and also with several cases in one run.
check-count-sent-alone = It was checked with a count, and only ever with one case in a run.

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

check-acts-as-if = { $others ->
    [0] your program acts as if { $what }.
   *[other] your program mostly acts as if { $what }.
}
check-only-when = { $faults ->
    [1] your program fails
   *[other] apart from its other faults, your program fails like this
} { $strays ->
    [0] only when { $what }.
   *[other] almost only when { $what }.
}
check-chooses = your program chooses differently from the rules.
check-right-states = your program takes a wrong answer from a right state.
check-right-alone = your program fails only after another case.
check-rule = Rule: { $rule }
check-no-rule = this input fails, and there is not enough evidence to name a rule.
check-wrong-state = your program's state is first seen to be wrong in turn { $turn }.
check-differs = your program and the solver differ.
check-noisy = the answer is right, but your program prints more than the answer.
check-prints-more = your program prints what is not the answer.
check-noisy-advice = Remove debug prints and prompts, or send them to standard error.
check-fraction = the answer is right, but it must be printed as a whole number, without `.0`.
check-fraction-advice = Keep it an integer: in Python, divide with `//` and not `/`, or print `int(answer)`.
check-other-puzzle = your program solves another puzzle, { $name }. Use that puzzle's `check`.
check-ignores-input = your program does the same whatever the input, so no rule is to blame.
check-ignores-input-advice = It must read standard input: look for a board, or an answer, that is written in the code.
check-ignores-input-command-advice =
    It must read standard input: look for freopen, open("input.txt") or a board in the code.
    `check FILE`, on the source file, finds such a line and checks the logic all the same.
check-reads-too-much = your program reads past the end of its input, so no rule is to blame.
check-reads-too-much-advice = The judge sends one case. Look for a second attempt below the first, or a wait for a key.
check-never-ends = your program prints the right answer, but never ends cleanly, so no rule is to blame.
check-never-ends-advice = It must stop by itself, with exit status 0.
check-hangs = your program does not end in time even on a small input, so no rule was looked for.
check-hangs-advice =
    It was stopped on all { $inputs } that were tried, and waited for only on the one below.
    Look for a loop that never ends, or that waits for more input.
check-unreadable = no answer could be found in what your program prints, so no one rule is to blame.
check-unreadable-advice = Make it print the answer and nothing else, and check it again.
check-fails-all =
    your program failed all { $inputs ->
        [one] 1 input
       *[other] { $inputs } inputs
    }, so no one rule is to blame.
check-fails-all-advice = Try it by hand on the input below, and look at how it reads and prints.
check-crashed-at = It crashed at this line, though the cause may lie before it:
check-called-from = It was called from:
check-stopped-at = It was stopped at this line:

## The program's own board

choice-cell = { $pos }
choice-differs =
    In turn { $turn } your program chose { $own } for { $what }. The rules choose { $right }:
    { $why }.
state-should-be-at = After turn { $turn }, { $piece } should be at { $expected }.
state-should-be-gone = After turn { $turn }, { $piece } should be gone.
state-should-be = After turn { $turn }, { $what } should be { $expected }.
state-should-stay = In turn { $turn }, { $cell } should stay { $was }.
state-should-go = In turn { $turn }, { $cell } should go from { $was } to { $expected }.
state-cells-part = { $change } Its part in the turn: { $part }.
state-has-at = Your { $variable } has it at { $actual }.
state-has-one-at = Your { $variable } lacks it there, and has an extra one at { $actual }.
state-lacks = Your { $variable } lacks it there.
state-has-gone = Your { $variable } has it gone, or off the board.
state-has-in-play = Your { $variable } still has it in play.
state-has-none = Your { $variable } has none there.
state-has = Your { $variable } has { $actual }.
state-write = { $cell } went from { $before } to { $after } at this line:
state-negative = Your board has { $number } at { $cell }. A number below 0 is taken for 0 here.
state-only-from = Your board has what was read from { $variables }. The rest is drawn by the rules.
board-yours = Your board
board-right = The right board

## The counter-example

check-input = Input:
check-expected = Expected:
check-actual = Actual:
check-stdout = Its output ends:
check-last-words = As it crashed, it said:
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
actual-lines-cut = (earlier lines left out: { $lines })
actual-nothing = no output
actual-no-answer = output in which no answer stands out
actual-with-text = { $answer }, with other text
actual-too-few-numbers = fewer numbers than the answer has
actual-only-text = text with no number in it

## Evidence

evidence-acts-as-if = Evidence: it did exactly that on { $hits } of the { $of } inputs where it matters{ $others ->
    [0] , and no run speaks against it.
   *[other] . On the others it was wrong in another way, so it has another fault too, or one that is only like this.
}
evidence-only-when = Evidence: it failed like this on { $hits } of { $of } such inputs, and on { $strays ->
    [0] none
   *[other] { $strays }
} of { $without } others.
evidence-stopped-when = Evidence: it was stopped as too slow or too large on { $hits } of { $of } such inputs, and on { $strays ->
    [0] none
   *[other] { $strays }
} of { $without } others. A slow run was waited for only on the input above.
evidence-measure = Such an input is one in which that number reaches { $threshold }. In each that failed, it reached { $least } or more.
evidence-chooses = Evidence: such a choice gave the state that was read from your program on { $hits } of { $of } other inputs that go wrong.
evidence-right-states = Evidence: on { $inputs } inputs, the state that was read was right at the end and your answer was wrong.
evidence-right-alone = Evidence: each of these cases gets the right answer when it is sent alone.
check-causes = Usual causes: { $causes }.
check-in-play = What comes up in turn { $turn }, and so is worth a look:
check-in-play-anywhere = What comes up in this game, and so is worth a look:
check-situation = { $what } ({ $rule })

## Pictures

check-game = The correct game on this input
check-game-part = A part of the correct game on this input (`trace` shows all of it)
check-first-wrong = The first wrong turn is turn { $turn }.
check-first-wrong-result = { check-first-wrong } That goes by how its runs end; its state may go wrong sooner.
check-first-wrong-answer = { check-first-wrong } Your answer is wrong there, though what was read from { $variables } is right.
check-model-differs = By the rules, { $what } is { $expected }; in a model of this mistake, it is { $actual }.
check-turn-by-rules = Turn { $turn }, by the rules:
check-model = Mistake (a model)
check-by-rules = By the rules

## The report as a page

page-report-on-file = Check of { $file }
page-no-verdict = No verdict:
page-fault = Fault { $number }
page-fault-of-rule = { page-fault }: { $rule }

## For a puzzle that does not say what its answer is

rule-answer = When the game is over, the answer is worked out from its last state, and printed like the expected one.
