#pragma once

#include "quarterstitch/render/story_quilt.hpp"
#include "sprites/sprite.hpp"

namespace qs::render {

inline constexpr int stitches_round_a_patch = 20;
inline constexpr int pins_in_a_patch = 2;
inline constexpr std::uint32_t sewing_thread = 0xf08a30;

/// How a patch is painted. Its stitches are part of it only for drawing it at changing sizes.
enum class PatchPose : std::uint8_t { plain, askew, stitched };

/// Anchored at its middle, and empty until it has been painted.
const Sprite& patch_sprite(Graphics& graphics, const QuiltPatch& patch, double side, PatchPose pose = PatchPose::plain);

/// As `draw_loose_patch`, for a place that no chapter has.
bool draw_heart_patch(Graphics& graphics, const Box& box);

/// The point on a patch's edge that many stitches clockwise from its top left corner.
Vec2 stitch_place(const Box& patch, double stitches);

/// The first `count` of each.
void draw_patch_stitches(Graphics& graphics, const Box& patch, int count = stitches_round_a_patch);
void draw_patch_pins(Graphics& graphics, const Box& patch, int count = pins_in_a_patch);

}  // namespace qs::render
