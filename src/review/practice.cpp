#include "quarterstitch/review/practice.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace qs::review {

Practice::Practice(std::vector<Player> players, std::function<std::uint32_t(std::size_t)> seed_of)
    : players_(std::move(players)), seed_of_(std::move(seed_of)), left_(players_.size()), clears_(players_.size()) {
  std::iota(left_.begin(), left_.end(), 0);
}

void Practice::play_round(std::size_t tries, const Crew& crew) {
  const std::vector<Ending> endings = crew.map("practising", left_.size() * tries, [&](std::size_t index) {
    return players_[left_[index / tries]].attempt(seed_of_(tried_ + index % tries)).ending;
  });
  for (std::size_t index = 0; index < endings.size(); ++index)
    clears_[left_[index / tries]] += endings[index] == Ending::cleared ? 1 : 0;
  tried_ += tries;
  std::ranges::stable_sort(left_, std::greater(), [&](std::size_t player) { return clears_[player]; });
  left_.resize((left_.size() + 1) / 2);
}

}  // namespace qs::review
