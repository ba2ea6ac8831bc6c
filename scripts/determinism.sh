#!/usr/bin/env bash
# Checks that the pinned hashes, of the simulation and of generated rooms, hold with g++ and clang++, unoptimised and
# fully optimised; for Windows, under Wine; and for 64-bit Arm, under qemu.
#
# Usage: scripts/determinism.sh [--quick]
# --quick leaves the generator to the tests for this machine's own compilers, and its slowest room out under qemu.
set -euo pipefail

# shellcheck source=scripts/build.sh
source "$(dirname -- "$0")/build.sh"

[[ $* == '' || $* == --quick ]] || fail "Usage: scripts/determinism.sh [--quick]"
quick=${1-}

install_packages "${determinism_packages[@]}"
cd "$root"

# The project's own floating-point flags, so that dropping one from the build is caught here.
mapfile -t float_flags < <(sed -nE 's/^ *add_compile_options\((-ffp-[a-z=-]+)\)$/\1/p' cmake/Compiler.cmake)
((${#float_flags[@]} > 0)) || fail "determinism.sh: cmake/Compiler.cmake no longer sets -ffp-contract."

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# One unit a module, as in the build. What puts results into words, and so needs libraries, is left out.
modules=(physics world jobs solver review generator)
for module in "${modules[@]}"; do
  find "$root/src/$module" -name '*.cpp' ! -name describe.cpp -printf '#include "%p"\n' | sort >"$scratch/$module.cpp"
done
printf '#include "%s"\n' {world,generator}/determinism_test.cpp >"$scratch/tests.cpp"
simulation=("$scratch"/{physics,world}.cpp tests/world/determinism_test.cpp)
everything=("$scratch"/{physics,world,jobs,solver,review,generator,tests}.cpp)

gtest=/usr/src/googletest/googletest
printf '#include "%s"\n' "$gtest"/src/gtest{-all,_main}.cc >"$scratch/gtest.cpp"

# A Windows of its own, with no display, and with nothing to download or to add to the user's menus.
export WINEPREFIX=$scratch/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winedbg.exe,winemenubuilder.exe='
unset DISPLAY WAYLAND_DISPLAY

# check SYSTEM COMPILER LEVEL SKIPPED_TESTS [EMULATOR]
check() {
  local system=$1 compiler=$2 level=$3 skipped=$4 emulator=("${@:5}")
  local program=$scratch/$compiler$level.exe libraries=(-lgtest_main -lgtest)
  local sources=("${everything[@]}" "src/platform/$system/process.cpp")
  if ((${#emulator[@]} > 0)); then # Debian builds GoogleTest for neither of those.
    libraries=(-static -I"$gtest/include" "$program.o")
    "$compiler" -std=c++20 -I"$gtest" -I"$gtest/include" -c "$scratch/gtest.cpp" -o "$program.o"
  elif [[ -n $quick ]]; then
    sources=("${simulation[@]}")
  fi
  if "$compiler" -std=c++20 "$level" "${float_flags[@]}" -Iinclude -Itests -Isrc/platform "${modules[@]/#/-Isrc/}" \
    "${sources[@]}" "${libraries[@]}" -pthread -o "$program" &>"$program.log" &&
    "${emulator[@]}" "$program" --gtest_filter="-$skipped" &>"$program.log" </dev/null &&
    grep -q PASSED "$program.log"; then
    echo "$compiler $level: the hashes hold"
  else
    cat "$program.log" >&2
    fail "$compiler $level: FAILED"
  fi
}

checks=()
check posix aarch64-linux-gnu-g++ -O3 "${quick:+*FullyRatedRoom*}" qemu-aarch64 &
checks+=($!)
check windows x86_64-w64-mingw32-g++-posix -O3 '' wine &
checks+=($!)
for compiler in g++ clang++; do
  check posix "$compiler" -O0 '*RoomHashes*' & # Unoptimised, a whole room takes minutes.
  checks+=($!)
  check posix "$compiler" -O3 '' &
  checks+=($!)
done

status=0
for pid in "${checks[@]}"; do wait "$pid" || status=1; done
[[ ! -d $WINEPREFIX ]] || wineserver --wait # It writes to its folder as it ends.
exit "$status"
