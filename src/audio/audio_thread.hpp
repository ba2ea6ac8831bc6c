#pragma once

#include <SDL_thread.h>

#include "quarterstitch/jobs/workers.hpp"

namespace qs::audio {

/// One thread, which as it ends frees the error text that SDL keeps for it.
inline jobs::Workers audio_thread() { return {1, jobs::Rank::equal, SDL_TLSCleanup}; }

}  // namespace qs::audio
