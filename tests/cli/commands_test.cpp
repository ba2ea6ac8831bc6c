#include <gtest/gtest.h>

#include <algorithm>
#include <sstream>

#include "quarterstitch/cli/command.hpp"
#include "support/temp_folder.hpp"

namespace qs::test {
namespace {

using cli::Exit;

class Commands : public ::testing::Test {
 protected:
  Exit run(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), "quarterstitch");
    out_.str("");
    err_.str("");
    return cli::run(arguments, out_, err_);
  }
  bool printed(const std::string& text) const { return out_.str().find(text) != std::string::npos; }
  bool complained(const std::string& text) const { return err_.str().find(text) != std::string::npos; }

  TempFolder folder_;
  std::string room_ = folder_.write("a.json", R"({"tiles": ["#@.o.E#", "#######"]})");
  std::string proof_ = folder_.write("a.route", "0 right\n");
  std::ostringstream out_;
  std::ostringstream err_;
};

TEST_F(Commands, HelpAndVersionSucceed) {
  EXPECT_EQ(run({"--version"}), Exit::success);
  EXPECT_TRUE(printed("quarterstitch "));
  EXPECT_EQ(run({"replay", "--help"}), Exit::success);
  EXPECT_TRUE(printed("--until SECONDS"));
}

TEST_F(Commands, AWrongCommandLineExitsWithTwo) {
  EXPECT_EQ(run({"chek", room_}), Exit::usage);
  EXPECT_TRUE(complained("did you mean 'check'?"));
  EXPECT_EQ(run({"check"}), Exit::usage);
  EXPECT_EQ(run({"--nonsense"}), Exit::usage);
  EXPECT_EQ(run({"replay", room_, proof_, "--json", "--trace"}), Exit::usage);
  for (const char* until : {"-1", "nan", "1e308", "soon"}) {
    EXPECT_EQ(run({"replay", room_, proof_, "--until", until}), Exit::usage) << until;
  }
  EXPECT_EQ(out_.str(), "");
}

TEST_F(Commands, ABarePathIsPlayed) {
  EXPECT_EQ(run({"--save-dir", folder_.path(), folder_.path() / "gone.json"}), Exit::failure);
  EXPECT_TRUE(complained("gone.json: error: no such file"));
}

TEST_F(Commands, CheckReplaysEachProof) {
  EXPECT_EQ(run({"check", folder_.path(), room_}), Exit::success);
  EXPECT_TRUE(printed("1 room checked: 0 errors, 0 warnings"));
  folder_.write("a.route", "0 left\n");
  EXPECT_EQ(run({"check", room_, "--json"}), Exit::failure);
  EXPECT_TRUE(printed("\"ok\": false"));
  EXPECT_TRUE(complained("a.route: error: the proof leaves the room not cleared after 5.000 s"));
}

TEST_F(Commands, CheckPassesWarningsAndGoesOnAfterErrors) {
  EXPECT_EQ(run({"check", folder_.write("b.json", R"({"x": 1, "tiles": ["@E", "##"]})")}), Exit::success);
  folder_.write("0.json", "{");
  EXPECT_EQ(run({"check", folder_.path()}), Exit::failure);
  EXPECT_TRUE(printed("3 rooms checked: 1 error, 1 warning"));
}

TEST_F(Commands, ReplaySucceedsOnlyWhenTheRoomIsCleared) {
  EXPECT_EQ(run({"replay", room_, proof_, "--json"}), Exit::success);
  EXPECT_TRUE(printed("\"cleared\": true") && printed("\"buttons\": 1") && printed("\"hash\": \""));
  EXPECT_EQ(run({"replay", room_, proof_, "--until", "0.1"}), Exit::failure);
  EXPECT_EQ(out_.str(), "not cleared after 0.100 s: 0 of 1 button, 0 turns, 0 unravels\n");
}

TEST_F(Commands, TraceStartsBeforeAnyInputAndHasARowForEachTick) {
  run({"replay", room_, proof_, "--trace", "--until", "0.1"});
  const std::string trace = out_.str();
  EXPECT_TRUE(
      trace.starts_with("time,x,y,vx,vy,gravity,grounded,buttons,unravels\n0.000,60,24,0,0,down,1,0,0\n0.005,"));
  EXPECT_TRUE(printed(",24,9.25,0,down,1,"));  // One tick of 1850 px/s^2.
  EXPECT_EQ(std::ranges::count(trace, '\n'), 22);
}

}  // namespace
}  // namespace qs::test
