#include "quarterstitch/world/parts/sign.hpp"

#include "quarterstitch/world/plan.hpp"

namespace qs::world {

namespace {

class SignRules final : public Part {
 public:
  int count(const Plan& plan) const override { return static_cast<int>(plan.signs.size()); }

  std::vector<Placement> placements(const Plan& plan) const override {
    std::vector<Placement> all;
    for (int index = 0; index < count(plan); ++index)
      all.push_back({{this, index, "at"}, area_of(plan.signs[index].at)});
    return all;
  }

  int cost() const override { return 0; }
};

}  // namespace

const Part& sign_rules() {
  static constexpr SignRules rules;
  return rules;
}

}  // namespace qs::world
