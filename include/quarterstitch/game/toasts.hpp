#pragma once

#include <deque>
#include <optional>
#include <string>
#include <string_view>

#include "quarterstitch/game/timestep.hpp"

namespace qs::game {

/// Messages for the player, shown one after another, each for long enough to read.
class Toasts {
 public:
  /// One that is already showing or waiting is dropped.
  void add(std::string message);

  /// Says whether the one to show has changed.
  bool update(Time now);

  /// Empty if there is none.
  std::string_view showing() const { return ends_ ? std::string_view{queue_.front()} : std::string_view{}; }

 private:
  std::deque<std::string> queue_;
  std::optional<Time> ends_;  ///< Of the first in the queue, once it shows.
};

}  // namespace qs::game
