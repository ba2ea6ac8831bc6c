#!/usr/bin/env bash
# Runs the tests under AddressSanitizer and UndefinedBehaviorSanitizer.
#
# Usage: scripts/sanitize.sh [options for ctest]
set -euo pipefail

# shellcheck source=scripts/build.sh
source "$(dirname -- "$0")/build.sh"

install_packages "${test_packages[@]}"
install_sanitizers
configure sanitizers
build sanitizers all
cd "$root"
# Those left out judge the rooms and the model player with billions of ticks, and run no code that the rest do not.
exec ctest --preset sanitizers --parallel "$(core_count)" --no-tests=error \
  --exclude-regex 'DoesNotGiveInToMashing|NeedsATurn|APersonCouldPlay/|JudgedOverTheCampaign|ClearsLessAs|FromTheUsualTurns|MeetEveryBar|FullyRatedRoom' "$@"
