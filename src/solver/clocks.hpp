#pragma once

#include <cstdint>
#include <vector>

#include "quarterstitch/world/room.hpp"
#include "quarterstitch/world/state.hpp"

namespace qs::solver {

/// What takes longer than this to change is *slow*: ordinary moves would not see it do so, and a search must wait.
inline constexpr world::Ticks slow_change = 128;

enum class Timing : std::uint8_t {
  rough,  ///< Twelve phases of each rhythm. It may merge a moment that works with one that does not.
  exact,  ///< Every moment until they all repeat together, as finely as places are told apart.
};

/// Tells the moments of a room apart, by the rhythms of its parts.
class Clocks {
 public:
  Clocks(const world::Room& room, Timing timing);

  /// Whether the room has any.
  bool are_running() const { return !rhythms_.empty(); }

  /// Whether a search needs to wait for them.
  bool call_for_waiting() const { return are_running() && (timing_ == Timing::exact || rhythms_.front().is_slow()); }

  /// Shared by moments that count as one.
  std::uint64_t moment(const world::State& state) const;

  /// Changes when the slowest part of the moment does, which ends a wait.
  std::int64_t era(const world::State& state) const;

  /// Shared by states in which all that is slow is alike. What has been tried in one season is new in the next.
  std::uint64_t season(const world::State& state) const;

  /// Until the next slow patch gives way, or 0 if none is fraying.
  world::Ticks fray_left(const world::State& state) const;

 private:
  struct Rhythm {
    double period = 0;  ///< seconds
    const world::Part* keeper = nullptr;

    bool is_slow() const;
    std::int64_t phase(const world::State& state) const;
  };

  /// After how many ticks a part's rhythms, and those of the parts before it, repeat together.
  struct Cycle {
    const world::Part* keeper = nullptr;
    std::int64_t length = 1;
  };

  std::int64_t exact_phase(const Cycle& cycle, const world::State& state) const;

  Timing timing_;
  std::vector<Rhythm> rhythms_;  ///< Slowest first.
  world::Ticks slow_fray_ = 0;   ///< The patches' delay, if that is slow.
  // For exact timing, in ticks.
  std::int64_t step_;
  std::vector<Cycle> cycles_;
};

}  // namespace qs::solver
