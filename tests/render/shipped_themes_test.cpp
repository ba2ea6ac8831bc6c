#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <iterator>
#include <set>

#include "quarterstitch/formats/data_folder.hpp"
#include "quarterstitch/formats/fields.hpp"
#include "quarterstitch/render/scenery/scenery.hpp"
#include "render/both_sides.hpp"
#include "render/luminance.hpp"

namespace qs::render {
namespace {

formats::DataFolder shipped() { return formats::DataFolder{QUARTERSTITCH_SOURCE_DIR}; }

/// No name, for the scene as composed; and some that each give it another horizon and light.
constexpr std::array room_names{"", "One", "Two", "Three", "Four", "Five"};

std::string scene_name_of(const std::string& theme) {
  formats::Source source = formats::Source::open(shipped().assets() / "themes" / (theme + ".theme.json"));
  const std::optional<formats::Json> json = formats::parse_json(source);
  return formats::Field(source, json).object().require("scene").text().value_or("");
}

double distance(Colour a, Colour b) { return std::hypot(a.red - b.red, a.green - b.green, a.blue - b.blue); }

/// The mean colour of each tile of an empty room two screens high, which shows both the ground and the heights.
std::vector<Colour> backdrop_tiles(const Theme& theme, const std::string& room) {
  constexpr int side = 10;  // Pixels to a tile.
  const PixelRect tiles{0, 0, world::screen_columns, 2 * world::screen_rows};
  const Scenery scenery(std::make_shared<const SceneryKit>(theme, 1.0 * side / physics::tile_size),
                        {tiles.width, tiles.height}, {}, {room});
  const Canvas picture = scenery.paint({0, 0, tiles.width * side, tiles.height * side});
  std::vector<Colour> means;
  for_each_pixel(tiles, [&](int column, int row) {
    Colour sum;
    for_each_pixel(PixelRect{column * side, row * side, side, side},
                   [&](int x, int y) { sum = sum + rgb(picture.at(x, y)); });
    means.push_back(sum * (1.0F / (side * side)));
  });
  return means;
}

TEST(ShippedThemes, ThereAreSeventeenOverAsManyScenes) {
  std::set<std::string> scenes;
  for (const std::string& name : shipped().theme_names()) scenes.insert(scene_name_of(name));
  EXPECT_GE(shipped().theme_names().size(), 17U);
  EXPECT_GE(scenes.size(), 17U);
}

TEST(ShippedThemes, NoTwoShareAPalette) {
  std::vector<Theme> earlier;
  for (const std::string& name : shipped().theme_names()) {
    Theme theme = load_theme(shipped().assets(), name);
    for (const Theme& other : earlier) {
      const double apart = distance(theme.felt, other.felt) +
                           distance(theme.patchwork.front().colour, other.patchwork.front().colour) +
                           distance(theme.scene.sky.fabric.colour, other.scene.sky.fabric.colour);
      EXPECT_GT(apart, 0.2) << name << " and " << other.name;
    }
    earlier.push_back(std::move(theme));
  }
}

class ShippedTheme : public testing::TestWithParam<std::string> {};

TEST_P(ShippedTheme, ReadsWithoutAWarning) {
  for (const Diagnostic& found : check_theme(shipped().assets(), GetParam()).diagnostics)
    ADD_FAILURE() << headline(found);
}

TEST_P(ShippedTheme, FeltStandsOutFromTheBackdropInGreyscale) {
  const Theme theme = load_theme(shipped().assets(), GetParam());
  for (const char* room : room_names) {
    std::vector<double> ratios;
    for (const Colour tile : backdrop_tiles(theme, room)) ratios.push_back(test::contrast_ratio(theme.felt, tile));
    std::sort(ratios.begin(), ratios.end());
    EXPECT_GE(ratios[ratios.size() / 2], 3) << "the median tile, in " << room;
    EXPECT_GE(ratios[ratios.size() / 50], 2) << "all but one tile in fifty, in " << room;
  }
}

TEST_P(ShippedTheme, KeepsRedForHarmAndGoldForReward) {
  const Theme theme = load_theme(shipped().assets(), GetParam());
  std::vector<Colour> colours{theme.felt};
  for (const char* room : room_names) std::ranges::copy(backdrop_tiles(theme, room), std::back_inserter(colours));
  for (const Fabric& patch : theme.patchwork) colours.push_back(patch.colour);
  for (const Colour colour : colours) {
    ASSERT_GT(distance(colour, harm_red), 0.3) << std::hex << pack(colour);
    ASSERT_GT(distance(colour, reward_gold), 0.3) << std::hex << pack(colour);
  }
}

INSTANTIATE_TEST_SUITE_P(Each, ShippedTheme, testing::ValuesIn(test::both_sides_of_every_theme()),
                         [](const testing::TestParamInfo<std::string>& each) {
                           std::string name = each.param;
                           std::replace(name.begin(), name.end(), '-', '_');
                           return name;
                         });

}  // namespace
}  // namespace qs::render
