#include <gtest/gtest.h>

#include <algorithm>
#include <functional>

#include "quarterstitch/render/scenery/scenery.hpp"
#include "render/both_sides.hpp"
#include "render/luminance.hpp"
#include "render/stage.hpp"

// Zones are measured in greyscale at half size, so that neither hue nor fine detail counts.
namespace qs::render {
namespace {

using world::Zone;
using world::ZoneType;

constexpr double strip_scale = 0.5;
constexpr int tile_pixels = 20;

/// Down through the sky and the land of every scene.
constexpr world::Area strip{14, 3, 4, 12};
constexpr PixelRect strip_pixels{strip.column * tile_pixels, strip.row* tile_pixels, strip.width* tile_pixels,
                                 strip.height* tile_pixels};

/// Grey levels, of 255, that the tests of parts also take for a plain difference.
constexpr int plain_step = 30;

/// Of each square of two tiles, which is about the runner's surroundings: as much as a line 5 px wide in every tile,
/// which is bolder than any stitch of a backdrop.
constexpr double least_changed_share = 1.0 / 8;

/// Of two colours this far apart, one has WCAG's 3 to 1 against whatever lies beside them.
constexpr double least_hem_ratio = 3 * 3;

/// The strip of a room with these zones.
using StripPainter = std::function<Canvas(const std::vector<Zone>&)>;

Mask greys_of(const Canvas& picture) {
  Mask greys(strip_pixels, strip_scale);
  for_each_pixel(strip_pixels, [&](int x, int y) { greys.at(x, y) = test::grey(picture.at(x, y)); });
  return greys;
}

/// In the square where they are most alike. The squares keep clear of the hem.
double changed_share(const Mask& a, const Mask& b) {
  constexpr int side = 2 * tile_pixels;
  int least = side * side;
  for (int top = strip_pixels.y + tile_pixels; top + side < strip_pixels.bottom(); top += side) {
    int changed = 0;
    for_each_pixel({strip_pixels.x + tile_pixels, top, side, side},
                   [&](int x, int y) { changed += std::abs(a.at(x, y) - b.at(x, y)) > plain_step ? 1 : 0; });
    least = std::min(least, changed);
  }
  return 1.0 * least / (side * side);
}

/// Between the lightest and the darkest line within 6 px of the left edge, in the tile where that is least.
double hem_ratio(const Canvas& picture) {
  double least = 21;
  for (int top = strip_pixels.y + tile_pixels; top + tile_pixels < strip_pixels.bottom(); top += tile_pixels) {
    std::array<Colour, 3> lines{};
    for_each_pixel({0, top, 3, tile_pixels}, [&](int line, int y) {
      lines[line] = lines[line] + rgb(picture.at(strip_pixels.x + line, y)) * (1.0F / tile_pixels);
    });
    const auto [darkest, lightest] = std::ranges::minmax(lines, {}, test::luminance);
    least = std::min(least, test::contrast_ratio(darkest, lightest));
  }
  return least;
}

void expect_zones_stand_out(const StripPainter& paint_strip) {
  const Mask bare = greys_of(paint_strip({}));
  std::vector<std::pair<Zone, Mask>> earlier;
  for (std::size_t type = 0; type < world::zone_names.size(); ++type) {
    const Zone zone = zone_of(static_cast<ZoneType>(type), strip);
    SCOPED_TRACE(name_of(zone.type));
    const Canvas picture = paint_strip({zone});
    const Mask alone = greys_of(picture);
    EXPECT_GE(changed_share(alone, bare), least_changed_share) << "on the backdrop";
    EXPECT_GE(hem_ratio(picture), least_hem_ratio) << "its hem";

    for (const auto& [other, other_alone] : earlier) {
      EXPECT_GE(changed_share(alone, other_alone), least_changed_share) << "beside " << name_of(other.type);
      if (!pushes(zone.type) && zone.type != ZoneType::knot) continue;  // One medium replaces another.
      const Canvas both = paint_strip({other, zone});
      const Mask both_greys = greys_of(both);
      EXPECT_GE(changed_share(both_greys, other_alone), least_changed_share) << "over " << name_of(other.type);
      EXPECT_GE(changed_share(both_greys, alone), least_changed_share) << name_of(other.type) << " under it";
      EXPECT_GE(hem_ratio(both), least_hem_ratio) << "the hem with " << name_of(other.type);
    }
    earlier.emplace_back(zone, alone);
  }
}

TEST(ZoneCloth, EachTypeStandsOutFromEveryThemeAndFromTheOthers) {
  for (const std::string& name : test::both_sides_of_every_theme()) {
    SCOPED_TRACE(name);
    const auto kit = std::make_shared<const SceneryKit>(load_theme(test::shipped_assets, name), strip_scale);
    expect_zones_stand_out([&](const std::vector<Zone>& zones) {
      return Scenery(kit, {world::screen_columns, world::screen_rows}, {.zones = zones}).paint(strip_pixels);
    });
  }
}

TEST(ZoneCloth, EachTypeStandsOutInHighContrast) {
  expect_zones_stand_out([](const std::vector<Zone>& zones) {
    world::Plan plan = test::hall();
    plan.zones = zones;
    test::Stage stage(plan, world::screen_columns * tile_pixels, world::screen_rows * tile_pixels);
    stage.graphics.set_look({.high_contrast = true});
    return stage.picture();
  });
}

TEST(ZoneCloth, NoZoneIsRedOrGold) {
  const auto kit = std::make_shared<const SceneryKit>(load_theme(test::shipped_assets, "muslin"), strip_scale);
  for (std::size_t type = 0; type < world::zone_names.size(); ++type) {
    const Markings markings{.zones = {zone_of(static_cast<ZoneType>(type), strip)}};
    const Canvas picture = Scenery(kit, {world::screen_columns, world::screen_rows}, markings).paint(strip_pixels);
    int nearest = 255;
    for_each_pixel(strip_pixels, [&](int x, int y) {
      for (const Colour kept : {harm_red, reward_gold})
        nearest = std::min(nearest, test::contrast(picture.at(x, y), pack(kept)));
    });
    EXPECT_GE(nearest, 40) << world::zone_names[type];  // What the tests of parts count as red.
  }
}

TEST(ZoneCloth, OverlappingZonesJoinAcrossChunksAtAnyScale) {
  const Markings markings{.zones = {zone_of(ZoneType::night, {1, 1, 5, 2}), zone_of(ZoneType::night, {1, 1, 2, 5}),
                                    zone_of(ZoneType::draft, {1, 2, 4, 3}), zone_of(ZoneType::knot, {1, 0, 3, 4})}};
  for (const double scale : {0.05, 0.3, 1.37}) {
    const Scenery scenery(std::make_shared<const SceneryKit>(load_theme(test::shipped_assets, "linen"), scale), {8, 8},
                          markings);
    const PixelRect area = pixels_covering({{0, 0}, {280, 280}}, scale);
    Canvas joined(area, scale);
    for (int y = 0; y < area.bottom(); y += 37) {
      for (int x = 0; x < area.right(); x += 53) joined.copy_from(scenery.paint({x, y, 53, 37}));
    }
    EXPECT_TRUE(joined == scenery.paint(area)) << scale;
  }
}

}  // namespace
}  // namespace qs::render
