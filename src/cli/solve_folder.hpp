#pragma once

#include <filesystem>

#include "quarterstitch/cli/command.hpp"
#include "quarterstitch/solver/solve.hpp"

namespace qs::cli {

/// Makes the proofs that are missing or broken, leaves the good ones alone, and suggests each room's par.
Exit solve_folder(const std::filesystem::path& folder, const solver::Options& search, bool json,
                  const Context& context);

}  // namespace qs::cli
