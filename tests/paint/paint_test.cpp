#include <gtest/gtest.h>

#include <numbers>
#include <numeric>

#include "quarterstitch/paint/applique.hpp"
#include "quarterstitch/paint/svg.hpp"

namespace qs::paint {
namespace {

constexpr Colour red = rgb(0xFF0000);
constexpr Colour white = rgb(0xFFFFFF);

/// In square px.
double covered_area(const Mask& mask) {
  return std::accumulate(mask.data(), mask.data() + mask.width() * mask.height(), 0.0) / 255 / mask.scale() /
         mask.scale();
}

Svg two_squares() {
  return {R"(<svg viewBox="-10 -5 20 10"><g id="left" fill="#ff0000"><rect x="-10" y="-5" width="10" height="10"/></g>
             <g id="right" fill="#0000ff"><rect y="-5" width="10" height="10"/></g></svg>)",
          "squares.svg"};
}

TEST(Paint, EveryByteSurvivesUnpackingAndPacking) {
  for (Pixel byte = 0; byte < 256; ++byte) EXPECT_EQ(pack(rgb(byte * 0x010101), from_byte(byte)), byte * 0x01010101);
}

TEST(Paint, BlendingKeepsAlphaStraight) {
  Pixel clear = 0;
  blend(clear, red, 0.5F);
  EXPECT_EQ(clear, 0x80FF0000);
  Pixel blue = 0xFF0000FF;
  blend(blue, red, 0.5F);
  EXPECT_EQ(blue, 0xFF800080);
}

TEST(Paint, AFullyRoundedSquareHasTheAreaOfACircle) {
  EXPECT_NEAR(covered_area(rounded_box_mask({{-20, -20}, {20, 20}}, 20, 2)), std::numbers::pi * 400, 2);
}

TEST(Paint, ABlurKeepsTheAreaAndFallsToASixthOneDeviationOut) {
  const Mask soft = blurred(rounded_box_mask({{0, 0}, {60, 60}}, 0, 2), 4.25);
  EXPECT_NEAR(covered_area(soft), 3600, 20);
  EXPECT_NEAR(from_byte(soft.at(-9, 60)), 0.16, 0.02);
  EXPECT_EQ(soft.at(-9, 60), soft.at(128, 60));
}

TEST(Paint, ACirclesInsetContourIsOneSmallerClosedCircle) {
  const std::vector<Path> contours = inset_contours(rounded_box_mask({{-30, -30}, {30, 30}}, 30, 1), 5);
  ASSERT_EQ(contours.size(), 1U);
  EXPECT_EQ(contours[0].front(), contours[0].back());
  for (const Vec2 point : contours[0]) EXPECT_NEAR(length(point), 25, 1);
}

TEST(Paint, AShapeThinnerThanTheInsetHasNoContour) {
  EXPECT_TRUE(inset_contours(rounded_box_mask({{0, 0}, {50, 6}}, 0, 1), 5).empty());
}

TEST(Paint, AWeaveVariesButKeepsItsDyeOnAverage) {
  const Loom loom(1);
  for (const Weave weave : {Weave::felt, Weave::linen, Weave::twill}) {
    double sum = 0;
    double spread = 0;
    for_each_pixel({-100, -100, 200, 200}, [&](int x, int y) {
      sum += loom.grain_at(weave, x, y);
      spread += std::abs(loom.grain_at(weave, x, y));
    });
    EXPECT_NEAR(sum / 40000, 0, 0.02);
    EXPECT_GT(spread / 40000, 0.01);
  }
}

TEST(Paint, GinghamIsFullWhereItsStripesCrossAndHalfAlongOne) {
  EXPECT_EQ(print_at(Print::gingham, 20, {10, 10}, 1), 1);
  EXPECT_EQ(print_at(Print::gingham, 20, {-10, 0}, 1), 0.5);
  EXPECT_EQ(print_at(Print::gingham, 20, {0, 0}, 1), 0);
}

TEST(Paint, ARunningStitchFitsAWholeNumberOfDashes) {
  Canvas canvas({0, -10, 200, 20}, 2);
  running_stitch(canvas, {{0, 0}, {100, 0}}, 10, 6, {.width = 3, .shadow = 0});
  int dashes = 0;
  for (int x = 1; x < 200; ++x) dashes += canvas.at(x, 0) != 0 && canvas.at(x - 1, 0) == 0 ? 1 : 0;
  EXPECT_EQ(dashes, 6);
}

TEST(Paint, AppliqueIsLitFromAboveAndCastsItsShadowBelow) {
  Canvas canvas({-20, -20, 80, 80}, 1, pack(white));
  const Colour grey = rgb(0x808080);
  applique(canvas, Loom(1), rounded_box_mask({{0, 0}, {40, 40}}, 4, 1), {grey, Weave::smooth});
  EXPECT_EQ(canvas.at(20, 20), pack(grey));
  EXPECT_GT(rgb(canvas.at(20, 0)).green, grey.green);
  EXPECT_LT(rgb(canvas.at(20, 39)).green, grey.green);
  EXPECT_LT(rgb(canvas.at(20, 41)).green, rgb(canvas.at(20, -2)).green);
  EXPECT_EQ(canvas.at(-15, -15), pack(white));
}

TEST(Paint, AnOutlineGoesRoundAPictureAndLeavesItAlone) {
  const Canvas picture = outlined(Canvas({0, 0, 20, 20}, 2, pack(white)), 1, red);
  EXPECT_EQ(picture.at(0, 10), pack(white));
  EXPECT_EQ(picture.at(-1, 10), pack(red));
  EXPECT_EQ(alpha_of(picture.at_or(-5, 10, 0)), 0);
}

TEST(Svg, TheViewBoxPlacesADrawingAtAnyScale) {
  const Canvas picture = two_squares().canvas(3);
  EXPECT_EQ(picture.area(), (PixelRect{-30, -15, 60, 30}));
  EXPECT_EQ(picture.at(-2, 0), 0xFFFF0000);
  EXPECT_EQ(picture.at(2, 0), 0xFF0000FF);
}

TEST(Svg, ADrawingCanBeSplitAndMirrored) {
  EXPECT_EQ(two_squares().groups(), (std::vector<std::string>{"left", "right"}));
  const Canvas picture = two_squares().only("left").stretched(-2, 1).canvas(1);
  EXPECT_EQ(picture.at(15, 0), 0xFFFF0000);
  EXPECT_EQ(alpha_of(picture.at(-15, 0)), 0);
}

TEST(Svg, AGroupIsFoundHoweverItIsSpelled) {
  for (const std::string tag :
       {R"(<g fill="#f00" class="felt over" id="a">)", "<g\n id='a'\tclass='felt  over' fill='#f00'>",
        R"(<g id = "a" class="felt over" fill="#f00" >)"}) {
    const Svg drawing("<?xml version='1.0'?><!-- <g id=\"no\"> --><svg viewBox='0,0,4,4'>" + tag +
                          "<g id='inner'><rect width='2' height='4'/></g></g><g class='ink' id='b'><rect x='2' "
                          "width='2' height='4'/></g></svg>",
                      "");
    EXPECT_EQ(drawing.groups(), (std::vector<std::string>{"a", "inner", "b"})) << tag;
    ASSERT_EQ(drawing.layers().size(), 2U);
    EXPECT_EQ(drawing.layers()[0].classes, (std::vector<std::string>{"felt", "over"}));
    for (const Svg& alone : {drawing.only("a"), drawing.layers()[0].drawing}) {
      EXPECT_EQ(alone.canvas(1).at(0, 1), 0xFFFF0000);
      EXPECT_EQ(alpha_of(alone.canvas(1).at(3, 1)), 0);
    }
  }
}

TEST(Svg, BadXmlIsRefusedWithItsLine) {
  try {
    const Svg drawing("<svg viewBox='0 0 1 1'>\n<g>\n</svg>", "bad.svg");
    FAIL();
  } catch (const std::runtime_error& failure) {
    EXPECT_TRUE(std::string_view(failure.what()).starts_with("bad.svg:3: ")) << failure.what();
  }
}

TEST(Svg, WhatIsNotADrawingIsRefused) {
  for (const char* text : {"", "<svg viewBox='0 0 1 1'>", "<svg></svg>", "<svg viewBox='0 0 0 1'></svg>",
                           "<svg viewBox='0 0 1e9 1e9'></svg>"}) {
    EXPECT_THROW(Svg(text, "bad.svg"), std::runtime_error) << text;
  }
}

}  // namespace
}  // namespace qs::paint
