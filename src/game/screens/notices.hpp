#pragma once

#include <vector>

#include "quarterstitch/game/context.hpp"
#include "quarterstitch/game/run.hpp"
#include "quarterstitch/render/labels.hpp"

namespace qs::game {

/// What the play screen says of its own accord, one thing at a time: what retry is doing, help after failures,
/// and why nothing moves.
class Notices {
 public:
  explicit Notices(const Context& context) : context_(context) {}

  /// Call after each tick of play.
  void on_tick(const Run& run, world::Events events);

  /// Empty while there is nothing to say.
  const std::vector<render::Tag>& tags() const { return tags_; }

  void say(std::vector<render::Tag> tags, double seconds);

 private:
  void follow_retry(const Session& session);
  void offer_help(const Run& run);

  const Context& context_;
  std::vector<render::Tag> tags_;
  physics::Ticks left_ = 0;
  physics::Ticks waited_ = 0;
  int room_number_ = 0;
  int failures_ = 0;  ///< In this room, through restarts too.
  std::size_t offers_made_ = 0;
  bool has_told_cost_ = false;
  double restart_progress_ = 0;
  bool has_failed_ = false;  ///< And is not yet back.
};

}  // namespace qs::game
