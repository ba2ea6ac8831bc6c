#pragma once

#include <memory>
#include <optional>
#include <string>

#include "quarterstitch/jobs/job.hpp"
#include "quarterstitch/render/attempts.hpp"
#include "quarterstitch/world/room.hpp"
#include "quarterstitch/world/route.hpp"

namespace qs::workbench {

/// Has the model player try a room, in the background. Its figures are those that `review` gives.
class Appraiser {
 public:
  /// `scale` is the picture's, in pixels to a px.
  void start(std::shared_ptr<const world::Room> room, std::optional<world::Route> known, double scale);
  void forget();

  bool has_started() const { return playing_ || picture_; }

  /// True once, when the answer has come.
  bool poll();

  /// Empty until then, and null.
  const std::string& difficulty() const { return difficulty_; }
  render::AttemptsOverlay* picture() { return picture_ ? &*picture_ : nullptr; }

 private:
  struct Appraisal {
    std::string difficulty;
    render::Canvas picture;
  };

  jobs::Workers thread_{1, jobs::Rank::idle};
  jobs::Job<Appraisal> playing_;
  std::string difficulty_;
  std::optional<render::AttemptsOverlay> picture_;
};

}  // namespace qs::workbench
