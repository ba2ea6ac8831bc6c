#!/usr/bin/env bash
# Installs what is missing, runs the benchmarks, and prints each figure beside its peer and its bar. Fails if a bar is
# missed. Use a machine that is otherwise idle; docs/performance.md has the method.
#
# Usage: scripts/bench.sh [options for Google Benchmark, such as --benchmark_filter=solve]
set -euo pipefail

# shellcheck source=scripts/build.sh
source "$(dirname -- "$0")/build.sh"

install_packages "${test_packages[@]}" "${bench_packages[@]}" "${peer_packages[@]}"
cmake -S "$root" --preset release --log-level=WARNING >&2 # Always, so that packages just installed are found.
build release benchmarks
exec "$root/build/release/tests/bench/benchmarks" "$@"
