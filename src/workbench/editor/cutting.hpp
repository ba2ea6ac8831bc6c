#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "editor/shapes.hpp"
#include "quarterstitch/base/diagnostic.hpp"
#include "quarterstitch/formats/json.hpp"

namespace qs::workbench {

/// A piece that has been copied out of a room.
struct Cutting {
  Tiles tiles;
  std::vector<formats::Json> parts{};  ///< Placed from its top left.
};

/// With the parts that lie wholly inside.
Cutting copy_of(const document::Document& room, const Area& area);

/// Leaves air, and takes out those parts.
void clear(document::Document& room, const Area& area);

/// What falls off the grid is left out.
void sew_in(document::Document& room, const Cutting& cutting, Cell corner);

/// Moves tiles and parts. The parts keep their places in the file.
void shift(document::Document& room, const Area& area, Cell corner);

/// A line to each row.
std::string text_of(const Cutting& cutting);

/// From plain rows, or from rows as a room's file has them. Short ones are filled with air.
Loaded<Cutting> cutting_from(std::string_view text);

}  // namespace qs::workbench
