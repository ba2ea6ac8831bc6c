#pragma once

#include <memory>
#include <set>
#include <string_view>
#include <vector>

#include "quarterstitch/game/context.hpp"
#include "quarterstitch/world/room.hpp"
#include "quarterstitch/world/route.hpp"

namespace qs::game {

/// A page of "How to play": a small room in `assets/guide`, whose name and idea are its words, and its route.
struct GuidePage {
  std::shared_ptr<const world::Room> room;
  world::Route route;
};

/// The names of the kinds of tile, part and limit that a room has, beyond buttons and needles.
std::set<std::string_view> features_of(const world::Plan& plan);

/// Those of the moves, and those that show a feature of a room that is open to the player or being played.
/// `playing` may be null. Throws if one is damaged.
std::vector<GuidePage> guide_pages(const Context& context, const world::Plan* playing);

}  // namespace qs::game
