#include "outcome.hpp"

#include <cmath>
#include <iomanip>
#include <sstream>

#include "quarterstitch/base/numbers.hpp"
#include "quarterstitch/base/text.hpp"
#include "quarterstitch/formats/route_file.hpp"

namespace qs::cli {

using formats::Json;

std::string outcome_text(const world::Room& room, const world::State& state) {
  return (is_cleared(state) ? "cleared in " : "not cleared after ") + formats::seconds_text(state.clock) +
         " s: " + std::to_string(state.haul.buttons) + " of " + counted(room.button_count(), "button") + ", " +
         counted(state.turns, "turn") + ", " + counted(state.unravels, "unravel");
}

std::string percent_text(double share) { return std::to_string(std::lround(share * 100)) + '%'; }

std::string steadiness_text(const Steadiness& steadiness) {
  if (steadiness.is_careful()) return "a careful route";
  const std::string tight = "its slack falls short of " + percent_text(solver::careful_slack);
  const std::string hurried =
      "its keys change less than " + number_text(physics::to_seconds(solver::careful_spacing)) + " s apart";
  if (steadiness.slack >= solver::careful_slack) return "not a careful route, since " + hurried;
  return "not a careful route, since " + tight + (steadiness.is_unhurried ? "" : " and " + hurried);
}

void add_steadiness(Json& object, const Steadiness& steadiness) {
  object.add("slack", Json::of_number(steadiness.slack)).add("careful", Json::of_bool(steadiness.is_careful()));
}

Json outcome_json(const world::Room& room, const world::State& state) {
  std::ostringstream digest;  // As text: many JSON readers would round a 64-bit number.
  digest << std::hex << std::setfill('0') << std::setw(16) << hash(state);
  return Json::object()
      .add("cleared", Json::of_bool(is_cleared(state)))
      .add("time", Json::of_number(physics::to_seconds(state.clock)))
      .add("unravels", Json::of_number(state.unravels))
      .add("turns", Json::of_number(state.turns))
      .add("buttons", Json::of_number(state.haul.buttons))
      .add("total_buttons", Json::of_number(room.button_count()))
      .add("hash", Json::of_string(digest.str()));
}

Json diagnostics_json(const Diagnostics& diagnostics) {
  Json list = Json::list();
  for (const Diagnostic& diagnostic : diagnostics) {
    list.add(Json::object()
                 .add("file", Json::of_string(diagnostic.file))
                 .add("line", Json::of_number(diagnostic.line))
                 .add("column", Json::of_number(diagnostic.column))
                 .add("severity", Json::of_string(name_of(diagnostic.severity)))
                 .add("message", Json::of_string(diagnostic.message)));
  }
  return list;
}

}  // namespace qs::cli
