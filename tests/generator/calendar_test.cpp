#include "quarterstitch/generator/calendar.hpp"

#include <gtest/gtest.h>

#include <set>
#include <vector>

namespace qs::generator {
namespace {

using namespace std::chrono;

TEST(Days, GrowHarderFromMondayToSunday) {
  const Day monday = 2027y / January / Monday[1];
  std::vector<int> week;
  for (Day day = monday; day < monday + weeks{1}; day += days{1}) week.push_back(order_for(day).difficulty);
  EXPECT_EQ(week.front(), easiest);
  EXPECT_EQ(week.back(), hardest);
  EXPECT_TRUE(std::ranges::is_sorted(week));
}

TEST(Days, HaveEveryIdeaBeforeAnyComesAgain) {
  for (const Day first : {2027y / 2 / 25, 1969y / 12 / 27}) {
    std::set<Idea> ideas;
    for (int after = 0; after < std::ssize(idea_names); ++after)
      ideas.insert(order_for(first + days{after}).idea.value());
    EXPECT_EQ(ideas.size(), idea_names.size());
  }
}

TEST(Days, AreSeededWithTheirDigits) { EXPECT_EQ(order_for(2027y / 3 / 9).seed, 20'270'309U); }

TEST(Days, AreReadOnlyAsTheyAreWritten) {
  EXPECT_EQ(text_of(987y / 3 / 9), "0987-03-09");
  EXPECT_EQ(day_in("2028-02-29"), Day(2028y / 2 / 29));
  for (const char* wrong : {"2027-02-29", "2027-13-01", "2027-00-10", "2027-1-1", "01-01-2027", "2027/01/01",
                            "2027-01-01 ", "-027-01-01", "２０２７-01-01", ""})
    EXPECT_EQ(day_in(wrong), std::nullopt) << wrong;
}

}  // namespace
}  // namespace qs::generator
