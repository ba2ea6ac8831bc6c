#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <map>

#include "quarterstitch/base/text.hpp"
#include "quarterstitch/base/unicode.hpp"
#include "room_draft.hpp"

namespace qs::formats {
namespace {

using world::Tile;

struct LookAlike {
  std::u32string_view characters;
  Tile tile;
};

/// What people type for a tile: its other case, the same shape in another script, or another game's symbol.
constexpr std::array look_alikes{
    LookAlike{U"O0оОοΟ°", Tile::button},  LookAlike{U"eЕΕ", Tile::zipper},  LookAlike{U"V", Tile::needles_down},
    LookAlike{U"Aˆ", Tile::needles_up},   LookAlike{U"Xx█＃", Tile::cloth}, LookAlike{U"SP＠", Tile::start},
    LookAlike{U",·…\t", Tile::air},       LookAlike{U"f", Tile::flower},    LookAlike{U"w", Tile::weight},
    LookAlike{U"t", Tile::thimble},       LookAlike{U"g", Tile::gate},      LookAlike{U"-", Tile::pad},
    LookAlike{U";|", Tile::upright_seam},
};

std::string unknown_tile(char32_t code) {
  if (is_invisible(code) && code != '\t') return deletion_advice(code);
  const std::string name = character_name(code);
  for (const LookAlike& near : look_alikes) {
    if (near.characters.find(code) == std::u32string_view::npos) continue;
    const world::TileKind& kind = kind_of(near.tile);
    return fmt::format("unknown tile {}; did you mean '{}' ({})?", name, kind.symbol, kind.name);
  }
  std::string symbols;
  for (const world::TileKind& kind : world::tile_kinds) symbols += {' ', kind.symbol};
  return fmt::format("unknown tile {}; the tiles are{}", name, symbols);
}

/// The commonest length, so that the odd row is blamed even when it comes first. In a tie, the earliest.
std::size_t usual_length(const std::vector<std::size_t>& lengths) {
  std::map<std::size_t, int> rows_with;
  for (const std::size_t length : lengths) ++rows_with[length];
  rows_with[0] = 0;
  return *std::ranges::max_element(lengths, {}, [&](std::size_t length) { return rows_with[length]; });
}

void read_row(const Json& text, int row, std::size_t usual, RoomDraft& room) {
  const std::vector<std::size_t> offsets = character_offsets(room.source, text);
  const std::size_t length = offsets.size() - 1;
  if (length != usual) {
    room.source.error(offsets[std::min(length, usual)],
                      counted(static_cast<int>(length), "this row is {} tile long, but the rest are {}",
                              "this row is {} tiles long, but the rest are {}", usual));
  }
  std::string_view rest = text.string;
  for (int column = 0; !rest.empty(); ++column) {
    const Character character = first_character(rest);
    const char symbol = is_special_space(character.code) ? ' ' : rest.front();
    const std::optional<Tile> tile = world::tile_for(symbol);
    if (tile) {
      room.plan.tiles[{column, row}] = *tile;
      room.places[{column, row}] = offsets[column];
    } else {
      room.source.error(offsets[column], unknown_tile(character.code));
    }
    rest.remove_prefix(character.size);
  }
}

}  // namespace

void read_tiles(const Field& field, RoomDraft& room) {
  constexpr int limit = world::max_room_side;
  if (field.is(Json::Kind::list) && field.json().children.size() > world::max_room_side) {
    return field.error(
        fmt::format("the room is {0} rows high; the limit is {1} x {1} tiles", field.json().children.size(), limit));
  }
  const std::vector<Field> rows = field.items(1);
  std::vector<std::size_t> lengths;
  for (const Field& row : rows) {
    lengths.push_back(character_count(row.json().string));
    if (lengths.back() > world::max_room_side) {
      return row.error(fmt::format("this row is {0} tiles long; the limit is {1} x {1} tiles", lengths.back(), limit));
    }
    if (!row.is(Json::Kind::string)) row.reject("a row of tiles in double quotes");
  }
  if (rows.empty()) return;

  const auto columns = static_cast<int>(std::ranges::max(lengths));
  const auto height = static_cast<int>(rows.size());
  room.plan.tiles = {columns, height};
  room.places = {columns, height};
  room.tiles_place = field.json().key_offset;
  const std::size_t usual = usual_length(lengths);
  for (int row = 0; row < height; ++row) {
    if (rows[row].is(Json::Kind::string)) read_row(rows[row].json(), row, usual, room);
  }
}

}  // namespace qs::formats
