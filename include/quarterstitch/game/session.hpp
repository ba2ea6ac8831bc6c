#pragma once

#include <memory>
#include <optional>

#include "quarterstitch/world/route.hpp"
#include "quarterstitch/world/step.hpp"

namespace qs::game {

/// Holding retry this long starts the room afresh, clock and all.
inline constexpr physics::Ticks restart_hold = physics::to_ticks(0.6);

/// The keys that act when pressed, where the directions act while held.
inline constexpr world::Keys one_shot_keys{world::Key::jump, world::Key::turn, world::Key::retry};

/// One room being played, by the player or by a route. It knows nothing of windows, devices or real time.
class Session {
 public:
  /// With a `script`, the runner follows that, and the player's retry starts it over.
  explicit Session(std::shared_ptr<const world::Room> room, std::optional<world::Route> script = std::nullopt);

  /// Advances one tick with the keys that the player holds. A restart is reported as a respawn.
  world::Events tick(world::Keys player);

  void restart();

  /// Carries on from a state of this room that was not played to.
  void jump_to(const world::State& state) { previous_ = current_ = state; }

  const world::Room& room() const { return *room_; }
  const std::shared_ptr<const world::Room>& shared_room() const { return room_; }
  const std::optional<world::Route>& script() const { return script_; }
  const world::State& previous() const { return previous_; }
  const world::State& current() const { return current_; }
  bool is_cleared() const { return current_.phase == world::Phase::cleared; }

  /// Everything that the world was given since the last restart: replaying it gives `current()`, unless `jump_to` was
  /// used.
  const world::Route& recording() const { return recording_; }

 private:
  std::shared_ptr<const world::Room> room_;
  std::optional<world::Route> script_;
  world::State previous_;
  world::State current_;
  world::Route recording_;
  physics::Ticks retry_held_for_ = 0;
  world::Keys spent_;  ///< Held since before a restart, and ignored until let go.
};

}  // namespace qs::game
