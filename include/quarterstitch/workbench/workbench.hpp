#pragma once

#include <memory>
#include <optional>
#include <string>

#include "quarterstitch/game/screen_stack.hpp"
#include "quarterstitch/workbench/live_run.hpp"

namespace qs::workbench {

/// Live editing, as the author meets it. The game's own screens run inside this one, which has keys of its own, can
/// hold time still, and draws over them.
class Workbench final : public game::Screen {
 public:
  /// The run's rooms must have their files.
  Workbench(game::Context& context, std::unique_ptr<game::Run> run);

  std::string_view name() const override;
  game::Transition enter(Time now) override;
  game::Transition handle(const game::Input& input) override;
  game::Transition update(Time now) override;
  void draw() override;

  game::Run* run() const override { return &run_; }
  input::Mode controls_mode() const override { return screens_.top().controls_mode(); }
  bool takes_all_input() const override { return screens_.top().takes_all_input(); }
  bool can_be_drawn() override { return screens_.top().can_be_drawn(); }
  bool is_live() const override { return hold_ == Hold::none && screens_.top().is_live(); }
  bool is_still() override { return !stale_ && (hold_ != Hold::none || screens_.top().is_still()); }

  /// So that a save shows at once.
  std::chrono::milliseconds longest_sleep() const override { return std::chrono::milliseconds{25}; }

  const Status& status() const { return live_.status(); }

 private:
  /// Why time stands still, with the whole room in view.
  enum class Hold : std::uint8_t {
    none,
    away,  ///< The author is in the editor.
    stepping,
  };

  /// Puts away any menu, and holds the room or lets it run.
  void show_room(Hold hold, Time now, input::Change carried = {});
  void uncover_room(Time now);

  void pass_on(const game::Input& input);
  void take_own(const SDL_Event& event, Time at);
  void press(const SDL_KeyboardEvent& key, Time at);
  void follow_files(Time now);
  void step(Time at);
  void toggle_watching(Time at);
  void skip_rooms(int by, Time at);
  void follow_window(const SDL_WindowEvent& event, Time at);

  std::optional<world::Cell> cell_under_mouse() const;
  std::string mode_label() const;
  std::string key_hints() const;

  game::Context& context_;
  game::Run& run_;
  game::ScreenStack screens_;  ///< The play screen, which owns the run, is at the bottom.
  LiveRun live_;
  Hold hold_ = Hold::none;
  input::Actions tapped_;           ///< Since the last step.
  std::optional<SDL_Point> mouse_;  ///< In the window's own units.
  bool inspecting_ = false;
  bool showing_attempts_ = false;
  bool hinting_ = true;
  bool stale_ = true;
};

}  // namespace qs::workbench
