#!/usr/bin/env bash
# Installs what is missing, builds the game and runs it.
#
# Usage: ./play.sh [arguments for the game]
set -euo pipefail

# shellcheck source=scripts/build.sh
source "$(dirname -- "$(readlink -f -- "$0")")/scripts/build.sh"

install_packages "${game_packages[@]}"
# A new build leaves out the tests, and so GoogleTest. One that test.sh has set up is used as it is.
is_configured release || configure release QUARTERSTITCH_TESTS=OFF
build release quarterstitch
exec "$root/build/release/quarterstitch" "$@"
