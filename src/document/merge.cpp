#include "quarterstitch/document/merge.hpp"

#include <algorithm>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "quarterstitch/base/text.hpp"
#include "quarterstitch/document/values.hpp"

namespace qs::document {
namespace {

bool merge_key(Document& room, const Document& base, const Document& changed, std::string_view key) {
  const Json* const wanted = member_of(changed.root(), key);
  const Json* const was = member_of(base.root(), key);
  const Json* const own = member_of(room.root(), key);
  if (are_alike(wanted, was) || are_alike(wanted, own)) return true;
  if (!are_alike(own, was)) return false;
  room.set_key(key, wanted != nullptr ? *wanted : Json{});
  return true;
}

bool merge_tiles(Document& room, const world::Grid<world::Tile>& base, const world::Grid<world::Tile>& changed) {
  const world::Grid<world::Tile> own = room.tiles().value();
  std::vector<TileEdit> edits;
  bool agrees = true;
  changed.for_each([&](world::Cell cell, world::Tile tile) {
    if (tile == base[cell] || tile == own[cell]) return;
    if (own[cell] == base[cell]) return edits.push_back({cell, tile});
    agrees = false;
  });
  room.set_tiles(edits);
  return agrees;
}

std::optional<std::size_t> place_among(std::span<const Json> parts, const Json& part) {
  const auto found = std::ranges::find(parts, json_line(part), formats::json_line);
  return found != parts.end() ? std::optional(found - parts.begin()) : std::nullopt;
}

/// Whether one is likely an edit of the other.
bool share_a_place(const Json& a, const Json& b) {
  const formats::PartFacts* const facts = facts_of(a);
  return facts != nullptr && facts == facts_of(b) &&
         std::ranges::any_of(facts->keys, [&](const formats::KeyFacts& key) {
           return key.is_a_place() && are_alike(member_of(a, key.name), member_of(b, key.name));
         });
}

/// A part that has changed counts as one taken out and one put in.
bool merge_parts(Document& room, const Document& base, const Document& changed) {
  for (const Json& part : base.parts()) {
    const std::optional<std::size_t> own = place_among(room.parts(), part);
    if (own && !place_among(changed.parts(), part)) room.remove_part(*own);
  }
  bool agrees = true;
  for (const Json& part : changed.parts()) {
    if (place_among(base.parts(), part) || place_among(room.parts(), part)) continue;
    const auto is_rival = [&](const Json& own) {
      return share_a_place(own, part) && !place_among(changed.parts(), own);
    };
    if (std::ranges::any_of(room.parts(), is_rival)) {
      agrees = false;
    } else {
      room.add_part(part);
    }
  }
  return agrees;
}

/// Cells and parts mean nothing in a room of another size, so then they go together or not at all.
bool merge_layout(Document& room, const Document& base, const Document& changed) {
  const auto are_laid_alike = [](const Document& a, const Document& b) {
    return a.tiles() == b.tiles() && are_alike(member_of(a.root(), "parts"), member_of(b.root(), "parts"));
  };
  if (are_laid_alike(base, changed) || are_laid_alike(room, changed)) return true;
  if (are_laid_alike(room, base))
    return merge_key(room, base, changed, "tiles") && merge_key(room, base, changed, "parts");
  const world::Area grid = base.tiles().value().area();
  if (room.tiles().value().area() != grid || changed.tiles().value().area() != grid) return false;
  const bool tiles_agree = merge_tiles(room, *base.tiles(), *changed.tiles());
  return merge_parts(room, base, changed) && tiles_agree;
}

}  // namespace

bool merge(Document& room, const Document& base, const Document& changed) {
  bool agrees = true;
  room.in_one_step([&] {
    agrees = merge_layout(room, base, changed);
    for (const formats::KeyFacts& key : formats::room_key_facts()) {
      const bool is_layout = key.kind == formats::ValueKind::tiles || key.kind == formats::ValueKind::parts;
      if (!is_layout && !merge_key(room, base, changed, key.name)) agrees = false;
    }
  });
  return agrees;
}

}  // namespace qs::document
