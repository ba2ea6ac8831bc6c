#include "quarterstitch/document/shared_file.hpp"

#include <gtest/gtest.h>

#include <chrono>
#include <filesystem>
#include <optional>
#include <string>

#include "quarterstitch/base/read_file.hpp"
#include "quarterstitch/document/open_room.hpp"
#include "support/patience.hpp"
#include "support/shipped.hpp"
#include "support/temp_folder.hpp"

namespace qs::document {
namespace {

class TwoEditors : public testing::Test {
 protected:
  static std::string text_with(const std::string& row, const std::string& name = "A") {
    return "{\r\n\t\"name\": \"" + name + "\", // mine\r\n\t\"tiles\": [\"" + row + "\", \"######\"]\r\n}";
  }

  std::string on_disk() const { return read_file(path).value.value_or(""); }
  void draw(int column) { file->room().set_tile({column, 0}, world::Tile::button); }
  void type(const std::string& text) const { folder.write("a.json", text); }

  std::optional<SharedFile::OutsideSave> sync() { return file->sync(now += std::chrono::milliseconds{10}); }
  void save() {
    ASSERT_TRUE(test::eventually([&] { return !sync() && file->is_saved(); }));
  }

  SharedFile::OutsideSave outside_save() {
    std::optional<SharedFile::OutsideSave> news;
    EXPECT_TRUE(test::eventually([&] { return (news = sync()).has_value(); }));
    return news.value();
  }

  test::TempFolder folder;
  std::filesystem::path path = folder.write("a.json", text_with("@....E"));
  std::optional<SharedFile> file{std::in_place, path, open_room(path, test::source_data()).value.value(),
                                 test::source_data(), folder.path() / "refuge"};
  SharedFile::Time now{};
};

TEST_F(TwoEditors, ASaveChangesOnlyWhatWasDrawn) {
  draw(2);
  save();
  EXPECT_EQ(on_disk(), text_with("@.o..E"));
}

TEST_F(TwoEditors, WhatIsLeftIsSavedOnClosing) {
  draw(2);
  file.reset();
  EXPECT_EQ(on_disk(), text_with("@.o..E"));
}

TEST_F(TwoEditors, UndoGoesBackThroughASaveFromOutside) {
  draw(2);
  save();
  type(text_with("@.o..E", "B"));
  EXPECT_EQ(outside_save().copy, "");
  EXPECT_FALSE(file->can_keep_both());
  ASSERT_TRUE(file->room().undo());
  save();
  EXPECT_EQ(on_disk(), text_with("@.o..E"));
  ASSERT_TRUE(file->room().undo());
  save();
  EXPECT_EQ(on_disk(), text_with("@....E"));
}

TEST_F(TwoEditors, ChangesAtTheSameMomentAreBothKept) {
  draw(2);
  type(text_with("@...#E", "B"));
  EXPECT_EQ(outside_save().copy, "");
  save();
  EXPECT_EQ(on_disk(), text_with("@.o.#E", "B"));
}

TEST_F(TwoEditors, SoAreTheyOnClosing) {
  draw(2);
  type(text_with("@...#E", "B"));
  file.reset();
  EXPECT_EQ(on_disk(), text_with("@.o.#E", "B"));
}

TEST_F(TwoEditors, WhereBothChangeOneCellTheDrawingIsKeptAsACopy) {
  draw(2);
  type(text_with("@.#..E"));
  EXPECT_EQ(read_file(outside_save().copy).value, text_with("@.o..E"));
  save();
  EXPECT_EQ(on_disk(), text_with("@.#..E"));
}

TEST_F(TwoEditors, ASaveFromAStaleBufferShowsButLosesNothing) {
  draw(2);
  save();
  type(text_with("@....E", "B"));
  EXPECT_EQ(read_file(outside_save().copy).value, text_with("@.o..E"));
  EXPECT_EQ(file->room().bytes(), text_with("@....E", "B"));
  ASSERT_TRUE(file->can_keep_both());
  file->keep_both();
  save();
  EXPECT_EQ(on_disk(), text_with("@.o..E", "B"));
}

TEST_F(TwoEditors, HalfTypedTextIsNeverSavedOver) {
  for (const std::string& broken : {text_with("@.....E"), text_with("@..?.E"), text_with("@....E") + ','}) {
    draw(2);
    type(broken);
    EXPECT_EQ(read_file(outside_save().copy).value, text_with("@.o..E"));
    EXPECT_GT(file->mistakes().at(0).line, 0);
    file->flush();
    EXPECT_EQ(on_disk(), broken);
    type(text_with("@....E"));
    outside_save();
    save();
    EXPECT_EQ(on_disk(), text_with("@.o..E"));
    file->room().set_tile({2, 0}, world::Tile::air);
    save();
  }
}

TEST_F(TwoEditors, RestoringKeepsTheHalfTypedText) {
  type("{ oops");
  outside_save();
  EXPECT_EQ(read_file(file->restore().value.value()).value, "{ oops");
  EXPECT_EQ(on_disk(), text_with("@....E"));
  EXPECT_TRUE(file->mistakes().empty());
}

TEST_F(TwoEditors, AFileThatCannotBeWrittenIsKeptInTheRefuge) {
  const std::filesystem::path doomed = folder.write("gone/b.json", text_with("@....E"));
  file.emplace(doomed, open_room(doomed, test::source_data()).value.value(), test::source_data(),
               folder.path() / "refuge");
  std::filesystem::remove_all(doomed.parent_path());
  draw(2);
  file->flush();
  EXPECT_TRUE(file->fault());
  EXPECT_EQ(file->rescued(), folder.path() / "refuge" / "b.json");
  draw(3);
  file.reset();
  EXPECT_EQ(read_file(folder.path() / "refuge" / "b.json").value, text_with("@.oo.E"));
}

}  // namespace
}  // namespace qs::document
