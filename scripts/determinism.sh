#!/usr/bin/env bash
# Checks that the pinned hashes, of the simulation and of generated rooms, hold with g++ and clang++, unoptimised and
# fully optimised; for Windows, under Wine; and for 64-bit Arm, under qemu.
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
sources=()
for module in "${modules[@]}"; do
  find "$root/src/$module" -name '*.cpp' ! -name describe.cpp -printf '#include "%p"\n' | sort >"$scratch/$module.cpp"
  sources+=("$scratch/$module.cpp")
done
printf '#include "%s"\n' {world,generator}/determinism_test.cpp >"$scratch/tests.cpp"

gtest=/usr/src/googletest/googletest
printf '#include "%s"\n' "$gtest"/src/gtest{-all,_main}.cc >"$scratch/gtest.cpp"

# check SYSTEM COMPILER LEVEL [EMULATOR...]
check() {
  local system=$1 compiler=$2 level=$3 emulator=("${@:4}")
  local program=$scratch/$compiler$level.exe filter='' libraries=(-lgtest_main -lgtest)
  [[ $level != -O0 ]] || filter='*RoomHashes*' # Unoptimised, a whole room takes minutes.
  if ((${#emulator[@]} > 0)); then             # Debian builds GoogleTest for neither of those.
    libraries=(-static -I"$gtest/include" "$program.o")
    "$compiler" -std=c++20 -I"$gtest" -I"$gtest/include" -c "$scratch/gtest.cpp" -o "$program.o"
  fi
  if "$compiler" -std=c++20 "$level" "${float_flags[@]}" -Iinclude -Itests -Isrc/platform "${modules[@]/#/-Isrc/}" \
    "${sources[@]}" "src/platform/$system/process.cpp" "$scratch/tests.cpp" "${libraries[@]}" -pthread -o "$program" \
    &>"$program.log" && "${emulator[@]}" "$program" --gtest_filter="-$filter" &>"$program.log" </dev/null &&
    grep -q PASSED "$program.log"; then
    echo "$compiler $level: the hashes hold"
  else
    cat "$program.log" >&2
    fail "$compiler $level: FAILED"
  fi
}

# In a Windows of its own, with no display, and with nothing to download or to add to the user's menus.
in_wine() (
  export WINEPREFIX=$scratch/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
  unset DISPLAY WAYLAND_DISPLAY
  status=0
  wine "$@" || status=$?
  wineserver --wait
  return "$status"
)

checks=()
start() {
  check "$@" &
  checks+=($!)
}
start posix aarch64-linux-gnu-g++ -O3 qemu-aarch64
start windows x86_64-w64-mingw32-g++-posix -O3 in_wine
for compiler in g++ clang++; do
  for level in -O0 -O3; do start posix "$compiler" "$level"; done
done

status=0
for pid in "${checks[@]}"; do wait "$pid" || status=1; done
exit "$status"
