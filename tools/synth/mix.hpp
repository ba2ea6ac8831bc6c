#pragma once

#include "score.hpp"
#include "signal.hpp"

namespace qs::synth {

/// The finished sound, at the score's loudness, ending once it has died away.
/// Throws `std::runtime_error` if it would be silent or would clip.
Stereo render(const Score& score);

/// The largest sample, either way.
double peak(const Stereo& sound);

/// The root mean square of the loudest tenth of a second, in dB below full scale.
double loudness(const Stereo& sound);

}  // namespace qs::synth
