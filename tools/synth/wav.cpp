#include "wav.hpp"

#include <cstdint>
#include <limits>

namespace qs::synth {
namespace {

/// Little-endian, whatever this machine is.
template <class Integer>
std::string bytes_of(std::size_t value) {
  std::string bytes;
  for (std::size_t index = 0; index < sizeof(Integer); ++index) bytes += static_cast<char>(value >> (8 * index));
  return bytes;
}

std::string chunk(const std::string& tag, const std::string& body) {
  return tag + bytes_of<std::uint32_t>(body.size()) + body;
}

}  // namespace

std::string to_wav(const Stereo& sound) {
  constexpr std::size_t uncompressed = 1;
  constexpr std::size_t sample_bits = 16;
  const std::size_t frame_bytes = sound.size() * sizeof(std::int16_t);
  const std::string format = bytes_of<std::uint16_t>(uncompressed) + bytes_of<std::uint16_t>(sound.size()) +
                             bytes_of<std::uint32_t>(sample_rate) + bytes_of<std::uint32_t>(sample_rate * frame_bytes) +
                             bytes_of<std::uint16_t>(frame_bytes) + bytes_of<std::uint16_t>(sample_bits);
  std::string data;
  for (std::size_t index = 0; index < sound[0].size(); ++index) {
    for (const Signal& side : sound) {
      data += bytes_of<std::int16_t>(std::lround(side[index] * std::numeric_limits<std::int16_t>::max()));
    }
  }
  return chunk("RIFF", "WAVE" + chunk("fmt ", format) + chunk("data", data));
}

}  // namespace qs::synth
