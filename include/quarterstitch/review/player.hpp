#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string_view>

#include "quarterstitch/solver/seeker.hpp"
#include "quarterstitch/world/route.hpp"

namespace qs::review {

struct Hands {
  std::string_view name;
  double error = 0;  ///< The standard deviation of each key change's time, in seconds.
  double delay = 0;  ///< From seeing something to the first key change that answers it, in seconds.
};

inline constexpr Hands expert_hands{"expert", 0.025, 0.18};
inline constexpr Hands average_hands{"average", 0.05, 0.25};
inline constexpr Hands beginner_hands{"beginner", 0.08, 0.35};
inline constexpr std::array all_hands{expert_hands, average_hands, beginner_hands};

enum class Ending : std::uint8_t { cleared, unravelled, gave_up };

/// Where and when something happened.
struct Moment {
  world::Ticks time = 0;
  world::Vec2 place;
};

/// One go at a room, from its beginning to the first unravel at most.
struct Attempt {
  Ending ending = Ending::gave_up;
  world::Route route;  ///< The keys as they were really pressed. Replaying them until `end.clock` gives `end`.
  world::State end;
  int replans = 0;
  Moment trouble{};  ///< Where it unravelled, or where it last lost its way.
};

/// A model of someone who knows a route by heart, and plays it with imperfect hands. Threads may share one.
class Player {
 public:
  /// The route must clear the seeker's room without unravelling. The seeker must outlive the player.
  Player(const solver::Seeker& seeker, const world::Route& route, Hands hands);

  /// It watches, corrects itself, and plans again when it is lost. One seed gives one attempt on any machine.
  Attempt attempt(std::uint32_t seed) const;

  /// The same with its eyes shut.
  Attempt attempt_blind(std::uint32_t seed) const;

  /// As `attempt`, from a state that may be anywhere. The attempt's route has nothing before that state's clock.
  Attempt go_on_from(const world::State& state, std::uint32_t seed) const;

 private:
  const solver::Seeker& seeker_;
  std::shared_ptr<const class Lesson> lesson_;
  Hands hands_;
};

}  // namespace qs::review
