#pragma once

#include <iosfwd>
#include <optional>
#include <string>
#include <vector>

#include "arc_reading.hpp"
#include "quarterstitch/formats/json.hpp"
#include "quarterstitch/physics/arc.hpp"

// A feel's jump figures, for people and for scripts.
namespace qs::cli {

struct TierFigures {
  physics::Jump numbers;
  physics::Arc full;
  double tap_height = 0;  ///< px

  double gravity_ratio() const { return numbers.fall_gravity / numbers.rise_gravity; }
};

struct MediumFigures {
  std::string name;
  double run_speed = 0;
  std::optional<double> time_to_top_speed;
  std::optional<double> drop_time;  ///< Over `drop_height`.
  std::vector<TierFigures> tiers;
};

struct FeelReport {
  std::string name;
  std::string reading;               ///< Whether a running jump or a drop on land feels floaty, and why.
  std::vector<MediumFigures> media;  ///< Land, then each medium that differs from it.
};

FeelReport report_on(const std::string& name, const physics::Feel& feel);

void print(std::ostream& out, const FeelReport& report);
formats::Json report_json(const FeelReport& report);

}  // namespace qs::cli
