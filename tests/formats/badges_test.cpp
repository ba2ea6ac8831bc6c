#include "quarterstitch/formats/badges.hpp"

#include <gtest/gtest.h>

#include "reading.hpp"
#include "support/temp_folder.hpp"

namespace qs::formats {

namespace {

Loaded<std::vector<Badge>> badges_with(const std::string& entries) {
  const test::TempFolder folder;
  folder.write("star.svg", "");
  return read_badges(Source::open(folder.write("badges.json", R"({"badges": [)" + entries + "]}")));
}

std::string badge_with(const std::string& keys) {
  return R"({"name": "a", "title": "A", "feat": "Do.", "emblem": "star")" + keys + "}";
}

TEST(Badge, IsWonWithinAllItsBoundsAndNotByWhatWasNotMeasured) {
  const Badge badge =
      badges_with(badge_with(R"(, "at_least": {"turns": 2}, "at_most": {"jumps": 0})")).value.value().at(0);
  Measures measures;
  measures[Measure::turns] = 2;
  EXPECT_FALSE(badge.is_won_by(measures));
  measures[Measure::jumps] = 0;
  EXPECT_TRUE(badge.is_won_by(measures));
  measures[Measure::jumps] = 1;
  EXPECT_FALSE(badge.is_won_by(measures));
}

TEST(Badge, ThatAnyoneWouldWinOrThatHasAnothersNameIsRefused) {
  const std::string sound = badge_with(R"(, "at_least": {"turns": 2})");
  EXPECT_TRUE(test::says(badges_with(badge_with("")).diagnostics, {"a badge needs a measure"}));
  EXPECT_TRUE(test::says(badges_with(sound + ", " + sound).diagnostics, {"a name that no other badge has"}));
  EXPECT_FALSE(badges_with(badge_with(R"(, "at_least": {"trns": 2})")).value);
}

}  // namespace

}  // namespace qs::formats
