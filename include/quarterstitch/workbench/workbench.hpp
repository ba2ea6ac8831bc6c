#pragma once

#include "quarterstitch/game/extension.hpp"
#include "quarterstitch/workbench/bench.hpp"

namespace qs::workbench {

/// Live editing, as the author meets it: the keys, and what is drawn over the game.
class Workbench final : public game::Extension {
 public:
  Workbench(game::Context& context, Setup setup);

  game::Successor handle(const SDL_Event& event, Time at, game::Screen& screen) override;
  game::Successor update(Time now, const game::Screen& screen) override;
  void on_clear(const game::Session& session) override { bench_.on_clear(session); }
  void draw(const game::Screen& screen) override;
  bool wants_frame() const override { return stale_; }

  const Status& status() const { return bench_.status(); }

 private:
  game::Stage& stage() const { return context_.playthrough.stage(); }

  game::Successor press(const SDL_KeyboardEvent& key, Time at, game::Screen& screen);
  game::Successor step(game::Screen& screen);
  game::Successor toggle_watching(Time at, const game::Screen& screen);
  game::Successor skip_rooms(int by, Time at, const game::Screen& screen);
  game::Successor follow_window(const SDL_WindowEvent& event, const game::Screen& screen);
  game::Successor uncover_room(Time now, const game::Screen& screen) const;
  std::optional<world::Cell> cell_under_mouse() const;
  std::string key_hints() const;

  game::Context& context_;
  Bench bench_;
  std::optional<SDL_Point> mouse_;  ///< In the window's own units.
  bool inspecting_ = false;
  bool hinting_ = true;
  bool stale_ = true;
};

}  // namespace qs::workbench
