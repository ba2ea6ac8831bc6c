#pragma once

#include <optional>
#include <string>
#include <vector>

#include "quarterstitch/formats/json.hpp"
#include "quarterstitch/world/events.hpp"
#include "quarterstitch/world/room.hpp"
#include "quarterstitch/world/route.hpp"
#include "quarterstitch/world/state.hpp"

namespace qs::cli {

/// An event in a replay.
struct Happening {
  world::Event event = world::Event::jump;
  world::Ticks time = 0;
  world::Cell cell;  ///< Of the pickup, flower or patch that it happened to, or else of the runner.
  world::Vec2 gravity;
  world::Harm harm{};  ///< Of an unravel.
};

std::vector<Happening> happenings_in(const world::Room& room, const world::Route& route, world::Ticks until);

/// `end` is where the route's replay ended.
std::optional<Happening> first_unravel_in(const world::Room& room, const world::Route& route, const world::State& end);

/// A row of a table.
std::string happening_text(const Happening& happening);

/// "first unravelled after 1.235 s, at [4, 12], by needles"
std::string first_unravel_text(const Happening& unravel);

formats::Json happening_json(const Happening& happening);

}  // namespace qs::cli
