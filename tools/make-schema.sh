#!/usr/bin/env bash
# Writes levels/room.schema.json from the tables that read a room.
set -euo pipefail

# shellcheck source=scripts/build.sh
source "$(dirname -- "$0")/../scripts/build.sh"

install_packages "${test_packages[@]}"
configure release QUARTERSTITCH_TESTS=ON
build release schema
schema=$("$root/build/release/tools/schema/schema")
printf '%s\n' "$schema" >"$root/levels/room.schema.json"
