#!/usr/bin/env bash
# Installs what is missing, builds the game, and makes a .deb and a .tar.gz in build/packages.
#
# Usage: scripts/package.sh [options for cpack, such as -G TGZ or -B FOLDER]
set -euo pipefail

# shellcheck source=scripts/build.sh
source "$(dirname -- "$0")/build.sh"

install_packages "${packaging_packages[@]}"
build_game
umask 022 # Or the packages' folders would be as private as this user's.
exec cpack --config "$root/build/release/CPackConfig.cmake" -B "$root/build/packages" "$@"
