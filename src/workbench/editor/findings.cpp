#include "editor/findings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "quarterstitch/base/numbers.hpp"
#include "quarterstitch/base/text.hpp"

namespace qs::workbench {

std::vector<Note> findings_of(const world::Plan& plan, const review::Review& review) {
  std::vector<Note> notes;
  const auto add = [&](Tone tone, std::string text, std::optional<world::Cell> cell = {}) {
    notes.push_back({{std::move(text), tone}, cell});
  };
  for (const review::Strand& strand : review.flowers.strands)
    add(Tone::doubtful, "this flower can strand the player", strand.flower);
  for (const auto& [piece, stops_mashing] : review.parts.idle) {
    add(Tone::doubtful,
        piece.is_sealed_off ? fmt::format("{}: idle, since nothing can reach it", piece.type)
        : stops_mashing     ? fmt::format("{}: idle, but for stopping mindless play", piece.type)
                            : fmt::format("{}: idle, since the room plays the same without it", piece.type),
        piece.cell);
  }
  if (review.par && review.par->share < review::within_reach)
    add(Tone::doubtful, fmt::format("par, {} s, is out of the model player's reach", number_text(plan.par.value())));
  if (review.mashing >= review::mashable)
    add(Tone::doubtful, fmt::format("mashing keys clears it in {:.0f}% of tries", 100 * review.mashing));
  if (review.rhythm)
    add(Tone::doubtful,
        fmt::format("holding {}, with at most a steady rhythm, clears it", name_of(review.rhythm->direction)));
  for (const review::BypassedPart& part : review.parts.bypassed)
    add(Tone::plain, fmt::format("{}: it can be bypassed", part.piece.type), part.piece.cell);
  if (const std::optional<review::HardestMoment>& hardest = review.hardest) {
    const double percent = std::max(1.0, 100 * hardest->share);
    add(Tone::plain,
        hardest->harm
            ? fmt::format("the hardest moment: {} unravels {:.0f}% of attempts", hardest->harm->words, percent)
            : fmt::format("the hardest moment: {:.0f}% of attempts lose their way", percent),
        hardest->cell);
  }
  if (review.fewest)
    add(Tone::plain, review.fewest->turns == 0 ? "it needs no turn"
                                               : fmt::format("the fewest turns found is {}", review.fewest->turns));
  return notes;
}

}  // namespace qs::workbench
