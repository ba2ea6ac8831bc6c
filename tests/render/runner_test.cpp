#include <gtest/gtest.h>

#include <fstream>

#include "runner/runner_view.hpp"
#include "sprites/trail_style.hpp"
#include "stage.hpp"
#include "support/system.hpp"
#include "support/temp_folder.hpp"

namespace qs::render {
namespace {

using test::difference;
using test::hall;
using test::Stage;
using world::Event;
using world::Key;

/// A walk that is watched but not drawn.
struct Walk {
  explicit Walk(const world::Plan& plan) : room(plan) {}

  void play(world::Keys keys, int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
      const world::State before = state;
      const world::Events events = step(room, state, keys);
      gait.on_tick(before, state, events);
    }
  }
  Act act() const { return gait.act(state.runner, false); }
  double stretch() const { return gait.stretch(state.runner); }

  world::Room room;
  world::State state = begin(room);
  Gait gait;
};

TEST(Gait, AJumpRisesStretchedFloatsFallsAndLandsSquashedUnderEveryGravity) {
  for (const Vec2 gravity : physics::directions) {
    world::Plan plan = test::plan_of({"#########", "#E......#", "#.......#", "#.......#", "#...@...#", "#.......#",
                                      "#.......#", "#.......#", "#########"});
    plan.gravity = gravity;
    Walk walk(plan);
    walk.play({}, 300);
    EXPECT_EQ(walk.act(), Act::idling);
    walk.play({Key::jump}, 6);
    EXPECT_EQ(walk.act(), Act::rising);
    EXPECT_GT(walk.stretch(), 0.1);
    walk.play({Key::jump}, 70);  // A full jump is 152 ticks in the air.
    EXPECT_EQ(walk.act(), Act::floating);
    walk.play({Key::jump}, 60);
    EXPECT_EQ(walk.act(), Act::falling);
    EXPECT_EQ(walk.gait.act(walk.state.runner, true), Act::swimming);
    walk.play({}, 22);
    EXPECT_EQ(walk.act(), Act::landing);
    EXPECT_LT(walk.stretch(), -0.1);
    walk.play({}, 100);
    EXPECT_EQ(walk.stretch(), 0);
  }
}

TEST(Gait, RunsSkidsRoundAndPushesAgainstAWall) {
  Walk walk(hall());
  walk.play({Key::right}, 60);
  EXPECT_EQ(walk.act(), Act::running);
  walk.play({Key::left}, 5);
  EXPECT_EQ(walk.act(), Act::skidding);
  EXPECT_TRUE(walk.gait.faces_back());
  walk.play({Key::left}, 300);
  EXPECT_EQ(walk.act(), Act::pushing);
}

TEST(Poses, AreAllAmongThoseSewnAhead) {
  const std::vector<Pose> all = every_pose();
  for (int act = 0; act <= static_cast<int>(Act::cheering); ++act) {
    for (int step = 0; step < 50; ++step) {
      EXPECT_NE(std::find(all.begin(), all.end(), pose_of(static_cast<Act>(act), step * 0.07)), all.end());
    }
  }
}

TEST(TurnCue, GivesEachRefusalItsReasonForASecondOrUntilATurnIsMade) {
  TurnCue cue;
  for (const auto& [event, words] :
       {std::pair{Event::turn_too_soon, "Too soon"}, std::pair{Event::turn_knotted, "Knotted"},
        std::pair{Event::turn_no_thread, "No thread left"}, std::pair{Event::turn_no_air, "Land first"}}) {
    cue.on_tick({event});
    EXPECT_EQ(cue.reason(), words);
  }
  for (int tick = 0; tick < physics::ticks_per_second; ++tick) cue.on_tick({});
  EXPECT_EQ(cue.reason(), "");
  cue.on_tick({Event::turn_too_soon});
  cue.on_tick({Event::turn});
  EXPECT_EQ(cue.reason(), "");
}

TEST(TurnCue, LiesOnTheSideThatTheNextTurnPullsToAndCanBeTurnedOff) {
  Stage stage(hall());
  constexpr Vec2 centre{640, 300};
  for (const Vec2 gravity : physics::directions) {
    stage.state.runner.gravity = gravity;
    stage.graphics.set_look({.turn_cue = false});
    const Canvas without = stage.picture_at(centre);
    stage.graphics.set_look({});
    const PixelRect cue = difference(without, stage.picture(), without.area());
    ASSERT_FALSE(cue.empty());
    EXPECT_GT(dot(Vec2{cue.x + cue.width / 2.0, cue.y + cue.height / 2.0} - centre, physics::turned(gravity)), 16);
  }
}

TEST(RunnerView, LeavesAThreadBehindThatAResetTakesAway) {
  Stage stage(hall());
  stage.play({Key::right}, 200);
  const Canvas with_thread = stage.picture();
  stage.view.reset(stage.state);
  const PixelRect behind{static_cast<int>(stage.state.runner.position.x) - 160, 640, 100, 40};
  EXPECT_GT(difference(with_thread, stage.picture(), behind).width, 80);
}

TEST(RunnerView, NamesTheFileOfADollOrTrailThatIsMissing) {
  Stage stage(hall(), 320, 180);
  for (const Look& look : {Look{.doll = "nobody"}, Look{.trail = "nobody"}}) {
    stage.graphics.set_look(look);
    try {
      stage.picture();
      ADD_FAILURE() << "it was drawn";
    } catch (const std::runtime_error& error) {
      EXPECT_NE(std::string_view{error.what()}.find(test::native("s/nobody.")), std::string_view::npos) << error.what();
    }
  }
}

TEST(RunnerView, AGhostLetsTheRoomShowThroughAndNeverFadesTheHud) {
  Stage stage(hall());
  const Changes changes;
  const KeyNames keys;
  Frame frame{stage.graphics, stage.room, stage.state, stage.state, 1, 0, changes, keys};
  world::State ghost = stage.state;
  ghost.runner.position = {300, 300};
  SDL_SetRenderDrawColor(stage.screen.renderer(), 0, 0, 0, 255);
  SDL_RenderClear(stage.screen.renderer());
  RunnerView().draw_other(frame, ghost, ghost, ghost_opacity);
  const int brow = test::contrast(test::picture_of(stage.screen.renderer()).at(303, 286), 0);
  EXPECT_GT(brow, 60);
  EXPECT_LT(brow, 128);
  EXPECT_TRUE(frame.occupied.empty());
}

TEST(TrailStyle, IsReadFromItsFileAndRefusedWhenWrong) {
  const test::TempFolder folder;
  const auto load = [&](const char* text) {
    std::ofstream(folder.path() / "a.trail.json") << text;
    return load_trail_style(folder.path() / "a.trail.json");
  };
  const TrailStyle style = load(R"({"colours": ["#ff0000", "#12ab34"], "width": 5})");
  EXPECT_EQ(style.colours, (std::vector<std::uint32_t>{0xff0000, 0x12ab34}));
  EXPECT_EQ(style.width, 5);
  for (const char* wrong : {"[]", "{}", R"({"colours": []})", R"({"colours": ["#ff0000"], "width": 0})"}) {
    EXPECT_THROW(load(wrong), std::runtime_error) << wrong;
  }
}

}  // namespace
}  // namespace qs::render
