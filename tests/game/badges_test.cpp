#include <gtest/gtest.h>

#include "quarterstitch/formats/route_file.hpp"
#include "quarterstitch/game/feats.hpp"
#include "quarterstitch/world/replay.hpp"
#include "support/corridors.hpp"
#include "support/driven_game.hpp"

namespace qs::game {

namespace {
namespace feats {

using formats::Measure;
using physics::to_ticks;
using world::Key;

world::Route route_in(const std::filesystem::path& file) { return formats::load_route(file).value.value(); }

TEST(Feats, CountOnlyQuickTurnsInARowAndButtonsInOneFlight) {
  const world::Room room(test::plan_of({"##########", "#o.o.o@.E#", "##########"}));
  world::Route route{{0, {Key::turn}}, {1, {}}};  // Falls through the buttons.
  for (const double seconds : {2.0, 2.3, 2.6})
    route.insert(route.end(), {{to_ticks(seconds), {Key::turn}}, {to_ticks(seconds) + 1, {}}});
  route.push_back({to_ticks(3), {Key::right}});
  const formats::Measures measures = measure_clear(room, route, 0, std::nullopt);
  EXPECT_EQ(measures[Measure::turns], 4);
  EXPECT_EQ(measures[Measure::quick_turns], 3);
  EXPECT_EQ(measures[Measure::flight_buttons], 3);
  EXPECT_EQ(measures[Measure::jumps], 0);
  EXPECT_EQ(measures[Measure::expert_margin], std::nullopt);
}

TEST(Feats, CompareWithTheExpert) {
  const world::Room room(test::plan_of({"#@....E#", "########"}));
  const formats::Measures measures =
      measure_clear(room, {{0, {Key::right}}}, 0, world::Route{{to_ticks(1.5), {Key::right}}});
  EXPECT_EQ(measures[Measure::expert_margin], 1.5);
}

/// Each fixture is a clear of the campaign room that its name begins with.
TEST(Badges, AreAtLeastSixteenAndEachCanBeWon) {
  Profile profile({}, test::campaign(), test::source_data());
  const std::vector<std::filesystem::path> fixtures =
      formats::scan_files(test::source_data().root / "tests/game/fixtures/feats").value.value();
  for (const std::filesystem::path& file : test::campaign().every_room()) {
    const world::Room room(test::load_plan(file));
    const world::Route proof = route_in(formats::proof_path(file));
    std::vector<world::Route> routes{proof};
    for (const std::filesystem::path& fixture : fixtures) {
      if (fixture.stem().stem() == file.stem()) routes.push_back(route_in(fixture));
    }
    for (const world::Route& route : routes) {
      const world::State end = replay(room, route);
      ASSERT_EQ(end.phase, world::Phase::cleared) << file;
      profile.record_clear(file, room.plan(), end, route, false);
      profile.award(measure_clear(room, route, end.unravels, proof));
    }
  }
  profile.record_play({.turns = 1000});
  profile.record_speedrun({test::campaign_rooms().front()}, {{1}});
  profile.record_clear(test::example_rooms().front(), test::load_plan(test::example_rooms().front()), {}, {}, false);
  profile.award(measure_career(profile, test::campaign()));
  EXPECT_GE(profile.badges().size(), 16U);
  for (const formats::Badge& badge : profile.badges()) EXPECT_TRUE(profile.has_won(badge)) << badge.name;
}

TEST(Badges, AreWonOnceAndSavedButNotWithAnAssistNorInOnesOwnRoom) {
  const test::TempFolder levels;
  const test::TempFolder saves;
  test::write_corridors(levels);
  const test::Launch launch{saves.path(), levels.path()};
  std::optional<test::DrivenGame> game(launch);
  const auto clear_upside_down = [&](Transition way_in) {
    game->go(std::move(way_in));
    for (int turn = 0; turn < 2; ++turn) game->hold(SDL_SCANCODE_X, 600);
    game->hold(SDL_SCANCODE_RIGHT, 3000);
    game->app().draw();
    return std::ranges::count_if(game->run().last_clear().value().badges, [&](std::size_t badge) {
      return game->context().profile.badges().at(badge).name == "bottoms-up";
    });
  };
  EXPECT_EQ(clear_upside_down(start_file(
                game->context(), saves.write("rooms/mine.json", R"({"tiles": ["######", "#@..E#", "######"]})"))),
            0);
  game->context().set(&storage::Settings::no_unravelling, true);
  EXPECT_EQ(clear_upside_down(start_campaign(game->context(), 1)), 0);
  game->context().set(&storage::Settings::no_unravelling, false);
  EXPECT_EQ(clear_upside_down(start_campaign(game->context(), 1)), 1);
  game.emplace(launch);
  EXPECT_EQ(clear_upside_down(start_campaign(game->context(), 1)), 0);
  EXPECT_TRUE(game->context().profile.progress().badges.contains("homespun"));

  game->go(unwind(badges_screen(game->context())));
  game->app().draw();  // It would throw at an emblem that cannot be sewn.
}

}  // namespace feats
}  // namespace

}  // namespace qs::game
