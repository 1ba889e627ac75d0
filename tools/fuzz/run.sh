#!/usr/bin/env bash
# Builds the fuzz targets, and with TARGET SECONDS runs one. Needs a C++ compiler, for libFuzzer.
set -euo pipefail
cd "$(dirname "$0")"

# What cargo-fuzz passes for coverage. With no sanitizer, stable Rust will do.
export RUSTFLAGS="--cfg fuzzing -Cpasses=sancov-module"
for option in level=4 inline-8bit-counters pc-table trace-compares; do
    RUSTFLAGS+=" -Cllvm-args=-sanitizer-coverage-$option"
done
# Naming the target keeps those flags from build scripts.
host=$(rustc --print host-tuple)
# The same versions of the crates as the binaries have.
cp ../../Cargo.lock .
cargo build --quiet --target "$host" --target-dir target
[ $# -gt 0 ] || exit 0

target=$1 seconds=$2
case $target in
    source) seeds=(../../crates/*/tests/programs) longest=4000 ;;
    *) seeds=(../../fixtures) longest=600 ;;
esac
mkdir -p "corpus/$target" artifacts
"target/$host/debug/$target" -max_total_time="$seconds" -max_len=$longest \
    -artifact_prefix=artifacts/ "corpus/$target" "${seeds[@]}"
