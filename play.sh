#!/usr/bin/env bash
# Installs what is missing, builds the game and runs it.
#
# Usage: ./play.sh [arguments for the game]
set -euo pipefail

# shellcheck source=scripts/build.sh
source "$(dirname -- "$(readlink -f -- "$0")")/scripts/build.sh"

install_packages "${game_packages[@]}"
build_game
exec "$root/build/release/quarterstitch" "$@"
