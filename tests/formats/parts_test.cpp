#include "formats/reading.hpp"

namespace qs::test {
namespace {

using world::ZoneType;

std::string hall_with(const std::string& parts) { return room_of({"#######", "#.....#", "#@...E#", "#######"}, parts); }

TEST(Parts, AreReadWithEveryKey) {
  const auto room = room_from(hall_with(R"(
    {"type": "moth", "from": [2, 1], "to": [4, 2], "period": "2.5", "phase": 0.25},
    {"type": "popup", "area": [2, 1, 3, 1], "points": "Down", "trigger": [3, 1, 1, 2], "delay": 0},
    {"type": "zipper_track", "stops": [[5, 1], [1, 1]], "radius": 2},
    {"type": "Draft", "area": [2, 0, 5, 4], "push": [1, -2], "gust": [3, 4], "period": 5},
    {"type": "knot", "area": [0, 0, 1, 1]})"));
  ASSERT_TRUE(says(room.diagnostics, {}));
  const world::Plan plan = room.value.value();
  EXPECT_TRUE((plan.moths == std::vector<world::Moth>{{{2, 1}, {4, 2}, 2.5, 0.25}}));
  EXPECT_TRUE((plan.popups == std::vector<world::Popup>{{{2, 1, 3, 1}, physics::down, {3, 1, 1, 2}, 0}}));
  EXPECT_TRUE((plan.track == world::ZipperTrack{{{5, 1}, {1, 1}}, 2}));
  EXPECT_TRUE((plan.zones == std::vector<world::Zone>{{ZoneType::draft, {2, 0, 5, 4}, {1, -2}, {3, 4}, 5},
                                                      {ZoneType::knot, {0, 0, 1, 1}}}));

  const world::Plan limited = room_from(room_with(R"("turns": 3, "air_turns": 0, "fray_delay": 1,)")).value.value();
  EXPECT_EQ(limited.turns, 3);
  EXPECT_EQ(limited.air_turns, 0);
  EXPECT_EQ(limited.fray_delay, 1);
}

TEST(Parts, MustLieOnTheGridWithNumbersThatCanBeStepped) {
  const auto refuses = [](const std::string& part, const std::string& why) {
    return room_says(hall_with(part), {why});
  };
  EXPECT_TRUE(refuses(R"({"type": "water", "area": [5, 1, 3, 1]})", "this area ends at [7, 1], off the grid"));
  EXPECT_TRUE(refuses(R"({"type": "water", "area": [2147483647, 1, 3, 1]})", "is off the grid"));
  EXPECT_TRUE(refuses(R"({"type": "water", "area": [1, 1, 0, 1]})", "the width of 'area' must be"));
  EXPECT_TRUE(refuses(R"({"type": "water", "area": [1, 1]})", "must be [column, row, width, height]"));
  EXPECT_TRUE(refuses(R"({"type": "wind", "area": [3, 1, 1, 1], "push": [1e308, 0]})", "from -100000 to 100000"));
  EXPECT_TRUE(refuses(R"({"type": "moth", "from": [3, 1], "to": [3, 2], "period": 0})", "from 0.05 to 3600"));
  EXPECT_TRUE(refuses(R"({"type": "zipper_track", "stops": [[1, -1]]})", "[1, -1] is off the grid"));
  EXPECT_TRUE(refuses(R"({"type": "zipper_track", "stops": []})", "at least 1"));
  const std::string track = R"({"type": "zipper_track", "stops": [[1, 1]]},)";
  EXPECT_TRUE(refuses(track + track, "only one zipper_track, and there is one already on line 6"));
}

TEST(Layout, NeedsClothForFlowersAndAWeightForPads) {
  EXPECT_TRUE(room_says(room_of({".F.", "@%E", "###"}), {"2:3: error: the flower at [1, 0] has no cloth"}));
  EXPECT_TRUE(room_says(room_of({"@__E", "####"}), {"2:3: error: the room has 2 pads, but no weight"}));
  EXPECT_TRUE(room_says(room_of({"@W__E", "#####"}), {}));  // A pad stays pressed, so one weight serves for all.
}

TEST(Layout, WarnsOfPartsThatDoNothingOrHangLoose) {
  EXPECT_TRUE(room_says(room_of({"@+GE", "####"}), {"warning: a spool does nothing", "warning: a gate is always"}));
  EXPECT_TRUE(room_says(room_of({"@^^^E", "#%=:#"}), {}));
  EXPECT_TRUE(room_says(hall_with(R"({"type": "popup", "area": [2, 1, 2, 1], "trigger": [2, 2, 1, 1]})"),
                        {"warning: these pop-up needles point up, but have nothing solid at their base, [2, 2]"}));
}

TEST(Layout, LimitsPatchesBodiesAndStops) {
  const auto patches = [](char last) {
    return room_of({"@E" + std::string(253, '.') + last, "##" + std::string(254, '%'), "%%" + std::string(254, '#')});
  };
  const auto bodies = [](std::size_t n) { return room_of({"@E*" + std::string(n - 1, 'W'), std::string(n + 2, '#')}); };
  const auto stops = [](int n) {
    std::string list;
    while (n-- > 0) list += "[3, 1],";
    return hall_with(R"({"type": "zipper_track", "stops": [)" + list + "]}");
  };
  for (const std::string& text : {patches('.'), bodies(16), stops(64)}) EXPECT_TRUE(room_says(text, {}));
  EXPECT_TRUE(room_says(patches('%'), {"257 tacked patches; the limit is 256"}));
  EXPECT_TRUE(room_says(bodies(17), {"17 moving bodies (weights and pincushions); the limit is 16"}));
  EXPECT_TRUE(room_says(stops(65), {"the limit is 64"}));
}

TEST(Layout, APadBehindAGateFailsTheCheckButTheRoomStillOpens) {
  const std::string text = room_of({"########", "#@WG_.E#", "########"});
  EXPECT_TRUE(says(read_room({"room.json", text}, shipped(), formats::Purpose::judge).diagnostics,
                   {"3:6: error: the pad at [4, 1] is walled off from every weight by a gate"}));
  EXPECT_TRUE(room_says(text, {"3:6: warning: the pad at [4, 1] is walled off"}));
  EXPECT_TRUE(room_from(text).value);
}

TEST(Layout, AProblemInAPartIsReportedAtItsValue) {
  const std::string parts =
      "\n{\"type\": \"knot\", \"area\": [1, 1, 1, 1]},\n{\"type\": \"frost\", \"area\": [9, 1, 1, 1]},\n"
      "{\"type\": \"zipper_track\", \"radius\": -1, \"stops\": [[1, 1], [1, 9]]}";
  EXPECT_TRUE(room_says(hall_with(parts), {"8:27: error: [9, 1] is off the grid", "9:36: error: 'radius'",
                                           "9:58: error: [1, 9] is off the grid"}));
}

TEST(Layout, IsWalledOffOnlyByCloth) {
  EXPECT_TRUE(room_says(room_of({"###########", "#@W_=:%GoE#", "###########"}), {}));
  const auto room = room_from(room_of({"#######", "#@_E#W#", "#######"}));
  EXPECT_TRUE(says(room.diagnostics, {"the pad at [2, 1] is walled off from every weight"}));
  EXPECT_TRUE(room.walled_off);
  EXPECT_FALSE(room_from(room_of({"######", "#@?#E#", "######"})).walled_off);
}

TEST(Layout, FollowsTheZipperToWhereItCanBeCaught) {
  const auto track = [](const std::string& keys) { return R"({"type": "zipper_track", )" + keys + "}"; };
  const std::vector<std::string> caged{"######", "#@.#E#", "######"};
  const std::vector<std::string> free{"######", "#@E#.#", "######"};
  EXPECT_TRUE(room_says(room_of(caged, track(R"("stops": [[2, 1]])")), {}));
  EXPECT_TRUE(room_says(room_of(free, track(R"("stops": [[4, 1]])")), {"last stop at [4, 1] is walled off"}));
  EXPECT_TRUE(room_says(room_of(free, track(R"("stops": [[4, 1]], "radius": 0.5)")), {}));
}

TEST(Layout, WarnsOfAPlaceThatAMothReachesWithinItsPeriod) {
  const std::string moth = R"({"type": "moth", "from": [4, 1], "to": [1, 2], "period": 600})";
  EXPECT_TRUE(room_says(hall_with(moth), {"4:3: warning: a runner that stands still at this start"}));
  EXPECT_TRUE(room_says(room_of({"#######", "#.....#", "#F..@E#", "#######"}, moth), {"4:3: warning: a runner"}));
  EXPECT_TRUE(room_says(hall_with(R"({"type": "moth", "from": [1, 1], "to": [5, 1], "period": 3600})"), {}));
}

TEST(Layout, TriesEachFlowerUnderItsOwnGravity) {
  // Under the flower's gravity, to the left, the pincushion falls onto it.
  EXPECT_TRUE(room_says(room_of({"#....@E", "#F..*##", "#...###"}), {"3:3: warning: a runner that stands still"}));
}

TEST(Layout, SaysSoWhenThereAreTooManyFlowersToTry) {
  std::vector<std::string> rows{"@E*" + std::string(253, '.')};
  for (int row = 1; row < 256; ++row) rows.emplace_back(256, row % 2 == 1 ? '#' : 'F');
  EXPECT_TRUE(room_says(room_of(rows), {"warning: there are too many flowers"}));
  rows[0][2] = '.';  // With nothing that moves, none needs trying.
  EXPECT_TRUE(room_says(room_of(rows), {}));
}

}  // namespace
}  // namespace qs::test
