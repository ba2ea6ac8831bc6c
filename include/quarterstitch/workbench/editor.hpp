#pragma once

#include <chrono>
#include <filesystem>
#include <memory>
#include <string_view>

#include "quarterstitch/document/document.hpp"
#include "quarterstitch/game/context.hpp"
#include "quarterstitch/game/screen.hpp"
#include "quarterstitch/game/screen_stack.hpp"
#include "quarterstitch/render/draft_view.hpp"
#include "quarterstitch/workbench/status.hpp"

namespace qs::workbench {

class Desk;

/// Draws a room, and keeps its file in step. Its own screens run inside it, so that goes on under any of them.
class Editor final : public game::Screen {
 public:
  /// `room` is what `document::open_room` made of the file.
  Editor(game::Context& context, const std::filesystem::path& file, document::Document room);
  ~Editor() override;

  std::string_view name() const override { return screens_.top().name(); }
  game::Transition handle(const game::Input& input) override;
  game::Transition update(game::Time now) override;
  game::Transition enter(game::Time now) override;
  void draw() override;
  void on_covered() override;

  game::ScreenMenu* menu() override { return screens_.top().menu(); }
  game::Run* run() const override { return screens_.run(); }
  input::Mode controls_mode() const override { return screens_.top().controls_mode(); }
  bool takes_pastes() const override { return screens_.top().takes_pastes(); }
  bool can_be_drawn() override { return screens_.top().can_be_drawn(); }
  bool is_live() const override { return screens_.top().is_live(); }
  bool is_still() override { return !stale_ && screens_.top().is_still(); }

  /// So that a save from outside shows at once.
  std::chrono::milliseconds longest_sleep() const override { return std::chrono::milliseconds{25}; }

  /// What it is showing. Its parts are in src/workbench/editor.
  Desk& desk() const { return *desk_; }

 private:
  game::Transition unless_leaving() const;

  std::unique_ptr<Desk> desk_;
  game::ScreenStack screens_;
  bool stale_ = true;
};

/// A `game::EditorOpener`.
game::ScreenPtr editor_screen(game::Context& context, const std::filesystem::path& file);

}  // namespace qs::workbench
