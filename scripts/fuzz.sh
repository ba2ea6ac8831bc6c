#!/usr/bin/env bash
# Fuzzes the readers under AddressSanitizer and UndefinedBehaviorSanitizer, all at the same time.
# Usage: scripts/fuzz.sh [SECONDS [READER...]]    The readers are room, feel, route, save, code and zip; the default is 600 s.
set -euo pipefail

# shellcheck source=scripts/build.sh
source "$(dirname -- "$0")/build.sh"

seconds=${1:-600}
readers=("${@:2}")
((${#readers[@]} > 0)) || readers=(room feel route save code zip)
[[ $seconds =~ ^[1-9][0-9]*$ ]] || fail "Usage: scripts/fuzz.sh [SECONDS [room|feel|route|save|code|zip]...]"
for reader in "${readers[@]}"; do
  [[ $reader =~ ^(room|feel|route|save|code|zip)$ ]] || fail "fuzz.sh: no reader '$reader'; use room, feel, route, save, code or zip"
done

install_packages "${core_packages[@]}"
install_sanitizers

cd "$root"
configure fuzz
cmake --build --preset fuzz --parallel "$(core_count)" >&2

# seeds READER prints the repository's files of that kind, each ended by a zero byte.
seeds() {
  case $1 in
    room) find examples levels -name '*.json' ! -name campaign.json ! -name '*.schema.json' -print0 ;;
    feel) find assets examples levels -name '*.feel.json' -print0 ;;
    route) find examples levels -name '*.route' -print0 ;;
    code) find examples -name '*.json' -print0 ;;
    save) find tests/storage/fixtures -name '*.json' -print0 ;;
  esac
  find tests/fuzz/inputs -name "$1-*" -print0
}

# fuzz READER keeps its corpus from run to run.
fuzz() {
  local work=build/fuzz/runs/$1
  mkdir -p "$work/corpus"
  seeds "$1" | xargs -0 cp -t "$work/corpus"
  if "build/fuzz/tests/fuzz/fuzz_$1" "$work/corpus" -dict=tests/fuzz/words.dict -max_total_time="$seconds" \
    -max_len=8192 -timeout=60 -malloc_limit_mb=512 -artifact_prefix="$work/$1-" &>"$work/log"; then
    echo "$1: nothing found. $(grep DONE "$work/log")"
  else
    tail -n 40 "$work/log" >&2
    fail "$1: FAILED. The input and the whole log are in $work"
  fi
}

runs=()
for reader in "${readers[@]}"; do
  fuzz "$reader" &
  runs+=($!)
done

status=0
for pid in "${runs[@]}"; do wait "$pid" || status=1; done
exit "$status"
