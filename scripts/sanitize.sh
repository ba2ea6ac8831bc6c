#!/usr/bin/env bash
# Runs the tests under AddressSanitizer and UndefinedBehaviorSanitizer.
#
# Usage: scripts/sanitize.sh [--quick] [options for ctest]    --quick leaves out six more of the slowest.
set -euo pipefail

# shellcheck source=scripts/build.sh
source "$(dirname -- "$0")/build.sh"

install_packages "${test_packages[@]}"
install_sanitizers
configure sanitizers
build sanitizers all
cd "$root"
# These judge the rooms and the model player with billions of ticks, and run no code that the rest do not.
slow='DoesNotGiveInToMashing|NeedsATurn|APersonCouldPlay/|JudgedOverTheCampaign|ClearsLessAs|FromTheUsualTurns'
slow+='|MeetEveryBar|FullyRatedRoom'
if [[ ${1-} == --quick ]]; then
  slow+='|EntersAndLeavesEveryScreen|LongerThanARouteMayLast|CarefulRouteThroughEveryPart|AnEasyRoomHashes'
  slow+='|EachTypeStandsOut'
  shift
fi
exec ctest --preset sanitizers --parallel "$(core_count)" --no-tests=error --exclude-regex "$slow" "$@"
