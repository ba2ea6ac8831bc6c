#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <utility>

#include "quarterstitch/game/profile.hpp"
#include "quarterstitch/game/session.hpp"

namespace qs::game {

enum class Lesson : std::uint8_t { run, jump, turn, wall, upright, air_turn };

constexpr bool is_a_turn(Lesson lesson) {
  return lesson == Lesson::turn || lesson == Lesson::upright || lesson == Lesson::air_turn;
}

/// From 1 to 4.
int turns_to_upright(const world::State& state);

/// Teaches each move once. It waits for a moment at which the move is safe and of use, which it finds by playing
/// ahead, and then holds time until the player makes it. It presses no key itself, so it is no assist.
class Coach {
 public:
  /// What a room of the first chapter is good for.
  enum class Room : std::uint8_t { none, first, middle, last };

  /// The profile remembers what has been taught, and must outlive the coach.
  explicit Coach(Profile& profile) : profile_(profile) {}

  /// Call before each tick. Returns the keys to play it with, or nothing while time is held.
  std::optional<world::Keys> pass(const Session& session, Room room, world::Keys held);

  /// What time is being held for.
  std::optional<Lesson> lesson() const { return lesson_ && !has_taught(*lesson_) ? lesson_ : std::nullopt; }

  bool has_taught(Lesson lesson) const;

  /// Ends any lesson, and all to come.
  static void dismiss(Profile& profile);
  static bool has_more_to_teach(const Profile& profile);

  /// Has every lesson taught again, even in rooms that are cleared.
  static void recall(Profile& profile);
  static bool is_recalled(const Profile& profile);

 private:
  std::optional<Lesson> lesson_due(const Session& session, Room room) const;
  world::Keys note_move(const world::State& state, world::Keys held);

  Profile& profile_;
  std::optional<Lesson> lesson_;
  std::pair<std::shared_ptr<const world::Room>, int> watched_;  ///< The room, and its session's cuts.
  physics::Ticks since_lesson_ = 0;
  bool is_coming_round_ = false;  ///< Between the turns that bring the runner upright.
  world::Keys was_held_;
  world::Keys stale_;  ///< Held since before a turn that was asked for. They would steer its fall astray.
};

}  // namespace qs::game
