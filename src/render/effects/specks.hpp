#pragma once

#include <numbers>
#include <span>
#include <string_view>
#include <vector>

#include "frame.hpp"

namespace qs::render {

/// A recipe for a handful of specks thrown from one place.
struct Burst {
  std::string_view art;
  std::span<const std::uint32_t> colours;  ///< Taken in turn.
  int count = 0;
  double fan = 2 * std::numbers::pi;  ///< The angle that they spread over, radians.
  double speed = 0;                   ///< px/s, of the fastest.
  double drag = 6;                    ///< per second
  double sink = 0;                    ///< px/s along gravity, once the throw is spent.
  double life = 0;                    ///< seconds
  double size = 1;
  double spin = 0;  ///< The most degrees a second, either way.
};

/// Lint, drops, petals and snips of thread in flight. Each one's place is a formula of its age, so it is the same at
/// any frame rate.
class Specks {
 public:
  /// When there are more, the oldest go.
  static constexpr std::size_t most = 256;

  /// `burst` must outlive the specks. `now` is on the view's clock, in seconds.
  void scatter(const Burst& burst, Vec2 from, Vec2 towards, Vec2 gravity, double now);

  void forget_spent(double now);
  void draw(const Frame& frame) const;
  std::size_t count() const { return specks_.size(); }

 private:
  struct Speck {
    const Burst* burst;
    Vec2 from;
    Vec2 velocity;
    Vec2 gravity;
    double born;
    double life;
    double size;
    double degrees;
    double spin;
    std::uint32_t colour;
  };

  std::vector<Speck> specks_;  ///< Oldest first.
};

}  // namespace qs::render
