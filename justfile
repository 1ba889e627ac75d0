set windows-shell := ["powershell.exe", "-NoLogo", "-Command"]

# Cargo shows its progress to someone at a terminal.
quiet := if os() == "windows" { "" } else { "$(test -t 2 || echo --quiet)" }
workbench := "cargo run " + quiet + " --profile light --package workbench --"
python := if os() == "windows" { "python" } else { "python3" }

# List the recipes
default:
    @just --list --unsorted

# Make a crate and a fixtures folder for a new puzzle: from text to text, or with --kit a whole one on the kit
new NAME *FLAGS:
    @{{workbench}} new {{quote(NAME)}} {{quote(FLAGS)}}

# Run all tests, one puzzle's fixtures (PUZZLE [FIXTURE]), or the tests whose names have a word
test *WORDS:
    @{{workbench}} test {{quote(WORDS)}}

# Check formatting, lints and docs
lint $RUSTDOCFLAGS="-D warnings":
    cargo fmt --check
    cargo clippy --workspace --all-targets --all-features -- -D warnings
    cargo doc --workspace --no-deps --all-features

# Write each missing .out file, and a fixture for each mistake that none catches, for all puzzles or for one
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
    @cargo run {{quiet}} --manifest-path "{{justfile_directory() / 'Cargo.toml'}}" -p bundle -- "{{TARGET}}" {{FLAGS}}

# Test `check FILE` in each language (needs Python, a JDK and a C++ compiler)
languages:
    cargo test --workspace --test languages

# Lint the code that is not Rust (needs ruff, mypy, shellcheck, a JDK and g++)
lint-others:
    bash crates/harness/runner/lint.sh
    bash crates/turret-destruction/tests/programs/lint.sh
    bash tools/lint.sh

# Follow the guides to adding a puzzle, in a scratch copy of the workspace
guide:
    cargo test --workspace --test guide --test one_build

# Lint and test the replay page (needs Node.js 20, Python, and Chromium or Chrome; Firefox too, if it is there)
browser:
    npm ci --prefix tools/browser-tests
    npm run --silent lint --prefix tools/browser-tests
    npm test --prefix tools/browser-tests

# Run the fixtures and the command-line tests under Wine, one at a time as its server may crash otherwise (needs Wine, MinGW and `rustup target add x86_64-pc-windows-gnu`)
[unix]
windows $INSTA_WORKSPACE_ROOT=justfile_directory():
    CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER=wine cargo test --target x86_64-pc-windows-gnu --target-dir target/windows \
        --workspace --no-fail-fast --test golden --test cli --test program -- --test-threads=1
    CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER=wine cargo test --target x86_64-pc-windows-gnu --target-dir target/windows \
        --workspace --test puzzles -- cli:: input:: released:: --test-threads=1

# Fuzz one parser: reader, scanner or source (needs a C++ compiler)
fuzz SECONDS="600" TARGET="reader":
    bash tools/fuzz/run.sh {{quote(TARGET)}} {{SECONDS}}

# Only build the fuzz targets
fuzz-build:
    bash tools/fuzz/run.sh

# Check that each crate compiles with each combination of its features (needs cargo-hack)
features:
    cargo hack check --workspace --feature-powerset --locked

# Write wheels and an archive of the binaries to dist/, for this system or a Rust TARGET (needs Python)
dist *TARGET:
    {{python}} -B tools/dist/dist.py {{TARGET}}

# Install the files in dist/ with this Python and no Rust, and use them
try-dist PYTHON=python:
    {{PYTHON}} -B tools/dist/try_dist.py

# Package the last commit's crates, and depend on them from a new project (needs bash)
ship:
    bash tools/dist/ship.sh
