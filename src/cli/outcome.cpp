#include "outcome.hpp"

#include <fmt/core.h>

#include <cmath>

#include "quarterstitch/base/numbers.hpp"
#include "quarterstitch/base/text.hpp"
#include "quarterstitch/formats/route_file.hpp"

namespace qs::cli {

using formats::Json;

std::string outcome_text(const world::Room& room, const world::State& state) {
  const std::string time = formats::seconds_text(state.clock);
  const std::string buttons =
      counted(room.button_count(), "{1} of {0} button", "{1} of {0} buttons", state.haul.buttons);
  const std::string turns = counted(state.turns, "{} turn", "{} turns");
  const std::string unravels = counted(state.unravels, "{} unravel", "{} unravels");
  if (keeps_thimble(state))
    return fmt::format("cleared in {} s with the thimble: {}, {}, {}", time, buttons, turns, unravels);
  return is_cleared(state) ? fmt::format("cleared in {} s: {}, {}, {}", time, buttons, turns, unravels)
                           : fmt::format("not cleared after {} s: {}, {}, {}", time, buttons, turns, unravels);
}

std::string percent_text(double share) { return fmt::format("{:g}%", std::round(share * 1000) / 10); }

std::string steadiness_text(const Steadiness& steadiness) {
  if (steadiness.is_careful()) return "a careful route";
  const std::string slack = percent_text(solver::careful_slack);
  const double spacing = physics::to_seconds(solver::careful_spacing);
  if (steadiness.is_unhurried) return fmt::format("not a careful route, since its slack falls short of {}", slack);
  if (steadiness.slack >= solver::careful_slack)
    return fmt::format("not a careful route, since its keys change less than {} s apart", spacing);
  return fmt::format("not a careful route, since its slack falls short of {} and its keys change less than {} s apart",
                     slack, spacing);
}

void add_steadiness(Json& object, const Steadiness& steadiness) {
  object.add("slack", Json::of_number(steadiness.slack)).add("careful", Json::of_bool(steadiness.is_careful()));
}

Json cell_json(world::Cell cell) {
  return Json::list().add(Json::of_number(cell.column)).add(Json::of_number(cell.row));
}

Json outcome_json(const world::Room& room, const world::State& state) {
  const std::string digest = fmt::format("{:016x}", hash(state));  // As text: many JSON readers would round it.
  return Json::object()
      .add("cleared", Json::of_bool(is_cleared(state)))
      .add("time", Json::of_number(physics::to_seconds(state.clock)))
      .add("unravels", Json::of_number(state.unravels))
      .add("turns", Json::of_number(state.turns))
      .add("buttons", Json::of_number(state.haul.buttons))
      .add("total_buttons", Json::of_number(room.button_count()))
      .add("thimble", Json::of_bool(keeps_thimble(state)))
      .add("hash", Json::of_string(digest));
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
