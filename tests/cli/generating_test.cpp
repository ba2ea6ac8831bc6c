#include "program.hpp"
#include "quarterstitch/base/read_file.hpp"

namespace qs::test {
namespace {

using Generate = Program;

TEST_F(Generate, WritesARoomThatPassesCheckWithItsProofsAndKeepsWhatWasThere) {
  const Ending made = run({"generate", "-o", "a.json", "--seed", "11", "--difficulty", "1"});
  ASSERT_EQ(made.status, 0) << made.err;
  EXPECT_EQ(read_file(folder.path() / "a.route.bak", mebibyte).value, "0 right\n");
  EXPECT_EQ(read_file(folder.path() / "a.json.bak", mebibyte).value, room_with(""));
  EXPECT_EQ(read_file(folder.path() / "a.json", mebibyte).value.value().find("$schema"), std::string::npos)
      << "its path would differ from one machine to the next";
  const Ending checked = run({"check", "a.json"});
  EXPECT_EQ(checked.status, 0);
  EXPECT_EQ(checked.err, "");
  EXPECT_NE(run({"replay", "a.json", "a.thimble.route", "--json"}).out.find(R"("thimble": true)"), std::string::npos);
}

TEST_F(Generate, RefusesAWrongCommandLineAtOnce) {
  const auto refuses = [&](Words words, const std::string& message) {
    words.insert(words.begin(), {"generate", "-o", "b.json"});
    expect_refusal(words, message, 2);
  };
  refuses({}, "either --seed and --difficulty, or --date");
  refuses({"--seed", "1"}, "either --seed and --difficulty, or --date");
  refuses({"--date", "2027-01-01", "--difficulty", "2"}, "either --seed and --difficulty, or --date");
  refuses({"--seed", "1", "--difficulty", "6"}, "from 1 to 5");
  refuses({"--seed", "1.5", "--difficulty", "1"}, "whole number");
  refuses({"--date", "2027-02-30"}, "YYYY-MM-DD");
  refuses({"--date", "2027-02-03", "--idea", "moth"}, "moths");
  expect_refusal({"generate", "-o", "a.route", "--date", "2027-02-03"}, "ends in .json", 2);
  EXPECT_FALSE(std::filesystem::exists(folder.path() / "b.json"));
}

}  // namespace
}  // namespace qs::test
