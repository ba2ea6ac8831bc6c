#include "quarterstitch/input/key_queue.hpp"

#include <gtest/gtest.h>

namespace qs::input {
namespace {

using namespace std::chrono_literals;
using world::Key;
using world::Keys;

Change press(Action action) { return {.pressed = {action}, .released = {}}; }
Change release(Action action) { return {.pressed = {}, .released = {action}}; }

TEST(KeyQueue, AChangeLandsOnTheTickInWhichItHappened) {
  KeyQueue queue;
  queue.push(press(Action::left), 5ms);
  queue.push(release(Action::left), 19ms);
  EXPECT_EQ(queue.take(5ms), Keys{});
  EXPECT_EQ(queue.take(10ms), Keys{Key::left});
  EXPECT_EQ(queue.take(15ms), Keys{Key::left});
  EXPECT_EQ(queue.take(20ms), Keys{});
}

TEST(KeyQueue, ATapShorterThanATickIsHeldForOne) {
  KeyQueue queue;
  queue.push(press(Action::jump), 1ms);
  queue.push(release(Action::jump), 1ms);
  EXPECT_EQ(queue.take(5ms), Keys{Key::jump});
  EXPECT_EQ(queue.take(10ms), Keys{});
}

TEST(KeyQueue, AReleaseAndPressWithinATickAreBothSeen) {
  KeyQueue queue({Key::turn});
  queue.push({.pressed = {Action::turn}, .released = {Action::turn}}, 1ms);
  EXPECT_EQ(queue.take(5ms), Keys{});
  EXPECT_EQ(queue.take(10ms), Keys{Key::turn});
}

TEST(KeyQueue, DifferentKeysChangeOnOneTick) {
  KeyQueue queue({Key::left});
  queue.push(release(Action::left), 1ms);
  queue.push(press(Action::right), 2ms);
  queue.push(press(Action::confirm), 3ms);
  EXPECT_EQ(queue.take(5ms), Keys{Key::right});
}

}  // namespace
}  // namespace qs::input
