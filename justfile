set windows-shell := ["powershell.exe", "-NoLogo", "-Command"]

# List the recipes
default:
    @just --list --unsorted

# Run the tests, or those whose names contain FILTER
test *FILTER:
    cargo test {{FILTER}}

# Check formatting, lints and docs
lint $RUSTDOCFLAGS="-D warnings":
    cargo fmt --check
    cargo check --no-default-features -p castle-defense -p turret-destruction
    cargo check --no-default-features -p puzzle-harness
    cargo clippy --workspace --all-targets --all-features -- -D warnings
    cargo doc --workspace --no-deps --all-features

# Write each missing fixture .out file, from the plain game
bless $BLESS="1":
    cargo test --test golden

# Run the benchmarks, or those whose names contain FILTER
bench *FILTER:
    cargo bench -- {{FILTER}}

# Run benchmarks and save the results as the baseline
baseline *FILTER:
    cargo bench -- --save-baseline before {{FILTER}}

# Run benchmarks and compare them with the baseline
compare *FILTER:
    cargo bench -- --baseline-lenient before {{FILTER}}

# Profile one benchmark, such as turret/holes/tuned (needs Linux and perf)
profile NAME:
    cargo bench --no-run
    perf record --quiet --output perf.data cargo bench --quiet -- --profile-time 5 {{NAME}}
    perf report --input perf.data --stdio --sort symbol --percent-limit 1

# Print a puzzle, or any .rs program that uses gridwalk, as one file for a judge
[no-cd]
bundle TARGET:
    @cargo run --quiet --manifest-path "{{justfile_directory() / 'Cargo.toml'}}" -p bundle -- "{{TARGET}}"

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
