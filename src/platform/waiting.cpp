#include "quarterstitch/platform/waiting.hpp"

#include <thread>

#include "latch.hpp"

namespace qs::platform {
namespace {

constexpr std::chrono::milliseconds retry_pause{2};

bool comes_true(const std::function<bool()>& condition, std::chrono::milliseconds patience) {
  const auto deadline = std::chrono::steady_clock::now() + patience;
  while (!condition()) {
    if (std::chrono::steady_clock::now() >= deadline) return false;
    std::this_thread::sleep_for(retry_pause);
  }
  return true;
}

}  // namespace

std::error_code patiently(const std::function<std::error_code()>& attempt) {
  std::error_code result;
  comes_true([&] { return !means_held(result = attempt()); }, holding_patience);
  return result;
}

FolderLock::FolderLock(const std::filesystem::path& folder, std::chrono::milliseconds patience)
    : timed_out_(!comes_true([&] { return try_latch(folder, latch_); }, patience)) {}

}  // namespace qs::platform
