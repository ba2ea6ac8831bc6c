#pragma once

#include <optional>

#include "quarterstitch/input/key_queue.hpp"

namespace qs::ui {

/// Presses a held direction again and again, on any device.
class Repeater {
 public:
  /// Show it every change. Returns the direction that was pressed, if one was.
  std::optional<input::Action> react(const input::Change& change, input::Time at);

  /// The held direction, when it is due again.
  std::optional<input::Action> update(input::Time now);

  /// While it is not, `update` must be called on every frame.
  bool is_still() const { return !held_; }

 private:
  std::optional<input::Action> held_;
  input::Time due_{};
};

}  // namespace qs::ui
