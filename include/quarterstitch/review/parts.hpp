#pragma once

#include <vector>

#include "quarterstitch/review/rating.hpp"
#include "quarterstitch/world/pieces.hpp"

namespace qs::review {

/// As many as are looked at, besides those that are sealed off.
inline constexpr std::size_t most_pieces = 150;

/// Taking it out changed no known route, no likely slip from the best of them, and no attempt; and the solver
/// found nothing new. That is certain only of one that is sealed off.
struct IdlePart {
  world::PlannedPiece piece;
  bool stops_mashing = false;  ///< Without it, mashing or a rhythm would clear a room that now withstands them.
};

/// It is not idle, but this route clears the room without meeting it.
struct BypassedPart {
  world::PlannedPiece piece;
  world::Route route;
};

struct PartFindings {
  std::vector<IdlePart> idle;
  std::vector<BypassedPart> bypassed;
  int unjudged = 0;  ///< There were too many, or no search could say.
};

/// What a room already gives in to.
struct Weaknesses {
  bool mashing = false;
  bool rhythm = false;
};

PartFindings judge_parts(const solver::Seeker& seeker, const Rating& rating, Weaknesses weaknesses,
                         const Crew& crew = {});

/// Those that `judge_parts` would find idle or leave unjudged, in the order of `pieces_of`, at a fraction of its cost.
/// The rating must have a way.
std::vector<world::PlannedPiece> doubtful_pieces(const solver::Seeker& seeker, const Rating& rating,
                                                 const Crew& crew = {});

/// Whether `judge_parts` will find that a piece is not idle, whichever way the model player prefers: the proof plays
/// differently without it, or it closes a short cut. That takes no rating.
bool plainly_matters(const solver::Seeker& seeker, const world::Route& proof, const world::PlannedPiece& piece);

}  // namespace qs::review
