#!/usr/bin/env bash
# Lints the scripts, and the program that they try. Needs ruff, mypy and shellcheck.
set -euo pipefail
cd "$(dirname "$0")/.."

python=(tools/dist/*.py crates/castle-defense/tests/programs/main.py)
style=(--quiet --no-cache --config crates/harness/runner/helpers/ruff.toml)
ruff check "${style[@]}" "${python[@]}"
ruff format --diff "${style[@]}" "${python[@]}"
mypy --strict --no-error-summary --cache-dir target/mypy "${python[@]}"
shellcheck .ci/run tools/*.sh tools/*/*.sh
