#pragma once

#include <functional>
#include <optional>

#include "quarterstitch/game/session.hpp"
#include "quarterstitch/jobs/job.hpp"
#include "quarterstitch/review/advice.hpp"

namespace qs::game {

using Adviser = std::function<review::Advice(const solver::Seeker&, const world::State&)>;

/// Asks about the session as it is now, under the feel that it is being played with.
jobs::Job<review::Advice> ask(Adviser adviser, const Session& session, jobs::Workers& workers);

/// Now and then searches, on another thread, for a way on from where the player stands.
class Lookout {
 public:
  explicit Lookout(jobs::Workers& workers) : workers_(workers) {}

  /// Call on every frame of play.
  void follow(const Session& session);

  /// Drops the search that is under way, which leaves the thread free.
  void rest();

  /// What would help, while there seems to be no way on.
  std::optional<review::Remedy> remedy() const { return remedy_; }

 private:
  bool still_applies(const Session& session) const;

  jobs::Workers& workers_;
  jobs::Job<review::Advice> search_;
  std::optional<review::Remedy> remedy_;

  // What was last asked about.
  Rules rules_;
  int cuts_ = 0;
  world::State asked_;

  physics::Ticks next_look_ = 0;  ///< On the room's clock.
};

}  // namespace qs::game
