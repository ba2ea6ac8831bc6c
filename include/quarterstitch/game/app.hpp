#pragma once

#include <filesystem>
#include <iosfwd>

#include "quarterstitch/game/extension.hpp"
#include "quarterstitch/game/window.hpp"

namespace qs::game {

struct Setup {
  std::filesystem::path assets;
  std::vector<Session> rooms;  ///< In playing order; at least one.
  ClearListener on_clear;
  std::ostream& warnings;
  ExtensionMaker extend = nullptr;   ///< May be left out.
  std::vector<std::string> music{};  ///< The tune for each room. Left out, there is none.
};

/// The whole game but its loop. It is given its events and its times, so a test can drive it frame by frame.
class App {
 public:
  /// The first room starts at time zero. The window must outlive the app.
  App(Window& window, Setup setup);

  /// `at` is when the event happened.
  void handle(const SDL_Event& event, Time at);

  /// Brings the game up to `now`.
  void update(Time now);

  /// Draws the game as it is, and shows it.
  void draw();

  /// When false, the picture in the window is up to date.
  bool wants_frame() const;

  /// How long the loop may wait for an event before the next `update`, while no frame is wanted.
  std::chrono::milliseconds longest_sleep() const;

  bool is_running() const { return !context_.quitting; }
  const Screen& screen() const { return *screen_; }
  const Playthrough& playthrough() const { return playthrough_; }

 private:
  void follow_window(const SDL_WindowEvent& event, Time at);
  void show(Successor successor);

  Window& window_;
  render::Graphics graphics_;
  Playthrough playthrough_;
  audio::SoundPlayer sounds_;
  std::vector<std::string> music_;
  input::Controls controls_;
  Context context_;
  std::unique_ptr<Screen> screen_;
  std::unique_ptr<Extension> extension_;
  bool stale_ = true;  ///< The picture in the window is out of date.
  bool minimised_ = false;
};

/// Runs the app by the real clock until the player quits. Its times count from the call.
void run(App& app, const Window& window);

}  // namespace qs::game
