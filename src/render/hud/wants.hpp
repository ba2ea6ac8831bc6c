#pragma once

#include <vector>

#include "frame.hpp"
#include "quarterstitch/render/clearance.hpp"

namespace qs::render {

/// A button or pad that the zipper waits for; or, once there is none, the zipper.
struct Want {
  Vec2 at;  ///< In the room's px.
  world::Tile tile;
};

/// The nearest to the runner first.
std::vector<Want> wants_in(const world::Room& room, const world::State& state);

inline constexpr double button_icon_size = 0.68;

/// A small picture of a button, a pad or the zipper.
const Sprite& icon_of(SpriteCache& sprites, world::Tile tile);

/// After the runner has met the zipper shut: it says what it lacks, and each of those is ringed.
void draw_zippers_answer(const Frame& frame, Clearance& clearance);

/// At the output's edge, pins that point to what is wanted beyond it.
void draw_edge_markers(const Frame& frame, const Clearance& clearance);

}  // namespace qs::render
