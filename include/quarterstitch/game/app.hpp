#pragma once

#include <filesystem>
#include <iosfwd>

#include "quarterstitch/game/context.hpp"
#include "quarterstitch/game/desktop.hpp"
#include "quarterstitch/game/screen_stack.hpp"
#include "quarterstitch/game/toasts.hpp"
#include "quarterstitch/game/window.hpp"
#include "quarterstitch/platform/process.hpp"

namespace qs::game {

struct Setup {
  formats::DataFolder data;
  formats::Campaign campaign;
  std::filesystem::path save_folder;  ///< With none, nothing is loaded or saved.
  ClearListener on_clear;
  std::ostream& warnings;
  EditorOpener open_editor;

  /// Makes a screen to open over the title. With none, or null, the game opens on the title.
  std::function<ScreenPtr(Context&)> first_screen = nullptr;

  Generator generator = generator::generate;
  std::function<std::chrono::sys_days()> today = platform::local_date;
};

/// The whole game but its loop. It is given its events and its times, so a test can drive it frame by frame.
class App {
 public:
  /// The first screen opens at time zero. The window must outlive the app.
  App(Window& window, Setup setup);

  /// `at` is when the event happened.
  void handle(const SDL_Event& event, Time at);

  /// Brings the game up to `now`.
  void update(Time now);

  /// Draws the game as it is, to be presented.
  void draw();

  /// When false, the picture in the window is up to date.
  bool wants_frame() const;

  /// False while that is better put off for a frame: see `Screen::can_be_drawn`.
  bool can_draw();

  /// How long the loop may wait for an event before the next `update`, while no frame is wanted.
  std::chrono::milliseconds longest_sleep() const;

  bool is_running() const { return !context_.quitting; }
  ScreenStack& screens() { return screens_; }
  const ScreenStack& screens() const { return screens_; }

  Context& context() { return context_; }
  const Toasts& toasts() const { return toasts_; }

 private:
  Screen& screen() const { return screens_.top(); }
  Input input_of(const SDL_Event& event, Time at);
  void follow_window(const SDL_WindowEvent& event);
  void toggle_fullscreen();
  void apply_settings();
  Window& window_;
  Setup setup_;
  Profile profile_;
  Desktop desktop_;
  render::Graphics graphics_;
  render::Thumbnails thumbnails_;

  jobs::Workers adviser_{1, jobs::Rank::patient};
  Tailor tailor_{setup_.generator};
  audio::SoundPlayer sounds_;
  input::Controls controls_;
  Toasts toasts_;
  Context context_;
  ScreenStack screens_;
  bool stale_ = true;  ///< The picture in the window is out of date.
  int frames_put_off_ = 0;
  bool keeps_progress_ = true;
  bool minimised_ = false;
  bool mouse_arriving_ = false;  ///< The next motion only says where the mouse is, and must not move a focus.
};

}  // namespace qs::game
