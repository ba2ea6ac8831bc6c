#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "quarterstitch/world/route.hpp"

// A route in few bytes, such as "0r 100rj 80": a word to each change, giving the ticks since the last one and a letter
// for each key held.
namespace qs::storage {

std::string ghost_text(const world::Route& route);

/// Nothing unless every word is sound, the ticks rise, and it lasts no longer than a route may.
std::optional<world::Route> parse_ghost(std::string_view text);

}  // namespace qs::storage
