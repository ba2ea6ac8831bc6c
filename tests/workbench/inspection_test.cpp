#include "quarterstitch/workbench/inspection.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "support/rooms.hpp"
#include "support/shipped.hpp"

namespace qs::workbench {
namespace {

using world::Key;

TEST(Inspection, TheRunnerIsHurtJustWhereASharpBoxIsShown) {
  for (const auto& file : test::example_rooms()) {
    const world::Room room(test::load_plan(file));
    world::State state = begin(room);
    for (world::Fuse& popup : state.popups) popup.light();
    for (int tick = 0; tick < 100; ++tick) step(room, state, {});
    std::vector<HitBox> sharp = hit_boxes(room, state, room.bounds());
    std::erase_if(sharp, [](const HitBox& each) { return each.role != Role::sharp; });

    for (int y = 0; y < room.bounds().max.y; y += 7) {
      for (int x = 0; x < room.bounds().max.x; x += 7) {
        state.runner.position = {1.0 * x, 1.0 * y};
        const world::Box tender = square(state.runner.position, 24);
        const bool shown = std::ranges::any_of(sharp, [&](const HitBox& each) { return overlaps(each.box, tender); });
        ASSERT_EQ(shown, is_hurt(room, state)) << file << " at " << x << ", " << y;
      }
    }
  }
}

TEST(Inspection, EachWindowCountsDownFromItsLengthInTheRules) {
  const world::Room room(test::plan_of({"@....E", "#....."}));
  world::State state = begin(room);
  for (const TimingWindow& window : timing_windows(room, state)) EXPECT_EQ(window.left, 0) << window.name;

  while (state.runner.grounded && state.clock < physics::long_ago) step(room, state, {Key::right});
  EXPECT_EQ(timing_windows(room, state)[0].left, 22);  // 0.11 s

  step(room, state, {Key::jump, Key::turn});
  const auto [coyote, buffer, cooldown] = timing_windows(room, state);
  EXPECT_EQ(coyote.left, 0);
  EXPECT_EQ(buffer.left, 26);    // 0.13 s
  EXPECT_EQ(cooldown.left, 47);  // The 48th tick after the turn, at 0.24 s, may turn again.
}

}  // namespace
}  // namespace qs::workbench
