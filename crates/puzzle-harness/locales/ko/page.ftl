### The replay page, and the report of `check` as such a page.

page-needs-script = 이 페이지를 보려면 JavaScript가 필요합니다.
page-too-large = 리플레이가 { $most } MiB를 넘어 열기 어렵습니다. `--turns { $first }..{ $last }`처럼 턴 범위를 줄이세요

## These follow the heading of a turn.

page-length = / 전체 { $length }턴
page-length-over = / 전체 { $counted }턴 이상

## The controls. "Play" and "Pause" share a button that is 68 pixels wide.

page-board = 격자
page-controls = 재생 조작
page-back = 이전 턴
page-next = 다음 턴
page-play = 재생
page-pause = 일시정지
page-turn = 턴
page-speed = 재생 속도
page-timeline = 타임라인
page-jump-back = 이전 { $landmark }
page-jump-on = 다음 { $landmark }
page-legend = 범례
page-keys = 좌우 방향키로 한 턴씩, Home과 End로 처음과 끝으로 이동하고, 스페이스로 재생합니다.
page-scrolling = 격자를 클릭하거나 Tab으로 선택하면 방향키로 스크롤할 수 있습니다.

## `check --html`

page-help-html = 반례를 한 턴씩 재생해 볼 수 있는 보고서 페이지도 만듭니다
page-is-source = 소스 파일의 이름입니다. `--html report.html main.py`처럼 만들 페이지의 이름을 적으세요
page-cannot-write = { $file } 파일을 만들 수 없습니다
page-written = 보고서를 { $file } 파일에 저장했습니다. 브라우저로 열어 보세요.

page-report = 내 프로그램 검사 결과
page-report-on-file = { $file } 검사 결과
page-faults = 오류 목록
page-fault = 오류 { $number }
page-fault-of-rule = { page-fault }: { $rule }
page-first-wrong = 처음 틀린 턴
page-by-rules = 규칙대로라면 이렇게 진행됩니다.
page-difference = 틀린 칸
page-unknown-after = { $turn }턴까지만 알 수 있습니다
page-game-over = 게임이 이미 끝났으므로 아무것도 바뀌지 않습니다.
