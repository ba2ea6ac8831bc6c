#include <gtest/gtest.h>

#include <stdexcept>

#include "support/generated.hpp"

namespace qs::generator {
namespace {

// The benchmark holds 200 rooms to these bars.
TEST(GeneratedRooms, MeetEveryBarAndAreAsHardAsWasAsked) {
  jobs::Workers helpers(8, jobs::Rank::equal);
  std::vector<double> difficulties;
  for (const Order& order : {Order{1, easiest, Idea::chase}, Order{35, hardest}}) {
    const MadeRoom made = generate(order, {&helpers}).value();
    const review::Review review = review::review_room(world::Room(made.plan), {.proof = made.proof}, {&helpers});
    EXPECT_EQ(test::faults_of(made, review), std::vector<std::string>{});
    EXPECT_EQ(made.idea, order.idea.value_or(made.idea));
    EXPECT_FALSE(made.plan.name.empty() || made.plan.idea.empty());
    difficulties.push_back(review.rating.difficulty());
  }
  EXPECT_LT(difficulties.front(), 3);
  EXPECT_GT(difficulties.back(), 4);
}

// One of this seed's sketches has a thimble's proof that misses it by a hair, once an idle part is out.
TEST(GeneratedRooms, MeetEveryBarWhereSlackAloneWouldPassAProof) {
  jobs::Workers helpers(8, jobs::Rank::equal);
  const MadeRoom made = generate({182, 2}, {&helpers}).value();
  const review::Review review = review::review_room(world::Room(made.plan), {.proof = made.proof}, {&helpers});
  EXPECT_EQ(test::faults_of(made, review), std::vector<std::string>{});
}

TEST(Generating, GivesNothingOnceToldToStopAtAnyStage) {
  jobs::Workers helpers(8, jobs::Rank::equal);
  for (const Stage last : {Stage::touring, Stage::hiding, Stage::lining, Stage::cheating, Stage::rating}) {
    std::stop_source stop;
    const auto watch = [&](Progress progress) {
      if (progress.stage == last) stop.request_stop();
    };
    const Order order = last == Stage::rating ? Order{39, 4} : Order{11, easiest};
    EXPECT_EQ(generate(order, {&helpers, stop.get_token(), watch}), std::nullopt);
    EXPECT_TRUE(stop.stop_requested());
  }
}

TEST(Generating, RefusesADifficultyThatIsOutOfRange) {
  EXPECT_THROW(generate({1, easiest - 1}), std::invalid_argument);
  EXPECT_THROW(generate({1, hardest + 1}), std::invalid_argument);
}

}  // namespace
}  // namespace qs::generator
