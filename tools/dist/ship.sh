#!/usr/bin/env bash
# Uses the last commit as another Rust project would: depends on it from git, and builds its packages.
# Nothing outside a temporary folder is changed.
set -euo pipefail

repo=$(git rev-parse --show-toplevel)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
export CARGO_TARGET_DIR=$work/target CARGO_PROFILE_DEV_OPT_LEVEL=0
packages=(gridwalk solution-runner puzzle-{text,words,rules,golden,reader,replay,check,harness})
packages+=(puzzle-samples castle-defense turret-destruction royal-knight-duel rudolph-rebellion)
packages+=(maze-runner magical-forest-exploration ancient-ruin-exploration codetree-mon-bread)
packages+=(grid-puzzles)
git clone --quiet "$repo" clone

echo "A new project depends on gridwalk and on a solver, and on no crate from elsewhere."
cargo new --quiet --vcs none user
(
    cd user
    cargo add --quiet --git "file://$work/clone" gridwalk
    cargo add --quiet --git "file://$work/clone" --no-default-features turret-destruction
    cp ../clone/crates/turret-destruction/examples/submit-*.rs src/main.rs
    sample=../clone/fixtures/turret-destruction/sample-1
    cargo run --quiet < $sample.in | diff - $sample.out
    [ "$(cargo tree --prefix none | cut -d' ' -f1 | sort -u | xargs)" = "gridwalk puzzle-rules turret-destruction user" ]
)

echo "Each package builds from its own files, and carries the licence texts."
(cd clone && cargo package --quiet --locked "${packages[@]/#/--package=}")
for package in "${packages[@]}"; do
    for licence in LICENSE-APACHE LICENSE-MIT; do
        cmp "clone/$licence" target/package/"$package"-*/"$licence"
    done
done
