#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>

#include "process.hpp"

namespace qs::bench {

using Clock = std::chrono::steady_clock;

/// The colours at a grid of points on the screen.
using Glimpse = std::vector<std::uint32_t>;

/// An Xvfb of its own, at 1280 x 720, watched from outside so that every game is measured alike.
class VirtualScreen {
 public:
  VirtualScreen();
  ~VirtualScreen();

  /// `DISPLAY=...`
  const std::string& setting() const { return setting_; }

  /// Waits for the whole screen to be drawn on, and says whether it was by `deadline`.
  bool await_frame(Clock::time_point deadline);

  /// Forgets the frames that `await_frame` has not yet told of.
  void skip_frames();

  Glimpse glimpse() const;

  /// Presses and releases a key, by its X name.
  void tap(const std::string& key) const;

 private:
  struct Connection;

  std::optional<Process> server_;
  std::string setting_;
  std::unique_ptr<Connection> connection_;
};

}  // namespace qs::bench
