#include "quarterstitch/jobs/for_each.hpp"

#include <gtest/gtest.h>

#include <atomic>
#include <stdexcept>
#include <vector>

#include "support/patience.hpp"

namespace qs::jobs {
namespace {

TEST(ForEach, DoesEachIndexOnceWithOrWithoutHelpers) {
  for (const unsigned threads : {0U, 4U}) {
    Workers workers(threads, Rank::equal);
    std::vector<int> calls(1000);
    for_each_index(workers, calls.size(), [&](std::size_t index) { ++calls[index]; });
    EXPECT_EQ(calls, std::vector<int>(1000, 1));
  }
}

TEST(ForEach, WorksSideBySide) {
  Workers workers(1, Rank::equal);
  std::atomic<int> begun = 0;
  for_each_index(workers, 2, [&](std::size_t) {
    ++begun;
    EXPECT_TRUE(test::eventually([&] { return begun == 2; }));
  });
}

TEST(ForEach, PassesOnWhatIsThrown) {
  Workers workers(4, Rank::equal);
  EXPECT_THROW(for_each_index(workers, 100, [](std::size_t) { throw std::runtime_error("no"); }), std::runtime_error);
}

}  // namespace
}  // namespace qs::jobs
