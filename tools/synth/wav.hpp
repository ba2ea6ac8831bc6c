#pragma once

#include <string>

#include "signal.hpp"

namespace qs::synth {

/// The bytes of a 16-bit WAV file. The sound must be within full scale.
std::string to_wav(const Stereo& sound);

}  // namespace qs::synth
