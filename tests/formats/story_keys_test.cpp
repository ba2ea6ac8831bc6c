#include <gtest/gtest.h>

#include <set>

#include "quarterstitch/formats/campaign.hpp"
#include "quarterstitch/formats/wardrobe.hpp"
#include "reading.hpp"
#include "support/shipped.hpp"
#include "support/temp_folder.hpp"

namespace qs::formats {
namespace {

/// A campaign of one chapter with these keys, which begin in column 16.
Loaded<Campaign> chapter_with(const std::string& keys) {
  const test::TempFolder folder;
  folder.write("a.json", "");
  return load_campaign(folder.write("campaign.json", R"({"chapters": [{)" + keys + R"("rooms": ["a.json"]}]})"));
}

TEST(StoryKeys, AChapterMayHaveAPatchAndALine) {
  const Loaded<Campaign> loaded = chapter_with(R"("Patch": "Kite", "line": " Up we go. ", )");
  EXPECT_TRUE(loaded.diagnostics.empty());
  EXPECT_EQ(loaded.value.value().chapters.at(0).patch, "kite");
  EXPECT_EQ(loaded.value.value().chapters.at(0).line, "Up we go.");
}

TEST(StoryKeys, AChapterNeedsNeither) {
  const Loaded<Campaign> loaded = chapter_with("");
  EXPECT_TRUE(loaded.diagnostics.empty());
  EXPECT_EQ(loaded.value.value().chapters.at(0).patch, "");
  EXPECT_EQ(loaded.value.value().chapters.at(0).line, "");
}

TEST(StoryKeys, AMisspeltPatchGetsItsPlaceAndASuggestion) {
  EXPECT_TRUE(test::says(chapter_with(R"("patch": "miten", )").diagnostics,
                         {"1:25: error: unknown patch 'miten'; did you mean 'mitten'?"}));
}

TEST(StoryKeys, AWrongSideIsOffTheMainPathAndMustBeAnotherRoom) {
  const test::TempFolder folder;
  const auto main_room = folder.write("a.json", "");
  const auto other = folder.write("b.json", "");
  const auto listing = R"({"chapters": [{"rooms": ["a.json"], "wrong_side": "b.json", "opened_by": "Campaign"}]})";
  const Campaign campaign = load_campaign(folder.write("campaign.json", listing)).value.value();
  EXPECT_EQ(campaign.rooms(), std::vector{main_room});
  EXPECT_EQ(campaign.wrong_sides(), std::vector{other});
  EXPECT_TRUE(campaign.chapters.at(0).wrong_side.value().needs_every_thimble);

  EXPECT_TRUE(test::says(chapter_with(R"("wrong_side": "b.json", )").diagnostics,
                         {"1:30: error: there is no room file 'b.json'"}));
  EXPECT_TRUE(
      test::says(chapter_with(R"("wrong_side": "a.json", )").diagnostics, {"1:30: warning: 'a.json' is listed twice"}));
}

TEST(StoryKeys, ALineIsMeasuredInCharacters) {
  std::string line;
  for (int letter = 0; letter < 80; ++letter) line += "é";
  EXPECT_TRUE(chapter_with(R"("line": ")" + line + "\", ").diagnostics.empty());
  EXPECT_TRUE(test::says(chapter_with(R"("line": ")" + line + "!\", ").diagnostics,
                         {"1:24: error: a line may have 80 characters, and this has 81"}));
}

TEST(StoryKeys, ThePatchNamesAreExactlyTheDrawings) {
  std::set<std::string> drawn;
  for (const auto& file : std::filesystem::directory_iterator(test::source_data().assets() / "art/story/patches")) {
    drawn.insert(file.path().stem().string());
  }
  EXPECT_EQ(drawn, std::set<std::string>(patch_names.begin(), patch_names.end()));
}

TEST(StoryKeys, EveryShippedChapterHasAPatchAndALineOfItsOwn) {
  const Campaign campaign = load_campaign(test::source_data().levels()).value.value();
  std::set<std::string> taken{""};
  for (const Chapter& chapter : campaign.chapters) {
    EXPECT_TRUE(taken.insert(chapter.patch).second) << chapter.title;
    EXPECT_TRUE(taken.insert(chapter.line).second) << chapter.title;
  }
}

TEST(StoryKeys, APieceOfTheWardrobeMayHaveALine) {
  const Wardrobe wardrobe = read_wardrobe({test::source_data().assets() / "art/wardrobe.json",
                                           R"({"dolls": [{"name": "tuft", "title": "T", "line": "Soft."}],
                                               "trails": [{"name": "ivy", "title": "I"}]})"})
                                .value.value();
  EXPECT_EQ(wardrobe.dolls.at(0).line, "Soft.");
  EXPECT_EQ(wardrobe.trails.at(0).line, "");
}

TEST(StoryKeys, EveryShippedPieceHasALineOfItsOwn) {
  const Wardrobe wardrobe = load_wardrobe(test::source_data()).value.value();
  std::set<std::string> taken{""};
  for (const auto* pieces : {&wardrobe.dolls, &wardrobe.trails}) {
    for (const Piece& piece : *pieces) EXPECT_TRUE(taken.insert(piece.line).second) << piece.name;
  }
}

}  // namespace
}  // namespace qs::formats
