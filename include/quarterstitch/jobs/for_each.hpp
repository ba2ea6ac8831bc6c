#pragma once

#include <cstddef>
#include <functional>

#include "quarterstitch/jobs/workers.hpp"

namespace qs::jobs {

/// Calls `work` once with each index below `count`, on this thread and the workers', and returns when all is done. If
/// any call throws, the rest may be left out, and so does this.
void for_each_index(Workers& workers, std::size_t count, const std::function<void(std::size_t)>& work);

}  // namespace qs::jobs
