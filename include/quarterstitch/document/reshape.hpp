#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "quarterstitch/document/document.hpp"
#include "quarterstitch/document/values.hpp"
#include "quarterstitch/world/room.hpp"
#include "quarterstitch/world/route.hpp"

// Changes to a room's whole shape. Each is one step to undo, and needs a document that has its `tiles()`.

namespace qs::document {

/// Which of a room's lines.
enum class Axis : bool { columns, rows };

constexpr int lines_in(const world::Area& grid, Axis axis) { return axis == Axis::columns ? grid.width : grid.height; }

/// The first new line is number `at`. Whatever runs through that place, such as a floor or a zone, grows.
void insert_lines(Document& room, Axis axis, int at, int count = 1);

/// Gives the types of the parts that had an area wholly in those lines, and so have gone with them.
std::vector<std::string> delete_lines(Document& room, Axis axis, int at, int count = 1);

/// Left for right.
void mirror(Document& room);

/// A quarter turn clockwise, gravity and all.
void rotate(Document& room);

/// The keys that make the same run once the room has been rotated.
world::Route rotated(const world::Route& route, const world::Room& before);

/// Where things go in a reshaping.
struct Mapping {
  std::function<std::optional<world::Area>(const world::Area&, formats::ValueKind)> place;  ///< Nothing if it is lost.
  world::Vec2 (*vector)(world::Vec2) = nullptr;                                             ///< With none, each stays.
};

/// An item of `parts`, with its places and directions mapped. Nothing if it has lost a place.
std::optional<Json> carried(Json part, const Mapping& mapping);

/// Changes only the keys that differ.
void update_part(Document& room, std::size_t part, const Json& value);

}  // namespace qs::document
