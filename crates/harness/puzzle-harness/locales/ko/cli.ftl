### The command line: help, slips, `test`, `gen`, and other people's programs.

error = 오류: { $error }
note = 참고: { $note }
note-on-file = 참고: { $file }: { $note }

## The frame of a help page

help-usage = 사용법:
help-commands = 명령
help-arguments = 인자
help-options = 옵션
about-help = 이 도움말이나 지정한 명령의 도움말을 보여 줍니다
help-help = 도움말을 보여 줍니다
help-version = 버전을 보여 줍니다
help-default = {"["}기본값: { $value }]
help-values = {"["}가능한 값: { $values }]

## Help

about-solve = { $title } 문제를 풉니다
about-test = DIR의 입력과 정답으로 내장 풀이나 내 프로그램을 채점합니다
about-check = 내 프로그램이 틀리는 작은 반례와 그 원인이 된 규칙을 찾습니다
about-check-any = 내 프로그램이 어느 문제의 풀이인지 알아낸 뒤, 틀리는 작은 반례를 찾습니다
about-shelf = 격자 문제를 풀고, 진행 과정을 보여 주고, 내 프로그램을 검사합니다
about-check-plain = 무작위 입력을 작은 것부터 넣어 내 프로그램을 내장 풀이와 비교합니다
about-gen = 문제의 제한에 맞는 입력을 만들어 차례로 출력합니다
about-gen-plain = 문제의 생성기로 입력을 만들어 차례로 출력합니다
help-lang = 메시지의 언어 [기본값: 시스템 언어]
help-input-file = 입력 파일. 생략하면 표준 입력을 읽습니다
help-strict = 문제의 제한과 입력 형식을 그대로 지킨 입력만 받습니다
help-seed = 난수 시드. 시드가 같으면 입력도 같습니다
help-dir = NAME.in과 NAME.out, 또는 input1.txt와 output1.txt 같은 쌍이 든 폴더
help-source-file = 내 소스 파일(.py, .java, .c, .cpp). 임시 폴더에서 빌드하고 내 계정의 권한으로 실행합니다
help-command = 그 밖의 프로그램과 그 인자. 셸을 거치지 않고 내 계정의 권한으로 실행합니다
help-timeout = 한 번 실행할 때의 시간 제한(초) [기본값: FILE은 문제 제한의 1.5배, CMD는 5]
help-jobs = 동시에 실행할 개수 [기본값: 코어 수]
help-numbered = 항상 테스트 케이스의 개수 T부터 보냅니다. 이 옵션이 없어도 T를 읽는 프로그램은 알아서 감지합니다
help-rule = 이 규칙을 확인할 수 있는 입력만 만듭니다
help-count = 만들 입력의 개수
help-size = `generate`에 넘길 크기
help-largest-size = 시도할 최대 크기
help-field = { $meaning }: { $limit }
help-field-beyond = { $meaning }: { $limit } (문제의 제한: { $judge })
help-several-cases = 테스트 케이스가 여러 개면 답을 한 줄에 하나씩 출력합니다. 제목과 주석 기호는 건너뜁니다.
help-example = 예제:
help-exit-status = 종료 코드: 0 정상, 1 `test`나 `check`에서 틀림, 2 입력이나 사용법이 잘못됨, 3 `check`가 판단하지 못함.

## Wrong usage

usage-unknown-language = --lang에는 `en`이나 `ko`를 써야 합니다(받은 값: { $asked }).
usage-unknown-argument = '{ $argument }' 인자는 여기에 쓸 수 없습니다.
usage-unknown-command = '{ $command }' 명령은 없습니다.
usage-missing-argument = '{ $argument }' 인자가 빠졌습니다.
usage-missing-value = '{ $argument }' 옵션에 값이 빠졌습니다.
usage-bad-value = '{ $argument }'에 '{ $value }' 값은 쓸 수 없습니다.
usage-bad-value-because = { usage-bad-value } { $why }
usage-repeated = '{ $argument }' 옵션은 한 번만 쓸 수 있습니다.
usage-conflict = '{ $argument }' 인자와 '{ $other }' 인자는 함께 쓸 수 없습니다.
usage-not-unicode = 유니코드로 읽을 수 없는 인자가 있습니다.
usage-possible-values = 가능한 값: { $values }
usage-did-you-mean = 혹시 '{ $similar }' 아닌가요?
usage-see-help = 자세한 설명은 '--help'로 볼 수 있습니다.
expected-whole-number = 너무 크지 않은 0 이상의 정수여야 합니다.
expected-number-up-to = 1 이상 { $most } 이하의 정수여야 합니다.
expected-seconds = 0.001 이상 1000000 이하의 초 단위 시간이어야 합니다.
slip-mistyped = { $word } 파일도, 그런 명령도 없습니다. 혹시 `{ $command }` 명령인가요?
slip-solving-is-default = 답을 구할 때는 명령이 필요 없습니다. `{ $word }` 없이 `{ $binary } input.txt`처럼 실행하세요.
slip-command-too-late = 명령이 맨 앞에 와야 합니다. `{ $command }` 명령을 먼저 쓰고 파일과 옵션은 그 뒤에 쓰세요.
slip-needs-generator = `{ $command }` 명령에는 입력 생성기가 필요합니다. 이 문제의 lib.rs에 `pub fn generate`를 추가하세요.
slip-not-offered = 이 문제에는 `{ $command }` 명령이 없습니다. 쓸 수 있는 명령은 `--help`로 확인하세요.
slip-no-command = 프로그램을 실행하려면 `check -- CMD`나 `test DIR -- CMD`처럼 쓰세요.
slip-several-files = 입력 파일은 하나만 줄 수 있습니다. 하나씩 실행하거나, `test DIR`로 폴더 전체를 정답과 비교하세요.

## Files and the terminal

standard-input = 표준 입력
waiting-for-case = 입력 대기 중: `{ $header }` 줄로 시작하는 테스트 케이스를 입력하거나 붙여 넣은 뒤 Enter를 누르세요.
waiting-for-text = 입력을 기다립니다. 입력하거나 붙여 넣은 뒤 새 줄에서 Ctrl-D를 누르세요.
waiting-for-text-on-windows = 입력을 기다립니다. 입력하거나 붙여 넣은 뒤 새 줄에서 Ctrl-Z와 Enter를 누르세요.
progress = { $done } ({ $time })
progress-solved = { $all }개 중 { $done }개 풀이 완료
in-case = { $number }번째 케이스
progress-ran = { $all }개 중 { $done }개 실행 완료
cannot-read-standard-input = 표준 입력을 읽을 수 없습니다

## Building and starting a program

expected-one-source = .py, .java, .c, .cpp 파일을 하나만 지정하세요. 명령으로 실행하려면 `-- { $words }`처럼 앞에 `--`를 붙이세요.
cannot-catch-interrupts = Ctrl-C를 처리하도록 설정할 수 없습니다
hint-windows-stand-in =
    그 명령은 설치되지 않은 프로그램 대신 Windows가 넣어 둔 바로 가기입니다. Python이라면 `py`를 써 보세요.
    `check FILE`로 소스 파일을 주면 필요한 도구를 알아서 찾습니다.
hint-give-source = `check { $file }`처럼 소스 파일을 주면 알아서 빌드하고 실행합니다.
hint-check-names = 이름과 현재 폴더를 확인하세요. `check FILE`로 소스 파일을 주면 알아서 빌드하고 실행합니다.

## test DIR

test-passed = 통과
test-failed = 실패
test-skipped = 제외
test-totals = { $passed }개 통과, { $failed }개 실패
test-numbered-alone = --numbered 옵션은 FILE이나 CMD와 함께 써야 합니다.
test-reads-count = 프로그램이 테스트 케이스의 개수 T부터 읽어서, T도 함께 보냈습니다.
test-lacks-header = { $file }에 `#include <{ $header }>` 줄을 추가하세요. 이 컴파일러에는 꼭 필요하고, 채점 서버에서도 필요할 수 있습니다.
test-opens-file = 제출하기 전에 { $file }의 { $line }번째 줄을 지우세요. 채점 서버에는 없는 파일을 여는 줄입니다.

## trace

trace-about = 게임의 진행 과정을 한 턴씩 보여 줍니다
trace-help-format = html은 리플레이 페이지입니다. `> replay.html`로 저장하세요
trace-help-turns = 이 범위의 턴만 봅니다: A..B(양 끝 포함), A.., ..B, A
trace-help-case = 테스트 케이스가 여러 개일 때 몇 번째를 볼지(1부터)
trace-bad-turns = 턴 범위를 3..7처럼 적으세요. 턴은 1부터 세고, 시작이 끝보다 클 수 없습니다
trace-bad-flag = --{ $flag } 값이 잘못되었습니다
trace-pick-case = { $name }에 테스트 케이스가 { $cases }개 있습니다. `--case N`으로 1부터 { $cases }까지 중 하나를 고르세요
trace-past-the-end = 게임이 { $length }턴 만에 끝나므로 --turns 범위에 해당하는 턴이 없습니다

## check

page-help-html = 반례를 한 턴씩 재생해 볼 수 있는 보고서 페이지도 만듭니다
page-is-source = 소스 파일의 이름입니다. `--html report.html main.py`처럼 만들 페이지의 이름을 적으세요
page-is-dash = 표준 출력에는 보고서가 나옵니다. `--html report.html main.py`처럼 만들 페이지의 이름을 적으세요
page-would-replace = { $file } 파일은 이 도구가 만든 페이지가 아니므로 덮어쓰지 않습니다. `--html report.html`처럼 다른 이름을 적으세요
page-unfinished = 검사가 아직 끝나지 않았습니다. 끝난 뒤에 이 페이지를 새로 고치세요
page-cannot-write = { $file } 파일을 만들 수 없습니다
page-written = 보고서를 { $file } 파일에 저장했습니다. 브라우저로 열어 보세요.
check-help-json = 보고서 대신 JSON 객체 하나를 출력합니다
check-help-budget = 검사 전체에 쓸 최대 시간(초)
check-help-save = 반례와 그 정답을 새 .in/.out 파일로 저장합니다
check-help-examples = 예:
check-needs-program = 검사할 프로그램이 없습니다. `check main.py`처럼 소스 파일을 주거나 `-- CMD`로 실행 명령을 주세요.
check-progress = 검사 중: { $runs }회 실행
check-cannot-save = { $folder } 폴더에 저장할 수 없습니다
check-saved = 반례를 { $file } 파일에, 정답을 같은 이름의 .out 파일에 저장했습니다.
check-generate-failed = 크기 { $size }에서 `generate` 함수가 실패했습니다
check-smaller-failed = 다음 입력에서 `smaller_inputs` 함수가 실패했습니다:
check-solve-failed = 퍼즐이 만든 다음 입력의 정답을 구하지 못했습니다:

## A puzzle on the kit

trace-situation = 이번 턴은 { $what } 경우입니다.
help-format = 입력: 다음 수들이 이 순서대로, 예시와 같이 줄을 나누어 주어집니다.

## One binary for many puzzles

shelf-puzzles = 문제:
shelf-try = 내 프로그램은 `{ $name } check FILE`로 검사합니다. 나머지 기능은 `{ $name } PUZZLE --help`에 있습니다.
shelf-no-such = 그런 문제가 없습니다: { $word }. 프로그램을 검사하려면 `{ $name } check FILE`을 쓰세요.
shelf-by-samples = { $puzzle }의 예제를 맞히므로 이 문제로 검사합니다.
shelf-by-drafts = { $puzzle }의 작은 입력을 일부 맞히므로 이 문제로 검사합니다.
shelf-by-path = 경로에 이름이 있으므로 { $puzzle } 문제로 검사합니다.
shelf-which = 어느 문제의 풀이인가요? 어느 문제의 입력에도 맞는 답을 내지 못하고, 경로에도 문제 이름이 없습니다. `{ $name } PUZZLE check FILE`처럼 문제를 지정하세요.
