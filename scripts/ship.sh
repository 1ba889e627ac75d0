#!/usr/bin/env bash
# Uses the last commit as a stranger would: installs it from git and from its packages, and depends
# on it from a new project. Nothing outside a temporary folder is changed.
set -euo pipefail

repo=$(git rev-parse --show-toplevel)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
export CARGO_TARGET_DIR=$work/target
puzzles=(castle-defense turret-destruction)

git clone --quiet "$repo" clone
url=file://$work/clone
for puzzle in "${puzzles[@]}"; do
    cp "clone/fixtures/$puzzle/sample-1.in" "$puzzle.in"
    cp "clone/fixtures/$puzzle/sample-1.out" "$puzzle.out"
    cargo install --quiet --debug --locked --root from-git --git "$url" "$puzzle"
done

echo "A new project depends on gridwalk and on a solver, and on nothing else."
cargo new --quiet --vcs none user
(
    cd user
    cargo add --quiet --git "$url" gridwalk
    cargo add --quiet --git "$url" --no-default-features turret-destruction
    cp ../clone/crates/turret-destruction/examples/submit-*.rs src/main.rs
    cargo run --quiet < ../turret-destruction.in | diff - ../turret-destruction.out
    [ "$(cargo tree --prefix none | cut -d' ' -f1 | sort -u | xargs)" = "gridwalk turret-destruction user" ]
)

echo "The packages build."
(cd clone && cargo package --quiet --locked -p gridwalk -p solution-runner -p puzzle-harness "${puzzles[@]/#/--package=}")
rm -rf clone
for name in gridwalk solution-runner puzzle-harness "${puzzles[@]}"; do
    mkdir "$name"
    tar -xzf target/package/"$name"-*.crate -C "$name" --strip-components 1
done
for puzzle in "${puzzles[@]}"; do
    # The packages name each other by version, as they would in a registry.
    cargo install --quiet --debug --root from-package --path "$puzzle" \
        --config 'patch.crates-io.gridwalk.path="gridwalk"' \
        --config 'patch.crates-io.solution-runner.path="solution-runner"' \
        --config 'patch.crates-io.puzzle-harness.path="puzzle-harness"'
done
rm -rf gridwalk solution-runner puzzle-harness "${puzzles[@]}"

for root in from-git from-package; do
    for puzzle in "${puzzles[@]}"; do
        echo "$puzzle, installed $root, solves, checks and traces."
        binary=$root/bin/$puzzle
        "$binary" "$puzzle.in" | diff - "$puzzle.out"
        [[ $("$binary" check --budget 2 -- "$binary") == no-difference* ]]
        [[ $("$binary" trace --format html "$puzzle.in") == *drawBoard* ]]
    done
done
