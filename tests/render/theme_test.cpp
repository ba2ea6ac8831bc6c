#include "quarterstitch/render/theme.hpp"

#include <gtest/gtest.h>

#include "support/temp_folder.hpp"

namespace qs::render {
namespace {

/// An assets folder with one small theme, which a test may spoil.
class ThemeFiles : public testing::Test {
 protected:
  Loaded<Theme> read() const {
    folder.write("themes/plain.theme.json", theme);
    folder.write("themes/scenes/field.scene.json", scene);
    folder.write("art/scenery/bush.svg",
                 R"(<svg viewBox="-5 -10 10 10"><g id="leaves"><circle cy="-5" r="5"/></g></svg>)");
    return check_theme(folder.path(), "plain");
  }

  /// Swaps one word of a file for another, and expects an error on that word's line that mentions `cause`.
  void expect_error(std::string& text, const std::string& good, const std::string& bad, const std::string& cause) {
    const std::string before = text;
    const std::size_t at = text.find(good);
    text.replace(at, good.size(), bad);
    const auto line = 1 + std::count(text.data(), text.data() + at, '\n');
    const Loaded<Theme> loaded = read();
    EXPECT_FALSE(loaded.value) << bad;
    EXPECT_TRUE(std::any_of(loaded.diagnostics.begin(), loaded.diagnostics.end(), [&](const Diagnostic& found) {
      return found.file.ends_with(&text == &theme ? "plain.theme.json" : "field.scene.json") && found.line == line &&
             found.message.find(cause) != std::string::npos;
    })) << bad;
    text = before;
  }

  test::TempFolder folder;
  std::string theme = R"({"version": 1,
    "palette": {"green": "#00ff00"},
    "fabrics": {"turf": {"colour": "green", "weave": "twill"}},
    "shade": "#000000", "felt": "#102030", "thread": "#ffffff", "lace": "green",
    "patchwork": ["turf"],
    "scene": "field"})";
  std::string scene = R"({"sky": {"fabric": "#0000ff"},
    "motifs": {"shrub": {"drawing": "bush",
                         "pieces": {"leaves": {"fabric": "green"}}}},
    "ground": [{"type": "prop", "motif": "shrub", "x": 100, "size": 2},
               {"type": "band", "y": 500, "fabric": "turf", "hem": "none"}]})";
};

TEST_F(ThemeFiles, ASceneTakesItsColoursAndFabricsFromTheTheme) {
  const Loaded<Theme> loaded = read();
  ASSERT_TRUE(loaded.value);
  EXPECT_TRUE(loaded.diagnostics.empty());
  EXPECT_EQ(loaded.value->felt, rgb(0x102030));
  const Prop& prop = std::get<Prop>(loaded.value->scene.ground.at(0));
  EXPECT_TRUE(prop.standing);
  EXPECT_EQ(prop.pieces.at(0).fabric.colour, rgb(0x00FF00));
  EXPECT_EQ(prop.pieces.at(0).shape.view_box(), (Box{{-10, -20}, {10, 0}}));
  EXPECT_EQ(std::get<Band>(loaded.value->scene.ground.at(1)).fabric.weave, Weave::twill);
}

TEST_F(ThemeFiles, MistakesInAThemeAreLocated) {
  expect_error(theme, "#102030", "#10203g", "#10203g");
  expect_error(theme, R"("lace": "green")", R"("lace": "gren")", "did you mean 'green'");
  expect_error(theme, "twill", "tweed", "tweed");
  expect_error(theme, R"(["turf"])", "[]", "patchwork");
  expect_error(theme, "field", "nowhere", "scene");
  expect_error(theme, R"("version": 1)", R"("version": 2)", "version");
}

TEST_F(ThemeFiles, MistakesInASceneAreLocated) {
  expect_error(scene, "bush", "hedge", "hedge.svg");
  expect_error(scene, "leaves", "twigs", "no group 'twigs'");
  expect_error(scene, R"("motif": "shrub")", R"("motif": "tree")", "tree");
  expect_error(scene, R"("size": 2)", R"("every": 0)", "every");
  expect_error(scene, "band", "ribbon", "ribbon");
  expect_error(scene, R"("y": 500,)", "", "'y'");
}

TEST_F(ThemeFiles, AMissingThemeThrowsWithItsFileName) {
  try {
    load_theme(folder.path(), "absent");
    FAIL() << "nothing was thrown";
  } catch (const std::runtime_error& failure) {
    EXPECT_NE(std::string(failure.what()).find("absent.theme.json"), std::string::npos);
  }
}

TEST_F(ThemeFiles, GlowsKnotsAndTheShadowsStrengthAreReadAndBounded) {
  theme.insert(1, R"("shadow": 1.5,)");
  scene.insert(1, R"("heights": [{"type": "glow", "x": 10, "y": 20, "radius": 30, "colour": "green"},
    {"type": "knots", "top": 0, "bottom": 90, "spacing": 50, "colour": "green", "accent": "green"}],)");
  const Loaded<Theme> loaded = read();
  ASSERT_TRUE(loaded.value);
  EXPECT_EQ(loaded.value->shadow, 1.5F);
  EXPECT_EQ(std::get<Glow>(loaded.value->scene.heights.at(0)).at, (Vec2{10, 20}));
  EXPECT_EQ(std::get<Scatter>(loaded.value->scene.heights.at(1)).speck, Speck::knots);
  expect_error(theme, "1.5", "2.5", "shadow");
  expect_error(scene, R"("radius": 30)", R"("radius": 0)", "radius");
}

TEST_F(ThemeFiles, TheKeysForLayingOutAreOptionalAndBounded) {
  const Scene plain = read().value.value().scene;
  EXPECT_FALSE(plain.varies);
  EXPECT_FALSE(std::get<Prop>(plain.ground.at(0)).landscape);

  scene.insert(scene.find(R"("drawing")"), R"("landscape": true,)");
  scene.insert(1, R"("varies": true,
    "heights": [{"type": "prop", "motif": "shrub", "x": 1, "y": 2, "roam": 30, "group": "copse"}],)");
  const Loaded<Theme> loaded = read();
  ASSERT_TRUE(loaded.value);
  EXPECT_TRUE(loaded.diagnostics.empty());
  const Prop& prop = std::get<Prop>(loaded.value->scene.heights.at(0));
  EXPECT_TRUE(loaded.value->scene.varies);
  EXPECT_TRUE(prop.landscape);
  EXPECT_EQ(prop.roam, 30);
  EXPECT_EQ(prop.group, "copse");
  expect_error(scene, R"("roam": 30)", R"("roam": 301)", "roam");
  expect_error(scene, R"("varies": true)", R"("varies": 1)", "varies");
}

}  // namespace
}  // namespace qs::render
