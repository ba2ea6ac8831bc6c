#!/usr/bin/env bash
# Redraws the manual's pictures: one for each room in examples, the plot of the feels, the themes, the campaign
# and generated rooms; and the icon for Windows.
#
# Usage: scripts/make-pictures.sh [PROGRAM]    With none, it builds the game first.
set -euo pipefail

# shellcheck source=scripts/build.sh
source "$(dirname -- "$0")/build.sh"

install_packages "${picture_packages[@]}"
program=("$root/play.sh")
(($# == 0)) || program=("$1")

tile=40 # pixels, in a whole room drawn at its natural size
images=$root/docs/images
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# crop_of ROOM prints WIDTHxHEIGHT, in pixels, of its tiles with half a tile all round.
crop_of() {
  awk -F '"' -v tile="$tile" '
    /"tiles"/ { inside = 1; next }
    inside && NF < 3 { exit }
    inside { rows++; columns = length($2) }
    END { print (columns + 1) * tile "x" (rows + 1) * tile }' "$1"
}

for size in 16 24 32 48 64 256; do
  rsvg-convert -w "$size" -h "$size" "$root/assets/art/icon.svg" -o "$scratch/icon-$((1000 + size)).png"
done
convert "$scratch"/icon-*.png "$root/packaging/quarterstitch.ico"
echo packaging/quarterstitch.ico

mkdir -p "$images/parts"
for room in "$root"/examples/*.json; do
  picture=$images/parts/$(basename -- "$room" .json).jpg
  "${program[@]}" render "$room" --no-hud -o "$scratch/room.png"
  convert "$scratch/room.png" -gravity center -crop "$(crop_of "$room")+0+0" +repage -resize '640x640>' \
    -strip -sampling-factor 4:4:4 -quality 76 "$picture"
  echo "${picture#"$root"/}"
done

"${program[@]}" arc parabola classic classic-pal -o "$scratch/arcs.png" >/dev/null
convert "$scratch/arcs.png" -strip -sampling-factor 4:4:4 -quality 76 "$images/arcs.jpg"
echo docs/images/arcs.jpg

mkdir "$scratch/themes"
for file in "$root"/assets/themes/*.theme.json; do
  theme=$(basename -- "$file" .theme.json)
  sed "s/\"linen\"/\"$theme\"/" "$root/scripts/contact-sheet-room.json" >"$scratch/room.json"
  "${program[@]}" render "$scratch/room.json" --at 0.5 -o "$scratch/themes/$theme.png"
done
sed 's/"linen"/"denim-reverse"/' "$root/scripts/contact-sheet-room.json" >"$scratch/room.json"
"${program[@]}" render "$scratch/room.json" --at 0.5 -o "$scratch/themes/wrong-side.png"
montage "$scratch"/themes/*.png -tile 2x -geometry 512x288+4+4 -background '#fbefd2' "$scratch/themes.png"
convert "$scratch/themes.png" -strip -define jpeg:extent=390kb "$images/themes.jpg"
echo docs/images/themes.jpg

listed=$(grep -o '[^"]*\.json' "$root/levels/campaign.json")
mapfile -t rooms < <(grep -v ^wrong-sides/ <<<"$listed" && grep ^wrong-sides/ <<<"$listed")
mkdir "$scratch/rooms"
for index in "${!rooms[@]}"; do
  "${program[@]}" render "$root/levels/${rooms[index]}" -o "$scratch/rooms/$((1000 + index)).png"
done
montage "$scratch"/rooms/*.png -tile 5x -geometry 384x216+3+3 -background '#fbefd2' "$scratch/rooms.png"
convert "$scratch/rooms.png" -strip -define jpeg:extent=1900kb "$images/campaign.jpg"
echo docs/images/campaign.jpg

mkdir "$scratch/generated"
for seed in {1..20}; do
  room=$scratch/generated/$((1000 + seed))
  "${program[@]}" generate -o "$room.json" --seed "$seed" --difficulty $((1 + (seed - 1) % 5)) >/dev/null
  "${program[@]}" render "$room.json" -o "$room.png"
done
montage "$scratch"/generated/*.png -tile 5x -geometry 384x216+3+3 -background '#fbefd2' "$scratch/generated.png"
convert "$scratch/generated.png" -strip -define jpeg:extent=480kb "$images/generated.jpg"
echo docs/images/generated.jpg
