### The replay page, and the report of `check` as such a page.

page-needs-script = 이 페이지를 보려면 JavaScript가 필요합니다.
page-too-large = 리플레이가 너무 커서 열기 어렵습니다. `--turns { $first }..{ $last }`처럼 턴 범위를 줄이세요

## This follows the heading of a turn.

page-length = / 전체 { $length }턴

## The controls. "Play" and "Pause" share a button that is 68 pixels wide.

page-board = 격자
page-whole = 격자 전체 보기
page-controls = 재생 조작
page-back = 이전 단계
page-next = 다음 단계
page-play = 재생
page-pause = 일시정지
page-turn = 턴
page-speed = 재생 속도
page-timeline = 타임라인
page-jump-back = { JOSA($landmark, "이/가") } 나오는 이전 턴으로
page-jump-on = { JOSA($landmark, "이/가") } 나오는 다음 턴으로
page-legend = 범례
page-coordinates = { trace-coordinates }
page-step-keys = 좌우 방향키로 한 단계씩 넘깁니다.
page-end-keys = Home과 End로 처음과 끝으로 갑니다.
page-play-key = 스페이스로 재생합니다.
page-scrolling = 격자를 클릭하거나 Tab으로 선택하면 방향키로 스크롤할 수 있습니다.

## `check --html`

page-faults = 오류 목록
page-first-wrong = 처음 틀린 턴
page-by-rules = 규칙대로라면 이렇게 진행됩니다.
page-difference = 차이
page-unknown = 이 시점의 상태는 알 수 없습니다
page-copy = 복사
page-copied = 복사했습니다
page-copy-by-hand = 선택된 입력을 직접 복사하세요
