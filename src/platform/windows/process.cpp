#include "quarterstitch/platform/process.hpp"

#include "windows/system.hpp"

namespace qs::platform {

void return_freed_memory_promptly() {}  // It does so unasked.

void survive_oversized_writes() {}  // There is no such limit.

void lower_thread_priority(int niceness) {
  constexpr int middling = 10;
  SetThreadPriority(GetCurrentThread(), niceness < middling ? THREAD_PRIORITY_BELOW_NORMAL : THREAD_PRIORITY_LOWEST);
}

std::chrono::sys_days local_date() {
  SYSTEMTIME now{};
  GetLocalTime(&now);
  return std::chrono::year(now.wYear) / now.wMonth / now.wDay;
}

bool has_sticky_shift() { return true; }

bool has_graphics_device() { return true; }

}  // namespace qs::platform
