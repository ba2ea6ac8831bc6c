#pragma once

#include <gtest/gtest.h>

#include <ostream>
#include <string>

#include "quarterstitch/physics/gravity.hpp"

namespace qs::physics {

inline std::ostream& operator<<(std::ostream& out, Vec2 v) { return out << '(' << v.x << ", " << v.y << ')'; }

}  // namespace qs::physics

namespace qs::test {

/// A fixture whose tests run once under each gravity.
class UnderEachGravity : public ::testing::TestWithParam<physics::Vec2> {
 public:
  static physics::Vec2 gravity() { return GetParam(); }
  static std::string name(const ::testing::TestParamInfo<physics::Vec2>& each) {
    return std::string(physics::direction_name(each.param));
  }
};

}  // namespace qs::test

/// Declares a suite for `TEST_P` that runs under all four gravities.
#define QS_SUITE_UNDER_EACH_GRAVITY(Suite, Fixture) \
  using Suite = Fixture;                            \
  INSTANTIATE_TEST_SUITE_P(, Suite, ::testing::ValuesIn(qs::physics::directions), qs::test::UnderEachGravity::name)
