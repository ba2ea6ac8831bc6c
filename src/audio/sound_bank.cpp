#include "sound_bank.hpp"

#include <ostream>

#include "files.hpp"
#include "quarterstitch/audio/cues.hpp"
#include "sdl_thread.hpp"

namespace qs::audio {

SoundBank::SoundBank(const std::filesystem::path& folder, std::ostream& warnings) : warnings_(warnings) {
  std::error_code unreadable;
  if (!std::filesystem::is_directory(folder, unreadable)) {
    warnings_ << warning(folder, "the sounds folder is missing; playing without sound");
    return;
  }
  for (const std::string& name : sound_names()) {
    const std::filesystem::path file = folder / (name + ".ogg");
    if (std::filesystem::is_regular_file(file, unreadable)) {
      sounds_[name].file = file;
    } else {
      warnings_ << warning(file, "this sound file is missing; playing without it");
    }
  }
  decoding_ = std::async(std::launch::async, &SoundBank::decode_all, this);
}

Mix_Chunk* SoundBank::find(const std::string& name) {
  if (decoding_.valid()) warnings_ << decoding_.get();
  const auto found = sounds_.find(name);
  return found == sounds_.end() ? nullptr : found->second.chunk.get();
}

std::string SoundBank::decode_all() {
  const SdlThreadScope scope;
  std::string failures;
  for (auto& [name, sound] : sounds_) {
    sound.chunk.reset(Mix_LoadWAV(utf8(sound.file).c_str()));
    if (sound.chunk) continue;
    const std::string reason = Mix_GetError();
    failures += warning(sound.file, "this sound file cannot be read (" + reason + "); playing without it");
  }
  return failures;
}

}  // namespace qs::audio
