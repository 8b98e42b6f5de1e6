#!/usr/bin/env bash
# Runs cargo-mutants on the trusted base. Arguments go to cargo-mutants; results land in
# target/trusted-base/mutants.out.
#
# The trusted folders are copied into a crate of their own, which builds in seconds and shows that
# they stand without any solver, LP or finder.
set -euo pipefail
cd "$(dirname "$0")/.."
crate=${CRATE:-target/trusted-base}
rm -rf "$crate/src"
mkdir -p "$crate/src"
cp -r src/{error.rs,testing,message,platform,limits,game,invariant,encode,certificate} "$crate/src"
mkdir -p "$crate/tests"
cp -r tests/fixtures "$crate/tests"
cp Cargo.lock "$crate"
cat > "$crate/src/lib.rs" <<'RUST'
#![allow(dead_code, unused_imports)]
mod certificate;
mod encode;
mod error;
mod game;
mod invariant;
mod limits;
mod message;
mod platform;
#[cfg(test)]
mod testing;
RUST
{
  printf '[package]\nname = "trusted-base"\nedition = "2024"\n[lib]\ndoctest = false\n[workspace]\n'
  printf '[profile.dev]\ndebug = false\n[profile.dev.package."*"]\nopt-level = 2\n[dependencies]\n'
  grep -E '^(fastrand|itertools|leb128|lz4_flex|memory-stats|procfs|rustc-hash|rustix|serde|serde_json|tempfile|thiserror|varisat|web-time) =' Cargo.toml
} > "$crate/Cargo.toml"
cd "$crate"
cargo mutants --in-place --exclude 'src/limits/**' --exclude 'src/platform/**' \
  --exclude 'src/message/**' --exclude messages.rs --exclude src/encode/sweep.rs --exclude src/error.rs \
  --exclude writer.rs --timeout 60 "$@" -- --lib -- --skip extremes
