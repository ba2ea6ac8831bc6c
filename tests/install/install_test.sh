#!/usr/bin/env bash
# Installs the build to a scratch prefix, moves it, and runs one check on it.
#
# Usage: install_test.sh CMAKE BUILD_FOLDER CHECK
set -euo pipefail
trap 'echo "install_test.sh:$LINENO: failed: $BASH_COMMAND" >&2' ERR
set -o errtrace

cmake=$1 build=$2 check=$3
scratch=$(readlink -f -- "$(mktemp -d)")
trap 'rm -rf "$scratch"' EXIT
unset QUARTERSTITCH_DATA DESTDIR
cd "$scratch"

# By component, which leaves alone the install_manifest.txt of a real install.
for component in game fonts; do
  "$cmake" --install "$build" --prefix "$scratch/first" --component "$component" >/dev/null
done
prefix="$scratch/moved here"
data=$prefix/share/quarterstitch
mv first "$prefix"
mkdir links
ln -s "$prefix/bin/quarterstitch" links/quarterstitch
PATH=$scratch/links:$PATH

# fails_naming TEXT COMMAND...
fails_naming() {
  local text=$1
  shift
  if "$@" 2>errors; then return 1; fi
  grep -F -- "$text" errors
}

a_moved_copy_uses_its_own_files() {
  quarterstitch new room.json
  quarterstitch check room.json "$data/levels/01-first-stitches"
  quarterstitch render room.json -o room.png
  [[ $(file_signature room.png) == PNG ]]

  # The source and the system's fonts are still there, so only damage can show which copy is read.
  if [[ -f $data/fonts/Comfortaa-Bold.ttf ]]; then
    grep -q 'OPEN FONT LICENSE' "$data/fonts/Comfortaa-licence.txt"
    : >"$data/fonts/Comfortaa-Bold.ttf"
    fails_naming share/quarterstitch/fonts/Comfortaa-Bold.ttf quarterstitch render room.json -o room.png
  fi
  : >"$data/assets/feels/parabola.feel.json"
  fails_naming "$data/assets/feels/parabola.feel.json" quarterstitch check room.json
}

the_deb_is_laid_out_as_a_game() {
  "$(dirname -- "$cmake")/cpack" --config "$build/CPackConfig.cmake" -G DEB -B "$scratch/packages" \
    -D 'CPACK_PACKAGE_CONTACT=A Test <test@example.org>' >/dev/null
  dpkg-deb --extract packages/*.deb unpacked
  [[ ! -e unpacked/usr/bin ]]
  gzip -t unpacked/usr/share/doc/quarterstitch/changelog{,.Debian}.gz unpacked/usr/share/man/man6/quarterstitch.6.gz
  dpkg-deb --field packages/*.deb Depends | grep -qF 'libsdl2-2.0-0 (>= 2.0.22)'
  : >unpacked/usr/share/quarterstitch/assets/feels/parabola.feel.json
  fails_naming unpacked/usr/share/quarterstitch/assets unpacked/usr/games/quarterstitch arc parabola
}

file_signature() { head -c 4 "$1" | tail -c 3; }

the_man_page_has_every_command_and_option() {
  local commands command option
  gzip -dc "$prefix/share/man/man6/quarterstitch.6.gz" | sed 's/\\-/-/g' >page
  grep -qiF "$(quarterstitch --version)" page
  commands=$(quarterstitch --help | sed -nE '/^subcommands:/I,$s/^  ([a-z]+) .*/\1/p')
  [[ $commands == *solve* ]]
  for command in $commands; do
    sed -n "/^\.SS $command /,/^\.S[SH] /p" page >section
    [[ -s section ]] || { echo "The man page lacks $command" && return 1; }
    for option in $(quarterstitch "$command" --help | grep -oE -- '--[a-z-]+' | grep -vx -- --help); do
      grep -qF -- "$option" section || { echo "The man page lacks $command $option" && return 1; }
    done
  done
}

"$check"
