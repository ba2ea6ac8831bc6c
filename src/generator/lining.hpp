#pragma once

#include <stop_token>

#include "quarterstitch/review/crew.hpp"
#include "sketch.hpp"

// Where needles go.
namespace qs::generator {

/// How near to a route they come.
struct Tightness {
  double error = 0;  ///< In seconds. Keys that are out by about this much stay clear of them.
  int shortest_row = 3;
};

/// Lines every wall that both proofs keep clear of.
void line_unused_walls(Sketch& sketch, Tightness tightness, Random& random);

/// Before there is a proof, which will then have to cross them. Each lies where the solver's last route stood, so that
/// it is in everyone's way. It stops short of a bed that leaves no route.
void lay_beds(Sketch& sketch, int count, Random& random, const std::stop_token& stop);

/// Takes out each row on which no slip from the route would end.
void pull_needless_needles(world::Plan& plan, const world::Route& route, const review::Crew& crew);

}  // namespace qs::generator
