#pragma once

namespace qs::solver {

inline constexpr double ample_time = 250;  // Seconds: these tests are about answers, on however slow a machine.

}  // namespace qs::solver
