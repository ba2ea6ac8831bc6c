#include <gtest/gtest.h>

#include "quarterstitch/base/read_file.hpp"
#include "support/driven_game.hpp"
#include "support/temp_folder.hpp"

namespace qs::game {
namespace {

namespace fs = std::filesystem;

constexpr const char* sound_room = R"({"version": 1, "tiles": ["#######", "#@...E#", "#######"]})";
constexpr const char* broken_room = "{\n  \"tiles\": oops\n}";

class Gallery : public testing::Test {
 protected:
  void open_map() { game.go(unwind(map_screen(game.context()))); }
  void open_my_rooms() { game.go(unwind(my_rooms_screen(game.context()))); }

  void tap(SDL_Scancode key, int times = 1) {
    for (int count = 0; count < times; ++count) game.tap(key);
  }

  void turn_wheel(int notches_down) {
    SDL_Event event{};
    event.type = SDL_MOUSEWHEEL;
    event.wheel.y = -notches_down;
    game.send(event);
  }

  void drop(const fs::path& file) { game.drop(file); }

  void skip_rooms(int count) {
    for (int room = 0; room < count; ++room) game.context().profile.skip(game.context().campaign.rooms()[room]);
  }

  void write_rooms(int count) const {
    for (int number = 1; number <= count; ++number)
      saves.write("rooms/" + std::to_string(number) + ".json", sound_room);
  }

  const qs::game::Run& playing() { return game.run(); }

  test::TempFolder saves;
  test::DrivenGame game{test::Launch{saves.path()}};
};

using Map = Gallery;
using MyRooms = Gallery;
using DroppedFile = Gallery;

TEST_F(Map, OpensWhereContinueGoes) {
  skip_rooms(7);
  open_map();
  tap(SDL_SCANCODE_RETURN);
  EXPECT_EQ(game.screen(), "play");
  EXPECT_EQ(playing().room_number(), 8);
}

TEST_F(Map, OpensOnTheRoomBeingPlayed) {
  skip_rooms(7);
  game.go(start_campaign(game.context(), 2));
  tap(SDL_SCANCODE_ESCAPE);
  game.choose("Map");
  tap(SDL_SCANCODE_RIGHT);
  tap(SDL_SCANCODE_RETURN);
  EXPECT_EQ(playing().room_number(), 4);
}

TEST_F(Map, KeepsALockedRoomShut) {
  open_map();
  tap(SDL_SCANCODE_RIGHT);
  tap(SDL_SCANCODE_RETURN);
  EXPECT_EQ(game.screen(), "map");
  tap(SDL_SCANCODE_ESCAPE);
  EXPECT_EQ(game.screen(), "title");
}

TEST_F(Map, FollowsTheRoomsIntoAnotherChapter) {
  skip_rooms(5);
  open_map();
  tap(SDL_SCANCODE_LEFT, 2);  // Past the wrong side.
  tap(SDL_SCANCODE_RETURN);
  EXPECT_EQ(playing().room_number(), 5);
}

TEST_F(Map, GoesUpFromTheFirstChapterToTheLast) {
  skip_rooms(85);
  open_map();
  tap(SDL_SCANCODE_UP);
  tap(SDL_SCANCODE_RIGHT, 4);
  tap(SDL_SCANCODE_RETURN);
  EXPECT_EQ(playing().room_number(), 85);
}

TEST_F(Map, IsTravelledWithTheMouse) {
  skip_rooms(85);
  open_map();
  game.click({640, 622});  // The ninth of seventeen swatches is in the middle.
  turn_wheel(1);
  game.click({552, 204});  // The third of five rooms.
  EXPECT_EQ(playing().room_number(), 9 * 5 + 3);
}

TEST_F(Map, TurnsToTheChapterWhosePlaceInTheQuiltIsClicked) {
  skip_rooms(85);
  open_map();
  game.click({1030, 377});  // The third of the quilt's top row of six.
  tap(SDL_SCANCODE_RETURN);
  EXPECT_EQ(playing().room_number(), 2 * 5 + 1);
}

TEST_F(Map, GoesStillOnceItsPicturesAreIn) {
  open_map();
  game.draw_until_still();
  game.wait(1000);
  EXPECT_FALSE(game.app().wants_frame());
}

TEST_F(MyRooms, MakesItsFolderAndOffersANewRoomWhileThatIsEmpty) {
  open_my_rooms();
  turn_wheel(1);
  for (const SDL_Scancode key : {SDL_SCANCODE_DOWN, SDL_SCANCODE_RIGHT}) tap(key);
  game.click({197, 204});
  EXPECT_EQ(game.screen(), "my rooms");
  EXPECT_TRUE(fs::is_directory(saves.path() / "rooms"));
  tap(SDL_SCANCODE_RETURN);
  EXPECT_EQ(game.screen(), "text entry");
}

TEST_F(MyRooms, LeavesAloneAFileThatIsWhereItsFolderShouldBe) {
  const fs::path file = saves.write("rooms", "mine");
  open_my_rooms();
  game.app().draw();
  EXPECT_EQ(read_file(file).value, "mine");
}

TEST_F(MyRooms, ScrollsToTheLastOfManyInNaturalOrder) {
  write_rooms(41);
  open_my_rooms();
  tap(SDL_SCANCODE_RIGHT);
  tap(SDL_SCANCODE_DOWN, 20);
  game.app().draw();
  tap(SDL_SCANCODE_RETURN);
  EXPECT_EQ(playing().file().filename(), "41.json");
  EXPECT_EQ(playing().rules().origin, RunRules::Origin::my_rooms);
}

TEST_F(MyRooms, ScrollsARowOfFourForEachNotchOfTheWheel) {
  write_rooms(41);
  open_my_rooms();
  turn_wheel(3);
  game.click({197, 204});
  EXPECT_EQ(playing().file().filename(), "13.json");
}

TEST_F(MyRooms, ListsABrokenRoomAndSaysWhereItFails) {
  saves.write("rooms/torn.json", broken_room);
  open_my_rooms();
  game.app().draw();
  tap(SDL_SCANCODE_RETURN);
  EXPECT_EQ(game.screen(), "my rooms");
  EXPECT_NE(game.warnings().find("torn.json:2:"), std::string::npos);
}

TEST_F(MyRooms, LooksAgainWhenTheWindowIsComeBackTo) {
  write_rooms(20);
  open_my_rooms();
  tap(SDL_SCANCODE_DOWN, 4);
  fs::remove_all(saves.path() / "rooms");
  saves.write("rooms/new.json", sound_room);
  game.send(test::window_event(SDL_WINDOWEVENT_FOCUS_GAINED));
  game.app().draw();
  tap(SDL_SCANCODE_RETURN);
  EXPECT_EQ(playing().file().filename(), "new.json");
}

TEST_F(DroppedFile, OpensFromAnyScreen) {
  const fs::path file = saves.write("комната.json", sound_room);
  for (const bool is_map : {true, false}) {
    is_map ? open_map() : open_my_rooms();
    drop(file);
    EXPECT_EQ(game.screen(), "play");
    EXPECT_EQ(playing().file(), file);
  }
  tap(SDL_SCANCODE_ESCAPE);
  drop(file);
  EXPECT_EQ(game.screen(), "play");
}

TEST_F(DroppedFile, ThatIsNoSoundRoomIsReportedAndChangesNothing) {
  game.go(start_campaign(game.context(), 1));
  game.hold(SDL_SCANCODE_RIGHT, 200);
  const world::State before = game.state();
  for (const fs::path& file : {saves.write("torn.json", broken_room), saves.write("cat.png", "\x89PNG"), saves.path(),
                               saves.path() / "gone.json"}) {
    drop(file);
    EXPECT_NE(game.warnings().find(file.string() + ":"), std::string::npos) << file;
    EXPECT_EQ(game.screen(), "play");
    EXPECT_EQ(playing().room_number(), 2);
    EXPECT_TRUE(game.state() == before);
  }
}

}  // namespace
}  // namespace qs::game
