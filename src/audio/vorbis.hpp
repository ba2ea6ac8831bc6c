#pragma once

#include <SDL_stdinc.h>

#include <filesystem>
#include <vector>

namespace qs::audio {

/// An OGG file as the device plays it: 16-bit stereo at `sample_rate`. Throws `std::runtime_error` with the cause.
///
/// SDL2_mixer could do this, but holds the mixer's lock all the while, and the music stops for it.
std::vector<Uint8> decode_vorbis(const std::filesystem::path& file);

}  // namespace qs::audio
