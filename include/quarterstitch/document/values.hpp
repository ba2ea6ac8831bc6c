#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "quarterstitch/formats/json.hpp"
#include "quarterstitch/formats/key_facts.hpp"
#include "quarterstitch/world/geometry.hpp"
#include "quarterstitch/world/grid.hpp"
#include "quarterstitch/world/tile.hpp"

// A room's values in a JSON tree, taken as leniently as the readers take them. A wrong one is nothing.

namespace qs::document {

using formats::Json;

/// The member that a reader would take for a key; failing that a `null` one; failing that, none.
const Json* member_of(const Json& object, std::string_view key);

/// What the object has for the key, or else what the key usually is.
const Json& value_in(const Json& object, const formats::KeyFacts& key);

/// Null for an item of `parts` that has no known type.
const formats::PartFacts* facts_of(const Json& part);

/// Whether two are written alike. Null stands for `null`.
bool are_alike(const Json* a, const Json* b);

/// What each character of a row stands for.
std::vector<std::optional<world::Tile>> tiles_in(std::string_view row);

/// As a file has them.
std::vector<std::string> rows_of(const world::Grid<world::Tile>& tiles);

/// The cell, the area or the list of cells in a key that is a place. Empty if any is wrong.
std::vector<world::Area> places_in(const Json& value, formats::ValueKind kind);
Json json_of(std::span<const world::Area> places, formats::ValueKind kind);

/// For a key that is a vector or a direction.
std::optional<world::Vec2> vector_in(const Json& value, formats::ValueKind kind);
Json json_of(world::Vec2 vector, formats::ValueKind kind);

}  // namespace qs::document
