#!/usr/bin/env bash
# Builds and runs the project in `outside`, against an installed copy or with the checkout added to it.
#
# Usage: library_test.sh CMAKE BUILD_FOLDER installed|added
set -euo pipefail
trap 'echo "library_test.sh:$LINENO: failed: $BASH_COMMAND" >&2' ERR
set -o errtrace

cmake=$1 build=$2 way=$3
here=$(dirname -- "$(readlink -f -- "$0")")
checkout=$(readlink -f -- "$here/../..")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
unset DESTDIR CMAKE_BUILD_TYPE CMAKE_EXPORT_COMPILE_COMMANDS
cd "$scratch"

# The project asks for an older C++, which the library must raise.
configure() { "$cmake" -S "$here/outside" -B out -DCMAKE_CXX_STANDARD=17 "$@" >/dev/null; }
has_no() { ! grep "$@"; }

installed() {
  "$cmake" --install "$build" --prefix first --component library >/dev/null
  mv first "moved here"
  has_no -rlaF .gnu.lto_ "moved here"
  configure -DCMAKE_PREFIX_PATH="$scratch/moved here"
}

added() {
  configure -DQUARTERSTITCH_CHECKOUT="$checkout"
  has_no -iE '^[^/#:]*(sdl|gtest|fmt|pkg_config|cpack_binary|cmake_project_version)[^:]*:' out/CMakeCache.txt
  grep -qx 'CMAKE_BUILD_TYPE:STRING=' out/CMakeCache.txt
  [[ ! -e out/compile_commands.json && ! -e out/CPackConfig.cmake ]]
  "$cmake" --install out --prefix nothing >/dev/null
  [[ ! -e nothing ]]
}

"$way"
"$cmake" --build out >/dev/null
# 590^2 / (2 * 1550) px; and the first tick after a fall of 84 px at 1550 px/s^2, which takes 0.329 s.
diff <(out/first_turn) <(printf '%s\n' 'a full jump is 112.3 px high' 'cleared in 0.330 s')

# The manual shows these files as they are.
manual=$(<"$checkout/docs/physics.md")
for file in outside/first_turn.cpp first_test.cpp; do
  [[ $manual == *"$(<"$here/$file")"* ]]
done
