#include "quarterstitch/document/document.hpp"

#include <gtest/gtest.h>

namespace qs::document {

namespace {

using formats::Json;
using world::Tile;

Document document_of(std::string_view bytes) { return Document::open("room.json", bytes).value.value(); }

Json knot() { return Json::object().add("type", Json::of_string("knot")); }

TEST(Document, SettingATileChangesOneCharacter) {
  const std::string before = "\xef\xbb\xbf{ // é\r\n\t\"Tiles\": [\"@.E\", /* \"...\" */\r\n\t\"###\",], \"odd\": 1}";
  Document document = document_of(before);
  document.set_tile({1, 1}, Tile::patch);
  std::string expected = before;
  expected[before.find("###") + 1] = '%';
  EXPECT_EQ(document.bytes(), expected);
}

TEST(Document, ATileIsFoundPastEscapesAndWideSpacesAndIsLeftAloneIfItIsRight) {
  Document document = document_of("{\"tiles\": [\"\\u0040\xc2\xa0 \\u002eE\"]}");
  for (const int column : {1, 2, 3}) document.set_tile({column, 0}, Tile::air);
  EXPECT_EQ(document.steps(), 0U);
  document.set_tiles(std::array{TileEdit{{3, 0}, Tile::button}, TileEdit{{1, 0}, Tile::cloth}});
  EXPECT_EQ(document.bytes(), R"({"tiles": ["\u0040# oE"]})");
}

TEST(Document, ANewKeyOrPartTakesTheStyleOfItsNeighboursAndLeavesTheirComments) {
  Document document = document_of("{\r\n\t\"name\": \"a\", // mine\r\n\t\"tiles\": [\"@E\"] // too\r\n}");
  document.set_key("par", Json::of_number(4.5));
  document.add_part(knot());
  document.add_part(knot());
  EXPECT_EQ(document.bytes(),
            "{\r\n\t\"name\": \"a\", // mine\r\n\t\"par\": 4.5,\r\n\t\"tiles\": [\"@E\"], // too\r\n\t\"parts\": [\r\n"
            "\t\t{ \"type\": \"knot\" },\r\n\t\t{ \"type\": \"knot\" }\r\n\t]\r\n}");
}

TEST(Document, TakingOutAKeyTakesItsLineAndItsCommaButNoComment) {
  Document document = document_of("{\n  \"par\": 3,\n  \"tiles\": [], // rows\n  \"turns\": 1 // few\n}");
  document.set_key("par", {});
  document.set_key("turns", {});
  EXPECT_EQ(document.bytes(), "{\n  \"tiles\": [] // rows\n   // few\n}");
}

TEST(Document, OnlyTheItemsOfAListThatDifferAreRewritten) {
  Document document = document_of(R"({"parts": [{"at": [ 1e0, /* row */ 2 ]}]})");
  document.set_part_key(0, "at", Json::list().add(Json::of_number(1)).add(Json::of_number(30)));
  EXPECT_EQ(document.bytes(), R"({"parts": [{"at": [ 1e0, /* row */ 30 ]}]})");
}

TEST(Document, ADragIsOneStepAndAnEditEndsRedoing) {
  Document document = document_of(R"({"tiles": ["...."]})");
  document.set_tile({0, 0}, Tile::start);
  const std::size_t before_drag = document.steps();
  for (const int column : {1, 2, 3}) document.set_tile({column, 0}, Tile::cloth);
  document.merge_since(before_drag);
  ASSERT_TRUE(document.undo());
  EXPECT_EQ(document.bytes(), R"({"tiles": ["@..."]})");
  ASSERT_TRUE(document.redo());
  EXPECT_EQ(document.bytes(), R"({"tiles": ["@###"]})");
  document.undo();
  document.set_tile({3, 0}, Tile::zipper);
  EXPECT_FALSE(document.redo());
}

TEST(Document, AnEditOfWhatIsNotThereChangesNothing) {
  Document document = document_of(R"({"tiles": ["@E"], "parts": [3]})");
  EXPECT_THROW(document.set_tiles(std::array{TileEdit{{0, 0}, Tile::air}, TileEdit{{2, 0}, Tile::air}}),
               std::out_of_range);
  EXPECT_THROW(document.set_tile({0, -1}, Tile::air), std::out_of_range);
  EXPECT_THROW(document.remove_part(1), std::out_of_range);
  EXPECT_THROW(document.set_part_key(0, "at", {}), std::out_of_range);
  EXPECT_FALSE(document.undo());
}

TEST(Document, TextThatIsNoObjectIsRefusedWithItsPlace) {
  for (const char* text : {"\n[]", "{\n\"a\": }", "{\"a\": 1,\n\"a\": 2}", "{\n\"\xff\": 1}"}) {
    const Loaded<Document> opened = Document::open("room.json", text);
    EXPECT_FALSE(opened.value) << text;
    EXPECT_EQ(opened.diagnostics.at(0).line, 2) << text;
  }
}

}  // namespace

}  // namespace qs::document
