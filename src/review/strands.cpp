#include "quarterstitch/review/strands.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "banking.hpp"
#include "quarterstitch/review/outlook.hpp"
#include "quarterstitch/world/replay.hpp"

namespace qs::review {

namespace {

using solver::Way;

constexpr std::size_t most_errands = 64;  // In a round.
constexpr int most_tried = 48;
constexpr int most_undecided = 4;  // Each has taken seconds.
constexpr std::size_t tried_at_once = 4;
constexpr int rounds = 2;
constexpr float squandering = -1.5F;

/// The room's beginning, and each moment at which the route has just won or banked something.
std::vector<Way> setting_out_points(const world::Room& room, const world::Route& route) {
  std::vector<Way> points{{{}, begin(room)}};
  replay(room, route, default_end(route), [&](const world::State& state, world::Events events) {
    const bool has_gained = state.haul != points.back().end.haul || events.has(world::Event::bank);
    if (has_gained && state.phase == world::Phase::playing) points.push_back({route, state});
  });
  return points;
}

/// Ways from those points to every flower, each with its retry.
std::vector<Way> banks_from(const solver::Seeker& seeker, const std::vector<Way>& points, const Crew& crew) {
  const world::Room& room = seeker.room();
  const std::size_t errands = points.size() * room.flowers().size();
  const std::size_t count = std::min(errands, most_errands);
  const auto found = crew.map("visiting flowers", count, [&](std::size_t index) {
    const std::size_t errand = index * errands / count;
    const Way& point = points[errand % points.size()];
    std::vector<Way> ways =
        ways_to_bank(seeker, point.end, room.flowers()[errand / points.size()], room.plan().turns ? squandering : 0);
    for (Way& way : ways) way = with_a_retry(room, {continued(point.route, point.end.clock, way.route), way.end});
    return ways;
  });
  std::vector<Way> all;
  for (const std::vector<Way>& ways : found) all.insert(all.end(), ways.begin(), ways.end());
  return all;
}

/// Of ways that bank alike, only the one with the fewest turns left matters. Gives those that were kept.
std::vector<Way> keep_the_worst(std::vector<Way>& banks, std::vector<Way> more) {
  const auto plight = [](const Way& way) {
    return std::tuple(way.end.turns_left, way.end.haul.total(), way.end.clock);
  };
  std::ranges::stable_sort(more, {}, plight);
  std::vector<Way> kept;
  for (const Way& way : more) {
    const auto known = std::ranges::find_if(banks, [&](const Way& each) { return bank_alike(each.end, way.end); });
    if (known != banks.end() && known->end.turns_left <= way.end.turns_left) continue;
    (known != banks.end() ? *known : banks.emplace_back()) = way;
    kept.push_back(way);
  }
  std::ranges::stable_sort(banks, {}, plight);
  return kept;
}

}  // namespace

StrandFindings find_strands(const solver::Seeker& seeker, const world::Route& route, const Crew& crew) {
  const world::Room& room = seeker.room();
  std::vector<Way> banks;
  std::vector<Way> points = setting_out_points(room, route);
  for (int round = 0; round < rounds; ++round) points = keep_the_worst(banks, banks_from(seeker, points, crew));

  StrandFindings findings;
  const auto flower_of = [&](const Way& way) { return room.flowers()[way.end.bank.flower.value()]; };
  const auto is_shown = [&](const Way& way) {
    return std::ranges::count(findings.strands, flower_of(way), &Strand::flower) > 0;
  };
  while (!banks.empty() && findings.tried < most_tried && findings.undecided < most_undecided) {
    const std::vector<Outlook> outlooks =
        crew.map("coming back to flowers", std::min(banks.size(), tried_at_once),
                 [&](std::size_t index) { return outlook_from(seeker, banks[index].end); });
    for (std::size_t index = 0; index < outlooks.size(); ++index) {
      ++findings.tried;
      if (!outlooks[index].route && !outlooks[index].is_exhausted) ++findings.undecided;
      if (outlooks[index].is_exhausted && !is_shown(banks[index]))
        findings.strands.push_back({flower_of(banks[index]), banks[index]});
    }
    banks.erase(banks.begin(), banks.begin() + std::ssize(outlooks));
    std::erase_if(banks, is_shown);
  }
  for (auto& [flower, way] : findings.strands) way.route.push_back({way.end.clock, {}});
  return findings;
}

}  // namespace qs::review
