// What keeps a frame from waiting.

#include <gtest/gtest.h>

#include <thread>

#include "photo/miniature.hpp"
#include "quarterstitch/render/paint.hpp"
#include "quarterstitch/render/widgets.hpp"
#include "render/stage.hpp"
#include "sprites/sprite_cache.hpp"
#include "support/sdl_events.hpp"

namespace qs::render {
namespace {

TEST(Promptness, ABoxOfClothIsTheSameAsOneCutFromAMask) {
  const Loom loom(1.5);
  const Box box{{-150, -70}, {150, 70}};
  const Fabric fabric{.colour = rgb(0x25786f)};
  const Finish finish{.lift = 5, .puff = 3};
  Canvas quick(pixels_covering(box_around(box.min, box.max, 30), 1.5), 1.5, pack(rgb(0xffffff)));
  Canvas slow = quick;
  applique_box(quick, loom, box, 24, fabric, finish);
  applique(slow, loom, rounded_box_mask(box, 24, 1.5), fabric, finish);
  for_each_pixel(quick.area(),
                 [&](int x, int y) { ASSERT_LE(test::contrast(quick.at(x, y), slow.at(x, y)), 1) << x << ", " << y; });
}

TEST(Promptness, AWatchedPanelHasAStandInAndThenIsJustAsAnyOther) {
  const auto frame = [](const Offscreen& screen, Graphics& graphics) {
    graphics.begin_frame();
    SDL_SetRenderDrawColor(screen.renderer(), 0, 0, 0, SDL_ALPHA_OPAQUE);
    SDL_RenderClear(screen.renderer());
    draw_panel(graphics, {{200, 100}, {1000, 600}});
    draw_text(graphics, "Zipped up!", {640, 200});
    return test::picture_of(screen.renderer());
  };
  const Offscreen screen(1280, 720);
  Graphics patient(screen.renderer(), test::shipped_assets);
  const Canvas finished = frame(screen, patient);

  Graphics watched(screen.renderer(), test::shipped_assets);
  watched.handle(test::window_event(SDL_WINDOWEVENT_SHOWN));
  Canvas picture = frame(screen, watched);
  EXPECT_FALSE(picture == finished);
  EXPECT_LT(test::contrast(picture.at(640, 400), finished.at(640, 400)), 40);
  for (int frames = 0; frames < 6000 && picture != finished; ++frames) {
    std::this_thread::sleep_for(std::chrono::milliseconds{10});
    picture = frame(screen, watched);
  }
  EXPECT_TRUE(picture == finished);
}

TEST(Promptness, ARoomThatIsOutOfSightCanBeAskedAboutAfterTheTexturesAreLost) {
  test::Stage stage(test::hall(), 320, 180);
  stage.graphics.handle(test::window_event(SDL_WINDOWEVENT_SHOWN));
  stage.view.reset(stage.state);
  stage.graphics.handle({.type = SDL_RENDER_DEVICE_RESET});
  EXPECT_TRUE(stage.view.can_be_drawn());
}

TEST(Promptness, AMiniatureThatIsNoLongerWantedIsLeftUnpainted) {
  std::stop_source source;
  source.request_stop();
  EXPECT_TRUE(paint_miniature(world::Room(test::hall(256, 256)), test::shipped_assets, {240, 135}, source.get_token())
                  .area()
                  .empty());
}

TEST(Promptness, PopUpsThatLieOverEachOtherAreDrawnOnce) {
  world::Plan plan = test::hall();
  plan.popups = {{.area = {5, 16, 20, 1}, .trigger = {20, 2, 1, 1}}};
  const Canvas one = test::Stage(plan, 640, 360).picture();
  plan.popups.resize(world::max_parts, plan.popups.front());
  EXPECT_TRUE(test::Stage(plan, 640, 360).picture() == one);
}

}  // namespace
}  // namespace qs::render
