#include "arc_report.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "quarterstitch/base/text.hpp"

namespace qs::cli {
namespace {

using formats::Json;
using physics::Movement;

constexpr std::array<const char*, physics::medium_count> medium_names{"land", "water", "night", "frost"};

using Row = std::vector<std::string>;

MediumFigures measure(const char* name, const Movement& movement) {
  MediumFigures figures{name, movement.run_speed, time_to_top_speed(movement), drop_time(movement, drop_height), {}};
  for (std::size_t tier = 0; tier < movement.jumps.size(); ++tier) {
    const double takeoff = best_takeoff(movement, tier);
    figures.tiers.push_back(
        {movement.jumps[tier], measure_jump(movement, takeoff), measure_jump(movement, takeoff, 1).height});
  }
  return figures;
}

Row row_of(const MediumFigures& medium, const TierFigures& tier) {
  const physics::Arc& arc = tier.full;
  const std::string more = arc.lands ? "" : "+";
  const std::string still_rising = arc.fall_time > 0 ? "" : more;
  return {medium.name,
          decimal_text(tier.numbers.from_speed, 0),
          decimal_text(arc.height, 1) + still_rising,
          decimal_text(arc.length, 1) + more,
          decimal_text(arc.rise_time, 3) + still_rising,
          decimal_text(arc.fall_time, 3) + more,
          decimal_text(arc.air_time(), 3) + more,
          decimal_text(tier.gravity_ratio(), 2),
          decimal_text(tier.tap_height, 1),
          trial_text(medium.time_to_top_speed, 3),
          trial_text(medium.drop_time, 3)};
}

void print_table(std::ostream& out, const std::vector<Row>& rows) {
  std::vector<std::size_t> widths(rows.front().size());
  for (const Row& row : rows) {
    for (std::size_t column = 0; column < row.size(); ++column)
      widths[column] = std::max(widths[column], row[column].size());
  }
  for (const Row& row : rows) {
    for (std::size_t column = 0; column < row.size(); ++column) {
      out << std::string(2 + widths[column] - row[column].size(), ' ') << row[column];
    }
    out << '\n';
  }
}

Json rounded(double number) {
  constexpr double steps = 10'000;
  return Json::of_number(std::round(number * steps) / steps);
}

Json tier_json(const TierFigures& tier) {
  return Json::object()
      .add("from_speed", rounded(tier.numbers.from_speed))
      .add("takeoff_speed", rounded(tier.full.takeoff_speed))
      .add("height", rounded(tier.full.height))
      .add("length", rounded(tier.full.length))
      .add("rise_time", rounded(tier.full.rise_time))
      .add("fall_time", rounded(tier.full.fall_time))
      .add("air_time", rounded(tier.full.air_time()))
      .add("gravity_ratio", rounded(tier.gravity_ratio()))
      .add("tap_height", rounded(tier.tap_height))
      .add("lands", Json::of_bool(tier.full.lands));
}

Json with_figures(Json object, const MediumFigures& medium) {
  Json tiers = Json::list();
  for (const TierFigures& tier : medium.tiers) tiers.add(tier_json(tier));
  return object.add("run_speed", rounded(medium.run_speed))
      .add("time_to_top_speed", medium.time_to_top_speed ? rounded(*medium.time_to_top_speed) : Json{})
      .add("drop_time", medium.drop_time ? rounded(*medium.drop_time) : Json{})
      .add("tiers", tiers);
}

}  // namespace

FeelReport report_on(const std::string& name, const physics::Feel& feel) {
  const Movement& land = feel.in(physics::Medium::land);
  FeelReport report{printable(name), reading_of(land), {}};
  for (std::size_t medium = 0; medium < physics::medium_count; ++medium) {
    if (medium == 0 || feel.media[medium] != land)
      report.media.push_back(measure(medium_names[medium], feel.media[medium]));
  }
  return report;
}

void print(std::ostream& out, const FeelReport& report) {
  std::vector<Row> rows{
      {"medium", "tier from", "height", "length", "rise", "fall", "in air", "fall/rise", "tap", "top speed", "3-tile"},
      {"", "px/s", "px", "px", "s", "s", "s", "gravity", "px", "after, s", "drop, s"}};
  for (const MediumFigures& medium : report.media) {
    for (const TierFigures& tier : medium.tiers) rows.push_back(row_of(medium, tier));
  }
  out << report.name << '\n';
  print_table(out, rows);
  out << "  " << report.reading << '\n';
}

Json report_json(const FeelReport& report) {
  Json media = Json::object();
  for (const MediumFigures& medium : std::span(report.media).subspan(1)) {
    media.add(medium.name, with_figures(Json::object(), medium));
  }
  const Json head =
      Json::object().add("name", Json::of_string(report.name)).add("reading", Json::of_string(report.reading));
  return with_figures(head, report.media.front()).add("media", media);
}

}  // namespace qs::cli
