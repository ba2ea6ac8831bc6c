#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "quarterstitch/formats/room_file.hpp"
#include "quarterstitch/physics/box.hpp"
#include "quarterstitch/render/graphics.hpp"

// What is sewn over a room for its author. Places are in design units from the output's top left.

namespace qs::render {

inline constexpr std::uint32_t error_cord = 0xff4d4d;
inline constexpr std::uint32_t warning_cord = 0xffd94a;

/// A cord round a cell that is drawn `tile` wide, with a label if that is not empty.
void draw_cell_mark(Graphics& graphics, Vec2 centre, double tile, std::uint32_t colour, std::string_view label = {});

/// Each that has a cell, numbered from 1. `origin` is the room's point at the output's top left, and `zoom` is design
/// units to the px.
void draw_flaws(Graphics& graphics, std::span<const formats::Flaw> flaws, Vec2 origin, double zoom = 1);

/// The first few, with those numbers, on a label at the foot of the output, or with its top at `top`.
void draw_flaw_list(Graphics& graphics, std::span<const formats::Flaw> flaws, std::optional<double> top = {});

/// Yarn along a path, where that is in the box.
void draw_yarn(Graphics& graphics, const std::vector<Vec2>& path, const physics::Box& within);

}  // namespace qs::render
