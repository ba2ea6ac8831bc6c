#include <gtest/gtest.h>

#include <algorithm>

#include "quarterstitch/base/read_file.hpp"
#include "support/process.hpp"
#include "support/temp_folder.hpp"

namespace qs::test {
namespace {

using Words = std::vector<std::string>;

const std::string room = QUARTERSTITCH_SOURCE_DIR "/tests/e2e/rooms/nook.json";
const std::string route = QUARTERSTITCH_SOURCE_DIR "/tests/e2e/rooms/nook.route";

Words operator+(Words first, const Words& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

/// The real program, cut off from the desktop that the tests may be running on, and from its user's saves.
Words game_command(const Words& settings, const Words& arguments) {
  const Words unset{"env", "-u", "DISPLAY", "-u", "SDL_VIDEODRIVER", "-u", "WAYLAND_DISPLAY", "-u", "XDG_RUNTIME_DIR"};
  static const TempFolder data_home;
  return unset + Words{"SDL_AUDIODRIVER=dummy", "XDG_DATA_HOME=" + data_home.path().string()} + settings +
         Words{QUARTERSTITCH_PROGRAM} + arguments;
}

bool has(const std::string& text, const std::string& part) { return text.find(part) != std::string::npos; }

class OnADisplay : public testing::Test {
 protected:
  void SetUp() override {
    ASSERT_TRUE(eventually([&] { return has(server_.out(), "\n") || server_.has_ended(); }));
    ASSERT_FALSE(server_.has_ended()) << server_.err();
    display_ = "DISPLAY=:" + std::to_string(std::stoi(server_.out()));
  }

  Words game_here(const Words& arguments) const { return game_command({display_}, arguments); }

  bool xdotool(const Words& words) const { return Process(Words{"env", display_, "xdotool"} + words).wait() == 0; }

  bool focus_window(Process& game) const {
    const Words focus{"search", "--onlyvisible", "--name", "Quarterstitch", "windowfocus", "--sync"};
    return eventually([&] { return game.has_ended() || xdotool(focus); }) && !game.has_ended();
  }

  /// Retries, runs, jumps and turns, allowing each step `seconds`.
  bool play_nook(int seconds) const {
    const Words pause{"sleep", std::to_string(seconds)};
    return xdotool(Words{"key", "r", "keydown", "Right"} + pause + Words{"keyup", "Right", "key", "space"} + pause +
                   Words{"key", "x"});
  }

 private:
  Process server_{{"Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset"}};
  std::string display_;
};

TEST_F(OnADisplay, AStrokeThatIsStillBeingDrawnOutlastsAKill) {
  const TempFolder folder;
  const std::filesystem::path file = folder.path() / "cave.json";
  Process game(game_here({"edit", file}));
  ASSERT_TRUE(focus_window(game)) << game.err();
  const auto has_stroke = [&] { return has(read_file(file).value.value_or(""), ".#####"); };
  // The button stays down. A click that comes with the focus is not passed on, so it may take another.
  EXPECT_TRUE(eventually([&] {
    xdotool({"mouseup", "1", "mousemove", "500", "300", "sleep", "0.1", "mousedown", "1", "mousemove", "800", "300"});
    return eventually(has_stroke, std::chrono::seconds{2});
  }));
  game.crash();
  EXPECT_EQ(game.wait(), -1);
  EXPECT_TRUE(has_stroke());
  EXPECT_EQ(Process(game_here({"check", file})).wait(), 0);
}

TEST_F(OnADisplay, RealKeyPressesClearARoomAndQuit) {
  Process game(game_here({"play", room}));
  ASSERT_TRUE(focus_window(game)) << game.err();

  // A starved game slows down rather than skip, so each new attempt allows it longer.
  const auto cleared = [&] { return has(game.out(), "Nook: cleared"); };
  for (int seconds = 1; seconds <= 16 && !cleared(); seconds *= 2) {
    ASSERT_TRUE(play_nook(seconds));
    eventually(cleared, std::chrono::seconds{2 * seconds});
  }
  ASSERT_TRUE(cleared()) << game.err();
  EXPECT_FALSE(has(game.out(), " 0 turns"));

  ASSERT_TRUE(xdotool({"key", "Escape", "Up", "Return"}));
  EXPECT_EQ(game.wait(), 0) << game.err();
}

TEST_F(OnADisplay, ARouteClearsItsRoom) {
  Process game(game_here({"play", room, "--route", route}));
  ASSERT_TRUE(eventually([&] { return has(game.out(), "\n") || game.has_ended(); }));
  EXPECT_TRUE(has(game.out(), "1 turn, 0 unravels")) << game.out() << game.err();
  EXPECT_EQ(game.stop(), 0);
}

TEST_F(OnADisplay, SavesAreReportedReloadedSolvedAndProved) {
  const TempFolder folder;
  const std::filesystem::path file = folder.write("mine.json", R"({"tiles": ["@.E", "###"]})");
  const auto save = [&](const std::string& text) { std::filesystem::rename(folder.write("draft", text), file); };
  Process game(game_here({file.string()}));
  ASSERT_TRUE(focus_window(game)) << game.err();
  ASSERT_TRUE(xdotool({"key", "Escape"}));  // The loop must look for saves even while it has nothing to draw.

  save(R"({"tiles": ["@OE", "###"]})");
  ASSERT_TRUE(eventually([&] { return has(game.err(), "mine.json:1:14: error: unknown tile 'O'"); })) << game.err();
  save(R"({"tiles": ["E.o.@", "#####"]})");
  ASSERT_TRUE(eventually([&] { return has(game.err(), "mine.json: beatable in "); })) << game.err();

  ASSERT_TRUE(xdotool({"key", "F6", "F5"}));
  EXPECT_TRUE(eventually([&] { return has(game.out(), "mine: cleared"); })) << game.err();
  EXPECT_EQ(game.stop(), 0);
  Process replay(game_command({}, {"replay", file.string(), (folder.path() / "mine.route").string()}));
  EXPECT_EQ(replay.wait(), 0) << replay.err();
}

TEST_F(OnADisplay, WithNoArgumentsTheCampaignOpens) {
  Process game(game_here({}));
  ASSERT_TRUE(focus_window(game)) << game.err();
  EXPECT_EQ(game.stop(), 0);
  EXPECT_EQ(game.err(), "");
}

TEST(WithNoDisplay, TheGameNamesTheCommandsThatNeedNone) {
  Process game(game_command({}, {room}));
  EXPECT_EQ(game.wait(), 1);
  for (const char* words : {"no display", "check", "replay"}) EXPECT_TRUE(has(game.err(), words)) << game.err();
}

TEST(WithNoSoundDevice, TheGameWarnsInOneLineAndPlaysOn) {
  Process game(game_command({"SDL_VIDEODRIVER=dummy", "SDL_AUDIODRIVER=none"}, {"play", room, "--route", route}));
  ASSERT_TRUE(eventually([&] { return has(game.out(), "Nook: cleared") || game.has_ended(); }));
  EXPECT_EQ(game.stop(), 0);
  const std::string warning = game.err();
  EXPECT_EQ(std::count(warning.begin(), warning.end(), '\n'), 1) << warning;
  EXPECT_TRUE(has(warning, "sound")) << warning;
}

TEST(WithAFaultyFile, TheGameSaysWhereAndOpensNoWindow) {
  Process route_as_room(game_command({}, {"play", route}));
  EXPECT_EQ(route_as_room.wait(), 1);
  EXPECT_TRUE(has(route_as_room.err(), "nook.route:1:")) << route_as_room.err();

  Process room_as_route(game_command({}, {"play", room, "--route", room}));
  EXPECT_EQ(room_as_route.wait(), 1);
  EXPECT_TRUE(has(room_as_route.err(), "nook.json:1:")) << room_as_route.err();
  EXPECT_FALSE(has(room_as_route.err(), "display"));
}

}  // namespace
}  // namespace qs::test
