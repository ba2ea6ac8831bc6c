#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include "drawing.hpp"
#include "quarterstitch/formats/route_file.hpp"
#include "quarterstitch/game/window.hpp"
#include "quarterstitch/sharing/code.hpp"
#include "quarterstitch/workbench/workbench.hpp"
#include "quarterstitch/world/random.hpp"
#include "support/corridors.hpp"

namespace qs::workbench {
namespace {

namespace fs = std::filesystem;

class Authoring : public InTheEditor {
 protected:
  void open_my_rooms() { game.choose("My rooms"); }

  /// Runs right until the screen changes.
  void run_to_the_zipper() {
    const std::string_view screen = game.screen();
    game.send(test::key_down(SDL_SCANCODE_RIGHT));
    for (int waited = 0; waited < 100 && game.screen() == screen; ++waited) game.wait(100);
    game.send(test::key_up(SDL_SCANCODE_RIGHT));
  }

  void press(SDL_GameControllerButton button, int times = 1) {
    while (times-- > 0) game.tap(button);
  }

  const fs::path shelf = saves.path() / "rooms";
  static constexpr physics::Vec2 new_room_button{895, 36};
  static constexpr physics::Vec2 new_pack_button{1044, 36};
};

TEST_F(Authoring, ARoomGoesFromNewToDrawnProvedSharedImportedAndCleared) {
  open_my_rooms();
  game.click(new_room_button);
  answer("Pin Alley");
  ASSERT_EQ(game.screen(), "editor");
  drag({{8, 10}, {14, 10}});
  take("Button");
  click({12, 15});
  take("Play");
  run_to_the_zipper();
  ASSERT_EQ(game.screen(), "editor");
  EXPECT_TRUE(verdict_says("the proof holds"));
  const world::Plan drawn = plan();
  take("Share");
  finish_errand();
  const std::string code = game::clipboard_text();
  game.choose("Done");
  take("Leave");
  ASSERT_EQ(game.screen(), "my rooms");

  fs::remove_all(shelf);  // Now it is a friend's.
  SDL_SetClipboardText(("look what I made\n```" + code + "```").c_str());
  control(SDL_SCANCODE_V);
  finish_errand();
  game.choose("Play it");
  EXPECT_TRUE(game.session().room().plan() == drawn);
  run_to_the_zipper();
  EXPECT_EQ(game.screen(), "cleared");
  EXPECT_TRUE(game.context().profile.record(shelf / "pin-alley.json").stars.cleared);
}

TEST_F(Authoring, AGamepadAloneNamesDrawsAndSharesARoom) {
  open_my_rooms();
  press(SDL_CONTROLLER_BUTTON_A);
  press(SDL_CONTROLLER_BUTTON_DPAD_UP, 4);
  press(SDL_CONTROLLER_BUTTON_DPAD_LEFT, 20);
  press(SDL_CONTROLLER_BUTTON_A, 2);
  press(SDL_CONTROLLER_BUTTON_START);
  ASSERT_EQ(plan().name, "11");

  press(SDL_CONTROLLER_BUTTON_DPAD_UP, 4);
  game.send(test::pad_event(SDL_CONTROLLER_BUTTON_A, true));
  press(SDL_CONTROLLER_BUTTON_DPAD_RIGHT, 3);
  game.send(test::pad_event(SDL_CONTROLLER_BUTTON_A, false));
  press(SDL_CONTROLLER_BUTTON_X);
  press(SDL_CONTROLLER_BUTTON_Y);
  press(SDL_CONTROLLER_BUTTON_DPAD_DOWN, 2);
  press(SDL_CONTROLLER_BUTTON_DPAD_LEFT);
  press(SDL_CONTROLLER_BUTTON_A, 2);
  EXPECT_EQ(rows()[11].substr(0, 8), "#..###o.");

  SDL_Event trigger{.type = SDL_CONTROLLERAXISMOTION};
  trigger.caxis.axis = SDL_CONTROLLER_AXIS_TRIGGERLEFT;
  trigger.caxis.value = SDL_JOYSTICK_AXIS_MAX;
  game.send(trigger);
  EXPECT_EQ(rows()[11].substr(0, 8), "#..###..");

  SDL_SetClipboardText("");
  press(SDL_CONTROLLER_BUTTON_START);
  for (const char* label : {"Share", "Find a proof"}) {
    game.focus_on(label, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    press(SDL_CONTROLLER_BUTTON_A);
    finish_errand();
  }
  EXPECT_TRUE(sharing::read_code("", game::clipboard_text()).value);
}

TEST_F(Authoring, APackIsMadeOrderedZippedDroppedAndPlayedThrough) {
  for (const char* name : {"rooms/a.json", "rooms/b.json"}) saves.write(name, test::corridor);
  open_my_rooms();
  game.click(new_pack_button);
  answer("Caves");
  game.choose("a");
  game.choose("Add a room");
  game.choose("b");
  game.choose("2.  b");
  game.choose("Move up");
  for (const char* label : {"Share as a zip", "Find 2 proofs"}) {
    game.choose(label);
    finish_errand();
  }
  fs::remove_all(shelf);
  game.drop(saves.path() / "caves.zip");
  finish_errand();
  game.choose("Play it");
  ASSERT_EQ(game.screen(), "map");
  game.tap(SDL_SCANCODE_RETURN);
  EXPECT_EQ(game.run().file(), shelf / "caves/b.json");
  run_to_the_zipper();
  game.choose("Next room");
  EXPECT_EQ(game.run().file(), shelf / "caves/a.json");
  run_to_the_zipper();
  game.choose("Finish");
  game.choose("Map");
  ASSERT_EQ(game.screen(), "map");
  EXPECT_EQ(game.context().profile.record(shelf / "caves/a.json").stars.count(), 3);

  game.tap(SDL_SCANCODE_R);
  game.choose("Caves");
  run_to_the_zipper();
  EXPECT_EQ(game.screen(), "speedrun result");
  EXPECT_EQ(
      game.context().profile.best_speedrun({shelf / "caves/b.json", shelf / "caves/a.json"}).value().splits.size(), 2U);
}

TEST_F(Authoring, ARoomKeepsItsStarsWhenItMovesIntoAPack) {
  saves.write("rooms/slow.feel.json", R"({"extends": "parabola", "run_speed": 200})");
  saves.write("rooms/a.json", R"({"feel": "slow", "tiles": ["#@.E#", "#####"]})");
  open_my_rooms();
  game.tap(SDL_SCANCODE_RETURN);
  run_to_the_zipper();
  game.choose("My rooms");
  game.click(new_pack_button);
  answer("Caves");
  game.choose("a");
  EXPECT_EQ(game.context().profile.record(shelf / "caves/a.json").stars.count(), 3);
}

TEST_F(Authoring, AFriendsGhostIsRacedAtOnce) {
  const world::Route ghost{{100, {world::Key::right}}};
  SDL_SetClipboardText(sharing::write_code({test::corridor, ghost, true}).c_str());
  control(SDL_SCANCODE_V);
  finish_errand();
  game.choose("Race it");
  EXPECT_EQ(game.run().stage().ghost().value().script(), ghost);
}

TEST_F(Authoring, ACampaignRoomIsCopiedWithItsProofAndLeftAsItWas) {
  const fs::path original = test::campaign().chapters.at(1).rooms.at(0);
  open_my_rooms();
  game.tap(SDL_SCANCODE_R);
  game.choose("Copy a campaign room");
  game.tap(SDL_SCANCODE_DOWN);
  game.tap(SDL_SCANCODE_RETURN);
  game.tap(SDL_SCANCODE_RETURN);
  EXPECT_EQ(desk().file.path(), shelf / original.filename());
  EXPECT_TRUE(plan() == test::load_plan(original));
  EXPECT_TRUE(verdict_says("proof"));
  take("Leave");
  EXPECT_EQ(game.screen(), "my rooms");
}

TEST_F(Authoring, TheWorkbenchShowsADraftAndOpensTheEditorOnF2) {
  file = saves.write("a.json", test::corridor);
  auto made = std::make_unique<Workbench>(game.context(), game::Run::open(game.context(), game::draft_rules, {{file}}));
  const Workbench& bench = *made;
  game.show(std::move(made));
  game.tap(SDL_SCANCODE_F2);
  click({2, 1});
  game.tap(SDL_SCANCODE_F2);
  ASSERT_TRUE(game.wait_until([&] { return game.session().room().tile({2, 1}) == Tile::cloth; }));
  EXPECT_EQ(bench.status().flaws.at(0).cell, (Cell{3, 1}));
  EXPECT_EQ(bench.status().badge.text, "a draft, with 1 problem");
  game.app().draw();
}

/// Every input there is, at random, in the editor alone.
TEST_F(Authoring, AMonkeyCanUndoAllThatItDid) {
  open(box, R"("parts": [{"type": "moth", "from": [1, 1], "to": [5, 1]}],)");
  const std::string first = saved_text();
  world::Random random(11);
  const auto somewhere = [&] {
    return random.percent(70)
               ? place_of({random.between(-1, 8), random.between(-1, 6)})
               : physics::Vec2{1.0 * random.between(0, 1280), 1.0 * random.between(0, random.percent(50) ? 56 : 660)};
  };
  const Editor& editor = dynamic_cast<Editor&>(game.top());
  std::size_t most_steps = 0;
  for (int move = 0; move < 1500; ++move) {
    const int roll = random.between(0, 99);
    const auto key = static_cast<SDL_Scancode>(random.between(SDL_SCANCODE_A, SDL_SCANCODE_UP));
    const bool could_leave = key == SDL_SCANCODE_F2 || key == SDL_SCANCODE_F11;
    if (game.screen() != "editor" &&
        (random.percent(25) ||
         (game.top().menu() != nullptr && game.top().menu()->widget().items().back().label == "Leave")))
      game.tap(SDL_SCANCODE_ESCAPE);
    else if (roll < 35)
      game.drag({somewhere(), somewhere()}, random.percent(80) ? SDL_BUTTON_LEFT : SDL_BUTTON_RIGHT);
    else if (roll < 45)
      desk().drawing.take_material(random.between(0, static_cast<int>(materials().size()) - 1));
    else if (roll < 80 && !could_leave)
      game.tap_with(random.percent(25) ? KMOD_LCTRL : KMOD_NONE, key);
    else if (roll < 95)
      game.tap(static_cast<SDL_GameControllerButton>(random.between(0, SDL_CONTROLLER_BUTTON_DPAD_RIGHT)));
    else
      game.type("2");
    game.wait(random.between(0, 60));
    ASSERT_EQ(&game.top(), &editor) << move;
    most_steps = std::max(most_steps, desk().file.room().steps());
  }
  EXPECT_GT(most_steps, 100U);
  desk().drawing.cancel();
  while (desk().file.room().undo()) ASSERT_TRUE(desk().file.room().tiles());
  EXPECT_EQ(saved_text(), first);
}

}  // namespace
}  // namespace qs::workbench
