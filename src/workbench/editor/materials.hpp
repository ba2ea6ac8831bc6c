#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "quarterstitch/formats/key_facts.hpp"
#include "quarterstitch/world/tile.hpp"

namespace qs::workbench {

enum class Tool : std::uint8_t { brush, line, rectangle, fill, eraser, picker, select };

struct ToolFacts {
  Tool tool;
  std::string_view name;  ///< Which is also its icon's.
  char key;
  std::string_view tip;
};

inline constexpr std::array all_tools{
    ToolFacts{Tool::brush, "brush", 'b', "Brush (B): drag to draw. The right button rubs out."},
    ToolFacts{Tool::line, "line", 'l', "Line (L): drag from one end to the other."},
    ToolFacts{Tool::rectangle, "rectangle", 'r',
              "Rectangle (R): drag from corner to corner. The right button carves one out."},
    ToolFacts{Tool::fill, "fill", 'f', "Fill (F): changes all the like tiles that are joined to one."},
    ToolFacts{Tool::eraser, "eraser", 'e', "Eraser (E): rubs out tiles, and a part by its knob."},
    ToolFacts{Tool::picker, "picker", 'i', "Picker (I): takes up a tile or a part from the room."},
    ToolFacts{Tool::select, "select", 's',
              "Select (S): drag round cells, then move or copy them. Drag a part by its knobs."},
};

/// A tile or a part, in the palette.
struct Material {
  std::string name;
  std::string tip;
  std::string icon;  ///< Under `assets/art`.
  world::Tile tile = world::Tile::air;
  const formats::PartFacts* part = nullptr;
};

/// Every tile, with one for all needles, and then every type of part.
const std::vector<Material>& materials();

/// Places in that list.
std::size_t material_for(world::Tile tile);
std::size_t material_for(const formats::PartFacts& part);

/// `air_turns` as "Air turns".
std::string label_for(std::string_view name);

}  // namespace qs::workbench
