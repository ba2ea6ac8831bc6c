#!/usr/bin/env bash
# Times this checkout's solver beside an earlier commit's, room by room in one run, and prints the ratios for the median
# room and the worst. Use a machine that is otherwise idle.
#
# Usage: scripts/compare-solver.sh [COMMIT [FOLDER]]   (by default version 0.1.0, on its own campaign, which both read)
set -euo pipefail

# shellcheck source=scripts/build.sh
source "$(dirname -- "$0")/build.sh"

commit=$(git -C "$root" rev-parse --short "${1:-0da6036}")
earlier=$root/build/commit-$commit
rooms=${2:-$earlier/levels}

install_packages "${game_packages[@]}"
build_game
if [[ ! -f $earlier/play.sh ]]; then
  mkdir -p "$earlier"
  git -C "$root" archive "$commit" | tar -x -C "$earlier"
fi
"$earlier/play.sh" --version >&2

# The least of three, in seconds; nothing if the room is not solved.
search_time() {
  local report
  for _ in 1 2 3; do
    report=$("$1/build/release/quarterstitch" solve "$2" --json 2>/dev/null) || return 0
    sed -n 's/.*"search_time": \([^,]*\).*/\1/p' <<<"$report"
  done | sort -g | sed -n 1p
}

times=$(find "$rooms" -name '*.json' ! -name campaign.json ! -name '*.schema.json' | sort | while IFS= read -r room; do
  before=$(search_time "$earlier" "$room")
  now=$(search_time "$root" "$room")
  printf '%-12s %-12s %s\n' "${before:--}" "${now:--}" "${room##*/}"
done)
printf '%-12s %-12s\n%s\n\n' "$commit" now "$times"

# ranked COLUMN prints its median and its greatest, over the rooms that both solve.
ranked() {
  awk -v column="$1" '$1 != "-" && $2 != "-" { print $column }' <<<"$times" | sort -g |
    awk '{ all[NR] = $1 } END { print (all[int((NR + 1) / 2)] + all[int(NR / 2) + 1]) / 2, all[NR] }'
}
echo "$(ranked 1) $(ranked 2)" |
  awk '{ printf "median: %.3f s, now %.3f s: %.1f times as fast\nworst:  %.3f s, now %.3f s: %.1f times as fast\n",
         $1, $3, $1 / $3, $2, $4, $2 / $4 }'
