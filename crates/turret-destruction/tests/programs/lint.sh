#!/usr/bin/env bash
# Holds the test programs to their own languages' tools.
set -euo pipefail
cd "$(dirname "$0")"
out=$(mktemp -d)
trap 'rm -rf "$out"' EXIT

ruff check --no-cache main.py
mypy --strict --cache-dir "$out" main.py
javac -Xlint:all -Werror -d "$out" Main.java
g++ -Wall -Wextra -Werror -fsyntax-only main.cpp
