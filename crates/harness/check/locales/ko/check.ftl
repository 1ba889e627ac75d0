### The report of `check`.

## The command

check-not-started = 프로그램이 시작되지 못했습니다({ $crash }).

## Names

check-verdict =
    { $id ->
        [no-difference] 반례 없음
        [wrong-answer] 틀렸습니다
        [crash] 런타임 에러
        [timeout] 시간 초과
        [memory-limit] 메모리 초과
        [bad-output] 출력 형식 오류
       *[inconclusive] 판단 보류
    }({ $id }):
check-later-verdict = 오류 { $faults }개 중 { $number }번째. { check-verdict }
check-rule-name = ‘{ $korean }’({ $id })

## Warnings

check-remove-line = 제출하기 전에 이 줄을 지우세요.
check-reads-file = 채점 서버에는 없는 파일을 읽습니다:
check-writes-file = 파일에 출력하는데, 채점 서버는 그 파일을 읽지 않습니다:
check-line-ignored = 풀이는 이 줄이 없다고 치고 검사했습니다.
check-compiler-warns = 컴파일러 경고가 있습니다.
check-compiler-warns-why = 여기서는 문제가 없을 수도 있지만, 이런 실수는 프로그램의 동작을 예측할 수 없게 만듭니다:
check-add-header = 헤더를 추가하세요.
check-header-missing = 이 컴파일러에서는 { $lines } 줄이 있어야 하고, 채점 서버에서도 필요할 수 있습니다.
check-header-added = 풀이는 헤더가 있다고 치고 검사했습니다.
check-reads-count = 프로그램이 테스트 케이스의 개수 T부터 읽습니다.
check-who-sends-count = 삼성 채점 서버는 T를 주지만 백준과 코드트리는 주지 않습니다.
check-count-sent = T를 함께 보내서 검사했고, 한 번에 여러 테스트 케이스를 보내는 검사도 했습니다.
check-count-sent-alone = T를 함께 보내서 검사했지만, 한 번에 여러 테스트 케이스를 보내 보지는 않았습니다.

## No fault

check-passed = 입력 { $inputs }개에서 모두 정답을 출력했습니다.
check-no-proof = 다만 반례를 찾지 못했을 뿐, 맞는 풀이라는 증명은 아닙니다.
check-coverage = { check-no-proof } 규칙별로 확인한 입력의 수:
check-time = 가장 오래 걸린 실행은 { $time }였습니다.
check-time-and-memory = 실행 시간은 최대 { $time }, 메모리는 최대 { $megabytes } MB였습니다.
check-allowance = 문제의 제한은 { $seconds }초, { $megabytes } MB입니다.
check-out-of-budget = 입력 { $inputs }개를 검사한 뒤 검사 시간이 다 되어, 맞는지 틀리는지 판단하지 못했습니다.
check-untested-rules = 충분히 검사하지 못한 규칙:
check-untested-sizes = 큰 입력은 충분히 검사하지 못했습니다.
check-unfinished = 다음 입력에서는 { $time }가 지나도 프로그램이 끝나지 않았습니다:
check-raise-budget = `--budget 60`처럼 검사 시간(초)을 늘려 보세요.
check-lower-size = 완전 탐색 풀이라면 `--size 5`처럼 입력의 크기를 줄여 보세요.
check-file-is-quicker = Python과 Java는 `check FILE`로 소스 파일을 주면 훨씬 빠릅니다.

## The last lines

check-ran-alone =
    여러 개를 동시에 실행할 때만 틀려서 하나씩 실행해 검사했습니다. 임시 파일을 같이 쓰거나
    컴퓨터가 바쁘면 그럴 수 있습니다. `--jobs 1`을 주면 처음부터 하나씩 실행합니다.
check-again = 고친 뒤에 다시 검사하세요. 한 오류가 다른 오류를 가리고 있을 수 있습니다.
check-runs = 모두 { $runs }회 실행했습니다(--seed { $seed }).

## Headlines, each after its verdict

check-acts-as-if = { $others ->
    [0] 프로그램이 ‘{ $what }’는 식으로 동작합니다.
   *[other] 프로그램이 대체로 ‘{ $what }’는 식으로 동작합니다.
}
check-only-when = { $faults ->
    [1] { "" }
   *[other] { "다른 오류를 제외하면, " }
}{ $strays ->
    [0] { $what } 경우에만 틀립니다.
   *[other] 거의 { $what } 경우에만 틀립니다.
}
check-chooses = 프로그램이 규칙과 다른 것을 고릅니다.
check-right-states = 상태는 맞지만 답을 잘못 구합니다.
check-right-alone = 다른 테스트 케이스 뒤에 올 때만 틀립니다.
check-rule = 어긴 규칙: { $rule }
check-no-rule = 이 입력에서 틀리지만, 어느 규칙을 어겼는지 짚기에는 근거가 부족합니다.
check-wrong-state = { $turn }턴에서 프로그램의 상태가 어긋난 것이 처음 확인됩니다.
check-differs = 프로그램의 결과가 내장 풀이와 다릅니다.
check-noisy = 답은 맞지만 답 이외의 내용도 출력합니다.
check-prints-more = 답이 아닌 내용을 출력합니다.
check-noisy-advice = 디버깅용 출력과 입력 안내 문구를 지우거나 표준 에러로 출력하세요.
check-fraction = 답은 맞지만 `.0` 없이 정수로 출력해야 합니다.
check-fraction-advice = 값을 정수로 유지하세요. Python에서는 `/` 대신 `//`로 나누거나 `int(answer)`를 출력하면 됩니다.
check-other-puzzle = 다른 문제({ $name })를 푸는 프로그램입니다. 그 문제의 `check`로 검사하세요.
check-ignores-input = 어떤 입력을 주어도 결과가 같습니다. 규칙을 잘못 구현한 탓은 아닙니다.
check-ignores-input-advice = 표준 입력을 읽어야 합니다. 코드에 격자나 답을 직접 적어 두지 않았는지 확인하세요.
check-ignores-input-command-advice =
    표준 입력을 읽어야 합니다. 코드에 freopen, open("input.txt"), 직접 적은 격자가 있는지 확인하세요.
    `check FILE`로 소스 파일을 주면 그런 줄을 찾아 주고, 풀이도 그대로 검사합니다.
check-reads-too-much = 입력이 끝났는데도 더 읽으려고 합니다. 규칙을 잘못 구현한 탓은 아닙니다.
check-reads-too-much-advice = 채점 서버는 테스트 케이스를 하나만 줍니다. 아래쪽에 다른 풀이나 키 입력을 기다리는 코드가 남아 있는지 확인하세요.
check-never-ends = 정답은 출력하지만 정상적으로 종료하지 않습니다. 규칙을 잘못 구현한 탓은 아닙니다.
check-never-ends-advice = 프로그램은 종료 코드 0으로 스스로 끝나야 합니다.
check-hangs = 작은 입력에서도 제한 시간 안에 끝나지 않아 규칙은 검사하지 못했습니다.
check-hangs-advice =
    넣어 본 입력 { $inputs }개에서 모두 중단했고, 끝까지 기다린 것은 아래 입력뿐입니다.
    끝나지 않는 반복문이나 입력을 더 기다리는 코드가 있는지 확인하세요.
check-unreadable = 출력에서 답을 찾지 못해 특정 규칙을 짚을 수 없습니다.
check-unreadable-advice = 답만 출력하도록 고친 뒤 다시 검사하세요.
check-fails-all = 입력 { $inputs }개에서 모두 틀려서 특정 규칙을 짚을 수 없습니다.
check-fails-all-advice = 아래 입력을 직접 넣어 보고, 입력을 읽는 부분과 출력하는 부분을 확인하세요.
check-crashed-at = 이 줄에서 에러가 났습니다. 원인은 그 앞에 있을 수도 있습니다:
check-called-from = 이 줄을 호출한 곳:
check-stopped-at = 이 줄을 실행하던 중에 중단되었습니다:

## The program's own board

choice-cell = { $pos }
choice-differs =
    { $turn }턴에 내 프로그램이 고른 { JOSA($what, "은/는") } { $own }이지만, 규칙대로라면 { $right }입니다.
    { $why }.
state-should-be-at = { $turn }턴이 끝나면 { JOSA($piece, "은/는") } { $expected }에 있어야 합니다.
state-should-be-gone = { $turn }턴이 끝나면 { JOSA($piece, "은/는") } 격자에 없어야 합니다.
state-should-be = { $turn }턴이 끝나면 { JOSA($what, "은/는") } { JOSA($expected, "이어야/여야") } 합니다.
state-should-stay = { $turn }턴에 { $cell } 칸은 { $was } 그대로여야 합니다.
state-should-go = { $turn }턴에 { $cell } 칸은 { $was }에서 { JOSA($expected, "으로/로") } 바뀌어야 합니다.
state-cells-part = { $change } 이번 턴에 이 칸의 역할: { $part }.
state-has-at = 내 프로그램의 { $variable }에서는 { $actual }에 있습니다.
state-has-one-at = 내 프로그램의 { $variable }에는 그 칸에 하나가 모자라고, { $actual }에 하나가 더 있습니다.
state-lacks = 내 프로그램의 { $variable }에는 그 칸에 하나가 모자랍니다.
state-has-gone = 내 프로그램의 { $variable }에서는 사라졌거나 격자 밖에 있습니다.
state-has-in-play = 내 프로그램의 { $variable }에서는 아직 남아 있습니다.
state-has-none = 내 프로그램의 { $variable }에서는 그 칸이 비어 있습니다.
state-has = 내 프로그램의 { $variable }에서는 { $actual }입니다.
state-write = { $cell } 칸이 { $before }에서 { JOSA($after, "으로/로") } 바뀐 줄:
state-negative = 내 격자의 { $cell } 칸은 { $number }입니다. 여기서는 0보다 작은 수를 0으로 봅니다.
state-only-from = 내 격자에는 { $variables }에서 읽은 값을 그렸고, 나머지는 규칙대로 그렸습니다.
board-yours = 내 격자
board-right = 정답 격자

## The counter-example

check-input = 반례:
check-expected = 정답:
check-actual = 내 출력:
check-stdout = 출력의 마지막 부분:
check-last-words = 에러 메시지:
check-stderr = 표준 에러의 마지막 부분:
check-varies = 실행할 때마다 결과가 달라집니다.
check-other-run = 같은 입력으로 따로 한 번 더 실행한 결과: { $actual }
check-varies-advice = 초기화하지 않은 변수, 범위를 벗어난 인덱스, set이나 map의 순서에 기대는 코드가 있는지 확인하세요.
actual-right-then-timeout = 정답은 출력했지만 { $time }가 지나도 끝나지 않음
actual-timeout = { $time } 안에 답을 내지 못함
actual-right-then-crash = 정답을 출력한 뒤 런타임 에러({ $crash })
actual-crash = 런타임 에러({ $crash })
actual-flood = 출력이 { $mebibytes } MiB를 넘어 중단됨
actual-memory-used = 메모리를 { $used } MB 이상 사용함(제한은 { $allowed } MB)
actual-memory-over = 메모리 제한 { $allowed } MB를 넘음
actual-memory = 메모리를 너무 많이 써서 중단됨
actual-lines-cut = (앞의 { $lines }줄은 생략)
actual-nothing = 아무것도 출력하지 않음
actual-no-answer = 어느 것이 답인지 알 수 없는 내용을 출력함
actual-with-text = { JOSA($answer, "과/와") } 함께 다른 내용도 출력함
actual-too-few-numbers = 출력한 수의 개수가 정답보다 적음
actual-only-text = 수가 하나도 없는 글만 출력함

## Evidence

evidence-acts-as-if = 근거: 이 실수로 결과가 달라지는 입력 { $of }개 중 { $hits }개에서 정확히 그 결과가 { $others ->
    [0] 나왔고, 이와 어긋나는 실행은 없었습니다.
   *[other] 나왔습니다. 나머지에서는 다르게 틀렸으므로, 다른 오류가 더 있거나 이와 비슷한 다른 실수일 수 있습니다.
}
evidence-only-when = 근거: 그런 입력 { $of }개 중 { $hits }개에서 이렇게 틀렸고, 나머지 입력 { $without }개에서는 { $strays ->
    [0] 한 번도 이렇게 틀리지 않았습니다.
   *[other] { $strays }번만 이렇게 틀렸습니다.
}
evidence-stopped-when = 근거: 그런 입력 { $of }개 중 { $hits }개에서 너무 느리거나 메모리를 많이 써서 중단했고, 나머지 입력 { $without }개에서는 { $strays ->
    [0] 한 번도 중단하지 않았습니다.
   *[other] { $strays }번만 중단했습니다.
} 느린 실행을 끝까지 기다린 것은 위 입력뿐입니다.
evidence-measure = 여기서 그런 입력이란 그 값이 { $threshold } 이상인 입력입니다. 틀린 입력에서는 모두 { $least } 이상이었습니다.
evidence-chooses = 근거: 어긋나는 다른 입력 { $of }개 중 { $hits }개에서도, 이렇게 골랐다고 보면 프로그램에서 읽은 상태와 일치했습니다.
evidence-right-states = 근거: 입력 { $inputs }개에서 게임이 끝났을 때 읽은 상태는 맞았지만 답은 틀렸습니다.
evidence-right-alone = 근거: 이 테스트 케이스들을 하나씩 따로 넣으면 모두 정답이 나옵니다.
check-causes = 흔한 원인: { $causes }.
check-in-play = { $turn }턴에는 다음 경우가 나오니 살펴보세요:
check-in-play-anywhere = 이 게임에는 다음 경우가 나오니 살펴보세요:
check-situation = { $what } 경우({ $rule })

## Pictures

check-game = 이 입력의 올바른 진행 과정
check-game-part = 이 입력의 올바른 진행 과정 중 일부(전체는 `trace`로 볼 수 있습니다)
check-first-wrong = { $turn }턴에서 처음으로 틀립니다.
check-first-wrong-result = { check-first-wrong } 실행 결과만 보고 판단한 것이라, 상태는 더 일찍 어긋났을 수 있습니다.
check-first-wrong-answer = { check-first-wrong } 그 턴까지 { $variables }에서 읽은 값은 맞지만 답이 틀립니다.
check-model-differs = 규칙대로라면 { JOSA($what, "은/는") } { $expected }이지만, 이 실수를 재현한 모형에서는 { $actual }입니다.
check-turn-by-rules = 규칙대로라면 { $turn }턴은 이렇습니다:
check-model = 실수를 재현한 모형
check-by-rules = 규칙대로라면

## What every puzzle has. The English is in `src/book.rs`.

rule-answer-name = 답 구하기
rule-answer = 게임이 끝나면 마지막 상태에서 답을 구해, 정답과 같은 형식으로 출력해야 합니다.
rule-answer-causes = 마지막에 엉뚱한 값이나 엉뚱한 대상을 집계함, 칸이 아니라 행의 최댓값을 구함
rule-size-name = 입력 크기
rule-size = 가장 큰 입력도 제한 시간과 메모리 안에서 처리해야 합니다.
rule-size-causes = 배열이 너무 작음, 탐색에서 방문 처리를 하지 않음
situation-large = 입력이 작지 않은
rule-carry-over-name = 테스트 케이스마다 초기화
rule-carry-over = 테스트 케이스는 매번 처음 상태에서 시작합니다. 앞 케이스에서 쓰던 값이 다음 케이스에 남으면 안 됩니다.
rule-carry-over-causes = 전역 배열, 리스트, 큐, 최댓값을 초기화하지 않음, 새 N×M 범위만 지움, 반복문을 중간에 빠져나감

## The report as a page

page-report-on-file = { $file } 검사 결과
page-no-verdict = 판정 없음:
page-fault = 오류 { $number }
page-fault-of-rule = { page-fault }: { $rule }
