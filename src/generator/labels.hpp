#pragma once

#include "ground.hpp"
#include "quarterstitch/generator/generate.hpp"

namespace qs::generator {

/// Gives it a name, its idea in a sentence, a theme and a par.
void label(MadeRoom& room, Random& random);

}  // namespace qs::generator
