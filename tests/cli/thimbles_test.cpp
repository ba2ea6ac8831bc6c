#include <gtest/gtest.h>

#include "cli/program.hpp"

namespace qs::test {
namespace {

class Thimbles : public Program {
 protected:
  /// The thimble is four tiles up, and a jump climbs under three.
  Thimbles() {
    folder.write("rooms/b.json",
                 R"({"tiles": ["#######", "#..T..#", "#.....#", "#.....#", "#.....#", "#@...E#", "#######"]})");
  }

  void expect_words(const Words& arguments, const std::string& words, int status = 0) const {
    const Ending ending = run(arguments);
    EXPECT_EQ(ending.status, status) << ending.err;
    EXPECT_NE(ending.out.find(words), std::string::npos) << ending.out;
  }
};

TEST_F(Thimbles, SolveFindsARouteThatKeepsItAndReplaySaysWhetherOneDoes) {
  ASSERT_EQ(run({"solve", "rooms/b.json", "--thimble", "-o", "b.route"}).status, 0);
  expect_words({"replay", "rooms/b.json", "b.route", "--json"}, R"("thimble": true)");
  expect_words({"replay", "rooms/b.json", "a.route", "--json"}, R"("thimble": false)");
  expect_words({"replay", "a.json", "a.route", "--json"}, R"("thimble": false)");
}

TEST_F(Thimbles, OneThatIsTakenButNotBroughtToTheZipperIsNotKept) {
  folder.write("c.json", R"({"tiles": ["#E@.T#", "######"]})");
  expect_words({"replay", "c.json", "a.route", "--json"}, R"("thimble": false)", 1);
}

TEST_F(Thimbles, SolveNamesOneThatItCannotReachAndRefusesARoomWithNone) {
  expect_refusal({"solve", "rooms/b.json", "--thimble", "--max-turns", "0"}, "thimble at [3, 1]");
  expect_refusal({"solve", "a.json", "--thimble"}, "the room has no thimble");
}

TEST_F(Thimbles, SolveOfAFolderWritesTheirProofsAndLeavesTheOthers) {
  folder.write("rooms/plain.json", room_with(""));
  expect_words({"solve", "rooms", "--thimble"}, "it has no thimble");
  EXPECT_FALSE(std::filesystem::exists(folder.path() / "rooms/b.route"));
  expect_words({"check", "rooms"}, "its thimble's proof holds");
}

TEST_F(Thimbles, CheckFailsAProofThatMissesItOrOutlivesIt) {
  folder.write("rooms/b.thimble.route", "0 right\n");
  expect_refusal({"check", "rooms/b.json"}, "b.thimble.route: error: the proof clears the room without the thimble");
  folder.write("a.thimble.route", "0 right\n");
  expect_refusal({"check", "a.json"}, "the room has no thimble");
}

TEST_F(Thimbles, CheckPlacesASecondOneAndOneThatIsWalledOff) {
  folder.write("c.json", R"({"tiles": ["#@TTE#", "######"]})");
  expect_refusal({"check", "c.json"}, "c.json:1:16: error: ");
  folder.write("c.json", R"({"tiles": ["######", "#@E#T#", "######"]})");
  EXPECT_NE(run({"check", "c.json"}).err.find("c.json:1:27: "), std::string::npos);
}

}  // namespace
}  // namespace qs::test
