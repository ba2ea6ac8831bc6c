#!/usr/bin/env bash
# Films the real window playing a room's proof, for the README. Use a machine that is otherwise idle.
#
# Usage: scripts/make-capture.sh ROOM SECONDS [PROGRAM]    With no program, it builds the game first.
set -euo pipefail

# shellcheck source=scripts/build.sh
source "$(dirname -- "$0")/build.sh"

(($# >= 2)) || fail "Usage: scripts/make-capture.sh ROOM SECONDS [PROGRAM]"
room=$1 seconds=$2 program=${3:-$root/play.sh}

if [[ -z ${ON_OWN_DISPLAY-} ]]; then
  install_packages "${capture_packages[@]}"
  "$program" --version >/dev/null
  ON_OWN_DISPLAY=1 exec xvfb-run --auto-servernum --server-args '-screen 0 1280x720x24' "$0" "$@"
fi

scratch=$(mktemp -d)
SDL_AUDIODRIVER=dummy "$program" --save-dir "$scratch" play "$room" --route "${room%.json}.route" &
game=$!
trap 'kill "$game"; wait; rm -rf "$scratch"' EXIT

# Hide the workbench's hints, and start the route again as filming begins.
sleep 2
xdotool mousemove 640 360 key F1 sleep 0.2 key r
ffmpeg -loglevel error -f x11grab -draw_mouse 0 -framerate 25 -video_size 1280x720 -t "$seconds" -i "$DISPLAY" \
  -codec:v rawvideo "$scratch/film.nut"
ffmpeg -loglevel error -y -i "$scratch/film.nut" -filter_complex \
  'scale=896:-1:flags=lanczos,split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=none:diff_mode=rectangle' \
  "$root/docs/images/play.gif"
