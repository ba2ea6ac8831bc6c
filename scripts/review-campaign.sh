#!/usr/bin/env bash
# Reviews every room of the campaign, prints each clear rate, and redraws docs/images/curve.jpg. Fails if a bar in
# docs/campaign.md is missed.
#
# Usage: scripts/review-campaign.sh
set -euo pipefail

# shellcheck source=scripts/build.sh
source "$(dirname -- "$0")/build.sh"

install_packages "${test_packages[@]}" "${picture_packages[@]}"
configure release QUARTERSTITCH_TESTS=ON
build release campaign_review

curve=$root/build/release/curve.png
"$root/build/release/tests/campaign/campaign_review" "$curve"
convert "$curve" -strip -sampling-factor 4:4:4 -quality 76 "$root/docs/images/curve.jpg"
