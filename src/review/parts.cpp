#include "quarterstitch/review/parts.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "bypass.hpp"
#include "quarterstitch/review/mindless.hpp"
#include "quarterstitch/review/slips.hpp"
#include "quarterstitch/world/replay.hpp"

namespace qs::review {

namespace {

using world::Room;
using world::Route;
using world::Tile;

constexpr std::uint64_t least_states = 12'000;
constexpr std::uint64_t most_states = 150'000;

struct Judgement {
  bool is_judged = false;
  bool is_idle = false;
  std::optional<Route> bypass{};
};

class PartJudge {
 public:
  PartJudge(const solver::Seeker& seeker, const Rating& rating)
      : seeker_(seeker),
        room_(seeker.room()),
        rating_(rating),
        slips_(slips_from(rating.ways.front().route)),
        states_(std::clamp(rating.search.progress.states, least_states, most_states)) {}

  Judgement judge(const world::PlannedPiece& piece) const {
    const Room bare(without(room_.plan(), piece));
    const bool is_loose = piece.tile == Tile::weight || piece.tile == Tile::pincushion;
    const bool is_felt = is_felt_in_play(bare);
    const std::optional<solver::Solution> unaware = !is_felt || is_loose ? route_unaware(bare) : std::nullopt;
    const bool works_anyway = unaware && plays_alike(room_, bare, unaware->route, unaware->time);

    if (!is_felt && !unaware) return {};
    if (!is_felt && works_anyway) return {true, true};
    if (is_loose) return {.is_judged = true, .bypass = works_anyway ? std::optional(unaware->route) : std::nullopt};
    if (piece.tile == Tile::flower) return {true};
    return {.is_judged = true, .bypass = way_round(seeker_, bare, piece, rating_, states_)};
  }

  /// `judge` finds such a piece neither idle nor beyond judging.
  bool surely_matters(const world::PlannedPiece& piece) const {
    const Room bare(without(room_.plan(), piece));
    if (is_felt_in_play(bare)) return true;
    const std::optional<solver::Solution> unaware = route_unaware(bare);
    return unaware && !plays_alike(room_, bare, unaware->route, unaware->time);
  }

 private:
  /// The solver's route, knowing nothing of a piece.
  std::optional<solver::Solution> route_unaware(const Room& bare) const {
    return solve(bare, solver::within_states(2 * states_, seeker_.stop())).solution;
  }

  bool is_felt_in_play(const Room& bare) const {
    const auto differs = [&](const auto& run) { return !plays_alike(room_, bare, run.route, run.end.clock); };
    const auto slip_differs = [&](const Slip& each) { return !plays_alike(room_, bare, each.route, each.until); };
    return std::ranges::any_of(rating_.ways, differs) || std::ranges::any_of(slips_, slip_differs) ||
           std::ranges::any_of(rating_.attempts, differs);
  }

  const solver::Seeker& seeker_;
  const Room& room_;
  const Rating& rating_;
  std::vector<Slip> slips_;
  std::uint64_t states_;
};

/// Seldom is any needed for that, so all are first taken out together.
void mark_what_stops_mashing(const world::Plan& plan, std::vector<IdlePart>& idle, Weaknesses weaknesses,
                             const Crew& crew) {
  const auto gives_in = [&](const Room& bare, bool to_mashing) {
    return to_mashing ? !weaknesses.mashing && share_cleared_by_mashing(bare) >= mashable
                      : !weaknesses.rhythm && winning_rhythm(bare);
  };
  if (std::ranges::all_of(idle, [](const IdlePart& part) { return part.piece.is_sealed_off; })) return;
  world::Plan barest = plan;
  for (auto part = idle.rbegin(); part != idle.rend(); ++part) barest = without(std::move(barest), part->piece);
  std::array<bool, 2> is_weaker{};
  crew.for_each("mashing without idle parts", 2,
                [&](std::size_t way) { is_weaker[way] = gives_in(Room(barest), way == 0); });

  crew.for_each("mashing without each", idle.size(), [&](std::size_t index) {
    if (idle[index].piece.is_sealed_off) return;
    const Room bare(without(plan, idle[index].piece));
    idle[index].stops_mashing = (is_weaker[0] && gives_in(bare, true)) || (is_weaker[1] && gives_in(bare, false));
  });
}

}  // namespace

PartFindings judge_parts(const solver::Seeker& seeker, const Rating& rating, Weaknesses weaknesses, const Crew& crew) {
  std::vector<world::PlannedPiece> pieces = pieces_of(seeker.room().plan());
  std::vector<Judgement> judgements(pieces.size());
  std::vector<std::size_t> open;
  for (std::size_t index = 0; index < pieces.size(); ++index) {
    if (pieces[index].is_sealed_off) {
      judgements[index] = {true, true};
    } else if (open.size() < most_pieces) {
      open.push_back(index);
    }
  }
  if (!rating.ways.empty()) {
    const PartJudge judge(seeker, rating);
    crew.for_each("trying parts", open.size(),
                  [&](std::size_t i) { judgements[open[i]] = judge.judge(pieces[open[i]]); });
  }

  PartFindings findings;
  for (std::size_t index = 0; index < pieces.size(); ++index) {
    const Judgement& judgement = judgements[index];
    if (!judgement.is_judged) ++findings.unjudged;
    if (judgement.is_idle) findings.idle.push_back({pieces[index]});
    if (judgement.bypass) findings.bypassed.push_back({pieces[index], *judgement.bypass});
  }
  mark_what_stops_mashing(seeker.room().plan(), findings.idle, weaknesses, crew);
  return findings;
}

std::vector<world::PlannedPiece> doubtful_pieces(const solver::Seeker& seeker, const Rating& rating, const Crew& crew) {
  const std::vector<world::PlannedPiece> pieces = pieces_of(seeker.room().plan());
  const PartJudge judge(seeker, rating);
  const std::vector<int> matter = crew.map("trying parts", pieces.size(), [&](std::size_t index) {
    return static_cast<int>(!pieces[index].is_sealed_off && judge.surely_matters(pieces[index]));
  });
  std::vector<world::PlannedPiece> doubtful;
  for (std::size_t index = 0; index < pieces.size(); ++index) {
    if (matter[index] == 0) doubtful.push_back(pieces[index]);
  }
  return doubtful;
}

bool plainly_matters(const solver::Seeker& seeker, const Route& proof, const world::PlannedPiece& piece) {
  const Room bare(without(seeker.room().plan(), piece));
  if (!plays_alike(seeker.room(), bare, proof, default_end(proof))) return true;
  const solver::Result unaware = solve(bare, solver::within_states(2 * least_states, seeker.stop()));
  // One that used all its states might have gone on to another route, given the more that a judge may have.
  return unaware.solution && unaware.progress.states < 2 * least_states &&
         !plays_alike(seeker.room(), bare, unaware.solution->route, unaware.solution->time);
}

}  // namespace qs::review
