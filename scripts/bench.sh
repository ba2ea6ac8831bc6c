#!/usr/bin/env bash
# Installs what is missing, builds the benchmarks and runs them. Use a machine that is otherwise idle.
#
# Usage: scripts/bench.sh [options for Google Benchmark, such as --benchmark_filter=solve]
set -euo pipefail

# shellcheck source=scripts/build.sh
source "$(dirname -- "$0")/build.sh"

install_packages "${test_packages[@]}" "${bench_packages[@]}"
cmake -S "$root" --preset release --log-level=WARNING >&2 # Always, so that packages just installed are found.
build release benchmarks
exec "$root/build/release/tests/bench/benchmarks" "$@"
