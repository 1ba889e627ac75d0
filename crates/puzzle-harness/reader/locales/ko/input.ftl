### The reader's errors and notes.

input-at-line = { $line }번째 줄: { $fault }
input-with-doubt = { $fault } ({ $doubt })

## Ranges

range-at-least = { $low } 이상
range-of-two = { $low } 또는 { $high }
range = { $low } 이상 { $high } 이하

## The input as a whole

input-mixed-encodings = 인코딩이 섞였거나 깨진 글자가 있습니다. 파일 전체를 UTF-8, CP949, BOM이 있는 UTF-16 중 하나로 저장하세요.
input-binary = 텍스트가 아닌 바이너리 데이터입니다. UTF-8, CP949, 또는 BOM이 있는 UTF-16 텍스트여야 합니다.
input-empty = 입력이 비어 있습니다. 첫 줄에 `{ $header }`, 이어서 { $rows }개의 줄에 수가 { $cols }개씩 있어야 합니다.
input-only-text = 테스트 케이스는 없고 { $line }번째 줄의 { $text } 같은 글만 있습니다. 첫 줄에 `{ $header }`, 이어서 { $rows }개의 줄에 수가 { $cols }개씩 있어야 합니다.
input-wrong-count = 테스트 케이스가 { $promised }개라고 적혀 있는데 실제로는 { $found }개입니다. 이 수가 개수가 아니라 제목이라면 지우세요.
input-two-counts = 수 하나만 있는 줄이 또 나왔습니다. 이 줄과 { $first }번째 줄 중 어느 쪽이 테스트 케이스의 개수인지 알 수 없습니다.
input-count-or-header = 첫 번째 수가 테스트 케이스의 개수인지, 첫 테스트 케이스의 일부인지 알 수 없습니다. 개수라면 그 수를 지우고 윗줄에 `T = { $count }` 줄을, 아니라면 그대로 두고 윗줄에 `T =`와 실제 개수를 적으세요.

## Inside a case. $flaw is one of the clauses of the next group.

input-bad-value = { $flaw }. { JOSA($name, "은/는") } { JOSA($range, "이어야/여야") } 합니다.
input-not-a-number = { $flaw }.
input-not-a-row = { $flaw }. 이 줄에는 수가 { $cols }개 있어야 합니다.
input-row-length = { $row } 행의 칸이 { $cols }개가 아니라 { $found }개입니다.
input-row-length-swapped = { input-row-length } { JOSA($rows_name, "과/와") } { JOSA($cols_name, "을/를") } 바꿔 쓰지 않았는지 확인하세요.
input-missing-rows =
    행이 { $promised }개여야 하는데 { $found ->
        [0] 하나도 없습니다.
       *[other] { $found }개뿐입니다.
    }
input-length = 수가 { $found }개 있습니다. `{ $header }` 줄이라면 { $short }개, 여기서 시작하는 테스트 케이스 전체라면 { $whole }개여야 합니다.
input-lone-comment-marker = 다른 행에는 없는 주석 기호가 있습니다. 격자의 행인지 주석으로 지운 줄인지 알 수 없습니다.

## What is wrong with one word

flaw-not-whole = { $word } 부분이 정수가 아닙니다
flaw-thousands-comma = { $word }에 천 단위 쉼표가 들어간 것 같습니다
flaw-negative = { JOSA($word, "은/는") } 음수입니다
flaw-out-of-range = { JOSA($word, "은/는") } 범위를 벗어납니다
flaw-past-the-judge = { JOSA($word, "은/는") } 문제의 제한을 벗어납니다
flaw-not-whole-in-cell = { $cell }번째 칸의 { $word } 부분이 정수가 아닙니다
flaw-negative-in-cell = { $cell }번째 칸의 { JOSA($word, "은/는") } 음수입니다
flaw-out-of-range-in-cell = { $cell }번째 칸의 { JOSA($word, "은/는") } 범위를 벗어납니다
flaw-past-the-judge-in-cell = { $cell }번째 칸의 { JOSA($word, "은/는") } 문제의 제한을 벗어납니다

## Outside the cases

input-not-a-header = `{ $header }` 줄이 올 자리에 { $text } 줄이 있습니다.
input-not-a-header-flawed = { input-not-a-header } { $flaw }.
input-rows-promised = { $line }번째 줄에 따르면 행은 { $rows }개입니다.
input-extra-row = { $row } 행이 남습니다. { input-rows-promised }
input-row-or-header = { $text } 줄이 남는 행인지, 잘못 적은 `{ $header }` 줄인지 알 수 없습니다. { input-rows-promised }
input-row-or-header-flawed = { $text } 줄이 남는 행인지, 잘못 적은 `{ $header }` 줄인지 알 수 없습니다. { $flaw }. { input-rows-promised }
input-row-or-case = { $text } 줄이 남는 행인지, 한 줄에 쓴 테스트 케이스인지 알 수 없습니다. 지우거나, 격자의 크기를 따로 한 줄에 적으세요.
input-row-or-answer = { $text } 줄이 남는 행인지 정답인지 알 수 없습니다. 지우거나 앞에 `정답:`을 붙이세요.
input-header-or-answers = { $text } 줄이 남는 행인지, 격자가 빠진 테스트 케이스인지, 계산 결과와 다른 정답인지 알 수 없습니다. 지우거나 앞에 `정답:`을 붙이세요.
input-cell-or-answer = 이 수가 정답인지, 한 칸짜리 격자인지 알 수 없습니다. 정답 앞에는 `정답:`을, 테스트 케이스의 개수 앞에는 `T =`를 붙이세요.
input-too-many-answers = { $first }번째 줄부터 수 하나만 있는 줄이 이어지는데, 정답이라기에는 너무 많고 테스트 케이스로도 맞지 않습니다.
doubt-no-row = 이 줄을 격자의 행으로 보았습니다. 행으로 쓴 줄이 아니라면, { input-missing-rows }
doubt-row-goes-on = 칸이 빠진 것이 아니라 격자가 { $line }번째 줄까지 이어지는 것이라면, 한 줄에 한 행씩 적으세요.
doubt-no-header = { $line }번째 줄을 새 테스트 케이스의 시작으로 보았습니다. 그게 아니라면 그 줄은 남는 행입니다.

## With --strict

strict-expected = 문제의 입력 형식대로라면 여기에는 수 { $numbers }개가 공백 한 칸씩을 사이에 두고 있어야 합니다.
strict-byte-order-mark = 파일 맨 앞에 BOM이 있습니다. { strict-expected }
strict-blank-line = 빈 줄이 있습니다. { strict-expected }
strict-spacing = { $line } 줄의 간격이 공백 한 칸이 아닙니다. { strict-expected }
strict-other = { $line } 줄이 형식에 맞지 않습니다. { strict-expected }

## Notes

note-miscopied = { $line }번째 줄에는 답이 { JOSA($expected, "이라고/라고") } 적혀 있지만 정답은 { $ours }입니다. 잘못 옮겨 적지 않았는지 확인하세요.
note-cases-left = { $line }번째 줄에 테스트 케이스가 { $answered }개라고 적혀 있어서 나머지 { $left }개는 풀지 않았습니다.
note-cases-missing = { $line }번째 줄에는 테스트 케이스가 { $promised }개라고 적혀 있지만 실제로는 { $found }개입니다.
note-skipped-line = { $line }번째 줄에 테스트 케이스일 수도 있는 수들이 있지만 건너뛰었습니다.
note-skipped-lines = { $line }번째 줄과 그 뒤의 { $others }개 줄에 테스트 케이스일 수도 있는 수들이 있지만 건너뛰었습니다.

## A case of any shape

input-field = { $name }({ $meaning })
input-missing-number = 수가 여기서 끝났습니다. 다음에 { $field } 값이 와야 합니다.
input-line-length = 이 줄에는 수가 { $expected }개 있어야 하는데 { $found }개 있습니다.
doubt-as-stream = 줄바꿈을 무시하고 읽어도 문제가 있습니다. { $error }
doubt-surplus = { $line }번째 줄에서 새 테스트 케이스가 시작된다고 본 결과입니다. 아니라면 그 줄부터는 남는 줄입니다.
note-line-breaks = { $line }번째 줄에는 수가 { $expected }개 있어야 하는데 { $found }개 있어서, 줄바꿈을 무시하고 읽었습니다.
