#include "device.hpp"

#include <SDL.h>
#include <SDL_mixer.h>

#include <memory>
#include <string>
#include <string_view>

#include "quarterstitch/audio/cues.hpp"

namespace qs::audio {
namespace {

constexpr int buffer_frames = 512;  // 12 ms: a jump is heard as it is seen.
constexpr int mixing_channels = 16;

/// With no sound card, ALSA prints a screenful of its own complaints. This keeps it quiet while a device is sought,
/// and does nothing on a system without ALSA.
class QuietAlsa {
 public:
  QuietAlsa() { set_handler(ignore); }
  ~QuietAlsa() { set_handler(nullptr); }

  QuietAlsa(const QuietAlsa&) = delete;
  QuietAlsa& operator=(const QuietAlsa&) = delete;

 private:
  using Handler = void (*)(const char* file, int line, const char* function, int error, const char* format, ...);

  static void ignore(const char*, int, const char*, int, const char*, ...) {}

  void set_handler(Handler handler) const {
    void* const setter = library_ ? SDL_LoadFunction(library_.get(), "snd_lib_error_set_handler") : nullptr;
    if (setter != nullptr) reinterpret_cast<int (*)(Handler)>(setter)(handler);
  }

  std::unique_ptr<void, decltype(&SDL_UnloadObject)> library_{SDL_LoadObject("libasound.so.2"), SDL_UnloadObject};
};

/// Asked to open a device there, SDL would wait eight seconds for one. Other systems may have one that is not listed.
bool windows_lists_none() {
  return std::string_view(SDL_GetCurrentAudioDriver()) == "wasapi" && SDL_GetNumAudioDevices(/*iscapture=*/0) == 0;
}

}  // namespace

Device::Device() {
  const QuietAlsa quiet;
  if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) throw NoDevice(SDL_GetError());

  constexpr int no_changes_allowed = 0;  // SDL converts the finished mix instead, which cuts nothing short.
  const bool lists_none = windows_lists_none();
  if (lists_none ||
      Mix_OpenAudioDevice(sample_rate, AUDIO_S16SYS, stereo, buffer_frames, nullptr, no_changes_allowed) != 0) {
    const std::string reason = lists_none ? "Windows lists none" : Mix_GetError();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    throw NoDevice(reason);
  }
  Mix_AllocateChannels(mixing_channels);
  Mix_Init(MIX_INIT_OGG);
}

Device::~Device() {
  Mix_CloseAudio();
  Mix_Quit();
  SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

}  // namespace qs::audio
