#pragma once

#include <memory>
#include <vector>

#include "quarterstitch/game/context.hpp"
#include "quarterstitch/game/screen.hpp"

namespace qs::game {

/// Generated rooms, ever harder, until the runner has unravelled three times. The next is always being made.
class Endless {
 public:
  static constexpr int lives = 3;

  Endless(Context& context, std::uint32_t seed);

  /// For a room's number, from 1.
  static int difficulty_of(int number);

  const Commission& next() const { return next_; }

  /// Takes that room, which must be done, and orders another.
  const generator::MadeRoom& begin_next();

  /// The last cancels the next room, which would hold up that of a new game. There is then no `next`.
  void note_unravel();

  /// The best is saved at once, so that quitting loses nothing.
  void note_clear();

  /// So far, the one being played included.
  const std::vector<generator::MadeRoom>& rooms() const { return rooms_; }

  int cleared() const { return cleared_; }
  int lives_left() const { return std::max(0, lives - unravels_); }

  /// Before this game.
  int best() const { return best_; }

 private:
  Commission order_next(Tailor::Haste haste) const;

  Context& context_;
  std::uint32_t seed_;
  int best_;
  int cleared_ = 0;
  int unravels_ = 0;
  std::vector<generator::MadeRoom> rooms_;
  Commission next_;
};

/// The card before its first room, between two, and after its last. `run` is what it lies over, or null.
ScreenPtr endless_screen(Context& context, std::shared_ptr<Endless> endless, Run* run);

/// That card, for a new game.
ScreenPtr endless_screen(Context& context);

}  // namespace qs::game
