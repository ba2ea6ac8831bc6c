#pragma once

#include <optional>
#include <vector>

#include "lesson.hpp"

namespace qs::review {

/// A key change that the player means to make.
struct Cue {
  world::Ticks due = 0;
  world::Keys keys;                     ///< Turn is only tapped.
  const Lesson* lesson = nullptr;       ///< What the runner should be following on its way to this cue...
  world::Ticks lag = 0;                 ///< ...and how far behind that lesson's clock it is.
  std::optional<world::Ticks> error{};  ///< Drawn when it comes near. The player never knows it.
};

/// By rising time. The last changes no key: it is where the lesson ends.
using Intent = std::vector<Cue>;

/// The lesson's key changes after one of its moments, each that much later.
Intent intent_of(const Lesson& lesson, world::Ticks after, world::Ticks lag);

/// Where the player expects an intent to lead, if its hands are true.
struct Forecast {
  world::State state;
  double cost = 0;  ///< The sum of its gaps from the lesson, in px, and far more for unravelling.
  double last_gap = 0;

  bool unravels() const { return state.phase == world::Phase::unravelling; }
};

inline constexpr world::Ticks forecast_spacing = physics::to_ticks(0.1);

/// Plays the cues that are due from its state's clock on, but stops once it has cost more than `most`.
void foresee(const world::Room& room, const Intent& intent, Forecast& forecast, world::Ticks until, double most);

}  // namespace qs::review
