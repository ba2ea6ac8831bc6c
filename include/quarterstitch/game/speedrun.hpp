#pragma once

#include <optional>
#include <string>

#include "quarterstitch/formats/campaign.hpp"
#include "quarterstitch/game/room_list.hpp"
#include "quarterstitch/storage/progress.hpp"

namespace qs::game {

/// The clock of a run through several rooms. It counts every tick played, so a lost attempt costs its time.
class SpeedrunClock {
 public:
  /// `best` is the run to compare with.
  explicit SpeedrunClock(std::optional<storage::Speedrun> best = {}) : best_(std::move(best)) {}

  void tick() { ++time_; }

  /// Call when a room is cleared.
  void split() { run_.splits.push_back(time_); }

  physics::Ticks time() const { return time_; }
  const storage::Speedrun& run() const { return run_; }
  const std::optional<storage::Speedrun>& best() const { return best_; }

  /// How far behind the best run this one was at a split, counted from 0: negative when ahead. Nothing unless both
  /// have that split.
  std::optional<physics::Ticks> gap_at(std::size_t split) const;

  /// The gap at the last split; or, once this room has taken long enough to lose more, the gap as it stands.
  std::optional<physics::Ticks> gap() const;

 private:
  std::optional<storage::Speedrun> best_;
  storage::Speedrun run_;
  physics::Ticks time_ = 0;
};

/// What is run: one chapter, or with none the game from its beginning.
struct Course {
  std::optional<std::size_t> chapter;
  std::optional<std::size_t> chapter_count{};  ///< Where a run from the beginning stops short of the end.

  Pack pack{};

  /// `campaign` here is the game's own, which a pack takes the place of.
  std::string title(const formats::Campaign& campaign) const;

  /// Its chapters alone.
  formats::Campaign within(const formats::Campaign& campaign) const;

  std::vector<std::filesystem::path> rooms(const formats::Campaign& campaign) const { return within(campaign).rooms(); }
};

/// One go at a course.
struct Attempt {
  Course course;
  SpeedrunClock clock;
};

constexpr std::uint32_t ink_of_gap(physics::Ticks gap) {
  constexpr std::uint32_t ahead = 0x1f6f67;
  constexpr std::uint32_t behind = 0xb23a32;
  return gap > 0 ? behind : ahead;
}

}  // namespace qs::game
