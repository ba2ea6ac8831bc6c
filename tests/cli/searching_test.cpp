#include <gtest/gtest.h>

#include "cli/program.hpp"
#include "quarterstitch/base/read_file.hpp"

namespace qs::test {
namespace {

namespace fs = std::filesystem;

bool says(const std::string& text, const std::string& words) { return text.find(words) != std::string::npos; }

constexpr const char* needles_ahead =
    R"({"turns": 0, "tiles": ["#........#", "#........#", "#........#", "#@o..^..E#", "##########"]})";

TEST_F(Program, ReplayListsEventsAndNamesTheFirstUnravel) {
  folder.write("b.json", needles_ahead);
  const Ending ending = run({"replay", "b.json", "a.route", "--events", "--until", "0.8"});
  EXPECT_EQ(ending.status, 1);
  EXPECT_TRUE(says(ending.out, "[2, 3]     button\n")) << ending.out;
  EXPECT_TRUE(says(ending.out, "[4, 3]     unravel: by needles\n")) << ending.out;
  EXPECT_TRUE(says(run({"replay", "b.json", "a.route"}).out, ", at [4, 3], by needles\n"));
  EXPECT_TRUE(says(run({"replay", "b.json", "a.route", "--json"}).out, R"("cause": "needles")"));
}

TEST_F(Program, ReplayNamesEveryCauseOfUnravelling) {
  const std::vector<std::pair<std::string, std::string>> rooms{
      {R"({"tiles": ["E.@.", "####"]})", "by leaving the room"},
      {R"({"tiles": ["#@.*.E#", "#######"]})", "by a pincushion"},
      {room_with(R"("parts": [{"type": "moth", "from": [4, 0], "to": [4, 0]}])"), "by a moth"},
      {room_with(R"("parts": [{"type": "popup", "area": [4, 0, 1, 1], "trigger": [1, 0, 1, 1]}])"),
       "by pop-up needles"}};
  for (const auto& [room, cause] : rooms) {
    folder.write("b.json", room);
    EXPECT_TRUE(says(run({"replay", "b.json", "a.route"}).out, cause)) << cause;
  }
  folder.write("b.route", "0 retry");
  EXPECT_TRUE(says(run({"replay", "a.json", "b.route"}).out, "after 0.005 s, at [1, 0], by a retry"));
}

TEST_F(Program, SolveGoesOnAfterARouteAndWritesTheWhole) {
  folder.write("b.json", needles_ahead);
  folder.write("start.route", "0 jump\n1 left\n1.5\n");
  ASSERT_EQ(run({"solve", "b.json", "--after", "start.route", "-o", "whole.route"}).status, 0);
  EXPECT_TRUE(read_file(folder.path() / "whole.route", 1 << 20)
                  .value.value()
                  .starts_with("version 1\n0.000 jump\n1.000 left\n1.500\n"));
  EXPECT_EQ(run({"replay", "b.json", "whole.route"}).status, 0);
  EXPECT_EQ(run({"solve", "a.json", "--after", "a.route"}).out, "version 1\n0.000 right\n");
  expect_refusal({"solve", "b.json", "--max-states", "2"}, "out of states");
}

TEST_F(Program, SolveMakesAFoldersMissingAndBrokenProofsAndLeavesTheRest) {
  const std::string good = "# mine\n2 right\n";
  for (const char* name : {"good", "broken", "missing"})
    folder.write(std::string("rooms/") + name + ".json", room_with(""));
  folder.write("rooms/good.route", good);
  folder.write("rooms/broken.route", "0 left\n");
  const Ending ending = run({"solve", "rooms"});
  EXPECT_EQ(ending.status, 0);
  EXPECT_TRUE(says(ending.out, "its proof holds, in 2.4 s; suggested par 4\n")) << ending.out;
  EXPECT_TRUE(says(ending.out, "3 rooms: 1 kept, 1 made, 1 mended, 0 without a proof"));
  EXPECT_EQ(read_file(folder.path() / "rooms/good.route", 100).value, good);
  EXPECT_EQ(read_file(folder.path() / "rooms/broken.route.bak", 100).value, "0 left\n");
  EXPECT_EQ(run({"check", "rooms"}).status, 0);

  folder.write("rooms/shut.json", R"({"turns": 0, "tiles": ["######", "#@^.E#", "######"]})");
  EXPECT_EQ(run({"solve", "rooms"}).status, 1);
  EXPECT_FALSE(fs::exists(folder.path() / "rooms/shut.route"));
  expect_refusal({"solve", "rooms", "-o", "x.route"}, "need one room", 2);
}

TEST_F(Program, ReviewSaysTheSameEveryTimeAndDrawsARoomOrACurve) {
  folder.write("b.json", needles_ahead);
  const Words both{"review", "a.json", "b.json", "a.json", "--attempts", "20", "--json", "-o", "curve.png"};
  const Ending ending = run(both);
  EXPECT_EQ(ending.status, 0) << ending.err;
  for (const char* field :
       {R"("file": "b.json")", R"("clear_rate": 1,)", R"("difficulty": 1,)", R"("idle_parts": [])", R"("strands": [])"})
    EXPECT_TRUE(says(ending.out, field)) << field;
  EXPECT_EQ(ending.out.find("a.json"), ending.out.rfind("a.json"));
  EXPECT_EQ(run(both).out, ending.out);
  EXPECT_EQ(run({"review", "b.json", "--attempts", "5", "-o", "room.png"}).status, 0);
  EXPECT_TRUE(fs::exists(folder.path() / "curve.png") && fs::exists(folder.path() / "room.png"));
}

TEST_F(Program, ReviewShowsWhatAnotherFeelWouldDo) {
  // The ledge is four tiles up: a classic jump reaches it, and the default one does not.
  folder.write(
      "b.json",
      R"({"turns": 0, "feel": "classic", "tiles": ["########", "#......#", "#.....E#", "#....###", "#....###", "#....###", "#@...###", "########"]})");
  const Ending ending = run({"review", "b.json", "--feel", "parabola", "--attempts", "10"});
  EXPECT_EQ(ending.status, 1);
  EXPECT_TRUE(says(ending.out, "b.json: no route was found: search exhausted")) << ending.out;
  EXPECT_TRUE(says(ending.out, "That is with parabola. With its own feel, difficulty is")) << ending.out;
  expect_refusal({"review", "a.json", "--hands", "clumsy"}, "expert, average or beginner", 2);
  expect_refusal({"review", "a.json", "--feel", "clasic"}, "did you mean 'classic'");
}

}  // namespace
}  // namespace qs::test
