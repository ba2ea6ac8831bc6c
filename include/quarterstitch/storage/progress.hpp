#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "quarterstitch/storage/likeness.hpp"
#include "quarterstitch/world/route.hpp"

namespace qs::storage {

inline constexpr int stars_per_room = 3;

/// Each is earned once, on any attempt, and never lost.
struct Stars {
  bool cleared = false;
  bool unbroken = false;  ///< Cleared without unravelling.
  bool within_par = false;

  int count() const { return int{cleared} + int{unbroken} + int{within_par}; }

  friend Stars operator|(Stars a, Stars b) {
    return {a.cleared || b.cleared, a.unbroken || b.unbroken, a.within_par || b.within_par};
  }
  friend bool operator==(Stars, Stars) = default;
};

/// The fastest unassisted clear of a room, as the room then was.
struct BestRun {
  physics::Ticks time = 0;
  std::uint64_t fingerprint = 0;  ///< Of the room that it was run in: see `world::fingerprint`.
  int edition = 0;                ///< Rises when a run is set in another version, and so tells the latest.
  world::Route ghost;             ///< Empty if it was too long to keep.

  friend bool operator==(const BestRun&, const BestRun&) = default;
};

struct RoomRecord {
  Stars stars;
  bool skipped = false;
  bool thimble = false;          ///< Kept.
  std::optional<BestRun> best;   ///< The latest to be set.
  std::vector<BestRun> earlier;  ///< One for each other version of the room, by fingerprint.
  std::optional<Likeness> seen;  ///< Its room, as it last was. Version 0.1.0 noted none.

  bool is_passed() const { return stars.cleared || skipped; }

  /// The run for that version of the room, or null.
  const BestRun* best_in(std::uint64_t fingerprint) const;

  /// Makes it the latest, in place of any for the same version.
  void set_best(BestRun run);

  friend bool operator==(const RoomRecord&, const RoomRecord&) = default;
};

/// The fastest run through a chapter or the whole game.
struct Speedrun {
  std::vector<physics::Ticks> splits;  ///< The clock as each room was cleared, from the start of the run.

  physics::Ticks time() const { return splits.empty() ? 0 : splits.back(); }
  friend bool operator==(const Speedrun&, const Speedrun&) = default;
};

/// Counted over every attempt.
struct Totals {
  std::int64_t ticks = 0;
  std::int64_t clears = 0;
  std::int64_t unravels = 0;
  std::int64_t turns = 0;

  friend bool operator==(const Totals&, const Totals&) = default;
};

struct Progress {
  std::map<std::string, RoomRecord> rooms;  ///< By keys that never change: see `RoomRecords`.
  std::map<std::string, Speedrun> speedruns;
  Totals totals;
  std::set<std::string> badges;  ///< Won, by name.
  std::set<std::string> shown;   ///< What the game shows only once, and has.
  std::set<std::string> opened;  ///< By file stem, campaign rooms that were open when the rooms were in another order.
  std::set<std::string> days;    ///< As YYYY-MM-DD, those whose room was cleared on the day.
  int endless = 0;               ///< The most rooms cleared in one game of Endless.

  friend bool operator==(const Progress&, const Progress&) = default;
};

/// The better of everything in `mine` and `theirs`. Totals are theirs plus what `mine` has counted since `base`.
/// What `mine` has asked since then to be shown again is no longer `shown`.
Progress merge(const Progress& base, const Progress& mine, Progress theirs);

}  // namespace qs::storage
