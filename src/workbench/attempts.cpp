#include "quarterstitch/workbench/attempts.hpp"

namespace qs::workbench {

render::AttemptMarks marks_of(const world::Room& room, const std::vector<review::Attempt>& attempts) {
  using review::Ending;
  constexpr std::size_t most_paths = 60;  // More would hide the room.
  render::AttemptMarks marks;
  for (const review::Attempt& attempt : attempts) {
    if (marks.cleared.size() + marks.failed.size() < most_paths)
      (attempt.ending == Ending::cleared ? marks.cleared : marks.failed).push_back(path_of(room, attempt));
    if (attempt.ending == Ending::unravelled) marks.unravels.push_back(attempt.trouble.place);
    if (attempt.ending == Ending::gave_up) marks.gave_up.push_back(attempt.trouble.place);
  }
  if (const auto hardest = hardest_moment(room, attempts)) marks.hardest = centre_of(hardest->cell);
  return marks;
}

}  // namespace qs::workbench
