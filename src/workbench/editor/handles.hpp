#pragma once

#include <optional>
#include <span>
#include <vector>

#include "editor/shapes.hpp"
#include "quarterstitch/formats/key_facts.hpp"
#include "quarterstitch/world/plan.hpp"

// Taking hold of parts. All that is known of any type comes from `formats::part_facts`.

namespace qs::workbench {

struct Handle {
  std::size_t part = 0;  ///< Its place in `parts`.
  const formats::PartFacts* facts = nullptr;
  const formats::KeyFacts* key = nullptr;
  std::size_t item = 0;  ///< In a list of cells.
  Area area;
  Cell cell;             ///< The one that it is in.
  world::Vec2 corner{};  ///< Which of the area's it is, as a step of 1 along each axis. None for one that moves it all.

  bool resizes() const { return corner != world::Vec2{}; }

  /// In the room's px.
  world::Vec2 point() const { return centre_of(cell) + corner * (0.4 * physics::tile_size); }
};

std::vector<Handle> handles_of(const document::Document& room);

/// The nearest to a point, of those in its cell or within `reach` px. The favoured part's come first.
std::optional<Handle> handle_at(std::span<const Handle> handles, world::Vec2 point, double reach,
                                std::optional<std::size_t> favoured);

/// It stays on the grid.
void drag_handle(document::Document& room, const Handle& handle, Cell to, const Area& grid);

/// Takes out the handle's part, or only its cell from a list that has more.
void remove_at(document::Document& room, const Handle& handle);

/// Adds a part that was drawn from one cell to another, and gives its place. For a type that a room has only one of,
/// the cell is added to that one's list.
std::size_t place_part(document::Document& room, const world::Plan& plan, const formats::PartFacts& facts, Cell from,
                       Cell to);

}  // namespace qs::workbench
