#include "scenery/layout.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <map>

#include "quarterstitch/formats/room_file.hpp"
#include "quarterstitch/render/scenery/scenery.hpp"
#include "render/stage.hpp"
#include "scenery/layers.hpp"

namespace qs::render {
namespace {

using world::Plan;
using world::Tile;

/// The campaign's rooms, by theme. A chapter has one theme.
std::map<std::string, std::vector<Plan>> chapters() {
  const formats::DataFolder data{QUARTERSTITCH_SOURCE_DIR};
  std::map<std::string, std::vector<Plan>> all;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(data.levels())) {
    if (entry.path().extension() != ".json" || entry.path().parent_path() == data.levels()) continue;
    const Plan plan = formats::skim_room(entry.path(), data).value();
    all[plan.theme].push_back(plan);
  }
  return all;
}

Layout layout_of(const Scene& scene, const Plan& plan) {
  const Vec2 size = Vec2{1.0 * plan.tiles.columns(), 1.0 * plan.tiles.rows()} * physics::tile_size;
  return {scene, Walls(plan.tiles), size, site_of(plan)};
}

/// The props on the lowest storey of a room, each with its layer.
std::vector<std::pair<std::size_t, Spot>> props_of(const Scene& scene, const Plan& plan) {
  const Layout layout = layout_of(scene, plan);
  std::vector<std::pair<std::size_t, Spot>> props;
  for (std::size_t layer = 0; layer < scene.ground.size(); ++layer) {
    if (!std::holds_alternative<Prop>(scene.ground[layer])) continue;
    for (const Spot& spot : layout.spots(0, layer)) {
      if (spot.at.x >= 0 && spot.at.x < plan.tiles.columns() * physics::tile_size) props.emplace_back(layer, spot);
    }
  }
  return props;
}

/// Motifs are white, and all else is black.
Theme showing_only_motifs(Theme theme) {
  constexpr Fabric black{.weave = Weave::smooth};
  theme.shade = theme.felt = theme.thread = theme.lace = {};
  theme.shadow = 0;
  theme.patchwork = {black};
  theme.turnings.clear();
  theme.scene.sky = {black};
  for (std::vector<Layer>* layers : {&theme.scene.ground, &theme.scene.heights}) {
    for (Layer& layer : *layers) {
      if (auto* band = std::get_if<Band>(&layer)) *band = {band->y, band->waves, black, 0, Hem::none};
      if (auto* glow = std::get_if<Glow>(&layer)) glow->strength = 0;
      if (auto* scatter = std::get_if<Scatter>(&layer)) scatter->colour = scatter->accent = rgb(0xFFFFFF);
      auto* prop = std::get_if<Prop>(&layer);
      if (prop == nullptr) continue;
      prop->thread = {};
      for (Piece& piece : prop->pieces)
        piece = {piece.shape, {rgb(prop->landscape ? 0 : 0xFFFFFF)}, {.shadow = 0, .relief = 0}};
    }
  }
  return theme;
}

/// Where the parts are, by the rules and not by `site_of`.
std::vector<Box> part_boxes(const Plan& plan) {
  std::vector<Box> boxes;
  plan.tiles.for_each([&](Cell cell, Tile tile) {
    if (tile != Tile::air && tile != Tile::cloth) boxes.push_back(box_of(cell));
  });
  for (const world::Popup& popup : plan.popups) boxes.push_back(box_of(popup.area));
  for (const world::Sign& sign : plan.signs) boxes.push_back(box_of(sign.at));
  for (const Cell stop : plan.track.stops) boxes.push_back(box_of(stop));
  for (const world::Moth& moth : plan.moths) {
    for (physics::Ticks flown = 0; flown < physics::to_ticks(moth.period); flown += 10)
      boxes.push_back(square(moth_position(moth, flown), world::moth_size));
  }
  return boxes;
}

int lit_pixels(const Canvas& picture, const Box& box) {
  int count = 0;
  for_each_pixel(picture.pixels_in(box), [&](int x, int y) { count += test::grey(picture.at(x, y)) > 100 ? 1 : 0; });
  return count;
}

TEST(Layout, NoMotifIsPaintedBehindAPartInAnyCampaignRoom) {
  constexpr double scale = 0.25;
  int rooms = 0;
  for (const auto& [theme, plans] : chapters()) {
    const auto kit =
        std::make_shared<const SceneryKit>(showing_only_motifs(load_theme(test::shipped_assets, theme)), scale);
    for (const Plan& plan : plans) {
      const Box room = box_of(world::Area{0, 0, plan.tiles.columns(), plan.tiles.rows()});
      const Canvas picture = Scenery(kit, plan.tiles, {}, site_of(plan)).paint(pixels_covering(room, scale));
      int behind_parts = 0;
      for (const Box& box : part_boxes(plan)) behind_parts += lit_pixels(picture, box);
      EXPECT_EQ(behind_parts, 0) << plan.name;
      EXPECT_GT(lit_pixels(picture, room), 100) << plan.name << " has less than a tile's worth of motifs";
      ++rooms;
    }
  }
  EXPECT_GE(rooms, 100);
}

TEST(Layout, TheRoomsOfAChapterShareNoHorizonAndFewPlacesOfProps) {
  for (const auto& [theme, plans] : chapters()) {
    const Scene scene = load_theme(test::shipped_assets, theme).scene;
    for (std::size_t one = 0; one < plans.size(); ++one) {
      for (std::size_t other = 0; other < one; ++other) {
        SCOPED_TRACE(plans[one].name + " and " + plans[other].name);
        const auto theirs = props_of(scene, plans[other]);
        int free = 0;
        int alike = 0;
        for (const auto& mine : props_of(scene, plans[one])) {
          if (std::get<Prop>(scene.ground[mine.first]).every < scene_size.x / 2) continue;  // A row keeps its rank.
          ++free;
          alike += std::ranges::any_of(theirs, [&](const auto& prop) {
            return prop.first == mine.first && length(prop.second.at - mine.second.at) < physics::tile_size;
          });
        }
        EXPECT_LT(2 * alike, free) << "half of the props are within a tile of where they were";

        const Horizon a = layout_of(scene, plans[one]).horizon();
        const Horizon b = layout_of(scene, plans[other]).horizon();
        double apart = 0;
        bool rolls = false;
        for (std::size_t layer = 0; layer < scene.ground.size(); ++layer) {
          const auto* band = std::get_if<Band>(&scene.ground[layer]);
          if (band == nullptr) continue;
          rolls = rolls || !band->waves.empty();
          for (int x = 0; x < scene_size.x; x += 40)
            apart = std::max(
                apart, std::abs(edge_at(a.shaped(*band, 0, layer), {}, x) - edge_at(b.shaped(*band, 0, layer), {}, x)));
        }
        EXPECT_GT(apart, rolls ? physics::tile_size / 2 : 0);
      }
    }
  }
}

TEST(Layout, ChangingOneTileLeavesNineInTenPropsWhereTheyWere) {
  int props = 0;
  int kept = 0;
  for (const auto& [theme, plans] : chapters()) {
    const Scene scene = load_theme(test::shipped_assets, theme).scene;
    for (const Plan& plan : plans) {
      const auto before = props_of(scene, plan);
      const std::vector<Cell> air = cells_with(plan, {Tile::air});
      for (const Tile tile : {Tile::cloth, Tile::button, Tile::needles_up}) {
        Plan edited = plan;
        edited.tiles[air[hash(static_cast<std::uint32_t>(tile), 0) % air.size()]] = tile;
        const auto after = props_of(scene, edited);
        for (const auto& prop : before) kept += std::ranges::count(after, prop) > 0 ? 1 : 0;
        props += static_cast<int>(before.size());
      }
    }
  }
  RecordProperty("kept_per_thousand", 1000 * kept / props);
  EXPECT_GE(kept, 0.9 * props);
}

/// One wide, floating prop in the middle of the screen, in a scene that does not vary.
Scene one_cloud() {
  return {.ground = {Prop{.at = {660, 380}, .every = 1280, .outline = {{{-70, -20}, {70, 20}}}},
                     Glow{{660, 380}, 1280, 100, {}, 0.5F}}};
}

Plan named_hall(int columns = 32, int rows = 18) {
  Plan plan = test::hall(columns, rows);
  plan.name = "Hall";
  return plan;
}

TEST(Layout, InASceneThatDoesNotVaryAPropOnlyStepsAsideAndTakesItsGlow) {
  Plan plan = named_hall();
  EXPECT_EQ(props_of(one_cloud(), plan).at(0).second.at, (Vec2{660, 380}));
  plan.tiles[{16, 9}] = Tile::button;
  const Vec2 aside = props_of(one_cloud(), plan).at(0).second.at;
  EXPECT_EQ(aside.y, 380);
  EXPECT_GT(std::abs(aside.x - 660), 70 + physics::tile_size / 2);
  EXPECT_LT(std::abs(aside.x - 660), 70 + 2 * physics::tile_size);
  const Layout layout = layout_of(one_cloud(), plan);
  EXPECT_EQ(std::ranges::count(layout.spots(0, 1), aside, &Spot::at), 1);
}

TEST(Layout, NothingShapedLikeALedgeFloatsOverAPit) {
  Plan plan = named_hall();
  for (int column = 1; column < 31; ++column) plan.tiles[{column, 12}] = Tile::needles_up;
  EXPECT_TRUE(props_of(one_cloud(), plan).empty());
  for (int column = 1; column < 31; ++column) plan.tiles[{column, 12}] = Tile::needles_down;
  EXPECT_EQ(props_of(one_cloud(), plan).size(), 1U);
}

TEST(Layout, ItIsTheSameAtAThumbnailsScale) {
  const Theme theme = load_theme(test::shipped_assets, "linen");
  const Plan plan = named_hall();
  const Scenery small(std::make_shared<const SceneryKit>(theme, 0.1), plan.tiles, {}, site_of(plan));
  const Scenery large(std::make_shared<const SceneryKit>(theme, 2), plan.tiles, {}, site_of(plan));
  for (std::size_t layer = 0; layer < theme.scene.ground.size(); ++layer)
    EXPECT_TRUE(std::ranges::equal(small.layout().spots(0, layer), large.layout().spots(0, layer))) << layer;
}

TEST(Layout, TheLargestRoomIsLaidOutToItsFarCornerAndItsChunksJoin) {
  const auto kit = std::make_shared<const SceneryKit>(load_theme(test::shipped_assets, "quilt"), 0.5);
  Plan plan = named_hall(world::max_room_side, world::max_room_side);
  for (int step = 2; step < 250; step += 2) plan.tiles[{step, 1 + step * 37 % 250}] = Tile::button;
  const Scenery scenery(kit, plan.tiles, {}, site_of(plan));
  const Box corner = box_of(world::Area{world::max_room_side - 32, 4, 32, 18});
  int props = 0;
  for (std::size_t layer = 0; layer < kit->theme().scene.heights.size(); ++layer) {
    for (const Spot& spot : scenery.layout().spots(world::max_room_side / world::screen_rows - 1, layer))
      props += contains(corner, spot.at) ? 1 : 0;
  }
  EXPECT_GT(props, 0);

  const PixelRect area = pixels_covering(corner, 0.5);
  Canvas joined(area, 0.5);
  for (int y = area.y; y < area.bottom(); y += 61) {
    for (int x = area.x; x < area.right(); x += 97) joined.copy_from(scenery.paint({x, y, 97, 61}));
  }
  EXPECT_TRUE(joined == scenery.paint(area));
}

}  // namespace
}  // namespace qs::render
