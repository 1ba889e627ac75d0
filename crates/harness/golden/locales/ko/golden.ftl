### Fixtures, and why one fails.

cannot-read-folder = { $folder } 폴더를 읽을 수 없습니다
panicked = 패닉이 발생했습니다: { $reason }
panicked-silently = 이유를 알 수 없는 패닉이 발생했습니다.
test-no-cases = { $folder } 폴더에 테스트 케이스가 없습니다. NAME.in과 NAME.out 같은 쌍이 있어야 합니다.
test-no-role = 이름만으로는 입력인지 정답인지 알 수 없습니다.
test-role-taken = 같은 역할을 하는 다른 파일이 있습니다.
test-unpaired = 짝이 되는 파일이 없습니다.
test-no-output = { $file } 파일과 짝이 되는 정답 파일이 없습니다.
test-solver-printed = 내장 풀이의 출력:
test-solver-ends-with = 내장 풀이가 출력한 { $all }줄의 마지막 부분:
test-solver-silent = 내장 풀이는 아무것도 출력하지 않았습니다.
test-no-input = { $file } 파일과 짝이 되는 입력 파일이 없습니다.
test-wrong-output = 틀렸습니다 (- 정답, + 실제 출력)
test-refused = `judge_output` 함수가 이 출력을 오답으로 판정했습니다: { $reason }
test-differing-line = { $sign } { $line }번째 줄: "{ $text }"
test-crash = 런타임 에러 ({ $crash })
test-timeout = 시간 초과: { $time } 동안 끝나지 않았습니다.
test-memory-limit = 메모리 초과: { $megabytes } MB를 넘었습니다.
test-flooded = 출력 초과: 출력이 끝없이 이어집니다.
test-right-by-then = 그 전에 정답은 출력했습니다.
