#include "quarterstitch/platform/process.hpp"

#include <sched.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <ctime>
#include <filesystem>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace qs::platform {

void return_freed_memory_promptly() {
#ifdef __GLIBC__
  constexpr int large_block = 128 * 1024;  // Bytes. Setting it stops glibc from raising it.
  mallopt(M_MMAP_THRESHOLD, large_block);
  mallopt(M_ARENA_MAX, 1);  // Or each painting thread would keep a heap of its own.
  mallopt(M_MXFAST, 0);     // Or the small blocks that a search frees pile up, and merging them holds up a frame.
#endif
}

void survive_oversized_writes() { std::signal(SIGXFSZ, SIG_IGN); }

void lower_thread_priority([[maybe_unused]] int niceness) {
#ifdef __linux__  // Elsewhere, `nice` is the whole program's.
  [[maybe_unused]] const int now = nice(niceness);
  const sched_param none{};
  sched_setscheduler(0, SCHED_BATCH, &none);  // So that being given a job does not take the core from the giver.
#endif
}

std::chrono::sys_days local_date() {
  const std::time_t now = std::time(nullptr);
  std::tm local{};
  tzset();  // The zone may have changed since the game began.
  localtime_r(&now, &local);
  return std::chrono::year(1900 + local.tm_year) / (local.tm_mon + 1) / local.tm_mday;
}

bool has_sticky_shift() { return false; }

/// Where X11 runs, a graphics card is reached through one of these: Mesa's, Nvidia's, WSL's, Arm's or Vivante's.
bool has_graphics_device() {
  constexpr std::array devices{"/dev/dri", "/dev/nvidiactl", "/dev/nvmap", "/dev/dxg", "/dev/mali0", "/dev/galcore"};
  return std::any_of(devices.begin(), devices.end(), [](const char* device) {
    std::error_code unknown;
    return std::filesystem::exists(device, unknown) || unknown;
  });
}

}  // namespace qs::platform
