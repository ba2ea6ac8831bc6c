#pragma once

#include <SDL_mixer.h>

#include <filesystem>
#include <iosfwd>
#include <memory>
#include <mutex>
#include <string>

#include "audio_thread.hpp"
#include "quarterstitch/jobs/job.hpp"

namespace qs::audio {

/// Streams one loop at a time, and fades from one to the next. Needs an open `Device`.
///
/// SDL2_mixer has one music stream, and blocks whoever starts a tune while another fades out. So a thread of its own
/// does the waiting, which also carries a change through while the game's loop is asleep.
class Jukebox {
 public:
  Jukebox(std::filesystem::path folder, std::ostream& warnings);
  ~Jukebox();

  /// Returns at once. A file that cannot be played is warned of at a later call, or at the end.
  void play(const std::string& tune);

 private:
  /// Says whether the tune is playing.
  bool change_to(const std::string& tune, const std::stop_token& stop);

  std::filesystem::path folder_;
  std::ostream& warnings_;  ///< Written only on the caller's thread.
  std::string wanted_;
  std::unique_ptr<Mix_Music, decltype(&Mix_FreeMusic)> music_{nullptr, Mix_FreeMusic};  ///< The other thread's.
  std::string failures_;
  std::mutex mutex_;  ///< Guards the failures.
  std::unique_ptr<jobs::Workers> thread_{new jobs::Workers(audio_thread())};
  jobs::Job<bool> change_;
};

}  // namespace qs::audio
