#pragma once

#include <optional>

#include "quarterstitch/review/mindless.hpp"
#include "quarterstitch/review/parts.hpp"
#include "quarterstitch/review/rating.hpp"
#include "quarterstitch/review/strands.hpp"

namespace qs::review {

/// Par is within reach if this share of attempts clear within it.
inline constexpr double within_reach = 0.05;

struct Par {
  double share = 0;  ///< Of attempts at the best route, or if need be at the quickest, those that clear within par.
  world::Ticks quickest = 0;  ///< Of all routes found.
};

struct FewestTurns {
  int turns = 0;
  bool is_exhausted = false;  ///< It is none, or a search with one less was exhausted.
};

/// All that the model player and the solver can say of a room. The same settings give the same on any machine.
struct Review {
  Rating rating;
  std::optional<HardestMoment> hardest{};
  std::optional<Par> par{};             ///< If it has one, and a way through.
  std::optional<FewestTurns> fewest{};  ///< If it has a way through.
  double mashing = 0;                   ///< The share of tries that clear it.
  std::optional<Rhythm> rhythm{};
  PartFindings parts{};
  StrandFindings flowers{};
};

Review review_room(const world::Room& room, const Settings& settings = {}, const Crew& crew = {});

/// The same, for a caller that has had the room rated already, with these settings.
Review review_rated(const solver::Seeker& seeker, Rating rated, const Settings& settings = {}, const Crew& crew = {});

}  // namespace qs::review
