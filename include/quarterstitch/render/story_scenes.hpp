#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "quarterstitch/render/story_quilt.hpp"

namespace qs::render {

/// Something in a scene that can be heard.
struct Beat {
  enum class Kind : std::uint8_t { unzip, zip, scatter, startle, stitch, sewn, snore };

  double seconds = 0;
  Kind kind = Kind::stitch;
};

/// A piece of the story. Its picture depends only on the time, and on the `Look`.
class StoryScene {
 public:
  virtual ~StoryScene() = default;

  virtual double seconds() const = 0;

  /// In order.
  virtual std::vector<Beat> beats() const = 0;

  /// Covers the output. It returns false while other threads paint what the scene should not begin without.
  virtual bool draw(double seconds) = 0;
};

// The graphics must outlive each of these.

/// The zipper runs off, the quilt comes apart, and the doll gives chase.
std::unique_ptr<StoryScene> opening_scene(Graphics& graphics, std::vector<QuiltPatch> patches);

/// The patch at `index` is brought to its place, and sewn or pinned there as its fastening says.
std::unique_ptr<StoryScene> sewing_scene(Graphics& graphics, std::vector<QuiltPatch> patches, std::size_t index,
                                         std::string title);

/// The view draws back from the patch at `index`, and the zipper comes home and is tucked in.
std::unique_ptr<StoryScene> homecoming_scene(Graphics& graphics, std::vector<QuiltPatch> patches, std::size_t index);

}  // namespace qs::render
