#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

namespace qs::solver {

/// Counts how often each hash is added, up to 65,535. Flat, since a standard map would spend several times the memory
/// and time on each of millions of entries.
class Tally {
 public:
  /// Adds one, and returns how many there were before.
  int add(std::uint64_t hash) {
    if (used_ * 4 >= slots_.size() * 3) grow();
    std::uint64_t& slot = slot_for(hash);
    const auto before = static_cast<int>(slot & count_mask);
    if (before == 0) ++used_;
    slot = (hash & ~count_mask) | std::min<std::uint64_t>(before + 1, count_mask);
    return before;
  }

  bool has(std::uint64_t hash) { return slot_for(hash) != 0; }

 private:
  static constexpr int count_bits = 16;  // Each slot is the top of a hash over its count.
  static constexpr std::uint64_t count_mask = (1U << count_bits) - 1;

  std::uint64_t& slot_for(std::uint64_t hash) {
    const std::size_t mask = slots_.size() - 1;
    std::size_t index = (hash >> count_bits) & mask;
    while (slots_[index] != 0 && (slots_[index] ^ hash) > count_mask) index = (index + 1) & mask;
    return slots_[index];
  }

  void grow() {
    for (const std::uint64_t slot : std::exchange(slots_, std::vector<std::uint64_t>(slots_.size() * 2))) {
      if (slot != 0) slot_for(slot) = slot;
    }
  }

  std::vector<std::uint64_t> slots_ = std::vector<std::uint64_t>(1024);
  std::size_t used_ = 0;
};

}  // namespace qs::solver
