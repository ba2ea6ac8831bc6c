#include <gtest/gtest.h>

#include <filesystem>
#include <string>

#include "program.hpp"
#include "quarterstitch/base/read_file.hpp"

namespace qs::test {
namespace {

class Authoring : public Program {
 protected:
  std::string text_of(const std::string& name) const {
    return read_file(folder.path() / name, 8 * mebibyte).value.value_or("");
  }
  static bool says(const std::string& text, const std::string& words) { return text.find(words) != std::string::npos; }
};

TEST_F(Authoring, ReshapeWorksInPlaceAndKeepsACopy) {
  const Ending ending = run({"reshape", "a.json", "--insert-column", "2"});
  EXPECT_EQ(ending.status, 0);
  EXPECT_EQ(text_of("a.json"), R"({"tiles": ["#@..o.E#", "########"], })");
  EXPECT_EQ(text_of("a.json.bak"), room_with(""));
  EXPECT_EQ(text_of("a.route"), "0 right\n");
}

TEST_F(Authoring, ARoomRotatedIntoAnotherFolderKeepsItsFeelAndItsProofClears) {
  folder.write("slow.feel.json", R"({"extends": "parabola", "run_speed": 200})");
  folder.write("a.json", room_with(R"("feel": "slow")"));
  folder.write("out/note.txt", "");
  ASSERT_EQ(run({"reshape", "a.json", "--rotate", "-o", "out/b.json"}).status, 0);
  EXPECT_EQ(run({"replay", "out/b.json", "out/b.route"}).out, run({"replay", "a.json", "a.route"}).out);
  EXPECT_TRUE(says(text_of("out/b.json"), R"("gravity": "left")"));
}

TEST_F(Authoring, AMirrorSaysThatItIsAnotherPuzzle) {
  const Ending ending = run({"reshape", "a.json", "--mirror"});
  EXPECT_TRUE(says(ending.err, "another puzzle") && says(ending.err, "a.route: warning: this does not clear"))
      << ending.err;
}

TEST_F(Authoring, ReshapeRefusesWhatCannotBeDone) {
  expect_refusal({"reshape", "a.json"}, "one change", 2);
  expect_refusal({"reshape", "a.json", "--mirror", "--rotate"}, "one change", 2);
  expect_refusal({"reshape", "a.json", "--delete-row", "2"}, "there is no row 2");
  folder.write("b.json", room_with(R"("parts": [{"type": "moth", "from": [1], "to": [2, 0]}])"));
  expect_refusal({"reshape", "b.json", "--rotate"}, "b.json:1:");
  EXPECT_EQ(text_of("a.json"), room_with(""));
}

TEST_F(Authoring, ACodeIsImportedFromWordsOrAFile) {
  const std::string code = run({"share", "a.json"}).out;
  EXPECT_TRUE(says(run({"import", "hey", code.substr(0, 30), code.substr(30)}).out, "a: its proof clears it in"));
  EXPECT_EQ(run({"check", "saves/rooms/a.json"}).status, 0);
  ASSERT_EQ(run({"share", "a.json", "--ghost", "a.route", "-o", "code.txt"}).status, 0);
  EXPECT_TRUE(says(run({"import", "code.txt", "-o", "in"}).out, "its ghost clears it"));
  EXPECT_EQ(text_of("in/a.ghost.route"), "version 1\n0.000 right\n");
  expect_refusal({"import", code.substr(0, 40)}, "cut short");
  expect_refusal({"import", "gone.zip"}, "no such file");
}

TEST_F(Authoring, SharingOffersToFindProofs) {
  folder.write("pack/1.json", room_with(""));
  expect_refusal({"share", "pack/1.json"}, "--solve");
  expect_refusal({"share", "pack", "-o", "p.zip"}, "--solve");
  expect_refusal({"share", "pack"}, "NAME.zip", 2);
  ASSERT_EQ(run({"share", "pack", "-o", "p.zip", "--solve"}).status, 0);
  EXPECT_TRUE(says(run({"import", "p.zip"}).out, native("saves/rooms/pack\n")));
}

TEST_F(Authoring, CheckAndRenderReadAPacksThemeAndMusic) {
  const std::filesystem::path assets = QUARTERSTITCH_SOURCE_DIR "/assets";
  std::string theme = read_file(assets / "themes/linen.theme.json").value.value();
  folder.write("pack/campaign.json", R"({"chapters": [{"music": "t.ogg", "rooms": ["a.json"]}]})");
  folder.write("pack/a.json", room_with(R"("theme": "mine")"));
  folder.write("pack/mine.theme.json", theme);
  folder.write("pack/t.ogg", read_file(assets / "sounds/clear.ogg").value.value());
  EXPECT_EQ(run({"check", "pack"}).status, 0);
  EXPECT_EQ(run({"render", "pack/a.json", "-o", "a.png"}).status, 0);

  folder.write("pack/t.ogg", "RIFF");
  expect_refusal({"check", "pack/campaign.json"}, "t.ogg: error: this music is not Ogg Vorbis");
  folder.write("pack/mine.theme.json", theme.replace(theme.find("meadow"), 6, "../../x"));
  expect_refusal({"check", "pack/a.json"}, "mine.theme.json:14:");
  expect_refusal({"render", "pack/a.json", "-o", "a.png"}, "one of the game's scenes");
}

TEST_F(Authoring, ADraftIsRenderedThoughItFails) {
  folder.write("b.json", R"({"tiles": ["#@#o#", "#####"]})");
  expect_refusal({"render", "b.json", "-o", "b.png"}, "no zipper");
  EXPECT_TRUE(text_of("b.png").starts_with("\x89PNG"));
}

}  // namespace
}  // namespace qs::test
