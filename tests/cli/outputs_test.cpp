// What the commands write, and what they say.

#include <regex>

#include "cli/program.hpp"
#include "quarterstitch/base/read_file.hpp"
#include "quarterstitch/formats/source.hpp"

namespace qs::test {
namespace {

namespace fs = std::filesystem;

class Outputs : public Program {
 protected:
  std::string bytes_of(const std::string& name) const {
    return read_file(folder.path() / name, 16 * mebibyte).value.value_or("(no file)");
  }

  std::ptrdiff_t file_count() const { return std::distance(fs::directory_iterator(folder.path()), {}); }

  /// The last line of `arc`, for the default feel with these keys.
  std::string reading_with(const std::string& keys) const {
    folder.write("a.feel.json", R"({"extends": "parabola", )" + keys + '}');
    const std::string out = run({"arc", "a.feel.json"}).out;
    return out.substr(out.rfind("\n  ") + 3);
  }

  static std::string found(const std::string& text, const std::string& pattern) {
    std::smatch match;
    return std::regex_search(text, match, std::regex(pattern)) ? match.str(1) : "no " + pattern + " in: " + text;
  }
};

TEST_F(Outputs, SolveKeepsWhatItReplacesAndSaysWhere) {
  folder.write("notes.txt", "my notes");
  EXPECT_NE(run({"solve", "a.json", "-o", "notes.txt"}).err.find("kept as notes.txt.bak"), std::string::npos);
  folder.write("b.json", R"({"tiles": ["#E.@#", "#####"]})");
  run({"solve", "b.json", "-o", "notes.txt"});
  EXPECT_EQ(bytes_of("notes.txt.1.bak"), "my notes");
  EXPECT_EQ(bytes_of("notes.txt.bak"), "version 1\n0.000 right\n");
}

TEST_F(Outputs, RenderKeepsAPersonsPictureButPilesUpNoneOfItsOwn) {
  folder.write("a.png", "my photo");
  const std::ptrdiff_t before = file_count();
  for (const char* size : {"160x90", "176x99", "192x108"})
    EXPECT_EQ(run({"render", "a.json", "-o", "a.png", "--size", size}).status, 0);
  EXPECT_EQ(bytes_of("a.png.bak"), "my photo");
  EXPECT_EQ(file_count(), before + 1);
}

TEST_F(Outputs, AWriteThatFailsLeavesEverythingAsItWas) {
  if (on_windows) GTEST_SKIP() << "Windows cannot limit the size of a file";
  folder.write("a.png", "my photo");
  const std::ptrdiff_t before = file_count();
  for (const Words& arguments : {Words{"render", "a.json", "-o", "a.png", "--size", "320x180"},
                                 Words{"arc", "parabola", "--json", "-o", "a.png"}, Words{"new", "b.json"}}) {
    Process process = start(arguments, "ulimit -f 1 && exec >/dev/null && ");  // 512 bytes.
    EXPECT_EQ(process.wait(), 1) << arguments[0];
    EXPECT_NE(process.err().find("File too large"), std::string::npos) << process.err();
    EXPECT_EQ(bytes_of("a.png"), "my photo");
    EXPECT_EQ(file_count(), before);
  }
}

TEST_F(Outputs, CheckWarnsAtAParThatTheProofMisses) {
  folder.write("a.json", room_with("\n\"par\": 0.1"));
  expect_refusal({"check", "a.json"}, "a.json:2:8: warning: the proof misses par", 0);
  folder.write("a.json", room_with("\"par\": 5"));
  EXPECT_EQ(run({"check", "a.json"}).err, "");
}

TEST_F(Outputs, ArcCallsASlowDropFloatyHoweverSnappyTheJump) {
  const std::string reading = reading_with(R"("gravity": 200, "jumps": [{"fall_gravity": 2800}])");
  EXPECT_TRUE(reading.starts_with("Floaty")) << reading;
  EXPECT_EQ(found(reading, "drop of 3 tiles takes (\\S+)"), "1.10");  // The root of 2 * 120 / 200.
}

TEST_F(Outputs, ArcsAdviceDoesWhatItSays) {
  struct Case {
    std::string before, key, after, promise, figure;
  };
  const std::string fall = "falls for (\\S+)";
  for (const Case& each : {
           Case{R"("drag": 0)", "fall_gravity", R"("jumps": [{"fall_gravity": 3100}])", "the fall (\\S+)", fall},
           Case{R"("max_fall": 150)", "max_fall", R"("max_fall": 300)", "the fall (\\S+)", fall},
           Case{R"("max_fall": 580)", "fall_gravity", R"("max_fall": 580, "jumps": [{"fall_gravity": 3100}])",
                "the fall (\\S+)", fall},
           Case{R"("gravity": 200)", "gravity", R"("gravity": 400)", "the drop (\\S+)", "tiles takes (\\S+)"},
           Case{R"("jumps": [{"speed": 300, "rise_gravity": 300}])", "rise_gravity",
                R"("jumps": [{"speed": 300, "rise_gravity": 600}])", "the rise (\\S+)", "rises for (\\S+)"},
       }) {
    const std::string advice = reading_with(each.before);
    EXPECT_EQ(found(advice, "raise (\\w+)"), each.key);
    EXPECT_EQ(found(reading_with(each.after), each.figure), found(advice, each.promise));
  }
}

}  // namespace
}  // namespace qs::test
