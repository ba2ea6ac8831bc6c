#include <SDL_image.h>
#include <gtest/gtest.h>

#include <fstream>

#include "chunks.hpp"
#include "quarterstitch/render/panel.hpp"
#include "render/stage.hpp"
#include "sprites/sprite_cache.hpp"

namespace qs::render {
namespace {

template <class Action>
std::string failure_of(Action&& action) {
  try {
    action();
  } catch (const std::runtime_error& error) {
    return error.what();
  }
  return "no failure";
}

class Drawing : public testing::Test {
 protected:
  Drawing() { std::filesystem::create_directories(folder / "art"); }
  ~Drawing() override { std::filesystem::remove_all(folder); }

  Offscreen screen{1280, 720};
  Graphics graphics{screen.renderer(), test::shipped_assets};
  std::filesystem::path folder = testing::TempDir() + "quarterstitch-" + std::to_string(SDL_GetPerformanceCounter());
};

TEST(Wording, KeyNamesReplaceOnlyTheirPlaceholders) {
  const KeyNames names{.move = "{jump}", .jump = "A", .turn = "B"};
  EXPECT_EQ(with_key_names("{move} {jump}{turn} {dance} {turn", names), "{jump} AB {dance} {turn");
}

TEST(Wording, ControlCharactersAndStrayBytesAreDropped) {
  using namespace std::string_view_literals;
  EXPECT_EQ(without_controls("a\x1b[\0\r\n\tЖ\xc2\x9b\xff\x7f!"sv), "a[\n Ж!");
}

TEST(Wording, TheClockRoundsDownToHundredths) {
  EXPECT_EQ(clock_text(0), "0:00.000");
  EXPECT_EQ(clock_text(physics::to_ticks(12.485)), "0:12.485");
  EXPECT_EQ(clock_text(physics::to_ticks(3605.07)), "1:00:05.070");
  EXPECT_EQ(gap_text(physics::to_ticks(1.25)), "+0:01.250");
  EXPECT_EQ(gap_text(-physics::to_ticks(62.005)), "-1:02.005");
}

TEST(Graphics, ScalesSoThatOneScreenFitsInWholePixelsATile) {
  const auto scale_in = [](int width, int height) {
    const Offscreen screen(width, height);
    return Graphics(screen.renderer(), test::shipped_assets).scale();
  };
  EXPECT_EQ(scale_in(1920, 1080), 1.5);
  EXPECT_EQ(scale_in(640, 900), 0.5);
  EXPECT_EQ(scale_in(1366, 768), 42.0 / 40);
}

TEST(Graphics, AResizedWindowShowsWhatANewOneWould) {
  SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
  ASSERT_EQ(SDL_VideoInit("dummy"), 0) << SDL_GetError();
  {
    const WindowHandle window(SDL_CreateWindow("", 0, 0, 320, 180, SDL_WINDOW_RESIZABLE));
    const RendererHandle renderer(SDL_CreateRenderer(window.get(), -1, SDL_RENDERER_SOFTWARE));
    Graphics graphics(renderer.get(), test::shipped_assets);
    const world::Room room(test::hall());
    RoomView view(graphics, room);
    view.draw(begin(room));
    for (const SDL_Point size : {SDL_Point{480, 270}, SDL_Point{480, 400}}) {
      SDL_RenderPresent(renderer.get());
      SDL_SetWindowSize(window.get(), size.x, size.y);
      graphics.begin_frame();
      view.draw(begin(room));
      const Canvas fresh = test::Stage(test::hall(), size.x, size.y).picture();
      const Canvas resized = test::picture_of(renderer.get());
      ASSERT_EQ(resized.area(), fresh.area());
      EXPECT_TRUE(resized == fresh);
    }
  }
  SDL_VideoQuit();
}

TEST_F(Drawing, LongTextWraps) {
  const Vec2 line = text_size(graphics, "one two three four five six");
  const Vec2 wrapped = text_size(graphics, "one two three four five six", {.wrap = 98});
  EXPECT_GT(line.x, 200);
  EXPECT_LE(wrapped.x, 102);
  EXPECT_GT(wrapped.y, 2 * line.y);
}

TEST_F(Drawing, TextOfAnyLengthStaysAboutAScreenTall) {
  std::string lines;
  for (int count = 0; count < 10000; ++count) lines += "a\n";
  EXPECT_LT(text_size(graphics, lines).y, design_size.y);
  EXPECT_LT(text_size(graphics, std::string(1 << 20, 'w')).y, design_size.y);
  EXPECT_LE(graphics.sprites().size_of(graphics.sprites().line(std::string(999, 'w'), {.wrap = 200})).x, 200);
  EXPECT_EQ(text_size(graphics, "\x01 \x02"), Vec2{});
}

TEST_F(Drawing, OtherScriptsHaveLettersOfTheirOwn) {
  // Missing letters would all be drawn as the same box.
  EXPECT_GT(text_size(graphics, "ЩЩЩ").x, text_size(graphics, "ГГГ").x);
  EXPECT_GT(text_size(graphics, "ששש").x, text_size(graphics, "ווו").x);
}

TEST_F(Drawing, ScriptsThatTheGamesFontsLackComeFromTheSystemsEvenInOneText) {
  const auto picture = [&](const std::string& text) {
    SDL_RenderClear(screen.renderer());
    draw_text(graphics, text, {640, 360}, {.size = 40, .colour = 0xffffff});
    return test::picture_of(screen.renderer());
  };
  const Canvas mixed = picture("a 小 방 क");
  for (const char* other : {"a 大 방 क", "a 小 한 क", "a 小 방 ख"}) EXPECT_FALSE(picture(other) == mixed) << other;
  // Shaped, these three letters join into one.
  EXPECT_LT(text_size(graphics, "क्ष").x, 0.8 * text_size(graphics, "कष").x);
}

TEST_F(Drawing, TextWithoutSpacesWraps) {
  const double four_letters = text_size(graphics, "小部屋小").x;  // In whichever font the system has for them.
  const Vec2 wrapped = text_size(graphics, "小さな部屋小さな部屋", {.wrap = four_letters});
  EXPECT_LE(wrapped.x, four_letters + 4);
  EXPECT_GT(wrapped.y, 2 * text_size(graphics, "小").y);
}

TEST_F(Drawing, AMissingOrBrokenDrawingIsNamed) {
  Graphics bare(screen.renderer(), folder);
  const std::string file = (folder / "art" / "doll.svg").string();
  const auto failure = [&] { return failure_of([&] { bare.sprites().art("doll"); }); };
  EXPECT_NE(failure().find(file), std::string::npos) << failure();
  for (const char* text : {"", R"(<svg viewBox="0 0 9 9"></svg>)", R"(<svg viewBox="0 0 9 9"><g class="felt"></svg>)",
                           R"(<svg viewBox="0 0 9 9"><g class="tin"></g></svg>)"}) {
    std::ofstream(file) << text;
    EXPECT_NE(failure().find(file), std::string::npos) << text << ": " << failure();
  }
}

TEST_F(Drawing, AMissingThemeIsNamed) {
  Graphics bare(screen.renderer(), folder);
  const world::Room room(test::hall());
  EXPECT_NE(failure_of([&] { RoomView(bare, room).draw(begin(room)); }).find("linen"), std::string::npos);
}

TEST_F(Drawing, APictureIsEncodedAsAPng) {
  const std::string bytes = encode_png(screen.renderer());
  const SurfaceHandle read(IMG_Load_RW(SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())), SDL_TRUE));
  ASSERT_NE(read, nullptr);
  EXPECT_EQ(read->w, 1280);
}

TEST(Chunks, OnlyThoseNearTheViewAreKept) {
  const Offscreen screen(320, 180);
  Graphics graphics(screen.renderer(), test::shipped_assets);
  const world::Room one_screen(test::hall());
  const PixelRect view{0, 0, 320, 180};
  const Chunks::Setup setup{screen.renderer(), graphics.sprites().kit("linen"), graphics.scale(), 240,
                            graphics.patient_workers()};
  const std::size_t for_a_screen = Chunks(setup, one_screen, view).count();

  const world::Room largest(test::hall(256, 256));
  Chunks chunks(setup, largest, view);
  for (int travel = 0; travel < 2200; travel += 50) {
    chunks.prepare(view.moved(travel, travel));
    EXPECT_LE(chunks.count(), 5 * for_a_screen);
  }
}

}  // namespace
}  // namespace qs::render
