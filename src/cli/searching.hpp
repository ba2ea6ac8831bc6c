#pragma once

#include <iosfwd>
#include <string>
#include <string_view>

#include "quarterstitch/formats/json.hpp"
#include "quarterstitch/formats/route_file.hpp"
#include "quarterstitch/solver/solve.hpp"

// One search, as `solve` makes and reports it.

namespace qs::cli {

solver::Result search_showing_progress(const world::Room& room, solver::Options options, std::ostream& err);

std::string verdict_text(const solver::Options& options, const world::Room& room, const solver::Result& result);
formats::Json result_json(const solver::Options& options, const solver::Result& result, std::string_view reason);

/// Whether a run that ends so is what the search is for.
bool meets_goal(const solver::Options& options, const world::State& end);

formats::ProofOf proof_sought(const solver::Options& options);

}  // namespace qs::cli
