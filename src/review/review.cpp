#include "quarterstitch/review/review.hpp"

#include <algorithm>
#include <array>
#include <functional>

#include "seeds.hpp"

namespace qs::review {

namespace {

constexpr std::uint64_t fewest_turns_states = 80'000;
constexpr std::size_t racing_attempts = 60;

double share_within_par(const world::Plan& plan, const std::vector<Attempt>& attempts) {
  const auto is_within = [&](const Attempt& each) {
    return each.ending == Ending::cleared && is_within_par(plan, each.end.clock);
  };
  return static_cast<double>(std::ranges::count_if(attempts, is_within)) / static_cast<double>(attempts.size());
}

Par judge_par(const solver::Seeker& seeker, const Rating& rating, const Settings& settings, const Crew& crew) {
  const world::Plan& plan = seeker.room().plan();
  const auto quickest = std::ranges::min_element(rating.ways, {}, [](const solver::Way& way) { return way.end.clock; });
  Par par{share_within_par(plan, rating.attempts), quickest->end.clock};
  if (par.share >= within_reach || quickest == rating.ways.begin() || !is_within_par(plan, par.quickest)) return par;
  const Player racer(seeker, quickest->route, settings.hands);
  const auto race = [&](std::size_t index) { return racer.attempt(seed_for(settings.seed, Occasion::racing, index)); };
  par.share = std::max(par.share, share_within_par(plan, crew.map("racing", racing_attempts, race)));
  return par;
}

FewestTurns count_turns(const world::Room& room, const Rating& rating, const std::stop_token& stop) {
  const int known = std::ranges::min(rating.ways, {}, [](const solver::Way& way) { return way.end.turns; }).end.turns;
  if (known == 0) return {0, true};
  solver::Options options = solver::within_states(fewest_turns_states, stop);
  options.fewest_turns = true;
  options.max_turns = known - 1;
  const solver::Result fewer = solve(room, options);
  if (fewer.solution) return {fewer.solution->turns, fewer.solution->is_fewest};
  return {known, fewer.verdict == solver::Verdict::exhausted};
}

}  // namespace

Review review_room(const world::Room& room, const Settings& settings, const Crew& crew) {
  const solver::Seeker seeker(room, crew.stop);
  return review_rated(seeker, rate(seeker, settings, crew), settings, crew);
}

Review review_rated(const solver::Seeker& seeker, Rating rated, const Settings& settings, const Crew& crew) {
  const world::Room& room = seeker.room();
  Review review{std::move(rated)};
  const Rating& rating = review.rating;
  const bool has_way = !rating.ways.empty();
  review.hardest = hardest_moment(room, rating.attempts);
  if (has_way && room.plan().par) review.par = judge_par(seeker, rating, settings, crew);

  const std::array<std::function<void()>, 3> checks{
      [&] { review.fewest = has_way ? std::optional(count_turns(room, rating, crew.stop)) : std::nullopt; },
      [&] { review.mashing = share_cleared_by_mashing(room); }, [&] { review.rhythm = winning_rhythm(room); }};
  crew.for_each("counting turns and mashing", checks.size(), [&](std::size_t index) { checks[index](); });

  review.parts = judge_parts(seeker, rating, {review.mashing >= mashable, review.rhythm.has_value()}, crew);
  if (has_way) review.flowers = find_strands(seeker, rating.ways.front().route, crew);
  return review;
}

}  // namespace qs::review
