### 프로그램을 빌드하거나 실행하지 못한 까닭과, 비정상 종료의 종류.

exit-status = 종료 코드 { $code }
signal = 시그널 { $code }
interrupted = 중단되었습니다.
build-unknown-language = { $file } 파일은 .py, .java, .c, .cpp 파일이 아닙니다. 다른 언어라면 직접 빌드한 뒤, 실행하는 명령을 `--` 뒤에 적으세요.
build-no-tool = { $language } 개발 도구를 찾지 못했습니다. `{ $command }` 명령 등으로 설치한 뒤 터미널을 새로 여세요.
build-bad-choice = 환경 변수 { $variable }에 지정된 `{ $value }` 도구를 실행할 수 없습니다. 값을 고치거나 변수를 지우세요.
build-old-python = Python { $version } 버전을 찾았지만 3.8 이상이 필요합니다. 새 버전을 설치하거나 환경 변수 PYTHON으로 지정하세요.
build-broken-tool = { $language } 개발 도구가 제대로 동작하지 않습니다. 프로그램의 잘못은 아니니 도구를 고치거나 다시 설치하세요. 도구가 낸 메시지:
build-invisible = 컴파일 에러가 발생했습니다. 웹 페이지에서 복사할 때 딸려 오는, 눈에 보이지 않는 문자가 있습니다. 일반 공백으로 바꾸거나 지우세요:
build-invisible-letter = { $line }번째 줄의 { $code }
build-refused = 컴파일 에러가 발생했습니다.
build-stopped = 컴파일에 시간이나 메모리가 너무 많이 들어 중단했습니다.
build-no-main = 프로그램에 시작점인 `main` 메서드가 없습니다.
run-cannot-start = `{ $program }` 프로그램을 실행할 수 없습니다: { $why }
run-has-no-shell = CMD는 셸을 거치지 않습니다. `{ $script }` 또는 `{ $compiled }`처럼 프로그램과 인자를 따옴표로 묶지 말고 띄어 쓰세요.
run-interpreter-failed = 인터프리터가 시작되지 못했습니다.
run-no-module-at =
    { $line }번째 줄에서 쓰는 `{ $name }` 모듈이 설치되어 있지 않고, 소스 파일이 있는 폴더에도 없습니다.
    { run-no-module-advice }
run-no-module =
    프로그램이 쓰는 `{ $name }` 모듈이 설치되어 있지 않고, 소스 파일이 있는 폴더에도 없습니다.
    { run-no-module-advice }
run-no-module-advice = 철자를 확인하거나 이 모듈 없이 풀어 보세요. 채점 서버에는 Python 표준 라이브러리만 있습니다.
run-no-temporary-folder = 임시 폴더({ $folder })를 쓸 수 없습니다: { $why }. 환경 변수 { $variable }에 다른 폴더를 지정하세요.
build-array-initialiser =
    이 컴파일러에서는 길이가 변수인 배열을 선언과 동시에 초기화할 수 없습니다. 채점 서버의 g++에서는 될 수도 있습니다.
    배열의 길이를 상수로 하거나, 선언한 뒤에 값을 채우세요.
build-called-early =
    이 컴파일러에서는 함수를 선언하기 전에 호출할 수 없습니다. 채점 서버의 GCC에서는 될 수도 있습니다.
    함수를 처음 호출하는 곳보다 위로 옮기거나, 그 위에 선언을 적으세요.
