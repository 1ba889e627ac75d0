#!/usr/bin/env bash
# Lints the helpers in Python, Java, C and C++. Needs ruff, mypy, javac, gcc and g++.
set -euo pipefail
cd "$(dirname "$0")/helpers"
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT

ruff check --quiet --no-cache
ruff format --quiet --no-cache --diff
mypy --strict --no-error-summary --cache-dir "$scratch" ./*.py

javac --release 8 -Xlint:all,-options -Werror -d "$scratch" ./*.java

strict=(-Wall -Wextra -Wpedantic -Werror -fsyntax-only)
gcc -std=gnu11 "${strict[@]}" -include runner_probe.h support.c
g++ -std=gnu++11 "${strict[@]}" -include runner_probe.h -x c++ support.c stdc++.h
