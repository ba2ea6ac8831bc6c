#pragma once

#include "signal.hpp"

namespace qs::synth {

/// Puts a sound in a small, soft room, and lengthens it by the time that the room takes to fall silent.
void add_reverb(Stereo& sound, double amount);

}  // namespace qs::synth
