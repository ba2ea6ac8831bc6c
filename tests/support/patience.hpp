#pragma once

#include <chrono>
#include <thread>

namespace qs::test {

/// Long enough for a busy machine. Only a failing test waits this long.
inline constexpr std::chrono::seconds patience{60};

/// Whether the condition came true within the limit.
template <class Condition>
bool eventually(Condition condition, std::chrono::milliseconds limit = patience) {
  const auto deadline = std::chrono::steady_clock::now() + limit;
  while (!condition()) {
    if (std::chrono::steady_clock::now() > deadline) return false;
    std::this_thread::sleep_for(std::chrono::milliseconds{2});
  }
  return true;
}

}  // namespace qs::test
