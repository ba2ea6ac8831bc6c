#!/usr/bin/env bash
# Compiles code that is only for Windows, with warnings as errors, and runs clang-tidy on it. It needs no SDL.
#
# Usage: scripts/check-windows.sh FILE.cpp...
set -euo pipefail

# shellcheck source=scripts/build.sh
source "$(dirname -- "$0")/build.sh"

install_packages "${core_packages[@]}" "${lint_packages[@]}"

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
ln -s /usr/include/{gtest,fmt} "$scratch" # These headers are the same for any system; the rest there are not.

compiler=x86_64-w64-mingw32-g++-posix
mapfile -t warnings < <(sed -nE 's/^ *add_compile_options\((-Wall .*)\)$/\1/p' "$root/cmake/Compiler.cmake" | tr ' ' '\n')
flags=(-std=c++20 -I"$root/include" -I"$root/src/platform" -I"$root/tests" -isystem "$scratch")
library=$("$compiler" -print-file-name=include)/c++

compile() {
  local file status=0
  for file in "$@"; do
    "$compiler" "${flags[@]}" "${warnings[@]}" -Werror -c "$file" -o "$scratch/object.o" || status=1
  done
  return "$status"
}

compile "$@" &
status=0
with_huge_pages clang-tidy --quiet "$@" -- --target=x86_64-w64-mingw32 "${flags[@]}" -isystem "$library" \
  -isystem "$library/x86_64-w64-mingw32" 2>&1 | sed -E '/^[0-9]+ warnings? generated\.$/d' || status=1
wait $! || status=1
exit "$status"
