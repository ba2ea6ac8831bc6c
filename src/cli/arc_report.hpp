#pragma once

#include <iosfwd>
#include <optional>
#include <string>
#include <vector>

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
  std::vector<TierFigures> tiers;
};

struct FeelReport {
  std::string name;
  std::string reading;               ///< Whether a running jump on land feels floaty, and why.
  std::vector<MediumFigures> media;  ///< Land, then each medium that differs from it.
};

FeelReport report_on(const std::string& name, const physics::Feel& feel);

void print(std::ostream& out, const FeelReport& report);
formats::Json report_json(const FeelReport& report);

/// A number with that many decimal places.
std::string decimal_text(double number, int places);

}  // namespace qs::cli
