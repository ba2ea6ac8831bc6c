#pragma once

#include <SDL_thread.h>

namespace qs::audio {

/// Hold one in a thread that SDL did not start: it frees the error text that SDL keeps for each thread.
class SdlThreadScope {
 public:
  SdlThreadScope() = default;
  ~SdlThreadScope() { SDL_TLSCleanup(); }
  SdlThreadScope(const SdlThreadScope&) = delete;
  SdlThreadScope& operator=(const SdlThreadScope&) = delete;
};

}  // namespace qs::audio
