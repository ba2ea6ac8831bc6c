#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace qs::world {

enum class Tile : std::uint8_t {
  air,
  cloth,
  start,
  zipper,
  button,
  needles_down,  // The needles are named for where they point, in the order of `physics::directions`.
  needles_left,
  needles_up,
  needles_right,
  flower,
  side_seam,
  upright_seam,
  patch,
  pincushion,
  weight,
  pad,
  gate,
  spool,
  thimble,
};

struct TileKind {
  Tile tile;
  char symbol;  ///< In a room's `tiles`.
  std::string_view name;
};

/// Every tile, in the order of the enum.
inline constexpr std::array tile_kinds{
    TileKind{Tile::air, '.', "air"},
    TileKind{Tile::cloth, '#', "cloth"},
    TileKind{Tile::start, '@', "start"},
    TileKind{Tile::zipper, 'E', "zipper"},
    TileKind{Tile::button, 'o', "button"},
    TileKind{Tile::needles_down, 'v', "needles"},
    TileKind{Tile::needles_left, '<', "needles"},
    TileKind{Tile::needles_up, '^', "needles"},
    TileKind{Tile::needles_right, '>', "needles"},
    TileKind{Tile::flower, 'F', "flower"},
    TileKind{Tile::side_seam, '=', "side seam"},
    TileKind{Tile::upright_seam, ':', "upright seam"},
    TileKind{Tile::patch, '%', "tacked patch"},
    TileKind{Tile::pincushion, '*', "pincushion"},
    TileKind{Tile::weight, 'W', "weight"},
    TileKind{Tile::pad, '_', "pad"},
    TileKind{Tile::gate, 'G', "gate"},
    TileKind{Tile::spool, '+', "spool"},
    TileKind{Tile::thimble, 'T', "thimble"},
};

constexpr const TileKind& kind_of(Tile tile) { return tile_kinds[static_cast<std::size_t>(tile)]; }

/// What a tile is to the way that a room plays, in which a thimble has no say.
constexpr Tile in_play(Tile tile) { return tile == Tile::thimble ? Tile::air : tile; }

constexpr std::optional<Tile> tile_for(char symbol) {
  if (symbol == ' ') return Tile::air;
  for (const TileKind& kind : tile_kinds) {
    if (kind.symbol == symbol) return kind.tile;
  }
  return std::nullopt;
}

}  // namespace qs::world
