#pragma once

#include <vector>

#include "frame.hpp"

namespace qs::render {

/// Rings of running stitch that spread through a room's air and fade.
class Ripples {
 public:
  struct Kind {
    double reach = 0;  ///< px
    double life = 0;   ///< seconds
    int stitches = 0;  ///< In each ring.
    int rings = 1;
    std::uint32_t colour = 0xffffff;
  };

  void start(const Kind& kind, Vec2 centre, double now) { ripples_.push_back({kind, centre, now}); }
  void forget_spent(double now);
  void draw(const Frame& frame) const;

 private:
  struct Ripple {
    Kind kind;
    Vec2 centre;
    double born;
  };

  std::vector<Ripple> ripples_;
};

}  // namespace qs::render
