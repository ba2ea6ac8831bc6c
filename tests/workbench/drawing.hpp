#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "editor/bars.hpp"
#include "editor/guides.hpp"
#include "quarterstitch/base/read_file.hpp"
#include "quarterstitch/document/values.hpp"
#include "support/driven_game.hpp"
#include "support/temp_folder.hpp"

namespace qs::workbench {

/// An author in the editor, with the real app and real events.
class InTheEditor : public testing::Test {
 protected:
  using Rows = std::vector<std::string>;

  InTheEditor() {
    SDL_SetWindowSize(game.window().handle(), 640, 360);  // Pictures this size cost little to paint.
    game.wait(10);
  }

  void open(const Rows& rows, const std::string& keys = "") {
    std::string text = "{ // Mine.\n" + keys + "  \"tiles\": [\n";
    for (const std::string& row : rows) text += "    \"" + row + "\",\n";
    file = saves.write("rooms/a.json", text + "  ]\n}\n");
    game.app().draw();
    game.show(editor_screen(game.context(), file));
  }

  Desk& desk() const { return dynamic_cast<Editor&>(game.top()).desk(); }
  Rows rows() const { return document::rows_of(desk().file.room().tiles().value()); }

  const world::Plan& plan() {
    game.wait(10);
    return desk().drawing.plan();
  }

  std::string saved_text() {
    EXPECT_TRUE(game.wait_until([&] { return desk().file.is_saved(); }));
    return read_file(desk().file.path()).value.value();
  }

  physics::Vec2 place_of(Cell cell) const { return desk().viewport.lens().to_output(centre_of(cell)); }

  void drag(const std::vector<Cell>& cells, Uint8 button = SDL_BUTTON_LEFT) {
    std::vector<physics::Vec2> points;
    for (const Cell cell : cells) points.push_back(place_of(cell));
    game.drag(points, button);
  }

  void click(Cell cell, Uint8 button = SDL_BUTTON_LEFT) { drag({cell}, button); }

  /// On the tool, the tile, the part or the button of that name.
  void take(std::string_view label) {
    const std::vector<Control> controls = controls_of(desk());
    const auto control = std::ranges::find(controls, label, &Control::label);
    ASSERT_NE(control, controls.end()) << label;
    game.click(centre_of(control->box));
  }

  void answer(std::string_view text) {
    ASSERT_EQ(game.screen(), "text entry");
    game.type(text);
    game.tap(SDL_SCANCODE_RETURN);
  }

  void control(SDL_Scancode key) { game.tap_with(KMOD_LCTRL, key); }
  bool verdict_says(const std::string& words) {
    return game.wait_until([&] { return desk().critic.verdict().text.find(words) != std::string::npos; });
  }
  void finish_errand() {
    ASSERT_TRUE(game.wait_until([&] { return game.screen() != "errand"; }));
  }

  test::TempFolder saves;
  test::DrivenGame game{test::Launch{saves.path()}};
  std::filesystem::path file;
  const Rows box{"########", "#......#", "#......#", "#......#", "#@....E#", "########"};
};

}  // namespace qs::workbench
