#!/usr/bin/env bash
# Checks that the pinned hashes, of the simulation and of generated rooms, hold with g++ and clang++, unoptimised and
# fully optimised.
set -euo pipefail

# shellcheck source=scripts/build.sh
source "$(dirname -- "$0")/build.sh"

install_packages "${determinism_packages[@]}"
cd "$root"

# Read from the build's own settings, so that it is those that are checked.
mapfile -t float_flags < <(sed -nE 's/^ *add_compile_options\((-f[^ ]+)\)$/\1/p' cmake/Compiler.cmake)
((${#float_flags[@]} > 0)) || fail "determinism.sh: found no floating-point flags in cmake/Compiler.cmake"

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# One unit a module, as in the build. What puts results into words, and so needs libraries, is left out.
modules=(physics world jobs solver review generator)
sources=(src/platform/posix/process.cpp)
for module in "${modules[@]}"; do
  find "$root/src/$module" -name '*.cpp' ! -name describe.cpp -printf '#include "%p"\n' | sort >"$scratch/$module.cpp"
  sources+=("$scratch/$module.cpp")
done
printf '#include "%s"\n' {world,generator}/determinism_test.cpp >"$scratch/tests.cpp"

# check COMPILER LEVEL
check() {
  local program=$scratch/$1$2 filter=
  [[ $2 != -O0 ]] || filter='*RoomHashes*' # Unoptimised, a whole room takes minutes.
  if "$1" -std=c++20 "$2" "${float_flags[@]}" -Iinclude -Itests "${modules[@]/#/-Isrc/}" "${sources[@]}" \
    "$scratch/tests.cpp" -lgtest_main -lgtest -pthread -o "$program" &&
    "$program" --gtest_filter="-$filter" >"$program.log"; then
    echo "$1 $2: the hashes hold"
  else
    [[ ! -f $program.log ]] || cat "$program.log" >&2
    fail "$1 $2: FAILED"
  fi
}

checks=()
for compiler in g++ clang++; do
  for level in -O0 -O3; do
    check "$compiler" "$level" &
    checks+=($!)
  done
done

status=0
for pid in "${checks[@]}"; do wait "$pid" || status=1; done
exit "$status"
