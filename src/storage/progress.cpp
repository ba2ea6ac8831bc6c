#include "quarterstitch/storage/progress.hpp"

#include <algorithm>

namespace qs::storage {
namespace {

/// Of two runs in one version of a room.
BestRun better(const BestRun& mine, const BestRun& theirs) {
  BestRun best = mine.time < theirs.time || (mine.time == theirs.time && theirs.ghost.empty()) ? mine : theirs;
  best.edition = std::max(mine.edition, theirs.edition);
  return best;
}

using Runs = std::map<std::uint64_t, BestRun>;

void gather(const RoomRecord& record, Runs& runs) {
  const auto add = [&](const BestRun& run) {
    const auto [entry, is_new] = runs.try_emplace(run.fingerprint, run);
    if (!is_new) entry->second = better(run, entry->second);
  };
  if (record.best) add(*record.best);
  for (const BestRun& run : record.earlier) add(run);
}

void keep(Runs runs, RoomRecord& record) {
  if (runs.empty()) return;
  const auto latest = std::ranges::max_element(runs, {}, [](const auto& entry) { return entry.second.edition; });
  record.best = std::move(runs.extract(latest).mapped());
  record.earlier.clear();
  for (auto& [fingerprint, run] : runs) record.earlier.push_back(std::move(run));
}

}  // namespace

const BestRun* RoomRecord::best_in(std::uint64_t fingerprint) const {
  if (best && best->fingerprint == fingerprint) return &*best;
  const auto found = std::ranges::find(earlier, fingerprint, &BestRun::fingerprint);
  return found != earlier.end() ? &*found : nullptr;
}

void RoomRecord::set_best(BestRun run) {
  run.edition = best ? best->edition + int{best->fingerprint != run.fingerprint} : 0;
  Runs runs;
  gather(*this, runs);
  runs[run.fingerprint] = std::move(run);
  keep(std::move(runs), *this);
}

Progress merge(const Progress& base, const Progress& mine, Progress theirs) {
  for (const auto& [key, record] : mine.rooms) {
    RoomRecord& merged = theirs.rooms[key];
    merged.stars = merged.stars | record.stars;
    merged.skipped = merged.skipped || record.skipped;
    merged.thimble = merged.thimble || record.thimble;
    Runs runs;
    gather(merged, runs);
    gather(record, runs);
    keep(std::move(runs), merged);
    const auto before = base.rooms.find(key);
    const bool is_news = before == base.rooms.end() || before->second.seen != record.seen;
    if (record.seen && (is_news || !merged.seen)) merged.seen = record.seen;
  }
  for (const auto& [key, run] : mine.speedruns) {
    Speedrun& merged = theirs.speedruns[key];
    if (merged.splits.empty() || (!run.splits.empty() && run.time() < merged.time())) merged = run;
  }
  for (const auto total : {&Totals::ticks, &Totals::clears, &Totals::unravels, &Totals::turns}) {
    theirs.totals.*total = std::max(theirs.totals.*total, base.totals.*total) + mine.totals.*total - base.totals.*total;
  }
  theirs.badges.insert(mine.badges.begin(), mine.badges.end());
  theirs.days.insert(mine.days.begin(), mine.days.end());
  theirs.endless = std::max(theirs.endless, mine.endless);
  theirs.opened.insert(mine.opened.begin(), mine.opened.end());
  theirs.shown.insert(mine.shown.begin(), mine.shown.end());
  std::erase_if(theirs.shown,
                [&](const std::string& name) { return base.shown.contains(name) && !mine.shown.contains(name); });
  return theirs;
}

}  // namespace qs::storage
