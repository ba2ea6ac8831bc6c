#include "quarterstitch/document/reshape.hpp"

#include <gtest/gtest.h>

#include <filesystem>
#include <string>
#include <vector>

#include "quarterstitch/base/read_file.hpp"
#include "quarterstitch/document/merge.hpp"
#include "quarterstitch/document/open_room.hpp"
#include "quarterstitch/formats/room_writer.hpp"
#include "quarterstitch/formats/route_file.hpp"
#include "quarterstitch/world/replay.hpp"
#include "styles.hpp"
#include "support/shipped.hpp"
#include "world/rotation.hpp"

namespace qs::document {
namespace {

constexpr const char* remarked_room = R"({
  // The cave.
  "tiles": [
    "#######", // roof
    "#@.>.:#",
    "#.^^.E#", // pit
    "#######"
  ],
  "parts": [
    { "type": "wind", "area": [2, 1, 3, 2] }, // breeze
    { "type": "moth", "from": [1, 1], "to": [4, 2], "period": "2.50" },
    { "type": "knot", "area": [3, 1, 1, 1] }
  ]
})";

Document text_document(const std::string& text) { return Document::open("a.json", text).value.value(); }

world::Plan sketched(const Document& room) {
  const formats::Sketch sketch = formats::sketch_room({"a.json", room.bytes()}, test::source_data());
  EXPECT_FALSE(has_errors(sketch.diagnostics)) << room.bytes();
  return sketch.plan.value();
}

bool holds(const Document& room, const std::string& text) { return room.bytes().find(text) != std::string::npos; }

TEST(Reshaping, AnInsertedColumnStretchesWhatRunsThroughIt) {
  Document room = text_document(remarked_room);
  insert_lines(room, Axis::columns, 3);
  EXPECT_EQ(rows_of(*room.tiles()), (std::vector<std::string>{"########", "#@..>.:#", "#.^^^.E#", "########"}));
  EXPECT_TRUE(holds(room, R"("area": [2, 1, 4, 2] }, // breeze)"));
  EXPECT_TRUE(holds(room, R"("from": [1, 1], "to": [5, 2], "period": "2.50")"));
  EXPECT_TRUE(holds(room, "[4, 1, 1, 1]"));
  EXPECT_EQ(room.steps(), 1U);
}

TEST(Reshaping, ARowKeepsItsRemark) {
  Document room = text_document(remarked_room);
  insert_lines(room, Axis::rows, 0);
  insert_lines(room, Axis::rows, 3);
  EXPECT_TRUE(holds(
      room,
      "[\n    \"#######\",\n    \"#######\", // roof\n    \"#@.>.:#\",\n    \"#.....#\",\n    \"#.^^.E#\", // pit"));
  EXPECT_EQ(sketched(room).zones[0].area, (world::Area{2, 2, 3, 3}));
}

TEST(Reshaping, DeletingALineTakesOnlyThePartsThatLayWhollyInIt) {
  Document room = text_document(remarked_room);
  EXPECT_EQ(delete_lines(room, Axis::columns, 3), std::vector<std::string>{"knot"});
  const world::Plan plan = sketched(room);
  ASSERT_EQ(plan.zones.size(), 1U);
  EXPECT_EQ(plan.zones[0].area, (world::Area{2, 1, 2, 2}));
  EXPECT_EQ(plan.moths[0].to, (world::Cell{3, 2}));
}

TEST(Reshaping, DeletingWhatWasInsertedGivesTheSameText) {
  for (const Axis axis : {Axis::columns, Axis::rows}) {
    for (int at = 0; at <= 4; ++at) {
      Document room = text_document(remarked_room);
      insert_lines(room, axis, at, 2);
      delete_lines(room, axis, at, 2);
      EXPECT_EQ(room.bytes(), remarked_room) << at;
    }
  }
}

TEST(Reshaping, AMirrorSwapsNeedlesPushesAndSidewaysGravity) {
  Document room = text_document(remarked_room);
  room.set_key("gravity", Json::of_string("left"));
  mirror(room);
  const world::Plan plan = sketched(room);
  EXPECT_EQ(rows_of(plan.tiles), (std::vector<std::string>{"#######", "#:.<.@#", "#E.^^.#", "#######"}));
  EXPECT_EQ(plan.gravity, physics::right);
  EXPECT_TRUE(holds(room, R"("push": [-1100, 0])"));
  EXPECT_EQ(plan.moths[0].from, (world::Cell{5, 1}));
}

TEST(Reshaping, RotatesEveryExampleInAnyStyleAndKeepsItsComments) {
  world::Random random(5);
  for (const std::filesystem::path& file : test::example_rooms()) {
    for (int style = 0; style < 4; ++style) {
      formats::Source source = formats::Source::open(file);
      Json json = parse_json(source).value();
      std::erase_if(json.children, [](const Json& member) { return member.key == "feel"; });
      Author author(random);
      const std::string text = author.write(json);
      Document room = text_document(text);
      const world::Plan before = sketched(room);
      rotate(room);
      EXPECT_TRUE(sketched(room) == world::rotated(before)) << room.bytes();
      insert_lines(room, Axis::rows, 0);
      delete_lines(room, Axis::rows, 1);
      int comments = 0;
      for (std::size_t at = 0; (at = room.bytes().find(" note", at + 1)) != std::string::npos;) ++comments;
      EXPECT_GE(comments, author.comments) << room.bytes();
      while (room.undo()) continue;
      EXPECT_EQ(room.bytes(), text);
    }
  }
}

TEST(Reshaping, EveryCampaignProofClearsItsRoomInTheSameTimeAllTheWayRound) {
  for (const std::filesystem::path& file : test::campaign().every_room()) {
    Document room = open_room(file, test::source_data()).value.value();
    world::Room before(test::load_plan(file));
    world::Route route = formats::load_route(formats::proof_path(file)).value.value();
    const world::Ticks time = replay(before, route).clock;
    for (int quarter = 1; quarter <= 4; ++quarter) {
      rotate(room);
      route = document::rotated(route, before);
      before = world::Room(
          formats::read_room({file, room.bytes()}, test::source_data(), formats::Purpose::play).value.value());
      const world::State end = replay(before, route);
      EXPECT_TRUE(end.phase == world::Phase::cleared && end.clock == time) << file << quarter;
    }
  }
}

TEST(Merging, TakesBothSidesCellsPartsAndKeysAsOneStep) {
  const Document base = text_document(remarked_room);
  Document drawn = base;
  drawn.set_tile({2, 1}, world::Tile::button);
  drawn.set_part_key(2, "area", Json::of_numbers({4, 1, 1, 1}));
  drawn.set_key("par", Json::of_number(9));
  Document typed = base;
  typed.set_tile({4, 1}, world::Tile::spool);
  typed.remove_part(1);
  typed.set_key("turns", Json::of_number(2));
  EXPECT_TRUE(merge(typed, base, drawn));
  const world::Plan plan = sketched(typed);
  EXPECT_EQ(rows_of(plan.tiles)[1], "#@o>+:#");
  EXPECT_TRUE(plan.moths.empty() && plan.par == 9 && plan.turns == 2);
  EXPECT_EQ(plan.zones.at(1).area.column, 4);
  EXPECT_EQ(typed.steps(), 4U);
}

TEST(Merging, KeepsItsOwnWhereTheyDisagreeAndSaysSo) {
  const Document base = text_document(remarked_room);
  Document drawn = base;
  drawn.set_tile({2, 1}, world::Tile::button);
  Document typed = base;
  typed.set_tile({2, 1}, world::Tile::cloth);
  EXPECT_FALSE(merge(typed, base, drawn));
  EXPECT_EQ(rows_of(*typed.tiles())[1], "#@#>.:#");

  Document resized = base;
  insert_lines(resized, Axis::columns, 1);
  const std::string text = resized.bytes();
  EXPECT_FALSE(merge(resized, base, drawn));
  EXPECT_EQ(resized.bytes(), text);
}

}  // namespace
}  // namespace qs::document
