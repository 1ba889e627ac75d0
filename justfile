set windows-shell := ["powershell.exe", "-NoLogo", "-Command"]

workbench := "cargo run --quiet --package workbench --"

# List the recipes
default:
    @just --list --unsorted

# Make a crate and a fixtures folder for a new puzzle
new NAME:
    @{{workbench}} new {{quote(NAME)}}

# Run all tests, one puzzle's fixtures (PUZZLE [FIXTURE]), or the tests whose names have a word
test *WORDS:
    @{{workbench}} test {{quote(WORDS)}}

# Check formatting, lints and docs
lint $RUSTDOCFLAGS="-D warnings":
    cargo fmt --check
    cargo check --no-default-features -p castle-defense -p turret-destruction
    cargo check --no-default-features -p puzzle-harness
    cargo clippy --workspace --all-targets --all-features -- -D warnings
    cargo doc --workspace --no-deps --all-features

# Write each missing fixture .out file, for all puzzles or for one
bless *PUZZLE:
    @{{workbench}} bless {{quote(PUZZLE)}}

# Run the benchmarks with criterion: all, one puzzle's, or those that match FILTER
bench *FILTER:
    @{{workbench}} bench {{quote(FILTER)}}

# Save this build of the benchmarks that match FILTER, before a change
baseline *FILTER:
    @{{workbench}} baseline {{quote(FILTER)}}

# Run the saved and the new build in turns, and tell which is faster
compare *FILTER:
    @{{workbench}} compare {{quote(FILTER)}}

# Show the files and lines where one benchmark spends its time (needs Linux and perf)
profile NAME:
    @{{workbench}} profile {{quote(NAME)}}

# Print a puzzle, or any .rs program that uses gridwalk, as one file for a judge
[no-cd]
bundle TARGET *FLAGS:
    @cargo run --quiet --manifest-path "{{justfile_directory() / 'Cargo.toml'}}" -p bundle -- "{{TARGET}}" {{FLAGS}}

# Test `check FILE` in each language, and lint the code in them (needs Python, a JDK, g++, ruff and mypy)
languages:
    bash crates/solution-runner/lint.sh
    bash crates/turret-destruction/tests/programs/lint.sh
    cargo test --workspace --test languages

# Follow the guide to adding a puzzle, in a scratch copy of the workspace
guide:
    cargo test --workspace --test guide

# Test the replay page (needs Node.js 20 and Chromium or Chrome)
browser:
    npm ci --prefix browser-tests
    npm test --prefix browser-tests

# Fuzz the reader (needs nightly Rust and cargo-fuzz)
fuzz SECONDS="600":
    cargo +nightly fuzz run --sanitizer none --debug-assertions reader -- -max_total_time={{SECONDS}} -max_len=600

# Install, package and depend on the last commit from outside the checkout (needs bash)
ship:
    bash scripts/ship.sh
