#include "sound_bank.hpp"

#include <fmt/core.h>

#include <ostream>

#include "files.hpp"
#include "quarterstitch/audio/cues.hpp"
#include "vorbis.hpp"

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
      sounds_[name] = {file, jobs::Job<std::vector<Uint8>>::start(decoder_, [file] { return decode_vorbis(file); })};
    } else {
      warnings_ << warning(file, "this sound file is missing; playing without it");
    }
  }
}

Mix_Chunk* SoundBank::find(const std::string& name) {
  const auto found = sounds_.find(name);
  if (found == sounds_.end() || found->second.is_faulty) return nullptr;
  Sound& sound = found->second;
  if (sound.chunk.abuf != nullptr) return &sound.chunk;
  try {
    const std::vector<Uint8>& samples = sound.samples.get();
    // The mixer only reads them.
    sound.chunk = {0, const_cast<Uint8*>(samples.data()), static_cast<Uint32>(samples.size()), MIX_MAX_VOLUME};
    return &sound.chunk;
  } catch (const std::runtime_error& fault) {
    sound.is_faulty = true;
    warnings_ << warning(sound.file,
                         fmt::format("this sound file cannot be read ({}); playing without it", fault.what()));
    return nullptr;
  }
}

}  // namespace qs::audio
