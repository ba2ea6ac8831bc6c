#pragma once

#include <SDL_mixer.h>

#include <condition_variable>
#include <filesystem>
#include <iosfwd>
#include <memory>
#include <mutex>
#include <string>
#include <thread>

namespace qs::audio {

/// Streams one loop at a time, and fades from one to the next. Needs an open `Device`.
///
/// SDL2_mixer has one music stream, and blocks whoever starts a tune while another fades out. So a thread of its own
/// does the waiting, which also carries a change through while the game's loop is asleep.
class Jukebox {
 public:
  Jukebox(std::filesystem::path folder, std::ostream& warnings);
  ~Jukebox();

  Jukebox(const Jukebox&) = delete;
  Jukebox& operator=(const Jukebox&) = delete;

  /// Returns at once. A file that cannot be played is warned of at a later call, or at the end.
  void play(const std::string& tune);

 private:
  using Music = std::unique_ptr<Mix_Music, decltype(&Mix_FreeMusic)>;

  void follow_requests();
  void fade_out();
  Music fade_in(const std::string& tune);

  std::filesystem::path folder_;
  std::ostream& warnings_;  // Written only on the caller's thread.
  std::mutex mutex_;        // Guards the three members after `changed_`.
  std::condition_variable changed_;
  std::string wanted_;
  std::string failures_;
  bool closing_ = false;
  std::thread thread_;
};

}  // namespace qs::audio
