#!/usr/bin/env bash
# Renders scores and encodes them into assets/sounds, or assets/music for those in a folder named music.
#
# Usage: tools/make-sounds.sh [SCORE...]    With none, every score in tools/scores.
set -euo pipefail

# shellcheck source=scripts/build.sh
source "$(dirname -- "$0")/../scripts/build.sh"

install_packages "${test_packages[@]}" "${sound_packages[@]}"
configure release QUARTERSTITCH_TESTS=ON # The tools are built with the tests.
build release synth

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

(($# > 0)) || set -- "$root"/tools/scores/{,music/}*.score
for score in "$@"; do
  folder=sounds quality=5
  [[ $(realpath -- "$score") != */music/"$(basename -- "$score")" ]] || folder=music quality=4
  sound=assets/$folder/$(basename -- "$score" .score).ogg
  "$root/build/release/tools/synth/synth" "$score" "$scratch/sound.wav"
  # The serial number is otherwise random, and an unchanged score would give a changed file.
  oggenc --quiet --quality "$quality" --serial 1 --output "$root/$sound" "$scratch/sound.wav"
  echo "$sound"
done
