# shellcheck shell=bash
# Configuring and building, for the scripts that source this one. All of it prints to standard error, and none of it
# changes the working directory.

root=$(CDPATH='' cd -- "$(dirname -- "${BASH_SOURCE[0]}")/.." && pwd -P)

# shellcheck source=scripts/packages.sh
source "$root/scripts/packages.sh"

# with_huge_pages COMMAND... makes Clang and its tools quicker.
with_huge_pages() { GLIBC_TUNABLES=glibc.malloc.hugetlb=1 "$@"; }

core_count() { getconf _NPROCESSORS_ONLN; }

# cached PRESET VARIABLE prints a variable from that build's CMake cache.
cached() { sed -n "s/^$2:[A-Z]*=//p" "$root/build/$1/CMakeCache.txt" 2>/dev/null || true; }

# A checkout that has been moved or copied has a cache that still points to the old place.
is_configured() { [[ -f $root/build/$1/build.ninja && $(cached "$1" CMAKE_HOME_DIRECTORY) -ef $root ]]; }

# configure PRESET [VARIABLE=VALUE...] runs CMake, unless that build already has those settings.
configure() {
  local preset=$1 setting options=()
  shift
  is_configured "$preset" || options+=(--fresh)
  for setting in "$@"; do
    if ! is_configured "$preset" || [[ $(cached "$preset" "${setting%%=*}") != "${setting#*=}" ]]; then
      options+=("-D$setting")
    fi
  done
  ((${#options[@]} == 0)) || cmake -S "$root" --preset "$preset" --log-level=WARNING "${options[@]}" >&2
}

# build PRESET TARGET says nothing when there is nothing to do.
build() {
  local jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(core_count)}
  with_huge_pages cmake --build "$root/build/$1" --target "$2" --parallel "$jobs" </dev/null |
    { grep --line-buffered -v -e 'Re-checking globbed directories' -e '^ninja: no work to do' || true; } >&2
}

# A new build leaves out the tests, and so GoogleTest. One that test.sh has set up is used as it is.
build_game() {
  is_configured release || configure release QUARTERSTITCH_TESTS=OFF
  build release quarterstitch
}
