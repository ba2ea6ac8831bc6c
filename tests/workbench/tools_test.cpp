#include <gtest/gtest.h>

#include <algorithm>
#include <string>
#include <vector>

#include "drawing.hpp"
#include "quarterstitch/formats/route_file.hpp"
#include "quarterstitch/game/window.hpp"
#include "quarterstitch/world/replay.hpp"

namespace qs::workbench {
namespace {

using Tools = InTheEditor;

TEST_F(Tools, AQuickStrokeHasNoGapsIsOneStepAndChangesOnlyItsCharacters) {
  open(box);
  const std::string before = saved_text();
  drag({{1, 2}, {5, 2}, {5, 1}});
  std::string expected = before;
  expected.replace(expected.find("#......#"), 8, "#....#.#");
  expected.replace(expected.find("#......#"), 8, "######.#");
  EXPECT_EQ(saved_text(), expected);
  control(SDL_SCANCODE_Z);
  EXPECT_EQ(saved_text(), before);
  control(SDL_SCANCODE_Y);
  EXPECT_EQ(saved_text(), expected);
}

TEST_F(Tools, LinesAndRectanglesKeepOnlyTheirLastShape) {
  open(box);
  take("line");
  drag({{1, 1}, {6, 1}, {3, 3}});
  take("Button");
  take("rectangle");
  drag({{6, 1}, {1, 4}, {5, 2}});
  EXPECT_EQ(rows(), (Rows{"########", "##...oo#", "#.#..oo#", "#..#...#", "#@....E#", "########"}));
  drag({{5, 1}, {6, 1}}, SDL_BUTTON_RIGHT);
  EXPECT_EQ(rows()[1], "##.....#");
}

TEST_F(Tools, FillStopsAtOtherTilesAndThePickerAndEraserWork) {
  open({"#######", "#..#.%#", "#@.#.E#", "#######"});
  take("picker");
  click({5, 1});
  take("fill");
  click({1, 1});
  take("eraser");
  click({3, 1});
  EXPECT_EQ(rows(), (Rows{"#######", "#%%..%#", "#@%#.E#", "#######"}));
}

TEST_F(Tools, NeedlesFaceAwayFromTheirCloth) {
  open(box);
  take("Needles");
  drag({{1, 1}, {3, 1}});
  drag({{6, 1}, {6, 3}});
  drag({{3, 4}, {4, 4}});
  click({1, 3});
  EXPECT_EQ(rows(), (Rows{"########", "#vvv..<#", "#.....<#", "#>....<#", "#@.^^.E#", "########"}));
  click({1, 1});
  EXPECT_EQ(rows()[1], "#>vv..<#");
}

TEST_F(Tools, TheStartMovesAndIsNeverDoubled) {
  open(box);
  take("Start");
  drag({{2, 1}, {4, 2}});
  EXPECT_EQ(cells_with(plan(), {Tile::start}), (std::vector<Cell>{{4, 2}}));
}

TEST_F(Tools, EscapeTakesBackAStrokeThatIsUnderWay) {
  open(box);
  game.hover(place_of({2, 2}));
  game.send(test::key_down(SDL_SCANCODE_SPACE));
  game.tap(SDL_SCANCODE_RIGHT);
  game.wait(10);
  EXPECT_EQ(rows()[2], "#.##...#");
  game.tap(SDL_SCANCODE_ESCAPE);
  game.send(test::key_up(SDL_SCANCODE_SPACE));
  EXPECT_EQ(rows(), box);
  EXPECT_EQ(desk().file.room().steps(), 0U);
}

TEST_F(Tools, ASelectionMovesAndCopiesWithItsParts) {
  open({"########", "#o.....#", "#=.....#", "#......#", "#@....E#", "########"},
       R"("parts": [{"type": "sign", "at": [2, 1], "text": "Hi"}],)");
  take("select");
  drag({{1, 2}, {2, 1}});
  drag({{1, 2}, {2, 2}, {2, 3}});
  EXPECT_EQ(plan().signs.at(0).at, (Cell{3, 2}));
  control(SDL_SCANCODE_C);
  EXPECT_EQ(game::clipboard_text(), "o.\n=.\n");
  control(SDL_SCANCODE_V);
  click({5, 1});
  EXPECT_EQ(rows(), (Rows{"########", "#....o.#", "#.o..=.#", "#.=....#", "#@....E#", "########"}));
  EXPECT_EQ(plan().signs.at(1).at, (Cell{6, 1}));
  game.tap(SDL_SCANCODE_DELETE);
  EXPECT_EQ(rows()[1], "#......#");
  EXPECT_EQ(plan().signs.size(), 1U);
}

TEST_F(Tools, RowsArePastedHoweverTheyWereCopied) {
  open(box);
  for (const char* text :
       {"o%\n#\n", "\xef\xbb\xbfo%\r\n#\u00a0", "  \"tiles\": [\n    \"o%\", // top\n    \"#.\"\n  ],\n",
        "o%\",\n    \"#.", "```\no%\n#.\n```"}) {
    SDL_SetClipboardText(text);
    control(SDL_SCANCODE_V);
    click({3, 1});
    EXPECT_EQ(rows(), (Rows{"########", "#..o%..#", "#..#...#", "#......#", "#@....E#", "########"})) << text;
    control(SDL_SCANCODE_Z);
  }
  SDL_SetClipboardText("##\n#x");
  control(SDL_SCANCODE_V);
  EXPECT_EQ(desk().notice().text, "The clipboard: on line 2, 'x' is not a tile");
  EXPECT_EQ(rows(), box);
}

TEST_F(Tools, EveryPartCanBePutInWithOneClickAndTakenOut) {
  open(box);
  for (const Material& material : materials()) {
    if (material.part == nullptr) continue;
    take(material.name);
    click({3, 4});
    if (game.screen() == "text entry") answer("Привет");
    const formats::LoadedRoom room =
        formats::read_room({file, saved_text()}, test::source_data(), formats::Purpose::play);
    EXPECT_TRUE(room.value && room.diagnostics.empty()) << material.name;
    ASSERT_EQ(desk().file.room().parts().size(), 1U) << material.name;
    EXPECT_EQ(desk().drawing.handles().at(0).facts, material.part);
    click(desk().drawing.handles().at(0).cell, SDL_BUTTON_RIGHT);
    EXPECT_TRUE(desk().file.room().parts().empty()) << material.name;
  }
}

TEST_F(Tools, HandlesMoveAndResizeZonesMothsTriggersAndTracks) {
  open(
      box,
      R"("parts": [{"type": "water", "area": [1, 1, 3, 1]}, {"type": "moth", "from": [5, 1], "to": [6, 1]}, {"type": "zipper_track", "stops": [[1, 3], [2, 3]]},
      {"type": "popup", "area": [3, 4, 1, 1], "trigger": [4, 3, 1, 1]}],)");
  take("select");
  drag({{2, 1}, {2, 2}});
  drag({{3, 2}, {5, 2}});
  drag({{6, 1}, {6, 3}});
  drag({{2, 3}, {2, 4}});
  drag({{4, 3}, {5, 4}});
  EXPECT_EQ(plan().zones.at(0).area, (Area{1, 2, 5, 1}));
  EXPECT_EQ(plan().moths.at(0).to, (Cell{6, 3}));
  EXPECT_EQ(plan().track.stops, (std::vector<Cell>{{1, 3}, {2, 4}}));
  EXPECT_EQ(plan().popups.at(0).trigger, (Area{5, 4, 1, 1}));
  EXPECT_EQ(desk().file.room().steps(), 5U);
}

TEST_F(Tools, APanelHasTheReadersKeysAndItsRefusals) {
  open(box, R"("parts": [{"type": "wind", "area": [1, 1, 3, 3]}],)");
  take("select");
  click({2, 2});
  click({2, 2});
  game.choose("Period");
  answer("2,5");
  EXPECT_EQ(game.screen(), "text entry");
  EXPECT_EQ(desk().file.room().steps(), 0U);
  control(SDL_SCANCODE_A);
  answer("2.5");
  game.choose("Push");
  answer("0, -300");
  EXPECT_EQ(plan().zones.at(0), (world::Zone{world::ZoneType::wind, {1, 1, 3, 3}, {0, -300}, {}, 2.5}));
  game.tap(SDL_SCANCODE_ESCAPE);

  take("Room");
  game.choose("Name");
  answer("A \"good\" room");
  game.choose("Gravity");
  game.choose("Turns");
  answer("3");
  EXPECT_TRUE(plan().name == "A \"good\" room" && plan().gravity == physics::left && plan().turns == 3);
}

TEST_F(Tools, UndoCrossesAResizeAndASaveFromOutside) {
  open(box);
  const std::string first = saved_text();
  click({2, 2});
  const physics::Vec2 knob = side_knob(desk(), physics::left);
  game.drag({knob, knob - (place_of({2, 0}) - place_of({0, 0}))});
  EXPECT_EQ(rows(), (Rows{"##########", "#........#", "#...#....#", "#........#", "#..@....E#", "##########"}));
  std::string typed = saved_text();
  saves.write("rooms/a.json", typed.replace(typed.find(".@"), 1, "o"));
  ASSERT_TRUE(game.wait_until([&] { return rows()[4] == "#.o@....E#"; }));
  for (int step = 0; step < 3; ++step) control(SDL_SCANCODE_Z);
  EXPECT_EQ(saved_text(), first);
}

TEST_F(Tools, NothingIsDrawnOverAHalfTypedFile) {
  open(box);
  saves.write("rooms/a.json", "{\n  oops");
  ASSERT_TRUE(game.wait_until([&] { return desk().notice().text.starts_with("a.json, line 2"); }));
  click({2, 2});
  EXPECT_EQ(rows(), box);
  take("Menu");
  game.choose("Save this version");
  EXPECT_EQ(read_file(saves.path() / "rooms/a.json.bak").value, "{\n  oops");
  EXPECT_EQ(read_file(file).value, desk().file.room().bytes());
}

TEST_F(Tools, AProofFollowsARotationAndItsUndoing) {
  open(box);
  saves.write("rooms/a.route", "0 right # mine\n");
  take("Shape");
  game.choose("Rotate");
  EXPECT_EQ(plan().gravity, physics::left);
  EXPECT_TRUE(verdict_says("the proof holds"));
  EXPECT_EQ(formats::load_route(formats::proof_path(file)).value, (world::Route{{0, {world::Key::down}}}));
  control(SDL_SCANCODE_Z);
  EXPECT_TRUE(game.wait_until([&] { return read_file(formats::proof_path(file)).value == "0 right # mine\n"; }));
}

TEST_F(Tools, TheWheelZoomsAboutThePointerAndTheMiddleButtonPans) {
  open(box);
  const physics::Vec2 before = place_of({5, 2});
  const int tile = desk().viewport.lens().tile;
  game.hover(before);
  SDL_Event wheel{.type = SDL_MOUSEWHEEL};
  wheel.wheel.y = 1;
  game.send(wheel);
  EXPECT_GT(desk().viewport.lens().tile, tile);
  EXPECT_NEAR(place_of({5, 2}).x, before.x, 3);
  game.drag({before, before + physics::Vec2{60, 0}}, SDL_BUTTON_MIDDLE);
  EXPECT_NEAR(place_of({5, 2}).x, before.x + 60, 5);
  EXPECT_EQ(rows(), box);
}

TEST_F(Tools, ADraftHasItsProblemsMarkedAndTheReviewComesOnceTheyAreMended) {
  open({"##########", "#^#......#", "###.....o#", "#@.......#", "##########"});
  ASSERT_TRUE(verdict_says("a draft: the room has no zipper"));
  take("Zipper");
  click({1, 1});
  ASSERT_TRUE(verdict_says("walled off"));
  EXPECT_EQ(desk().critic.notes().at(0).cell, (Cell{1, 1}));
  click({8, 3});
  take("Needles");
  click({1, 1});
  EXPECT_TRUE(verdict_says("difficulty"));
  EXPECT_TRUE(game.wait_until([&] {
    return std::ranges::any_of(desk().critic.notes(), [](const Note& note) {
      return note.cell == Cell{1, 1} && note.message.text.find("idle") != std::string::npos;
    });
  }));
}

TEST_F(Tools, ATrialFromThePointerComesBackWithItsTrailAndIsNoProof) {
  open(box);
  game.hover(place_of({4, 4}));
  game.tap_with(KMOD_LSHIFT, SDL_SCANCODE_F5);
  ASSERT_EQ(game.screen(), "trial");
  game.hold(SDL_SCANCODE_RIGHT, 2000);
  ASSERT_EQ(game.screen(), "editor");
  EXPECT_EQ(cell_at(desk().trail.lives.at(0).front()), (Cell{4, 4}));
  EXPECT_GE(cell_at(desk().trail.lives.at(0).back()).column, 5);
  EXPECT_FALSE(exists(formats::proof_path(file)));
}

}  // namespace
}  // namespace qs::workbench
