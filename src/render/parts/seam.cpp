#include "parts/parts.hpp"
#include "sprites/joined.hpp"

namespace qs::render {
namespace {

constexpr double change_seconds = 0.1;  // Brief, since the physics has changed already.

/// Each kind bears an arrow along the gravity that makes it solid.
struct SeamLook {
  world::Tile tile;
  double arrow_degrees;
  std::uint32_t ghost_colour;  ///< A middle tone, which shows on light and dark backdrops alike.
  JoinedLook solid;
  JoinedLook ghost;
};

constexpr JoinedLook solid_look(std::string_view name, std::uint32_t dye, std::uint32_t halo) {
  return {.name = name,
          .fabric = {.colour = rgb(dye), .grain = 1.2F},
          .halo = rgb(halo),
          .halo_opacity = 0.85F,
          .inset = 4.5,
          .thread = {.colour = rgb(0xf4fffc), .width = 1.8}};
}

constexpr JoinedLook ghost_look(std::string_view name, std::uint32_t wash, std::uint32_t thread) {
  return {.name = name,
          .fabric = {.colour = rgb(wash)},
          .sheer = true,
          .inset = 1.5,
          .thread = {.colour = rgb(thread), .width = 2.4, .shadow = 0.15F}};
}

constexpr std::uint32_t teal = 0x1cb4a6;
constexpr std::uint32_t violet = 0xa470dc;
constexpr std::array looks{
    SeamLook{world::Tile::side_seam, 0, teal, solid_look("side seam", 0x17b0a0, 0x5df0d0),
             ghost_look("side ghost", 0x5ce0cc, teal)},
    SeamLook{world::Tile::upright_seam, 90, violet, solid_look("upright seam", 0x9558c0, 0xe0b0ff),
             ghost_look("upright ghost", 0xc898f4, violet)},
};

}  // namespace

void draw_seams(Frame& frame) {
  const auto solidity = [&](physics::Cell cell) {
    return frame.changes.seam_solidity(frame.room, frame.state, cell, frame.seconds, change_seconds);
  };
  // Ghosts first, so that no solid seam is washed over by its neighbour.
  for (const SeamLook& look : looks) {
    draw_joined(frame, look.tile, look.ghost, [&](physics::Cell cell) { return 1 - solidity(cell); });
  }
  for (const SeamLook& look : looks) draw_joined(frame, look.tile, look.solid, solidity);

  frame.for_each_tile([&](physics::Cell cell, world::Tile tile) {
    for (const SeamLook& look : looks) {
      if (tile != look.tile) continue;
      const SpriteOptions options{.degrees = look.arrow_degrees, .outline_width = 0, .shadow = Shadow::none};
      const double solid = solidity(cell);
      if (solid < 1) {
        frame.decorate(frame.sprites().art("parts/seam_ghost", options), centre_of(cell),
                       {.opacity = 1 - solid, .tint = look.ghost_colour});
      }
      if (solid > 0) frame.decorate(frame.sprites().art("parts/seam", options), centre_of(cell), {.opacity = solid});
    }
  });
}

}  // namespace qs::render
