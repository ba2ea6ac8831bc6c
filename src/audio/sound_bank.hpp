#pragma once

#include <SDL_mixer.h>

#include <filesystem>
#include <future>
#include <iosfwd>
#include <map>
#include <memory>
#include <string>

namespace qs::audio {

/// Every sound, decoded on another thread so that the game does not wait to start. Needs an open `Device`.
class SoundBank {
 public:
  /// Warns at once of files that are missing, and at the first `find` of any that could not be decoded.
  SoundBank(const std::filesystem::path& folder, std::ostream& warnings);

  /// Null for a sound that did not load. Waits for the decoding, should it still be going on.
  Mix_Chunk* find(const std::string& name);

 private:
  struct Sound {
    std::filesystem::path file;
    std::unique_ptr<Mix_Chunk, decltype(&Mix_FreeChunk)> chunk{nullptr, Mix_FreeChunk};
  };

  /// Returns the warnings to print.
  std::string decode_all();

  std::ostream& warnings_;
  std::map<std::string, Sound> sounds_;
  std::future<std::string> decoding_;  // Last, so that it is waited for before the sounds are destroyed.
};

}  // namespace qs::audio
