#include "editor/materials.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "quarterstitch/world/parts/needles.hpp"

namespace qs::workbench {
namespace {

struct TileNotes {
  world::Tile tile;
  std::string_view icon;
  std::string_view tip;
};

constexpr std::array tile_notes{
    TileNotes{world::Tile::air, "editor/air", "Nothing at all."},
    TileNotes{world::Tile::cloth, "editor/cloth", "Solid, from every side."},
    TileNotes{world::Tile::start, "dolls/tuft", "Where the runner begins. A room has one."},
    TileNotes{world::Tile::zipper, "parts/zipper_shut", "The way out. It opens once every button is found."},
    TileNotes{world::Tile::button, "parts/button", "The runner must collect them all."},
    TileNotes{world::Tile::needles_down, "parts/needles",
              "They hurt, and face away from the cloth. Click again to face them another way."},
    TileNotes{world::Tile::flower, "parts/flower_awake", "A checkpoint. It needs cloth beside it."},
    TileNotes{world::Tile::side_seam, "editor/side_seam", "Solid only while gravity points left or right."},
    TileNotes{world::Tile::upright_seam, "editor/upright_seam", "Solid only while gravity points down or up."},
    TileNotes{world::Tile::patch, "parts/patch", "It gives way soon after it is stood on."},
    TileNotes{world::Tile::pincushion, "parts/pincushion", "It falls with gravity, and hurts."},
    TileNotes{world::Tile::weight, "parts/weight", "It falls with gravity, and presses pads."},
    TileNotes{world::Tile::pad, "parts/pad", "A weight must press it."},
    TileNotes{world::Tile::gate, "editor/gate", "Solid until every pad is pressed."},
    TileNotes{world::Tile::spool, "parts/spool", "One more turn, in a room that has Turns."},
    TileNotes{world::Tile::thimble, "parts/thimble", "An optional prize. A room has at most one."},
};
static_assert(tile_notes.size() + physics::directions.size() - 1 == world::tile_kinds.size(),
              "each tile needs its notes");

}  // namespace

std::string label_for(std::string_view name) {
  std::string label(name);
  std::ranges::replace(label, '_', ' ');
  label.front() = static_cast<char>(label.front() - 'a' + 'A');
  return label;
}

const std::vector<Material>& materials() {
  static const std::vector<Material> all = [] {
    std::vector<Material> list;
    for (const TileNotes& notes : tile_notes)
      list.push_back(
          {label_for(kind_of(notes.tile).name), std::string(notes.tip), std::string(notes.icon), notes.tile});
    for (const formats::PartFacts& part : formats::part_facts())
      list.push_back(
          {label_for(part.type), std::string(part.description), fmt::format("editor/{}", part.type), {}, &part});
    return list;
  }();
  return all;
}

std::size_t material_for(world::Tile tile) {
  return std::ranges::find(materials(), is_needles(tile) ? world::Tile::needles_down : tile, &Material::tile) -
         materials().begin();
}

std::size_t material_for(const formats::PartFacts& part) {
  return std::ranges::find(materials(), &part, &Material::part) - materials().begin();
}

}  // namespace qs::workbench
