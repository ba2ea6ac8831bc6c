#pragma once

#include <optional>

#include "ground.hpp"
#include "quarterstitch/generator/generate.hpp"

namespace qs::generator {

/// A room on its way to being one.
struct Sketch {
  world::Plan plan;
  std::vector<Area> chambers;  ///< As in its `Layout`.
  world::Route proof{};
  world::Route thimble_proof{};
};

/// With a start, a zipper, buttons and parts; but no needles, and no proof. Nothing if they do not fit the layout.
std::optional<Sketch> furnish(Layout layout, Idea idea, int difficulty, Random& random);

/// Whether both its proofs have the `least_slack`.
bool has_slack(const Sketch& sketch);

bool is_clean_clear(const world::State& end);

/// Just as they are written. Slack does not say so: a route may miss by a hair what most of its near copies touch.
bool proofs_hold(const Sketch& sketch);

}  // namespace qs::generator
