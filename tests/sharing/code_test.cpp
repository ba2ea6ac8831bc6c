#include "quarterstitch/sharing/code.hpp"

#include <gtest/gtest.h>

#include <filesystem>
#include <set>
#include <string>
#include <vector>

#include "quarterstitch/sharing/shelf.hpp"
#include "quarterstitch/world/replay.hpp"
#include "sending.hpp"

namespace qs::sharing {
namespace {

class Codes : public Sending {
 protected:
  Loaded<Arrival> paste(const std::string& text) const { return import_code("the code", text, theirs.path(), tools); }

  std::string code = share_room(proved("cave", R"("name": "Höhle: 1/2", )"), tools).value.value();
};

TEST_F(Codes, BringEveryCampaignRoomWholeAndFitAChatIfItIsOneScreen) {
  for (const std::filesystem::path& file : test::campaign().every_room()) {
    const world::Plan plan = test::load_plan(file);
    const std::string text = share_room(file, tools).value.value();
    const bool is_one_screen = plan.tiles.columns() <= world::screen_columns && plan.tiles.rows() <= world::screen_rows;
    EXPECT_TRUE(!is_one_screen || text.size() <= chat_length) << file;
    const std::filesystem::path arrived = paste(text).value.value().file;
    EXPECT_TRUE(test::load_plan(arrived) == plan) << file;
    EXPECT_EQ(formats::load_route(formats::proof_path(arrived)).value,
              formats::load_route(formats::proof_path(file)).value);
  }
}

TEST_F(Codes, OfTheFirstVersionStillOpen) {
  const Arrival arrival =
      paste(read_file(test::source_data().root / "tests/fuzz/inputs/code-in-chat.txt").value.value()).value.value();
  EXPECT_EQ(arrival.title, "Moths");
  EXPECT_TRUE(arrival.rooms.at(0).proof);
}

TEST_F(Codes, CarryAFeelFromAnyFolderAndNoPathOrComment) {
  mine.write("feels/quick.feel.json", R"({"extends": "parabola", "run_speed": 500})");
  const auto file = proved("rooms/a", R"("$schema": "/home/me/schema.json", /* secret */ "feel": "../feels/quick", )");
  const auto arrived = paste(share_room(file, tools).value.value()).value.value().file;
  EXPECT_TRUE(test::load_plan(arrived) == test::load_plan(file));
  for (const char* word : {"home", "secret", "feels"})
    EXPECT_EQ(read_file(arrived).value.value().find(word), std::string::npos);
}

TEST_F(Codes, CarryAGhost) {
  const world::Route ghost{{600, {world::Key::right}}};
  const Arrival arrival = paste(share_room(proved("a"), tools, ghost).value.value()).value.value();
  EXPECT_TRUE(arrival.has_ghost);
  EXPECT_GT(arrival.rooms.at(0).proof, 600);
  EXPECT_EQ(received(), (std::set<std::string>{"a.json", "a.route", "a.ghost.route"}));
  EXPECT_EQ(read_code("", write_code({"{}", ghost, true})).value, (Parcel{"{}", ghost, true}));
}

TEST_F(Codes, SurviveWrappingQuotingFencesAndChat) {
  for (const std::string between : {"\n", "\r\n> ", " ", "\u200b", "\u00a0", "\u00ad\n", "=\r\n"}) {
    for (const std::size_t width : {1U, 2U, 19U, 72U}) {
      std::string text = "try QS1-things, like my FAQS2-go!\n```\n";
      for (std::size_t at = 0; at < code.size(); at += width) text += code.substr(at, width) + between;
      EXPECT_TRUE(has_code(text));
      EXPECT_EQ(read_code("", text + "```\nthats the-END lol").value, read_code("", code).value.value()) << text;
    }
  }
}

TEST_F(Codes, SayWhenTheyAreCutShortOrDamaged) {
  for (std::size_t kept = 4; kept < code.size(); ++kept)
    EXPECT_TRUE(is_refused(paste(code.substr(0, kept) + "… have fun"), "cut short")) << kept;
  EXPECT_TRUE(is_refused(paste(code.substr(9)), "cut short"));
  EXPECT_TRUE(is_refused(paste(code.substr(0, 20) + code.substr(30)), "damaged"));
  EXPECT_TRUE(is_refused(paste("hello"), "no room's code"));
  EXPECT_TRUE(is_refused(paste("QS2" + code.substr(3)), "version 2 is newer"));
  EXPECT_TRUE(received().empty());
}

TEST_F(Codes, PastALimitAreRefused) {
  EXPECT_TRUE(is_refused(paste(code + std::string(max_code_size, ' ')), "limit of 1 MiB"));
  EXPECT_TRUE(is_refused(paste(write_code({std::string(max_parcel_size, ' '), {}})), "limit of 2 MiB"));
}

TEST_F(Codes, MayNameNoFileAndMustBeCleared) {
  theirs.write("private.feel.json", R"({"extends": "parabola"})");
  const world::Route right{{0, {world::Key::right}}};
  for (const std::string keys :
       {R"("feel": "private",)", R"("feel": "../private.feel.json",)", R"("theme": "/a.theme.json",)"})
    EXPECT_TRUE(is_refused(paste(write_code({room_with(keys), right})), "leads outside")) << keys;
  EXPECT_TRUE(is_refused(paste(write_code({room_with(""), {}})), "does not clear"));
  EXPECT_EQ(paste(write_code({room_with(R"("name": "../../x",)"), right})).value.value().file,
            theirs.path() / "x.json");
}

TEST_F(Codes, OverwriteNothingAndComeOnlyOnce) {
  theirs.write("höhle-1-2.json", "mine");
  const Arrival first = paste(code).value.value();
  EXPECT_EQ(first.file.filename(), "höhle-1-2-2.json");
  EXPECT_EQ(read_file(theirs.path() / "höhle-1-2.json").value, "mine");
  EXPECT_TRUE(paste(code).value.value().was_here);
  theirs.write("a.route", "an old proof");
  EXPECT_EQ(paste(share_room(proved("a"), tools).value.value()).value.value().file.filename(), "a-2.json");
}

TEST_F(Codes, NeedAProofWhichCanBeFound) {
  const auto file = mine.write("a.json", room_with(""));
  EXPECT_EQ(share_room(file, tools).unproved, std::vector{file});
  mine.write("a.route", "0 left\n");
  EXPECT_TRUE(is_refused(share_room(file, tools), "does not clear"));
  ASSERT_TRUE(find_proof(file, tools).value);
  EXPECT_TRUE(share_room(file, tools).value);
  EXPECT_EQ(read_file(mine.path() / "a.route.bak").value, "0 left\n");
}

TEST(FileNames, AreSafeOnAnySystemWhateverTheTitle) {
  EXPECT_EQ(file_name_for("  Who's there? <b>"), "whos-there-b");
  EXPECT_EQ(file_name_for("../.."), "untitled");
  EXPECT_EQ(file_name_for("NUL"), "the-nul");
  EXPECT_EQ(file_name_for("洞穴 2"), "洞穴-2");
  EXPECT_EQ(room_file_for("", "Campaign"), "the-campaign.json");
}

}  // namespace
}  // namespace qs::sharing
