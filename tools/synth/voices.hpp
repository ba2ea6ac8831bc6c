#pragma once

#include <random>
#include <span>
#include <string_view>

#include "signal.hpp"

namespace qs::synth {

/// What a voice is asked to play.
struct Tone {
  double hertz = 0;
  double end_hertz = 0;  ///< Slid to over the time that it is held.
  double held = 0;       ///< Seconds.
};

/// The standard fixes this generator's sequence, so a score sounds the same wherever it is rendered.
using Random = std::minstd_rand;

struct Voice {
  std::string_view name;
  /// Starts and ends in silence. `ring` multiplies the time taken to die away.
  Signal (*play)(const Tone& tone, double ring, Random& random);
};

std::span<const Voice> voices();

}  // namespace qs::synth
