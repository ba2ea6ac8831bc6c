#include "quarterstitch/storage/progress.hpp"

#include <algorithm>

namespace qs::storage {
namespace {

/// Times are comparable only in the same room: otherwise the later edition wins.
BestRun better(const BestRun& mine, const BestRun& theirs) {
  if (mine.fingerprint != theirs.fingerprint && mine.edition != theirs.edition) {
    return mine.edition > theirs.edition ? mine : theirs;
  }
  BestRun best = mine.time < theirs.time || (mine.time == theirs.time && theirs.ghost.empty()) ? mine : theirs;
  best.edition = std::max(mine.edition, theirs.edition);
  return best;
}

}  // namespace

Progress merge(const Progress& base, const Progress& mine, Progress theirs) {
  for (const auto& [key, record] : mine.rooms) {
    RoomRecord& merged = theirs.rooms[key];
    merged.stars = merged.stars | record.stars;
    merged.skipped = merged.skipped || record.skipped;
    if (record.best) merged.best = merged.best ? better(*record.best, *merged.best) : record.best;
  }
  for (const auto& [key, run] : mine.speedruns) {
    Speedrun& merged = theirs.speedruns[key];
    if (merged.splits.empty() || (!run.splits.empty() && run.time() < merged.time())) merged = run;
  }
  for (const auto total : {&Totals::ticks, &Totals::clears, &Totals::unravels, &Totals::turns}) {
    theirs.totals.*total = std::max(theirs.totals.*total, base.totals.*total) + mine.totals.*total - base.totals.*total;
  }
  return theirs;
}

}  // namespace qs::storage
