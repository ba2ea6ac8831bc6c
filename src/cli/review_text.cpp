#include <fmt/core.h>

#include <sstream>
#include <vector>

#include "outcome.hpp"
#include "quarterstitch/base/numbers.hpp"
#include "quarterstitch/base/text.hpp"
#include "quarterstitch/formats/route_file.hpp"
#include "review_report.hpp"

namespace qs::cli {

namespace {

using physics::to_seconds;
using review::Review;

std::string hands_text(const review::Rating& rating, const review::Hands& hands) {
  const auto share = [&](review::Ending ending) { return percent_text(rating.share_that(ending)); };
  return counted(std::ssize(rating.attempts),
                 "Of {} attempt with {} hands, {} clear, {} unravel and {} give up (simulated).",
                 "Of {} attempts with {} hands, {} clear, {} unravel and {} give up (simulated).", hands.name,
                 share(review::Ending::cleared), share(review::Ending::unravelled), share(review::Ending::gave_up));
}

std::string own_feel_text(const OwnFeel& own, const review::Rating& rating) {
  std::string text =
      own.rating.ways.empty()
          ? fmt::format("That is with {}. With its own feel, no route was found (searched).", own.other)
          : fmt::format("That is with {}. With its own feel, difficulty is {:.1f} and {} clear (simulated).", own.other,
                        own.rating.difficulty(), percent_text(own.rating.clear_rate()));
  if (!own.rating.proof_clears) return text;
  return rating.proof_clears ? fmt::format("{} Its proof still holds (certain).", text)
                             : fmt::format("{} Its proof would break (certain).", text);
}

std::string hardest_text(const std::optional<review::HardestMoment>& hardest) {
  if (!hardest) return "No moment is hardest, since no attempt failed (simulated).";
  const std::string cell = cell_text(hardest->cell);
  const std::string share = hardest->share < 0.01 ? "under 1%" : percent_text(hardest->share);
  const double time = to_seconds(hardest->time);
  return hardest->harm
             ? fmt::format("The hardest moment is at {}, {:.1f} s in: {} are unravelled there by {} (simulated).", cell,
                           time, share, hardest->harm->words)
             : fmt::format("The hardest moment is at {}, {:.1f} s in: {} lose their way there and give up (simulated).",
                           cell, time, share);
}

std::string par_text(const world::Plan& plan, const std::optional<review::Par>& par) {
  if (!par) return "It has no par.";
  const std::string seconds = number_text(plan.par.value());
  if (par->share >= review::within_reach)
    return fmt::format("Par, {} s, is within reach: {} of attempts make it (simulated).", seconds,
                       percent_text(par->share));
  if (is_within_par(plan, par->quickest))
    return fmt::format(
        "Par, {} s, is out of reach of these hands (simulated), though a route takes {:.1f} s (certain).", seconds,
        to_seconds(par->quickest));
  return fmt::format("Par, {} s, is out of reach: the quickest route found takes {:.1f} s (searched).", seconds,
                     to_seconds(par->quickest));
}

std::string turns_text(const review::FewestTurns& fewest) {
  if (fewest.turns == 0) return "It needs no turn (certain).";
  return fewest.is_exhausted
             ? fmt::format("The fewest turns found is {}, and a search with one less was exhausted (searched).",
                           fewest.turns)
             : fmt::format("The fewest turns found is {}, but fewer are not ruled out (searched).", fewest.turns);
}

std::string mashing_text(double share) {
  if (share == 0) return fmt::format("Mashing clears none of {} tries (searched).", review::mashing_tries);
  return fmt::format("Mashing clears {:.0f} of {} tries (certain).", share * review::mashing_tries,
                     review::mashing_tries);
}

std::string rhythm_text(const std::optional<review::Rhythm>& rhythm) {
  if (!rhythm) return "No rhythm clears it (searched).";
  std::vector<std::string> keys{fmt::format("hold {}", name_of(rhythm->direction))};
  if (rhythm->jump_period > 0) keys.push_back(fmt::format("jump every {} s", to_seconds(rhythm->jump_period)));
  if (rhythm->turn_period > 0) keys.push_back(fmt::format("turn every {} s", to_seconds(rhythm->turn_period)));
  return fmt::format("A rhythm clears it: {} (certain).", joined(keys, ", "));
}

std::string piece_text(const world::Piece& piece) { return fmt::format("{} at {}", piece.type, cell_text(piece.cell)); }

void add_parts(const review::PartFindings& parts, std::vector<std::string>& lines) {
  if (parts.idle.empty() && parts.unjudged == 0) lines.emplace_back("No part is idle (searched).");
  for (const auto& [piece, stops_mashing] : parts.idle) {
    const std::string name = piece_text(piece);
    lines.push_back(piece.is_sealed_off ? fmt::format("Idle: {}, which nothing can reach (certain).", name)
                    : stops_mashing     ? fmt::format("Idle but for stopping mashing or a rhythm: {} (searched).", name)
                                        : fmt::format("Idle: {} (searched).", name));
  }
  std::vector<std::string> bypassed;
  for (const review::BypassedPart& part : parts.bypassed) bypassed.push_back(piece_text(part.piece));
  if (!bypassed.empty()) lines.push_back(fmt::format("Can be bypassed: {} (certain).", joined(bypassed, ", ")));
  if (bypassed.empty() && parts.unjudged == 0) lines.emplace_back("No part that matters can be bypassed (searched).");
  if (parts.unjudged > 0)
    lines.push_back(counted(parts.unjudged, "{} part was not judged.", "{} parts were not judged."));
}

void add_flowers(const review::StrandFindings& flowers, std::vector<std::string>& lines) {
  for (const auto& [flower, way] : flowers.strands) {
    lines.push_back(fmt::format(
        "The flower at {} can strand the player: a search from where this route ends was exhausted (searched).",
        cell_text(flower)));
    std::istringstream route(formats::write_route(way.route));
    for (std::string line; std::getline(route, line);) lines.push_back("  " + line);
  }
  if (!flowers.strands.empty()) return;
  lines.push_back(counted(flowers.tried, "No flower strands the player, in {} way of banking (searched).",
                          "No flower strands the player, in {} ways of banking (searched)."));
  if (flowers.undecided > 0)
    lines.push_back(
        fmt::format("From {} of those, the search neither found a way on nor ruled one out.", flowers.undecided));
}

}  // namespace

std::string review_text(const RoomReport& report, const review::Hands& hands) {
  const Review& review = report.review;
  const review::Rating& rating = review.rating;
  const world::Room& room = *report.room;
  const bool has_way = !rating.ways.empty();
  std::vector<std::string> lines{
      has_way ? fmt::format("{}: difficulty {:.1f} of 10", report.file, rating.difficulty())
              : fmt::format("{}: no route was found: {}", report.file, describe(room, rating.search))};
  if (has_way) lines.push_back(hands_text(rating, hands));
  if (report.own_feel) lines.push_back(own_feel_text(*report.own_feel, rating));
  if (has_way) {
    lines.insert(lines.end(),
                 {hardest_text(review.hardest), par_text(room.plan(), review.par), turns_text(review.fewest.value()),
                  fmt::format("{} {}", mashing_text(review.mashing), rhythm_text(review.rhythm))});
    add_parts(review.parts, lines);
    if (!room.flowers().empty()) add_flowers(review.flowers, lines);
  }
  return joined(lines, "\n  ") + '\n';
}

}  // namespace qs::cli
