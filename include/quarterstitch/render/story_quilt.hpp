#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "quarterstitch/physics/box.hpp"
#include "quarterstitch/render/graphics.hpp"

// The quilt that the story is about, with a patch for each chapter. Places are in design units from the output's top
// left. A function that returns a bool says whether all that it drew had been painted.
namespace qs::render {

enum class Fastening : std::uint8_t { missing, pinned, sewn };

struct QuiltPatch {
  std::string picture{};  ///< Its file in `assets/art/story/patches`, without the `.svg`.
  std::string theme{};    ///< With no picture, it is pieced from this theme's cloths.
  Fastening fastening = Fastening::missing;
};

/// Where the patches lie: in reading order, on a grid that is one and a half to two times as wide as it is high.
/// Hearts are spread evenly among them, to fill it.
class QuiltLayout {
 public:
  /// As large as fits in `room`, and in the middle of it.
  QuiltLayout(std::size_t patches, const physics::Box& room);

  /// With its binding.
  const physics::Box& bounds() const { return bounds_; }

  const std::vector<physics::Box>& patches() const { return patches_; }
  const std::vector<physics::Box>& hearts() const { return hearts_; }

 private:
  physics::Box bounds_;
  std::vector<physics::Box> patches_;
  std::vector<physics::Box> hearts_;
};

/// The backing and its hearts, and each patch as it is fastened. A missing one leaves a tacked outline.
bool draw_story_quilt(Graphics& graphics, const QuiltLayout& layout, std::span<const QuiltPatch> patches);

/// One patch by itself, with nothing to fasten it. The box is a square.
bool draw_loose_patch(Graphics& graphics, const QuiltPatch& patch, const physics::Box& box);

/// Covers the output with the quilt, seen from close by.
void draw_quilt_spread(Graphics& graphics, std::span<const QuiltPatch> patches);

}  // namespace qs::render
