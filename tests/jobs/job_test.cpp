#include "quarterstitch/jobs/job.hpp"

#include <gtest/gtest.h>

#include <stdexcept>

#include "support/patience.hpp"

namespace qs::jobs {

namespace {

using test::eventually;

TEST(Job, DroppingOneThatIsUnderWayStopsItAndDoesNotWait) {
  std::atomic<bool> has_begun = false;
  std::atomic<bool> is_dropped = false;
  bool saw_both = false;
  {
    Workers workers(1, Rank::prompt);
    auto job = Job<bool>::start(workers, [&](const std::stop_token& stop) {
      has_begun = true;
      return saw_both = eventually([&] { return stop.stop_requested() && is_dropped; });
    });
    ASSERT_TRUE(eventually([&] { return has_begun.load(); }));
    job = {};
    is_dropped = true;
  }
  EXPECT_TRUE(saw_both);
}

TEST(Job, OneThatIsDroppedInTheQueueIsNeverBegun) {
  std::atomic<bool> may_end = false;
  int begun = 0;
  Workers workers(1, Rank::equal);
  const auto first = Job<bool>::start(workers, [&] { return eventually([&] { return may_end.load(); }); });
  auto latest = Job<int>::start(workers, [&] { return begun += 1; });
  latest = Job<int>::start(workers, [&] { return begun += 10; });
  may_end = true;
  ASSERT_TRUE(eventually([&] { return latest.is_done(); }));
  EXPECT_EQ(latest.wait(), 10);
}

TEST(Job, ACopyKeepsItWanted) {
  auto job = Job<bool>::of([](const std::stop_token& stop) { return stop.stop_requested(); });
  const Job<bool> copy = job;
  job = {};
  EXPECT_FALSE(copy.get());
}

TEST(Job, IsMadeOnceByWhoeverAsksFirstEvenWithNoThreads) {
  Workers none(0, Rank::equal);
  int made = 0;
  const auto job = Job<int>::start(none, [&] { return ++made; });
  EXPECT_FALSE(job.is_done());
  EXPECT_EQ(job.get() + job.get(), 2);
}

TEST(Job, ThrowsItsFailureAtWhoeverWantsIt) {
  Workers workers(1, Rank::equal);
  const auto job = Job<int>::start(workers, []() -> int { throw std::runtime_error("torn"); });
  EXPECT_THROW(job.get(), std::runtime_error);
}

}  // namespace

}  // namespace qs::jobs
