#pragma once

#include <stdexcept>

namespace qs::audio {

/// Carries SDL's reason.
class NoDevice : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Keeps SDL2_mixer open on the default device, in 16-bit stereo at `sample_rate`.
class Device {
 public:
  /// Throws `NoDevice`.
  Device();
  ~Device();

  Device(const Device&) = delete;
  Device& operator=(const Device&) = delete;
};

}  // namespace qs::audio
