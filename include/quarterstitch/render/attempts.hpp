#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "quarterstitch/render/graphics.hpp"
#include "quarterstitch/render/paint.hpp"

namespace qs::render {

/// Many attempts at a room, in its px.
struct AttemptMarks {
  std::vector<Path> cleared{};
  std::vector<Path> failed{};
  std::vector<Vec2> unravels{};
  std::vector<Vec2> gave_up{};
  std::optional<Vec2> hardest{};
};

/// Fine threads for the paths, a cross for each unravel, a knot for each giving up, and a hoop round the hardest
/// moment. Any thread may call it.
Canvas paint_attempts(const AttemptMarks& marks, PixelRect area, double scale);

/// That painting, to lay over a room in play.
class AttemptsOverlay {
 public:
  /// `canvas` is in the room's px, at any scale.
  explicit AttemptsOverlay(Canvas canvas);
  ~AttemptsOverlay();

  /// `origin` is as `RoomView::origin` gives it.
  void draw(Graphics& graphics, Vec2 origin);

 private:
  Canvas canvas_;
  std::unique_ptr<class Sprite> sprite_;
  int generation_ = -1;
};

}  // namespace qs::render
