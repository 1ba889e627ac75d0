### The reader's errors and notes.

input-at-line = { $line }번째 줄: { $fault }
input-with-doubt = { $fault } ({ $doubt })
input-field = { $name }({ $meaning })
input-cell = { $cell }번째 칸의 { $word }

## Ranges

range-at-least = { $low } 이상
range-of-two = { $low } 또는 { $high }
range = { $low } 이상 { $high } 이하

## The input as a whole

input-mixed-encodings = 인코딩이 섞였거나 깨진 글자가 있습니다. 파일 전체를 UTF-8, CP949, BOM이 있는 UTF-16 중 하나로 저장하세요.
input-binary = 텍스트가 아닌 바이너리 데이터입니다. UTF-8, CP949, 또는 BOM이 있는 UTF-16 텍스트여야 합니다.
input-gibberish = { $text } 부분을 읽을 수 없습니다. 다른 인코딩으로 적힌 수일 수 있으니 파일 전체를 한 가지 인코딩으로 저장하세요.
input-empty = 입력이 비어 있습니다. `{ $header }` 줄로 시작하는 테스트 케이스가 있어야 합니다.
input-only-text = 테스트 케이스는 없고 { $text } 같은 글만 있습니다. `{ $header }` 줄로 시작하는 테스트 케이스가 있어야 합니다.
input-endless-text = 테스트 케이스 없이 글만 { $limit } MiB 넘게 이어집니다.
input-wrong-count = 테스트 케이스가 { $promised }개라고 적혀 있는데 실제로는 { $found }개입니다. 이 수가 개수가 아니라 제목이라면 지우세요.

## Inside a case. $place is a word, perhaps with its cell.

input-not-whole = { $place } 부분이 정수가 아닙니다.
input-negative = { JOSA($place, "은/는") } 음수입니다. { $name } 값은 { JOSA($range, "이어야/여야") } 합니다.
input-out-of-range = { JOSA($place, "은/는") } 범위를 벗어납니다. { $name } 값은 { JOSA($range, "이어야/여야") } 합니다.
input-past-the-judge = { JOSA($place, "은/는") } 문제의 제한을 벗어납니다. { $name } 값은 { JOSA($range, "이어야/여야") } 합니다.
input-thousands = { $text }에 천 단위 쉼표가 들어간 것 같습니다.
input-row-length = { $text } 행의 칸이 { $expected }개가 아니라 { $found }개입니다.
input-row-swapped = { input-row-length } { JOSA($rows_name, "과/와") } { JOSA($cols_name, "을/를") } 바꿔 쓰지 않았는지 확인하세요.
input-line-length = { $text } 줄의 수가 { $expected }개가 아니라 { $found }개입니다.
input-lacks = { $text } 줄에 { $field } 값이 빠졌습니다.
input-missing = 수 { $found }개를 읽은 뒤 여기서 끝났습니다. 다음에 { $field } 값이 와야 합니다.
input-missing-rows =
    행이 { $promised }개여야 하는데 { $found ->
        [0] 하나도 없습니다.
       *[other] { $found }개뿐입니다.
    }
input-surplus = 테스트 케이스가 끝난 뒤에 { $text } 부분이 남습니다.
input-extra-line = { $text } 줄이 남습니다. 위의 테스트 케이스는 이미 끝났고, 이 줄은 그 답도 아닙니다.

## Two readings

input-count-or-header = 첫 번째 수가 테스트 케이스의 개수인지, 첫 테스트 케이스의 일부인지 알 수 없습니다. 개수라면 그 수를 지우고 윗줄에 `T = { $count }` 줄을, 아니라면 그대로 두고 윗줄에 `T =`와 실제 개수를 적으세요.
input-first-line = { $text } 줄이 개수나 정답인지, 아래 테스트 케이스의 시작인지 알 수 없습니다. 지우거나 다음 줄과 한 줄로 합치세요.
input-end-or-answer = 이 줄이 테스트 케이스의 끝인지, 수가 모자란 테스트 케이스의 정답인지 알 수 없습니다. 윗줄과 한 줄로 합치거나 빠진 수를 채우세요.
input-line-or-answer = { $text } 줄이 남는 줄인지, 계산 결과와 다른 정답인지 알 수 없습니다. 지우거나 앞에 `정답:`을 붙이세요.
input-line-or-case = { $text } 줄이 남는 줄인지, 한 줄에 쓴 테스트 케이스인지 알 수 없습니다. 지우거나, 첫 줄에 올 수들을 따로 한 줄에 적으세요.
doubt-count = { $line }번째 줄을 테스트 케이스의 개수로 보았습니다. 테스트 케이스의 시작이라면 다음 줄과 한 줄로 합치세요.
doubt-surplus = { $line }번째 줄에서 새 테스트 케이스가 시작된다고 본 결과입니다. 아니라면 그 줄부터는 남는 줄입니다.
doubt-ended-by-text = { $line }번째 줄의 { $text }에서 테스트 케이스가 끝난 것으로 보았습니다. 테스트 케이스 안에는 주석만 쓸 수 있습니다.

## With --strict

strict-byte-order-mark = 파일 맨 앞에 BOM이 있습니다. 문제의 입력 형식에는 BOM이 없습니다.
strict-other = { $text } 줄이 형식에 맞지 않습니다. 문제의 입력 형식대로라면 여기에는 공백 한 칸씩을 사이에 둔 { $expected }만 있어야 합니다.
strict-past-the-end = { $text } 줄이 형식에 맞지 않습니다. 문제의 입력 형식대로라면 마지막 테스트 케이스 뒤에는 아무것도 없어야 합니다.

## Notes

note-miscopied = { $line }번째 줄에는 답이 { JOSA($expected, "이라고/라고") } 적혀 있지만 정답은 { $ours }입니다. 잘못 옮겨 적지 않았는지 확인하세요.
note-cases-left = { $line }번째 줄에 테스트 케이스가 { $answered }개라고 적혀 있어서 나머지 { $left }개는 풀지 않았습니다.
note-cases-missing = { $line }번째 줄에는 테스트 케이스가 { $promised }개라고 적혀 있지만 실제로는 { $found }개입니다.
note-skipped =
    { $others ->
        [0] { $line }번째 줄의
       *[other] { $line }번째 줄과 그 뒤 { $others }개 줄의
    } 수들은 테스트 케이스도 그 답도 아니어서 건너뛰었습니다.
