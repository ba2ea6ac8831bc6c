#pragma once

#include <array>

#include "frame.hpp"

// Each part is drawn by one function, in a file of its own.
namespace qs::render {

void draw_signs(Frame& frame);
void draw_zones(Frame& frame);
void draw_moth_paths(Frame& frame);
void draw_moths(Frame& frame);
void draw_popups(Frame& frame);
void draw_zipper_stops(Frame& frame);
void draw_zipper(Frame& frame);
void draw_needles(Frame& frame);
void draw_buttons(Frame& frame);
void draw_seams(Frame& frame);
void draw_gates(Frame& frame);
void draw_patches(Frame& frame);
void draw_flowers(Frame& frame);
void draw_spools(Frame& frame);
void draw_thimble(Frame& frame);
void draw_weights(Frame& frame);
void draw_pads(Frame& frame);
void draw_pincushions(Frame& frame);

/// A button, as it lies in a room.
const Sprite& button_sprite(const Frame& frame);

/// Back to front. The runner is drawn over them all.
inline constexpr std::array part_drawers{draw_zones,  draw_moth_paths,  draw_zipper_stops, draw_signs,   draw_seams,
                                         draw_gates,  draw_patches,     draw_zipper,       draw_flowers, draw_needles,
                                         draw_popups, draw_buttons,     draw_spools,       draw_thimble, draw_weights,
                                         draw_pads,   draw_pincushions, draw_moths};

}  // namespace qs::render
