#pragma once

#include <SDL_mixer.h>

#include <filesystem>
#include <map>
#include <ostream>
#include <string>
#include <vector>

#include "audio_thread.hpp"
#include "quarterstitch/jobs/job.hpp"

namespace qs::audio {

/// Every sound, decoded on another thread so that the game does not wait to start. It needs no device, and must outlive
/// any that plays its sounds.
class SoundBank {
 public:
  /// Warns at once of files that are missing, and of one that cannot be decoded when it is first wanted.
  SoundBank(const std::filesystem::path& folder, std::ostream& warnings);

  /// Null for a sound that did not load. One whose turn has not yet come is decoded now.
  Mix_Chunk* find(const std::string& name);

 private:
  struct Sound {
    std::filesystem::path file;
    jobs::Job<std::vector<Uint8>> samples;  ///< Decoded by whichever thread asks first.
    Mix_Chunk chunk{};                      ///< It does not own them.
    bool is_faulty = false;
  };

  std::ostream& warnings_;
  jobs::Workers decoder_ = audio_thread();
  std::map<std::string, Sound> sounds_;
};

}  // namespace qs::audio
