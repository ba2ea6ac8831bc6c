#pragma once

#include <algorithm>
#include <deque>
#include <memory>
#include <optional>

#include "quarterstitch/game/history.hpp"
#include "quarterstitch/world/route.hpp"
#include "quarterstitch/world/step.hpp"

namespace qs::game {

/// Holding retry this long starts the room afresh, clock and all.
inline constexpr physics::Ticks restart_hold = physics::to_ticks(0.6);

/// The keys that act when pressed, where the directions act while held.
inline constexpr world::Keys one_shot_keys{world::Key::jump, world::Key::turn, world::Key::retry};

/// The help that the player has switched on.
struct Assists {
  bool slowed = false;  ///< The ticks are being played slower than real time.
  bool no_unravelling = false;
  std::optional<physics::Feel> feel{};  ///< To practise with, in place of the room's own.
};

/// Summed over some play.
struct Totals {
  physics::Ticks time = 0;
  int turns = 0;
  int unravels = 0;

  friend Totals operator+(Totals a, Totals b) { return {a.time + b.time, a.turns + b.turns, a.unravels + b.unravels}; }
};

/// One visit to a room, by the player or by a route. It knows nothing of windows, devices or real time.
///
/// A player's visit is a row of attempts. Each waits for its first key, and the next begins when the runner comes back
/// with nothing banked: as the room did, but for the count of unravels. A route is followed as `replay` follows it.
class Session {
 public:
  /// With a `script`, the runner follows that, and the player's retry starts it over.
  explicit Session(std::shared_ptr<const world::Room> room, std::optional<world::Route> script = std::nullopt);

  /// Advances one tick with the keys that the player holds. A restart is reported as a respawn.
  world::Events tick(world::Keys player);

  /// Whether the attempt has yet to be given its first key. Until then, no time passes in it.
  bool is_waiting() const { return is_players() && current_.clock == 0 && !is_started_; }

  /// Lets time pass without that key.
  void start() { is_started_ = true; }

  /// How much of `restart_hold` retry has been held for, from 0 to 1.
  double restart_progress() const { return std::min(1.0, 1.0 * retry_held_for_ / restart_hold); }

  /// The attempts before this one. Their unravels are counted in the state.
  Totals earlier_attempts() const { return earlier_; }

  /// All of them.
  Totals visit() const { return earlier_ + Totals{current_.clock, current_.turns, current_.unravels}; }

  /// Takes back the last tick, in the recording too. False if there is none to take: at the beginning,
  /// `longest_rewind` back, or once the player has cleared the room.
  bool rewind();

  /// Lets a tick pass in which nothing moves, so that there is nothing to draw between two states.
  void stand_still() { previous_ = current_; }

  void restart();

  /// Carries on from a state of this room that was not played to. That counts as an assist.
  void jump_to(const world::State& state);

  /// Applies from the next tick. A script is always followed under the room's own rules.
  void set_assists(const Assists& assists);

  /// For help that was given outside the session.
  void note_help() { assisted_ = true; }

  /// What the next tick will be played under.
  const Rules& rules() const { return rules_; }

  /// Changes whenever the state is replaced or taken back, and not played to.
  int cuts() const { return cuts_; }

  /// Whether any assist, hint or rewind was used at any moment of the visit.
  bool is_assisted() const { return assisted_; }

  /// Whether the player is at the keys. A script's clear is never the player's.
  bool is_players() const { return !script_; }

  /// Whether the runner is rising in a jump that no new press could renew, as one would a stroke in water.
  bool is_in_mid_jump() const;

  const History& history() const { return history_; }

  const world::Room& room() const { return *room_; }
  const std::shared_ptr<const world::Room>& shared_room() const { return room_; }
  const std::optional<world::Route>& script() const { return script_; }
  const world::State& previous() const { return previous_; }
  const world::State& current() const { return current_; }
  bool is_cleared() const { return current_.phase == world::Phase::cleared; }

  /// Everything that the world was given in this attempt: replaying it gives `current()` but for earlier unravels,
  /// unless `jump_to`, no unravelling or another feel was used.
  const world::Route& recording() const { return recording_; }

 private:
  void begin_attempt();
  void return_to_last_attempt();
  std::shared_ptr<const world::Room> room_;
  std::optional<world::Route> script_;
  Rules rules_;
  bool slowed_ = false;
  bool assisted_ = false;
  int cuts_ = 0;
  History history_;
  world::State previous_;
  world::State current_;
  world::Route recording_;
  std::deque<world::Route> earlier_recordings_;  ///< Those that a rewind may reach.
  Totals earlier_;
  bool is_started_ = false;
  physics::Ticks retry_held_for_ = 0;
  world::Keys spent_;  ///< Held since before the attempt, and ignored until let go.
};

}  // namespace qs::game
