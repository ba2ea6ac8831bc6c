#!/usr/bin/env bash
# Installs what is missing, builds the tests and runs them.
set -euo pipefail

# shellcheck source=scripts/build.sh
source "$(dirname -- "$(readlink -f -- "$0")")/scripts/build.sh"

usage="Usage: ./test.sh [physics | core] [options for ctest, such as -R PATTERN]
  physics   only the physics tests, which need only GoogleTest
  core      those of every module that needs no SDL
Set QUARTERSTITCH_WERROR to ON or OFF to choose whether warnings are errors; the build remembers it."

preset=release
packages=("${test_packages[@]}")
case ${1-} in
  physics)
    preset=physics
    packages=("${physics_packages[@]}")
    shift
    ;;
  core)
    preset=core
    packages=("${core_packages[@]}")
    shift
    ;;
  -h | --help)
    echo "$usage"
    exit 0
    ;;
esac
if [[ $# -gt 0 && $1 != -* ]]; then
  printf '%s\n' "test.sh: unknown argument '$1'" "$usage" >&2
  exit 2
fi

install_packages "${packages[@]}"
configure "$preset" QUARTERSTITCH_TESTS=ON ${QUARTERSTITCH_WERROR:+"QUARTERSTITCH_WERROR=$QUARTERSTITCH_WERROR"}
build "$preset" all
cd "$root"
exec ctest --preset "$preset" --parallel "$(core_count)" --no-tests=error "$@"
