#include "vorbis.hpp"

#include <SDL_audio.h>

#include <array>
#include <memory>
#include <stdexcept>

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

#include "files.hpp"
#include "quarterstitch/audio/cues.hpp"
#include "quarterstitch/audio/music_file.hpp"

namespace qs::audio {

Diagnostics check_music(const std::filesystem::path& file) {
  const auto refuse = [&](const std::string& why) { return Diagnostics{file_error(file.string(), why)}; };
  if (std::error_code unknown; !std::filesystem::is_regular_file(file, unknown)) return refuse("no such file");
  OggVorbis_File vorbis;
  if (ov_fopen(utf8(file).c_str(), &vorbis) != 0) return refuse("this music is not Ogg Vorbis");
  const std::unique_ptr<OggVorbis_File, decltype(&ov_clear)> opened(&vorbis, ov_clear);
  if (ov_time_total(&vorbis, -1) > longest_tune)
    return refuse(fmt::format("this music is longer than the limit of {} s", longest_tune));
  for (float** samples = nullptr; const auto count = ov_read_float(&vorbis, &samples, sample_rate, nullptr);) {
    if (count < 0) return refuse("this music is damaged");
  }
  return ov_pcm_total(&vorbis, -1) > 0 ? Diagnostics{} : refuse("this music is empty");
}

std::vector<Uint8> decode_vorbis(const std::filesystem::path& file) {
  OggVorbis_File vorbis;
  if (ov_fopen(utf8(file).c_str(), &vorbis) != 0) throw std::runtime_error("it is not Ogg Vorbis");
  const std::unique_ptr<OggVorbis_File, decltype(&ov_clear)> opened(&vorbis, ov_clear);

  const vorbis_info& info = *ov_info(&vorbis, -1);
  const std::unique_ptr<SDL_AudioStream, decltype(&SDL_FreeAudioStream)> stream(
      SDL_NewAudioStream(AUDIO_S16LSB, static_cast<Uint8>(info.channels), static_cast<int>(info.rate), AUDIO_S16SYS,
                         stereo, sample_rate),
      SDL_FreeAudioStream);
  if (!stream) throw std::runtime_error(SDL_GetError());

  std::array<char, 4096> block{};
  while (const auto size = static_cast<int>(ov_read(&vorbis, block.data(), block.size(), /*bigendianp=*/0, /*word=*/2,
                                                    /*sgned=*/1, nullptr))) {
    if (size < 0 || SDL_AudioStreamPut(stream.get(), block.data(), size) != 0)
      throw std::runtime_error("it is damaged");
  }
  SDL_AudioStreamFlush(stream.get());
  std::vector<Uint8> samples(SDL_AudioStreamAvailable(stream.get()));
  SDL_AudioStreamGet(stream.get(), samples.data(), static_cast<int>(samples.size()));
  return samples;
}

}  // namespace qs::audio
