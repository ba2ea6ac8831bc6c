#pragma once

#include <array>
#include <mutex>

#include "scenery/layers.hpp"
#include "scenery/layout.hpp"

namespace qs::render {

/// Paints one scene at one scale. Each prop is sewn when it is first seen, and kept. Threads may share it.
class Backdrop {
 public:
  explicit Backdrop(const Scene& scene) : ground_(scene.ground.size()), heights_(scene.heights.size()) {}

  /// `scene` is the one that this and the layout were made for.
  void paint(const BackdropWork& work, const Scene& scene, const Layout& layout) const;

 private:
  struct Sewn {
    std::once_flag once;
    Canvas picture;
  };
  using Cuts = std::array<Sewn, prop_cuts.size()>;

  static void paint_prop(const BackdropWork& work, const Prop& prop, const Spot& spot, Sewn& sewn);

  mutable std::vector<Cuts> ground_;  ///< For each layer.
  mutable std::vector<Cuts> heights_;
};

}  // namespace qs::render
