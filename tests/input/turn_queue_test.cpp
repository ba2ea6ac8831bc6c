#include "quarterstitch/input/turn_queue.hpp"

#include <gtest/gtest.h>

#include <string>

namespace qs::input {

namespace {

/// One letter a tick. `held` has X for the turn key; `moments` has o (open), s (too soon) and l (lost).
std::string passed(std::string held, const std::string& moments) {
  TurnQueue queue;
  for (std::size_t tick = 0; tick < held.size(); ++tick) {
    const auto moment = static_cast<TurnQueue::Moment>(std::string("osl").find(moments.at(tick)));
    held[tick] =
        queue.pass(held[tick] == 'X' ? world::Keys{world::Key::turn} : world::Keys{}, moment).empty() ? '.' : 'X';
  }
  return held;
}

TEST(TurnQueue, PressesAnEarlyTurnOnTheFirstTickThatItCanBeMade) {
  EXPECT_EQ(passed("X.X.....", "ossssooo"), "X....X..");
  EXPECT_EQ(passed("X.XXXXXX", "ossssoss"), "X....XXX");
}

TEST(TurnQueue, HoldsOneTurnAtMost) { EXPECT_EQ(passed("X.X.X.......", "ossssossssoo"), "X....X......"); }
TEST(TurnQueue, DoesNotRepeatAKeyThatIsOnlyHeld) { EXPECT_EQ(passed("XXXX....", "ossssooo"), "XXXX...."); }
TEST(TurnQueue, ForgetsATurnWhenTheRunnerIsLost) { EXPECT_EQ(passed("X.X.....", "ossloooo"), "X......."); }

}  // namespace

}  // namespace qs::input
