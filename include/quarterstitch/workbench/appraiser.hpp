#pragma once

#include <memory>
#include <optional>

#include "quarterstitch/jobs/job.hpp"
#include "quarterstitch/render/attempts.hpp"
#include "quarterstitch/workbench/status.hpp"
#include "quarterstitch/world/room.hpp"
#include "quarterstitch/world/route.hpp"

namespace qs::workbench {

/// Has the model player try a room, in the background. Its figures are those that `review` gives.
class Appraiser {
 public:
  /// `scale` is the picture's, in pixels to a px.
  void start(std::shared_ptr<const world::Room> room, std::optional<world::Route> known, double scale);
  void forget();

  bool is_playing() const { return static_cast<bool>(playing_); }
  bool has_started() const { return has_started_; }

  /// True once, when the answer has come.
  bool poll();

  /// Nothing until then, or if the model player has no route.
  std::optional<Difficulty> difficulty() const { return difficulty_; }
  render::AttemptsOverlay* picture() { return picture_ ? &*picture_ : nullptr; }

 private:
  struct Appraisal {
    std::optional<Difficulty> difficulty{};
    render::Canvas picture{};
  };

  jobs::Workers thread_{1, jobs::Rank::idle};
  jobs::Job<Appraisal> playing_;
  bool has_started_ = false;
  std::optional<Difficulty> difficulty_;
  std::optional<render::AttemptsOverlay> picture_;
};

}  // namespace qs::workbench
