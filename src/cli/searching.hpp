#pragma once

#include <iosfwd>
#include <string>
#include <string_view>

#include "quarterstitch/formats/json.hpp"
#include "quarterstitch/solver/solve.hpp"

// One search, as `solve` makes and reports it.

namespace qs::cli {

solver::Result search_showing_progress(const world::Room& room, solver::Options options, std::ostream& err);

std::string verdict_text(const solver::Options& options, const world::Room& room, const solver::Result& result);
formats::Json result_json(const solver::Options& options, const solver::Result& result, std::string_view reason);

}  // namespace qs::cli
