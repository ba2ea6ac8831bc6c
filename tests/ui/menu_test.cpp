#include "quarterstitch/ui/menu.hpp"

#include <gtest/gtest.h>

namespace qs::ui {
namespace {

using namespace std::chrono_literals;
using input::Action;
using Mouse = input::Pointer::Kind;

class SixRows : public testing::Test {
 protected:
  SixRows() { show_rows(6); }

  void show_rows(int rows) { menu.place({{0, 0}, {700, rows * row_pitch}}); }
  Response hold(Action action) { return menu.react({.pressed = {action}, .released = {}}, 0ms); }
  Response point(Mouse kind, Vec2 at) { return menu.point({kind, at}); }
  Box row(std::size_t index) const { return menu.box_of(index).value_or(Box{}); }

  int presses = 0;
  bool on = false;
  int percent = 80;
  int option = 0;
  Menu menu{{heading("First"), button("Go", [this] { ++presses; }),
             toggle("Switch", on, [this](bool value) { on = value; }), heading("Second"),
             slider("Speed", percent, {50, 100, 10}, [this](int value) { percent = value; }),
             choice("Cloth", {"Felt", "Linen", "Twill"}, option, [this](int value) { option = value; })}};
};

TEST_F(SixRows, TheFocusSkipsHeadingsAndWraps) {
  EXPECT_EQ(menu.focus(), 1U);
  for (const std::size_t expected : {2U, 4U, 5U, 1U}) {
    EXPECT_EQ(hold(Action::down), Response::moved);
    EXPECT_EQ(menu.focus(), expected);
  }
  hold(Action::up);
  EXPECT_EQ(menu.focus(), 5U);
}

TEST_F(SixRows, AHeldDirectionRepeatsAfterAPauseAndStopsAtTheEnd) {
  hold(Action::down);
  EXPECT_EQ(menu.update(200ms), Response::none);
  EXPECT_EQ(menu.update(500ms), Response::moved);
  for (auto now = 600ms; now < 2s; now += 100ms) menu.update(now);
  EXPECT_EQ(menu.focus(), 5U);
  EXPECT_FALSE(menu.is_still());
  menu.react({.pressed = {}, .released = {Action::down}}, 2s);
  EXPECT_TRUE(menu.is_still());
}

TEST_F(SixRows, ASliderStopsAtItsEndAndAChoiceGoesRound) {
  menu.set_focus(4);
  hold(Action::right);
  hold(Action::right);
  EXPECT_EQ(hold(Action::right), Response::none);
  EXPECT_EQ(percent, 100);
  menu.set_focus(5);
  EXPECT_EQ(hold(Action::left), Response::changed);
  EXPECT_EQ(option, 2);
}

TEST_F(SixRows, TheMouseHoversAndClicksButNotBesideTheRows) {
  EXPECT_EQ(point(Mouse::move, centre_of(row(2))), Response::moved);
  EXPECT_EQ(point(Mouse::press, centre_of(row(2))), Response::changed);
  EXPECT_TRUE(on);
  EXPECT_EQ(point(Mouse::press, centre_of(row(1))), Response::chosen);
  EXPECT_EQ(point(Mouse::press, {800, 80}), Response::none);
  EXPECT_EQ(point(Mouse::press, centre_of(row(0))), Response::none);
  EXPECT_EQ(presses, 1);
}

TEST_F(SixRows, ASliderFollowsADragUntilItIsLetGo) {
  point(Mouse::press, {row(4).max.x - 1, centre_of(row(4)).y});
  EXPECT_EQ(percent, 100);
  point(Mouse::move, {0, 0});
  EXPECT_EQ(percent, 50);
  point(Mouse::release, {0, 0});
  point(Mouse::move, {700, 0});
  EXPECT_EQ(percent, 50);
}

TEST_F(SixRows, ScrollingKeepsTheFocusInView) {
  show_rows(3);
  EXPECT_FALSE(menu.box_of(3));
  EXPECT_EQ(menu.point({.kind = Mouse::wheel, .at = {}, .notches = 9}), Response::moved);
  EXPECT_TRUE(menu.box_of(5));
  EXPECT_EQ(menu.focus(), 4U);
  hold(Action::up);
  EXPECT_TRUE(menu.box_of(2));
  point(Mouse::press, {695, 0});
  EXPECT_TRUE(menu.box_of(0)) << "the scroll bar's top";
}

TEST_F(SixRows, ADisabledButtonOrAnEmptyMenuDoesNothingButGoBack) {
  Item locked = button("Locked", [this] { ++presses; });
  locked.enabled = false;
  for (const std::vector<Item>& items : {std::vector{locked}, std::vector<Item>{}}) {
    menu.set_items(items);
    EXPECT_EQ(hold(Action::confirm), Response::none);
    EXPECT_EQ(hold(Action::down), Response::none);
    EXPECT_EQ(point(Mouse::press, {100, 20}), Response::none);
    EXPECT_EQ(hold(Action::back), Response::back);
  }
  EXPECT_EQ(presses, 0);
}

TEST(Pointer, AWindowOpeningUnderTheMouseIsNoMove) {
  SDL_Event event{};
  event.motion = {.type = SDL_MOUSEMOTION, .windowID = 1, .x = 30, .y = 40};
  EXPECT_FALSE(input::pointer_of(event, 2.0));
  event.motion.xrel = 1;
  EXPECT_EQ(input::pointer_of(event, 2.0).value_or(input::Pointer{}).at, (Vec2{60, 80}));
}

TEST(TwoColumns, AreFilledDownwardsAndLeftAndRightGoAcross) {
  Menu menu{{button("a"), button("b"), button("c"), button("d"), button("e")}};
  menu.set_columns(2);
  EXPECT_EQ(menu.height(), 3 * row_pitch);
  menu.place({{0, 0}, {700, menu.height()}});
  EXPECT_EQ(menu.box_of(3).value().min.y, menu.box_of(0).value().min.y);
  EXPECT_GT(menu.box_of(3).value().min.x, menu.box_of(0).value().max.x);
  std::string visited;
  for (const Action way : {Action::left, Action::right, Action::right, Action::up, Action::right, Action::left}) {
    menu.react({.pressed = {way}}, 0ms);
    visited += menu.items()[menu.focus()].label;
  }
  EXPECT_EQ(visited, "addceb");
}

}  // namespace
}  // namespace qs::ui
