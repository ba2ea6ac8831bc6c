#include "formats/reading.hpp"
#include "quarterstitch/formats/room_writer.hpp"
#include "support/rooms.hpp"
#include "support/shipped.hpp"

namespace qs::test {

namespace {

TEST(Writer, EveryShippedRoomReadsBackAsItsPlan) {
  for (const auto& rooms : {example_rooms(), campaign_rooms()}) {
    for (const auto& file : rooms) {
      const formats::LoadedRoom room = formats::load_room(file, shipped(), formats::Purpose::play);
      const std::string text = formats::write_room(room.value.value(), {.feel = room.feel_file.string()});
      EXPECT_TRUE(read_room({"room.json", text}, shipped(), formats::Purpose::play).value == room.value) << text;
    }
  }
}

TEST(Writer, LeavesOutDefaultsAndGivesALineToEachRowAndPart) {
  world::Plan plan = plan_of({"@.E", "###"});
  plan.name = "Two \"quotes\"";
  plan.feel = physics::classic();
  plan.signs.push_back({{1, 0}, "up\ndown"});
  plan.zones.push_back(zone_of(world::ZoneType::rain, {0, 0, 2, 1}));
  plan.zones.back().gust = {};
  EXPECT_EQ(formats::write_room(plan), R"({
  "version": 1,
  "name": "Two \"quotes\"",
  "theme": "linen",
  "feel": "classic",
  "tiles": [
    "@.E",
    "###"
  ],
  "parts": [
    { "type": "sign", "at": [1, 0], "text": "up\ndown" },
    { "type": "rain", "area": [0, 0, 2, 1], "gust": [0, 0] }
  ]
}
)");
}

TEST(Writer, RefusesAFeelThatItCannotName) {
  world::Plan plan = plan_of({"@.E", "###"});
  plan.feel.in(physics::Medium::night).run_speed = 1;
  EXPECT_THROW(formats::write_room(plan), std::invalid_argument);
}

}  // namespace

}  // namespace qs::test
