#!/usr/bin/env bash
# Compiles each file by itself, as the build does not, to find a missing #include or a using-declaration that only
# another file of its unit needs.
#
# Usage: scripts/check-includes.sh FILE.cpp...
set -euo pipefail

# shellcheck source=scripts/build.sh
source "$(dirname -- "$0")/build.sh"

install_packages "${test_packages[@]}" "${lint_packages[@]}"
configure lint
cmake --build "$root/build/lint" --target build.ninja >/dev/null # Takes in new files.

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# Reading these takes most of the time. A file is given those of them that it includes anyway precompiled, and no others.
slow_headers='algorithm|chrono|filesystem|functional|vector|gtest/gtest\.h'
slow_headers+='|quarterstitch/(game/context|render/paint|world/room)\.hpp'

# flags_of FILE prints its include paths and definitions, one a line.
flags_of() {
  local command
  command=$(grep -F -B1 "\"file\": \"$1\"" "$root/build/lint/compile_commands.json" | sed -nE '1s/^ *"command": "(.*)",$/\1/p')
  [[ -n $command ]] || fail "$1: no target compiles this file"
  sed -E 's/\\(.)/\1/g' <<<"$command" | xargs printf '%s\n' | sed -nE '/^-isystem$/{N;p}; /^-[ID]/p'
}

# precompiled HEADER... prints the path of a precompiled header of just those, which the first to ask makes.
precompiled() {
  local header
  header=$scratch/$(tr ' /' '+_' <<<"with $*")
  {
    flock 9
    if [[ ! -f $header.pch ]]; then
      printf '#include <%s>\n' "$@" | sed '/<>/d' >"$header"
      # shellcheck disable=SC2046  # Each is a word.
      clang++ -std=c++20 -w -fpch-instantiate-templates -I"$root/include" $(pkg-config --cflags-only-I sdl2) \
        -DSDL_DISABLE_IMMINTRIN_H -x c++-header "$header" -o "$header.pch"
    fi
  } 9>"$header.lock"
  echo "$header.pch"
}

# clang-tidy looks for these only in the file that it is given, which is the unit.
has_no_unused_using() {
  local code name status=0
  code=$(sed -E 's/"([^"\\]|\\.)*"//g; s|//.*||; /^ *using [a-z_:]+::\w+;$/d' "$1")
  while read -r name; do
    grep -qE "(^|[^:.[:alnum:]_])$name\b" <<<"$code" && continue
    echo "$1: error: using-declaration '$name' is unused" >&2
    status=1
  done < <(sed -nE 's/^ *using [a-z_:]+::(\w+);$/\1/p' "$1")
  return "$status"
}

check() {
  local listed flags slow
  listed=$(flags_of "$1") || return 1
  mapfile -t flags <<<"$listed"
  mapfile -t slow < <(clang++ -std=c++20 -M -MG -nostdinc "${flags[@]}" "$1" 2>/dev/null | tr ' ' '\n' |
    sed -E 's|.*/(quarterstitch/\w+/\w+\.hpp)$|\1|' | grep -xE "$slow_headers" | sort -u)
  clang++ -std=c++20 -fsyntax-only -w -DSDL_DISABLE_IMMINTRIN_H -include-pch "$(precompiled "${slow[@]}")" \
    "${flags[@]}" "$1" && has_no_unused_using "$1"
}

export root scratch slow_headers
export -f fail flags_of precompiled has_no_unused_using check
# shellcheck disable=SC2016  # The inner shell expands it.
readlink -z -f -- "$@" | with_huge_pages xargs -0 -n 1 -P "$(core_count)" bash -c 'check "$1"' -
