#include "quarterstitch/world/pieces.hpp"

#include "checks/reach.hpp"
#include "quarterstitch/world/parts/needles.hpp"

namespace qs::world {

namespace {

constexpr Flags<Tile> no_pieces{Tile::air,    Tile::cloth, Tile::start,  Tile::zipper,
                                Tile::button, Tile::pad,   Tile::thimble};
constexpr Flags<Tile> never_joined{Tile::flower, Tile::pincushion, Tile::weight, Tile::spool};

std::vector<PlannedPiece> tile_pieces(const Plan& plan) {
  std::vector<PlannedPiece> all;
  Grid<Tile> left = plan.tiles;
  plan.tiles.for_each([&](Cell first, Tile tile) {
    if (no_pieces.has(left[first])) return;
    PlannedPiece piece{{kind_of(tile).name, first}, nullptr, 0, tile};
    piece.is_sharp = is_needles(tile) || tile == Tile::pincushion;
    if (is_needles(tile)) piece.points = needles_direction(tile);
    flood(first, [&](Cell cell) {
      if (left.at_or(cell, Tile::air) != tile || (never_joined.has(tile) && cell != first)) return false;
      left[cell] = Tile::air;
      piece.areas.push_back(area_of(cell));
      return true;
    });
    all.push_back(std::move(piece));
  });
  return all;
}

}  // namespace

std::vector<PlannedPiece> pieces_of(const Plan& plan) {
  std::vector<PlannedPiece> all = tile_pieces(plan);
  for (const auto rules : all_parts) {
    int index = 0;
    for (Piece& piece : rules().pieces(plan)) all.push_back({std::move(piece), &rules(), index++});
  }
  const Reach reach(plan.tiles, cells_with(plan, {Tile::start, Tile::weight}), Gates::open);
  for (PlannedPiece& piece : all) {
    piece.is_sealed_off = true;
    for (const Area& area : piece.areas)
      for_each_cell(box_of(area), [&](Cell cell) { piece.is_sealed_off = piece.is_sealed_off && !reach.has(cell); });
  }
  return all;
}

Plan without(Plan plan, const PlannedPiece& piece) {
  if (piece.kind != nullptr) {
    piece.kind->remove_piece(plan, piece.index);
  } else {
    for (const Area& area : piece.areas) plan.tiles[corner_of(area)] = Tile::air;
  }
  return plan;
}

}  // namespace qs::world
