#!/usr/bin/env bash
# Holds the public API to that of the last release. Needs cargo-semver-checks.
set -euo pipefail
cd "$(dirname "$0")/../.."

released=bd15c21
released_crates=(gridwalk puzzle-harness castle-defense turret-destruction)

has_release() {
    git cat-file -e "$released^{commit}" 2> /dev/null
}

# A shallow clone has only the newest commits.
has_release || git fetch --quiet --unshallow || true
if ! has_release; then
    echo "The public API was NOT checked: this clone lacks the released commit $released, and cannot fetch it." >&2
    exit 3
fi
# Whatever the version numbers say, a release may add and may not break.
cargo semver-checks --baseline-rev "$released" --release-type minor "${released_crates[@]/#/--package=}"
