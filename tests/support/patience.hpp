#pragma once

#include <chrono>
#include <thread>

namespace qs::test {

/// Asks every few milliseconds until the answer is true. It gives up, with false, after about a minute.
template <class Question>
[[nodiscard]] bool eventually(Question is_so) {
  for (int looks = 0; looks < 12'000; ++looks) {
    if (is_so()) return true;
    std::this_thread::sleep_for(std::chrono::milliseconds{5});
  }
  return false;
}

}  // namespace qs::test
