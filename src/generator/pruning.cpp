#include "pruning.hpp"

#include <algorithm>

#include "quarterstitch/review/parts.hpp"
#include "quarterstitch/world/parts/needles.hpp"
#include "quarterstitch/world/replay.hpp"
#include "trial.hpp"

namespace qs::generator {

namespace {

constexpr int most_guesses = 2;

}  // namespace

bool take_out(const std::vector<world::PlannedPiece>& pieces, Sketch& sketch) {
  const world::Plan before = sketch.plan;
  for (auto piece = pieces.rbegin(); piece != pieces.rend(); ++piece) {
    world::Plan barer = without(sketch.plan, *piece);
    if (is_clean_clear(replay(world::Room(barer), sketch.proof))) sketch.plan = std::move(barer);
  }
  return sketch.plan != before;
}

bool prune_to_the_plain(Sketch& sketch, const review::Crew& crew) {
  while (!crew.stop.stop_requested()) {
    const world::Room room(sketch.plan);
    const solver::Seeker seeker(room, crew.stop);
    const std::vector<world::PlannedPiece> pieces = pieces_of(sketch.plan);
    const std::vector<int> plain = crew.map("trying parts", pieces.size(), [&](std::size_t index) {
      return review::plainly_matters(seeker, sketch.proof, pieces[index]) ? 1 : 0;
    });
    std::vector<world::PlannedPiece> needles;
    std::vector<world::PlannedPiece> others;
    for (std::size_t index = 0; index < pieces.size(); ++index) {
      if (plain[index] == 0) (world::is_needles(pieces[index].tile) ? needles : others).push_back(pieces[index]);
    }
    if (needles.empty() && others.empty()) return true;
    // With some gone the short cuts are others, so the longer rows and the parts get another chance.
    std::ranges::stable_sort(needles, {}, [](const world::PlannedPiece& row) { return row.areas.size(); });
    needles.resize((needles.size() + 2) / 3);
    if (!take_out(needles.empty() ? others : needles, sketch)) break;
  }
  return false;
}

std::vector<world::Route> prune_to_the_likely(Sketch& sketch, const review::Crew& crew) {
  for (int guesses = 0;; ++guesses) {
    const world::Room room(sketch.plan);
    const solver::Seeker seeker(room, crew.stop);
    std::vector<world::Route> rivals = rivals_in(seeker, crew);
    if (guesses == most_guesses) return rivals;
    review::Rating guess;  // That one of the rivals is the easiest way.
    for (const world::Route& route : rivals) guess.ways.push_back({route, replay(room, route)});
    if (guesses % 2 == 1) std::ranges::reverse(guess.ways);
    guess.ways.push_back({sketch.proof, replay(room, sketch.proof)});
    if (!take_out(doubtful_pieces(seeker, guess, crew), sketch)) return rivals;
  }
}

}  // namespace qs::generator
