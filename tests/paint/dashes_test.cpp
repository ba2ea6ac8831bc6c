#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>

#include "quarterstitch/base/read_file.hpp"
#include "quarterstitch/paint/svg.hpp"

namespace qs::paint {
namespace {

constexpr double largest_picture = 500;  // px. Larger ones are slow to paint.

/// Puts an unseen zigzag before each shape, which leaves its corners in the rasteriser's memory.
std::string after_zigzags(std::string text, int height) {
  constexpr int corners = 200;
  std::string zigzag = R"(<polyline opacity="0" fill="none" stroke="#000" stroke-dasharray="none" points=")";
  for (int corner = 0; corner < corners; ++corner) {
    zigzag += std::to_string(4 * corner) + "," + std::to_string(corner % 2 * height) + " ";
  }
  zigzag += "\"/>";
  for (const char* shape : {"<path", "<circle", "<ellipse", "<rect"}) {
    for (auto at = text.find(shape); at != std::string::npos; at = text.find(shape, at + zigzag.size() + 1)) {
      text.insert(at, zigzag);
    }
  }
  return text;
}

bool is_steady(const std::string& text, double scale) {
  const Canvas one = Svg(after_zigzags(text, 0), "").canvas(scale);
  const Canvas other = Svg(after_zigzags(text, 9), "").canvas(scale);
  const PixelRect area = one.area();
  for (int y = area.y; y < area.y + area.height; ++y) {
    for (int x = area.x; x < area.x + area.width; ++x) {
      if (one.at(x, y) != other.at(x, y)) return false;
    }
  }
  return true;
}

// SDL_image 2.6 takes the joins of a path's last dash from whatever it drew before, if the path ends within that dash.
TEST(DashedArt, DoesNotDependOnWhatWasDrawnBeforeIt) {
  int dashed = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(QUARTERSTITCH_SOURCE_DIR "/assets/art")) {
    if (entry.path().extension() != ".svg") continue;
    const std::string text = read_file(entry.path()).value.value();
    if (text.find("stroke-dasharray") == std::string::npos) continue;
    ++dashed;
    const physics::Box box = Svg(text, "").view_box();
    const double side = std::max(box.max.x - box.min.x, box.max.y - box.min.y);
    for (const double scale : {0.45, 0.6, 0.75, 1.0, 1.3, 1.5, 2.0, 3.0}) {
      if (scale * side > largest_picture) break;
      EXPECT_TRUE(is_steady(text, scale)) << entry.path() << " at scale " << scale << ": end each dashed path in a gap";
    }
  }
  EXPECT_GT(dashed, 0);
}

}  // namespace
}  // namespace qs::paint
