#!/usr/bin/env bash
# Takes docs/images/editor.jpg in the real window: a copy of a room, after a short trial, once its review has come.
#
# Usage: scripts/make-editor-picture.sh [PROGRAM]    With no program, it builds the game first.
set -euo pipefail

# shellcheck source=scripts/build.sh
source "$(dirname -- "$0")/build.sh"

program=${1:-$root/play.sh}

if [[ -z ${ON_OWN_DISPLAY-} ]]; then
  install_packages "${capture_packages[@]}"
  "$program" --version >/dev/null
  ON_OWN_DISPLAY=1 exec xvfb-run --auto-servernum --server-args '-screen 0 1280x720x24' "$0" "$@"
fi

scratch=$(mktemp -d)
cp "$root"/levels/*/holey-jumper.{json,route} "$scratch"
SDL_AUDIODRIVER=dummy "$program" --save-dir "$scratch" edit "$scratch/holey-jumper.json" &
game=$!
trap 'kill "$game"; wait; rm -rf "$scratch"' EXIT

sleep 2
xdotool mousemove 640 360 key p sleep 0.5 keydown Right sleep 0.3 keydown space sleep 0.4 keyup space key x sleep 0.8 \
  keyup Right key Escape sleep 0.3 key s sleep 40
ffmpeg -loglevel error -y -f x11grab -draw_mouse 0 -video_size 1280x720 -i "$DISPLAY" -frames:v 1 -q:v 3 \
  "$root/docs/images/editor.jpg"
