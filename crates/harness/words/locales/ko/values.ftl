### What any message may be filled with.

list = { $items }, { $last }
list-cut-short = { $items } 외 { $more }개
io-not-found = 그런 파일이나 폴더가 없습니다.
io-permission-denied = 권한이 없습니다.
io-is-a-folder = 파일이 아니라 폴더입니다.
io-not-a-folder = 폴더가 있어야 할 자리에 파일이 있습니다.
io-already-exists = 같은 이름의 파일이 이미 있습니다.
io-bad-name = 이름이 너무 길거나 쓸 수 없는 문자가 들어 있습니다.
io-disk-full = 디스크에 남은 공간이 없습니다.
io-read-only = 읽기 전용 디스크입니다.
seconds = { $seconds }초
io-too-large = 입력이 크기 제한인 { $limit } MiB를 넘습니다.
cannot-read-file = { $file } 파일을 읽을 수 없습니다
io-not-text = UTF-8, CP949, BOM이 있는 UTF-16 중 하나로 저장된 텍스트가 아닙니다. UTF-8로 다시 저장하세요.
