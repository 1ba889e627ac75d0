#!/usr/bin/env bash
# Holds the public API to that of each release. Needs cargo-semver-checks.
set -euo pipefail
cd "$(dirname "$0")/../.."

# One at a time, since cargo merges the features of all that it builds together.
for feature in "" cli testing process puzzles; do
    cargo check --locked --package released-api --features "$feature"
done

has() {
    git cat-file -e "$1^{commit}" 2> /dev/null
}

# hold COMMIT CRATE...
hold() {
    local released=$1
    shift
    # A shallow clone has only the newest commits.
    has "$released" || git fetch --quiet --unshallow || true
    if ! has "$released"; then
        echo "The public API was NOT checked: this clone lacks the released commit $released, and cannot fetch it." >&2
        exit 3
    fi
    # Whatever the version numbers say, a release may add and may not break.
    cargo semver-checks --baseline-rev "$released" --release-type minor "${@/#/--package=}"
}

# puzzle-harness is left to released-api: its items are re-exports, which cargo-semver-checks cannot follow.
hold a4fbc2f gridwalk castle-defense turret-destruction solution-runner
hold bd15c21 gridwalk castle-defense turret-destruction
