#include "jukebox.hpp"

#include <fmt/core.h>

#include <ostream>
#include <thread>
#include <utility>

#include "files.hpp"

namespace qs::audio {
namespace {

constexpr int fade_out_milliseconds = 900;
constexpr int fade_in_milliseconds = 600;  // Short, so that the tune's first phrase is heard.
constexpr std::chrono::milliseconds silence_check_interval{20};
constexpr int for_ever = -1;

}  // namespace

Jukebox::Jukebox(std::filesystem::path folder, std::ostream& warnings)
    : folder_(std::move(folder)), warnings_(warnings) {}

Jukebox::~Jukebox() {
  change_ = {};
  thread_.reset();
  Mix_HaltMusic();  // Freeing a tune would otherwise wait for the rest of its fade.
  warnings_ << failures_;
}

void Jukebox::play(const std::string& tune) {
  if (const std::lock_guard lock(mutex_); !failures_.empty()) warnings_ << std::exchange(failures_, {});
  if (std::exchange(wanted_, tune) == tune) return;
  change_ =
      jobs::Job<bool>::start(*thread_, [this, tune](const std::stop_token& stop) { return change_to(tune, stop); });
}

bool Jukebox::change_to(const std::string& tune, const std::stop_token& stop) {
  // A change that is overtaken leaves its fade running, for the next to finish.
  if (music_ && Mix_FadingMusic() != MIX_FADING_OUT) Mix_FadeOutMusic(fade_out_milliseconds);
  while (Mix_PlayingMusic() != 0 && !stop.stop_requested()) std::this_thread::sleep_for(silence_check_interval);
  if (stop.stop_requested()) return false;
  music_.reset();
  if (tune.empty()) return false;

  const std::filesystem::path file =
      std::filesystem::path(tune).is_absolute() ? std::filesystem::path(tune) : folder_ / (tune + ".ogg");
  // By its type, so that a stranger's file reaches no other decoder.
  music_.reset(Mix_LoadMUSType_RW(SDL_RWFromFile(utf8(file).c_str(), "rb"), MUS_OGG, SDL_TRUE));
  if (music_ && Mix_FadeInMusic(music_.get(), for_ever, fade_in_milliseconds) == 0) return true;
  const std::lock_guard lock(mutex_);
  failures_ += warning(file, fmt::format("this music cannot be read ({}); playing without it", Mix_GetError()));
  return false;
}

}  // namespace qs::audio
