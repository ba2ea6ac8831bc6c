#include "quarterstitch/generator/layout.hpp"

#include <gtest/gtest.h>

#include <vector>

#include "support/likeness.hpp"

namespace qs::generator {
namespace {

using world::Cell;
using world::Tile;

class Layouts : public testing::TestWithParam<std::size_t> {
 protected:
  static std::vector<Layout> many() {
    std::vector<Layout> all;
    world::Random random(GetParam());
    while (all.size() < 60) all.push_back(lay_out(static_cast<Family>(GetParam()), random));
    return all;
  }
};

TEST_P(Layouts, AreOneScreenOfJoinedAirInABorderThatKeepsClearOfTheScore) {
  for (const Layout& layout : many()) {
    ASSERT_EQ(layout.tiles.area(), (world::Area{0, 0, 32, 18}));
    std::vector<Cell> open;
    layout.tiles.for_each([&](Cell cell, Tile tile) {
      if (tile != Tile::cloth) open.push_back(cell);
      EXPECT_TRUE(tile == Tile::cloth || contains(world::Area{1, 2, 30, 15}, cell));
    });
    world::Grid<Tile> left = layout.tiles;
    world::flood(open.at(0), [&](Cell cell) { return std::exchange(left[cell], Tile::cloth) != Tile::cloth; });
    EXPECT_EQ(left, world::Grid<Tile>(32, 18, Tile::cloth));
    EXPECT_GE(layout.chambers.size(), 3U);
  }
}

TEST_P(Layouts, OfOneFamilyAreSeldomAlike) {
  const std::vector<Layout> all = many();
  int alike = 0;
  for (std::size_t i = 0; i < all.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) alike += test::likeness(all[i].tiles, all[j].tiles) >= 0.85 ? 1 : 0;
  }
  EXPECT_LE(alike, 1) << "of 1770 pairs";
}

INSTANTIATE_TEST_SUITE_P(Each, Layouts, testing::Range<std::size_t>(0, family_names.size()),
                         [](const auto& each) { return std::string(family_names[each.param]); });

}  // namespace
}  // namespace qs::generator
