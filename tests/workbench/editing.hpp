#pragma once

#include <gtest/gtest.h>

#include "quarterstitch/workbench/workbench.hpp"
#include "support/driven_game.hpp"
#include "support/patience.hpp"
#include "support/shipped.hpp"
#include "support/temp_folder.hpp"

namespace qs::workbench {

/// An author with the real app open on files of their own.
class Editing : public testing::Test {
 protected:
  static constexpr int half_a_second = 500;

  static bool has(const std::string& text, const std::string& part) { return text.find(part) != std::string::npos; }

  /// A corridor, whose middle row is on line 3 of its file.
  std::filesystem::path save(const std::string& middle, const std::string& keys = "", const std::string& name = "a") {
    const std::string wall = '"' + std::string(middle.size(), '#') + '"';
    return folder.write(name + ".json",
                        "{" + keys + "\"tiles\": [\n" + wall + ",\n\"" + middle + "\",\n" + wall + "]}");
  }

  void open(const std::vector<std::filesystem::path>& files) {
    game = std::make_unique<test::DrivenGame>(test::Launch{}, [&](game::Context& context) {
      game::RoomList rooms;
      for (const auto& file : files) rooms.push_back({file});
      auto made = std::make_unique<Workbench>(context, game::Run::open(context, game::draft_rules, rooms));
      workbench_ = made.get();
      return made;
    });
    game->wait(10);
  }

  void hold(SDL_Scancode key, int milliseconds) const { game->hold(key, milliseconds); }

  void right_click(world::Cell cell) const {
    game->app().draw();
    SDL_Point size;
    SDL_GetWindowSize(game->window().handle(), &size.x, &size.y);
    const physics::Vec2 from_middle = centre_of(cell) - centre_of(game->session().room().bounds());
    const double scale = size.x / render::design_size.x;
    SDL_Event click = test::left_click();
    click.button.button = SDL_BUTTON_RIGHT;
    click.button.x = size.x / 2 + static_cast<int>(from_middle.x * scale);
    click.button.y = size.y / 2 + static_cast<int>(from_middle.y * scale);
    game->send(click);
  }

  /// Waits for the solver, in real time.
  std::string verdict() const {
    EXPECT_TRUE(test::eventually([&] {
      if (status().badge.tone == Tone::plain) game->wait(1);
      return status().badge.tone != Tone::plain;
    }));
    return status().badge.text;
  }

  const Status& status() const { return workbench_->status(); }
  const world::Room& room() const { return game->session().room(); }
  world::Cell runner_cell() const { return cell_at(game->state().runner.position); }

  test::TempFolder folder;

  std::unique_ptr<test::DrivenGame> game;

 private:
  const Workbench* workbench_ = nullptr;
};

}  // namespace qs::workbench
