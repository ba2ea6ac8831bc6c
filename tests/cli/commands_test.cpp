#include <gtest/gtest.h>

#include <algorithm>
#include <sstream>

#include "quarterstitch/base/read_file.hpp"
#include "quarterstitch/cli/command.hpp"
#include "quarterstitch/formats/json.hpp"
#include "support/system.hpp"
#include "support/temp_folder.hpp"

namespace qs::test {
namespace {

using cli::Exit;

class Commands : public ::testing::Test {
 protected:
  /// Each word is taken as a path, which text converts to and back from unchanged.
  Exit run(const std::vector<std::filesystem::path>& words) {
    std::vector<std::string> arguments{"quarterstitch"};
    for (const std::filesystem::path& word : words) arguments.push_back(word.string());
    out_.str("");
    err_.str("");
    return cli::run(arguments, out_, err_);
  }
  bool printed(const std::string& text) const { return out_.str().find(text) != std::string::npos; }
  bool complained(const std::string& text) const { return err_.str().find(text) != std::string::npos; }

  TempFolder folder_;
  std::string room_ = folder_.write("a.json", R"({"tiles": ["#@.o.E#", "#######"]})").string();
  std::string proof_ = folder_.write("a.route", "0 right\n").string();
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

TEST_F(Commands, SlackTellsACarefulRouteFromAHurriedOne) {
  EXPECT_EQ(run({"replay", room_, proof_, "--slack", "--json"}), Exit::success);
  EXPECT_TRUE(printed("\"slack\": 1,") && printed("\"careful\": true"));
  EXPECT_EQ(run({"replay", room_, folder_.write("b.route", "0 left\n0.05 right\n"), "--slack"}), Exit::success);
  EXPECT_TRUE(printed("slack 100%: not a careful route, since its keys change less than 0.15 s apart"));
  EXPECT_EQ(run({"replay", room_, folder_.write("c.route", "0 left\n"), "--slack"}), Exit::failure);
  EXPECT_TRUE(printed("slack 0%"));
}

TEST_F(Commands, SolvePrintsOnlyARouteThatReplays) {
  ASSERT_EQ(run({"solve", room_}), Exit::success);
  EXPECT_TRUE(complained("a.json: beatable in"));
  EXPECT_EQ(run({"replay", room_, folder_.write("found.route", out_.str())}), Exit::success);
}

TEST_F(Commands, SolveWithJsonWritesTheRouteOnlyToItsFile) {
  folder_.write("a.route", "0 left\n");
  EXPECT_EQ(run({"solve", room_, "--json", "--careful", "--fewest-turns", "-o", proof_}), Exit::success);
  EXPECT_TRUE(printed("\"solved\": true") && printed("\"turns\": 0") && printed("\"reason\": \"solved\""));
  EXPECT_TRUE(printed("\"fewest\": true") && printed("\"careful\": true") && !printed("right"));
  EXPECT_EQ(run({"check", room_}), Exit::success);
}

TEST_F(Commands, SolveNamesWhatIsWalledOffAndKeepsTheOldProof) {
  folder_.write("a.json", R"({"tiles": ["######", "#@E#o#", "######"]})");
  EXPECT_EQ(run({"solve", room_, "--json", "-o", proof_}), Exit::failure);
  EXPECT_TRUE(printed("\"reason\": \"walled off\"") && printed("(certain): nothing can reach the button at [4, 1]"));
  EXPECT_EQ(read_file(proof_).value, "0 right\n");
  folder_.write("a.json", R"({"par": 0, "tiles": ["######", "#@E#o#", "######"]})");
  EXPECT_EQ(run({"solve", room_, "--json"}), Exit::failure);
  EXPECT_TRUE(printed("\"reason\": \"faulty file\""));
}

TEST_F(Commands, SolveKeepsToTheTurnsThatItIsAllowed) {
  folder_.write("a.json", R"({"tiles": ["###", "#E#", "#.#", "#.#", "#.#", "#.#", "#@#", "###"]})");
  EXPECT_EQ(run({"solve", room_, "--max-turns", "0"}), Exit::failure);  // Five tiles up is beyond a jump.
  EXPECT_TRUE(complained("search exhausted") && complained("with at most 0 turns"));
  EXPECT_EQ(run({"solve", room_, "--fewest-turns"}), Exit::success);
  EXPECT_TRUE(complained("1 turn; the fewest turns"));
  for (const char* turns : {"-1", "1.5", "1e99", "few"}) {
    EXPECT_EQ(run({"solve", room_, "--max-turns", turns}), Exit::usage) << turns;
  }
  EXPECT_EQ(run({"solve", room_, "--time-limit", "0"}), Exit::usage);
}

TEST_F(Commands, SolveRefusesAnOutputThatIsARoomOrHasNoFolder) {
  const auto before = read_file(room_).value;
  EXPECT_EQ(run({"solve", room_, "-o", room_}), Exit::failure);
  EXPECT_EQ(read_file(room_).value, before);
  EXPECT_EQ(run({"solve", room_, "-o", folder_.path() / "gone" / "a.route"}), Exit::failure);
  EXPECT_TRUE(complained("its folder does not exist"));
}

TEST_F(Commands, NewWritesASoundRoomThatFindsItsSchema) {
  const std::filesystem::path file = folder_.path() / "rooms" / (on_windows ? "my cave.json" : "my \"cave\".json");
  ASSERT_EQ(run({"new", file}), Exit::success);
  EXPECT_EQ(run({"solve", file}), Exit::success);
  EXPECT_EQ(run({"check", file}), Exit::success);
  EXPECT_TRUE(printed("0 errors, 0 warnings"));
  formats::Source source = formats::Source::open(file);
  const formats::Json schema = parse_json(source).value().children.at(0);
  EXPECT_EQ(schema.key, "$schema");
  const std::string url = "file:///";  // An editor would take the letter of a drive for a scheme.
  ASSERT_EQ(schema.string.starts_with(url), on_windows) << schema.string;
  EXPECT_TRUE(std::filesystem::is_regular_file(schema.string.substr(on_windows ? url.size() : 0)));
}

TEST_F(Commands, TheSharesInAReviewAddUp) {
  const std::filesystem::path file = folder_.path() / "cave.json";
  ASSERT_EQ(run({"new", file}), Exit::success);
  ASSERT_EQ(run({"review", file}), Exit::success);
  const std::string text = out_.str();
  const auto share_after = [&](const std::string& words) {
    return std::stod(text.substr(text.find(words) + words.size()));
  };
  EXPECT_EQ(share_after(" hands, ") + share_after(" clear, ") + share_after(" unravel and "), 100) << text;
}

TEST_F(Commands, NewNeverOverwrites) {
  EXPECT_EQ(run({"new", proof_}), Exit::failure);
  EXPECT_TRUE(complained("exists already"));
  EXPECT_EQ(read_file(proof_).value, "0 right\n");
}

TEST_F(Commands, NewNeverWritesThroughALink) {
  NEEDS_SYMBOLIC_LINKS();
  std::filesystem::create_symlink("elsewhere.json", folder_.path() / "link.json");
  EXPECT_EQ(run({"new", folder_.path() / "link.json"}), Exit::failure);
  EXPECT_FALSE(std::filesystem::exists(folder_.path() / "elsewhere.json"));
}

TEST_F(Commands, RenderWritesAPngOfTheSizeAskedFor) {
  const std::filesystem::path picture = folder_.path() / "a.png";
  EXPECT_EQ(run({"render", room_, "--route", proof_, "--size", "200x100", "-o", picture}), Exit::success);
  std::string header(24, ' ');
  std::ifstream(picture, std::ios::binary).read(header.data(), 24);
  EXPECT_EQ(header.substr(1, 3), "PNG");
  EXPECT_EQ(header.substr(16), std::string("\0\0\0\xc8\0\0\0\x64", 8));
  EXPECT_EQ(run({"render", room_, "--size", "200x100", "-o", folder_.path() / "gone/a.png"}), Exit::failure);
  EXPECT_TRUE(complained("cannot write"));
}

TEST_F(Commands, RenderRefusesWrongOptionsAndWritesNothing) {
  const std::filesystem::path picture = folder_.path() / "a.png";
  for (const char* size : {"0x0", "640", "640x", "640x360x2", "640.5x360", "99999x360", "big", "64x64"}) {
    EXPECT_EQ(run({"render", room_, "-o", picture, "--size", size}), Exit::usage) << size;
  }
  for (const char* strip : {"1", "2:1:4", "0:1:1", "0:1:999", "0:1e9:4"}) {
    EXPECT_EQ(run({"render", room_, "-o", picture, "--strip", strip}), Exit::usage) << strip;
  }
  EXPECT_EQ(run({"render", room_, "-o", room_}), Exit::usage);
  EXPECT_EQ(run({"render", room_, "-o", picture, "--route", room_}), Exit::failure);
  EXPECT_FALSE(std::filesystem::exists(picture));
}

TEST_F(Commands, ArcSaysWhetherAJumpIsFloaty) {
  EXPECT_EQ(run({"arc", "parabola", "-o", folder_.path() / "arc.png"}), Exit::success);
  EXPECT_TRUE(printed("112.3") && printed("A little floaty") && printed("water"));
  EXPECT_TRUE(std::filesystem::exists(folder_.path() / "arc.png"));
  run({"arc", folder_.write("a.feel.json", R"({"extends": "parabola", "jumps": [{"fall_gravity": 3100}]})"), "--json"});
  EXPECT_TRUE(printed("\"gravity_ratio\": 2") && printed("Snappy"));
  run({"arc", folder_.write("a.feel.json", R"({"extends": "parabola", "max_fall": 1})")});
  EXPECT_TRUE(printed("Floaty") && printed("over 60 s"));
}

TEST_F(Commands, ArcNamesEveryFaultyFeel) {
  EXPECT_EQ(run({"arc", "clasic", folder_.write("a.feel.json", R"({"extends": "parabola", "gravity": 0})")}),
            Exit::failure);
  EXPECT_TRUE(complained("did you mean 'classic'?"));
  EXPECT_TRUE(complained("a.feel.json:1:36: error:"));
}

}  // namespace
}  // namespace qs::test
