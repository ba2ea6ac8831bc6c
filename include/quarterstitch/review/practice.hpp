#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "quarterstitch/review/crew.hpp"
#include "quarterstitch/review/player.hpp"

namespace qs::review {

/// Finds which of several players, each with a route of its own, clears most often. Of equals, the earlier stays.
class Practice {
 public:
  /// There must be a player. `seed_of` is given the number of a player's attempt, from 0.
  Practice(std::vector<Player> players, std::function<std::uint32_t(std::size_t)> seed_of);

  /// Each that is left makes so many more attempts, and the worse half is dropped.
  void play_round(std::size_t tries, const Crew& crew);

  bool is_settled() const { return left_.size() == 1; }
  std::size_t best() const { return left_.front(); }

  /// The best player's, once a round has been played.
  double clear_rate() const { return clears_[best()] / static_cast<double>(tried_); }

 private:
  std::vector<Player> players_;
  std::function<std::uint32_t(std::size_t)> seed_of_;
  std::vector<std::size_t> left_;
  std::vector<int> clears_;
  std::size_t tried_ = 0;
};

}  // namespace qs::review
