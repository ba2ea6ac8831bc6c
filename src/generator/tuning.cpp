#include "tuning.hpp"

#include <array>

#include "lining.hpp"
#include "pruning.hpp"
#include "quarterstitch/generator/audit.hpp"
#include "quarterstitch/review/parts.hpp"
#include "trial.hpp"

namespace qs::generator {

namespace {

constexpr int first_attempts = 30;  // Of a full rating. The rest are played only if some part is in doubt.
constexpr std::uint64_t glance_states = 3000;

/// From loose to tight.
constexpr auto tightnesses = std::to_array<Tightness>({{0.14, 4}, {0.08, 3}, {0.045, 3}, {0.025, 3}, {0.014, 2}});

Sketch lined(Sketch sketch, int tightness, Random random, const review::Crew& crew) {
  line_unused_walls(sketch, tightnesses[tightness], random);
  pull_needless_needles(sketch.plan, sketch.proof, crew);
  return sketch;
}

Fit fit_of(const solver::Seeker& seeker, const world::Route& proof, std::vector<world::Route> rivals,
           const Level& level, const review::Crew& crew) {
  rivals.insert(rivals.begin(), proof);
  const double rate = best_clear_rate(seeker, rivals, crew);
  if (level.aim.has(rate)) return Fit::right;
  return rate > level.aim.most ? Fit::too_easy : Fit::too_hard;
}

}  // namespace

Fit line_sparsely(Sketch& sketch, Idea idea, const Level& level, Random& random, const review::Crew& crew) {
  Sketch sparse = lined(sketch, level.tightness, random, crew);
  if (!prune_to_the_plain(sparse, crew) || !has_slack(sparse)) return Fit::too_bare;
  const world::Room room(sparse.plan);
  const solver::Seeker seeker(room, crew.stop);
  if (way_round(idea, seeker, glance_states)) return Fit::too_bare;
  const Fit fit = fit_of(seeker, sparse.proof, rivals_in(seeker, crew), level, crew);
  if (fit == Fit::right) sketch = std::move(sparse);
  return fit;
}

Fit line_densely(Sketch& sketch, const Level& level, Random& random, const review::Crew& crew) {
  int loosest = 0;
  int tightest = static_cast<int>(tightnesses.size()) - 1;
  for (int tightness = level.tightness; loosest <= tightest; tightness = (loosest + tightest + 1) / 2) {
    Sketch dense = lined(sketch, tightness, random, crew);
    Fit fit = Fit::too_hard;
    if (has_slack(dense)) {
      std::vector<world::Route> rivals = prune_to_the_likely(dense, crew);
      const world::Room room(dense.plan);
      fit = fit_of(solver::Seeker(room, crew.stop), dense.proof, std::move(rivals), level, crew);
    }
    if (fit == Fit::right) {
      sketch = std::move(dense);
      return fit;
    }
    if (fit == Fit::too_easy) loosest = tightness + 1;
    if (fit == Fit::too_hard) tightest = tightness - 1;
  }
  return loosest == std::ssize(tightnesses) ? Fit::too_easy : Fit::too_hard;
}

Verdict rate_in_full(Sketch& sketch, const Level& level, const review::Crew& crew) {
  const world::Room room(sketch.plan);
  const solver::Seeker seeker(room, crew.stop);
  review::Rating rating = rate(seeker, {.attempts = first_attempts, .proof = sketch.proof}, crew);
  if (rating.ways.empty() || !level.allowed.has(rating.clear_rate())) return Verdict::wrong;
  if (doubtful_pieces(seeker, rating, crew).empty()) return Verdict::sound;
  play_on(seeker, rating, {}, crew);
  const std::vector<world::PlannedPiece> doubtful = doubtful_pieces(seeker, rating, crew);
  if (doubtful.empty()) return Verdict::sound;
  return take_out(doubtful, sketch) ? Verdict::mended : Verdict::wrong;
}

}  // namespace qs::generator
