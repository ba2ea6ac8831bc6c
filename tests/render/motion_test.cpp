#include <gtest/gtest.h>

#include "camera.hpp"
#include "effects/bursts.hpp"
#include "hud/button_flights.hpp"
#include "quarterstitch/world/parts/needles.hpp"
#include "render/stage.hpp"
#include "support/patience.hpp"
#include "support/sdl_events.hpp"

namespace qs::render {
namespace {

using physics::Cell;
using test::difference;
using test::hall;
using test::Stage;
using world::Event;
using world::Tile;

constexpr Box endless{{-1e6, -1e6}, {1e6, 1e6}};
constexpr Pixel magenta = 0xff00ff;

/// Tells the view of an event, and then lets time pass with nothing else changing.
void show(Stage& stage, world::Events events, double seconds) {
  stage.view.on_tick(stage.state, stage.state, events);
  for (int tick = 0; tick < physics::to_ticks(seconds); ++tick) stage.view.on_tick(stage.state, stage.state, {});
}

Canvas picture_after(world::Events events, double seconds, const Look& look = {}) {
  Stage stage(hall(), 640, 360);
  stage.graphics.set_look(look);
  stage.state.runner.position = stage.before.runner.position = {640, 400};
  show(stage, events, seconds);
  Canvas room({0, 50, 640, 250}, 1);  // Clear of the HUD and of the zipper.
  room.copy_from(stage.picture());
  return room;
}

/// Draws over a colour that the game never uses, and counts what is left of it.
int uncovered_pixels(Graphics& graphics, RoomView& view, const world::State& state) {
  graphics.begin_frame();
  SDL_SetRenderDrawColor(graphics.renderer(), 255, 0, 255, 255);
  SDL_RenderClear(graphics.renderer());
  view.draw(state);
  const Canvas picture = test::picture_of(graphics.renderer());
  int count = 0;
  for_each_pixel(picture.area(), [&](int x, int y) { count += test::contrast(picture.at(x, y), magenta) < 9 ? 1 : 0; });
  return count;
}

/// Where the runner is from the middle of the view.
Vec2 off_centre(const Camera& camera, double blend = 1) {
  return -(camera.origin({}, blend, design_size, endless) + design_size * 0.5);
}

TEST(Camera, LooksAheadAlongALongFallUnderEachGravity) {
  for (const Vec2 gravity : physics::directions) {
    Camera camera;
    for (int tick = 0; tick < 300; ++tick) camera.follow(gravity * (900 * physics::tick_seconds), gravity);
    EXPECT_LT(dot(off_centre(camera), gravity), -3 * physics::tile_size);
    EXPECT_EQ(dot(off_centre(camera), physics::tangent(gravity)), 0);
  }
}

TEST(Camera, KeepsTheRunnerWellInViewAtAnySpeedAndJoinsTickToTick) {
  Camera camera;
  Vec2 gravity = physics::down;
  for (int tick = 0; tick < 2000; ++tick) {
    if (tick % 170 == 0) gravity = physics::turned(gravity);
    const Vec2 last = off_centre(camera);
    camera.follow(gravity * (tick / 50.0), gravity);
    EXPECT_EQ(off_centre(camera, 0), last);
    EXPECT_TRUE(contains(physics::square({}, design_size.y - 6 * physics::tile_size), off_centre(camera)));
  }
}

TEST(Effects, ShowForAMomentAndLeaveNothingBehind) {
  for (const Event event : {Event::jump, Event::turn, Event::splash, Event::clear}) {
    EXPECT_FALSE(picture_after({event}, 0.2) == picture_after({}, 0.2)) << name_of(event);
    Stage stage(hall(), 640, 360);
    stage.state.runner.position = stage.before.runner.position = {640, 400};
    show(stage, {event}, 3);
    const Canvas calm = picture_after({}, 3);
    EXPECT_TRUE(difference(calm, stage.picture(), calm.area()).empty()) << name_of(event);
  }
}

TEST(Effects, SpecksAreBoundedAndThenForgotten) {
  Specks specks;
  for (int count = 0; count < 100; ++count) specks.scatter(bursts::confetti, {}, physics::up, physics::down, 0);
  EXPECT_EQ(specks.count(), Specks::most);
  specks.forget_spent(bursts::confetti.life);
  EXPECT_EQ(specks.count(), 0U);
}

TEST(Effects, AButtonIsCountedWhenItArrivesAndThenTheCountPops) {
  world::Plan plan = hall();
  plan.tiles[{3, 16}] = Tile::button;
  const world::Room room(plan);
  const world::State before = begin(room);
  world::State after = before;
  for (int tick = 0; tick < 100; ++tick) step(room, after, {world::Key::right});
  ButtonFlights flights;
  flights.on_tick({room, before, after, {Event::button}, 10});
  EXPECT_EQ(flights.in_the_air(10.4), 1);
  EXPECT_EQ(flights.pop(10.4), 1);
  EXPECT_EQ(flights.in_the_air(10.55), 0);
  EXPECT_GT(flights.pop(10.55), 1.2);
  EXPECT_EQ(flights.pop(11), 1);
}

TEST(Look, TheShakeAndTheRippleCanBeSwitchedOff) {
  const auto wall_after_unravelling = [](bool shake) {
    Canvas wall({0, 100, 40, 100}, 1);
    wall.copy_from(picture_after({Event::unravel}, 0.01, {.shake = shake}));
    return wall;
  };
  EXPECT_FALSE(wall_after_unravelling(true) == wall_after_unravelling(false));

  constexpr PixelRect beside_runner{0, 50, 280, 250};
  const auto ripple = [&](bool flashes) {
    Canvas air(beside_runner, 1);
    air.copy_from(picture_after({Event::turn}, 0.2, {.flashes = flashes}));
    return air;
  };
  Canvas calm(beside_runner, 1);
  calm.copy_from(picture_after({}, 0.2));
  EXPECT_FALSE(ripple(true) == calm);
  EXPECT_TRUE(ripple(false) == calm);
}

TEST(Look, AShakeNeverUncoversTheEdgeOfTheOutput) {
  Stage stage(hall(), 640, 360);
  show(stage, {Event::unravel}, 0);
  for (int frame = 0; frame < 12; ++frame) {
    EXPECT_EQ(uncovered_pixels(stage.graphics, stage.view, stage.state), 0);
    show(stage, {}, 0.01);
  }
}

TEST(Look, WithoutBackdropMotionRainStandsStill) {
  world::Plan plan = hall();
  plan.zones = {{.type = world::ZoneType::rain, .area = {8, 4, 12, 8}}};
  for (const bool motion : {true, false}) {
    Stage stage(plan);
    stage.graphics.set_look({.backdrop_motion = motion});
    Canvas first({320, 160, 480, 320}, 1);
    Canvas later = first;
    first.copy_from(stage.picture());
    stage.play({}, 30);
    later.copy_from(stage.picture());
    EXPECT_EQ(first == later, !motion);
  }
}

TEST(Look, HighContrastTakesEffectAtOnceWithFlatAirAgainstDarkCloth) {
  Stage stage(hall(), 640, 360);
  const Canvas usual = stage.picture();
  stage.graphics.set_look({.high_contrast = true});
  const Canvas plain = stage.picture();
  int unevenness = 0;
  for_each_pixel(PixelRect{100, 90, 440, 180}, [&](int x, int y) {
    unevenness = std::max(unevenness, test::contrast(plain.at(x, y), plain.at(320, 180)));
  });
  EXPECT_LT(unevenness, 16);
  EXPECT_GT(test::contrast(plain.at(320, 180), plain.at(320, 342)), 170);
  stage.graphics.set_look({});
  EXPECT_TRUE(stage.picture() == usual);
}

TEST(Hazards, HurtOnlyWhereTheRunnersBodyTouchesWhatIsDrawn) {
  constexpr Cell cell{16, 8};
  const Canvas bare = Stage(hall()).picture();
  const auto expect_fair = [&](const world::Plan& plan, const Box& hurts, std::string_view name) {
    const Canvas picture = Stage(plan).picture();
    int unfair_places = 0;
    const PixelRect places = pixels_covering(box_around(hurts.min, hurts.max, world::hurt_size / 2), 1);
    for_each_pixel(places, [&](int x, int y) {
      const PixelRect body = pixels_covering(physics::body_box(picture.centre_of(x, y)), 1);
      unfair_places += difference(bare, picture, body).empty() ? 1 : 0;
    });
    EXPECT_EQ(unfair_places, 0) << name;
  };
  for (const Tile tile : {Tile::needles_down, Tile::needles_left, Tile::needles_up, Tile::needles_right}) {
    world::Plan plan = hall();
    plan.tiles[cell] = tile;
    expect_fair(plan, world::needles_box(cell, world::needles_direction(tile)), "needles");
  }
  world::Plan plan = hall();
  plan.tiles[cell] = Tile::pincushion;
  expect_fair(plan, physics::body_box(begin(world::Room(plan)).bodies[0].position), "pincushion");
  for (const double phase : {0.0, 0.25, 0.5}) {
    plan = hall();
    plan.moths = {{.from = cell, .to = cell, .phase = phase}};
    expect_fair(plan, square(centre_of(cell), world::moth_size), "moth");
  }
}

TEST(WatchedScenery, NeverHasAHoleHoweverFarTheViewLeapsAndEndsUpSharp) {
  Stage stage(hall(256, 256), 960, 540);
  stage.graphics.handle(test::window_event(SDL_WINDOWEVENT_SHOWN));
  for (int leap = 0; leap < 12; ++leap) {
    stage.state.runner.position = {400 + leap * 777.0, 9800 - leap * 701.0};
    if (leap == 6) stage.graphics.handle({.type = SDL_RENDER_DEVICE_RESET});
    EXPECT_EQ(uncovered_pixels(stage.graphics, stage.view, stage.state), 0);
  }
  ASSERT_TRUE(test::eventually([&] { return stage.view.is_ready(); }));
  const Vec2 place = stage.state.runner.position;
  EXPECT_TRUE(stage.picture_at(place) == Stage(hall(256, 256), 960, 540).picture_at(place));
}

TEST(WatchedScenery, ADraggedWindowIsAlwaysCoveredAndAsksForFramesUntilItIsSharp) {
  SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
  ASSERT_EQ(SDL_VideoInit("dummy"), 0) << SDL_GetError();
  {
    const WindowHandle window(SDL_CreateWindow("", 0, 0, 320, 180, SDL_WINDOW_RESIZABLE));
    const RendererHandle renderer(SDL_CreateRenderer(window.get(), -1, SDL_RENDERER_SOFTWARE));
    Graphics graphics(renderer.get(), test::shipped_assets);
    const world::Room room(hall());
    RoomView view(graphics, room);
    const auto draw_if_told = [&] {
      bool told = false;
      for (SDL_Event event; SDL_PollEvent(&event) != 0; told = true) graphics.handle(event);
      if (told) {
        EXPECT_EQ(uncovered_pixels(graphics, view, begin(room)), 0);
      }
      return told;
    };
    for (int width = 336; width <= 640; width += 16) {
      SDL_SetWindowSize(window.get(), width, width * 9 / 16);
      draw_if_told();
    }
    EXPECT_TRUE(test::eventually([&] { return !draw_if_told(); }));
    EXPECT_TRUE(test::picture_of(renderer.get()) == Stage(hall(), 640, 360).picture());
  }
  SDL_VideoQuit();
}

}  // namespace
}  // namespace qs::render
