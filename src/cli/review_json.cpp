#include "outcome.hpp"
#include "quarterstitch/formats/route_file.hpp"
#include "review_report.hpp"

namespace qs::cli {

namespace {

using formats::Json;

Json seconds_json(world::Ticks ticks) { return Json::of_number(physics::to_seconds(ticks)); }
Json route_json(const world::Route& route) { return Json::of_string(formats::write_route(route)); }

void add_rating(Json& json, const review::Rating& rating) {
  json.add("beatable", Json::of_bool(!rating.ways.empty()))
      .add("reason", Json::of_string(name_of(rating.ways.empty() ? rating.search.verdict : solver::Verdict::solved)))
      .add("proof_clears", Json::of_bool(rating.proof_clears))
      .add("clear_rate", Json::of_number(rating.clear_rate()))
      .add("unravel_rate", Json::of_number(rating.share_that(review::Ending::unravelled)))
      .add("give_up_rate", Json::of_number(rating.share_that(review::Ending::gave_up)))
      .add("difficulty", Json::of_number(rating.difficulty()));
}

Json hardest_json(const review::HardestMoment& hardest) {
  return Json::object()
      .add("cell", cell_json(hardest.cell))
      .add("time", seconds_json(hardest.time))
      .add("cause", Json::of_string(hardest.harm ? hardest.harm->name : "lost"))
      .add("share", Json::of_number(hardest.share))
      .add("certain", Json::of_bool(false));
}

Json par_json(double seconds, const review::Par& par) {
  return Json::object()
      .add("seconds", Json::of_number(seconds))
      .add("within_reach", Json::of_bool(par.share >= review::within_reach))
      .add("share", Json::of_number(par.share))
      .add("quickest", seconds_json(par.quickest))
      .add("certain", Json::of_bool(false));
}

Json turns_json(const review::FewestTurns& fewest) {
  return Json::object()
      .add("turns", Json::of_number(fewest.turns))
      .add("exhausted", Json::of_bool(fewest.is_exhausted))
      .add("certain", Json::of_bool(fewest.turns == 0));
}

Json mashing_json(double share) {
  return Json::object()
      .add("clears", Json::of_bool(share > 0))
      .add("share", Json::of_number(share))
      .add("certain", Json::of_bool(share > 0));
}

Json rhythm_json(const std::optional<review::Rhythm>& rhythm) {
  Json json = Json::object().add("clears", Json::of_bool(rhythm.has_value()));
  if (rhythm) {
    json.add("hold", Json::of_string(name_of(rhythm->direction)))
        .add("jump_every", seconds_json(rhythm->jump_period))
        .add("turn_every", seconds_json(rhythm->turn_period));
  }
  return json.add("certain", Json::of_bool(rhythm.has_value()));
}

Json piece_json(std::string_view type, world::Cell cell, bool is_certain) {
  return Json::object()
      .add("type", Json::of_string(type))
      .add("cell", cell_json(cell))
      .add("certain", Json::of_bool(is_certain));
}

void add_part_lists(Json& json, const review::Review& review) {
  Json idle = Json::list();
  for (const auto& [piece, stops_mashing] : review.parts.idle)
    idle.add(
        piece_json(piece.type, piece.cell, piece.is_sealed_off).add("stops_mashing", Json::of_bool(stops_mashing)));
  Json bypassed = Json::list();
  for (const auto& [piece, route] : review.parts.bypassed)
    bypassed.add(piece_json(piece.type, piece.cell, true).add("route", route_json(route)));
  Json strands = Json::list();
  for (const auto& [flower, way] : review.flowers.strands)
    strands.add(piece_json("flower", flower, false).add("route", route_json(way.route)));
  json.add("idle_parts", idle)
      .add("bypassed_parts", bypassed)
      .add("unjudged_parts", Json::of_number(review.parts.unjudged))
      .add("strands", strands)
      .add("undecided_banks", Json::of_number(review.flowers.undecided));
}

}  // namespace

Json review_json(const RoomReport& report) {
  const review::Review& review = report.review;
  const world::Plan& plan = report.room->plan();
  Json json = Json::object().add("file", Json::of_string(report.file)).add("name", Json::of_string(plan.name));
  add_rating(json, review.rating);
  json.add("hardest", review.hardest ? hardest_json(*review.hardest) : Json{})
      .add("par", review.par ? par_json(plan.par.value(), *review.par) : Json{})
      .add("fewest_turns", review.fewest ? turns_json(*review.fewest) : Json{})
      .add("mashing", mashing_json(review.mashing))
      .add("rhythm", rhythm_json(review.rhythm));
  add_part_lists(json, review);
  if (report.own_feel) {
    Json own = Json::object();
    add_rating(own, report.own_feel->rating);
    json.add("own_feel", own);
  }
  return json;
}

}  // namespace qs::cli
