#include "jukebox.hpp"

#include <ostream>
#include <utility>

#include "files.hpp"
#include "sdl_thread.hpp"

namespace qs::audio {
namespace {

constexpr int fade_out_milliseconds = 900;
constexpr int fade_in_milliseconds = 600;  // Short, so that the tune's first phrase is heard.
constexpr std::chrono::milliseconds silence_check_interval{20};
constexpr int for_ever = -1;

}  // namespace

Jukebox::Jukebox(std::filesystem::path folder, std::ostream& warnings)
    : folder_(std::move(folder)), warnings_(warnings), thread_(&Jukebox::follow_requests, this) {}

Jukebox::~Jukebox() {
  {
    const std::lock_guard lock(mutex_);
    closing_ = true;
  }
  changed_.notify_one();
  thread_.join();
  warnings_ << failures_;
}

void Jukebox::play(const std::string& tune) {
  const std::lock_guard lock(mutex_);
  if (!failures_.empty()) warnings_ << std::exchange(failures_, {});
  if (tune == wanted_) return;
  wanted_ = tune;
  changed_.notify_one();
}

void Jukebox::follow_requests() {
  const SdlThreadScope scope;
  Music music(nullptr, Mix_FreeMusic);
  std::string playing;
  std::unique_lock lock(mutex_);
  while (true) {
    changed_.wait(lock, [&] { return closing_ || wanted_ != playing; });
    if (closing_) break;
    playing = music ? "" : wanted_;  // After a fade out, whatever is wanted by then is the next to play.
    lock.unlock();
    if (music) fade_out();
    music = playing.empty() ? Music(nullptr, Mix_FreeMusic) : fade_in(playing);
    lock.lock();
  }
}

void Jukebox::fade_out() {
  Mix_FadeOutMusic(fade_out_milliseconds);
  while (Mix_PlayingMusic() != 0) {
    std::unique_lock lock(mutex_);
    if (changed_.wait_for(lock, silence_check_interval, [this] { return closing_; })) break;
  }
  Mix_HaltMusic();  // Freeing a tune would otherwise wait for the rest of its fade.
}

Jukebox::Music Jukebox::fade_in(const std::string& tune) {
  const std::filesystem::path file = folder_ / (tune + ".ogg");
  Music music(Mix_LoadMUS(utf8(file).c_str()), Mix_FreeMusic);
  if (!music || Mix_FadeInMusic(music.get(), for_ever, fade_in_milliseconds) != 0) {
    const std::string reason = Mix_GetError();
    const std::lock_guard lock(mutex_);
    failures_ += warning(file, "this music cannot be read (" + reason + "); playing without it");
  }
  return music;
}

}  // namespace qs::audio
