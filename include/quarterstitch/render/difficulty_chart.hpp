#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "quarterstitch/render/offscreen.hpp"

namespace qs::render {

struct DifficultyChart {
  struct Bar {
    std::string name;
    std::string chapter;    ///< Neighbours that share one share a colour and a mean.
    double difficulty = 1;  ///< From 1 to 10.
    std::optional<double> before{};
  };

  std::string title;
  std::vector<Bar> rooms{};  ///< At least one, in playing order.
};

/// A ribbon for each room, and a thread through the chapters' means. The more rooms, the wider it is.
Offscreen draw_difficulty_chart(const DifficultyChart& chart, const std::filesystem::path& assets);

}  // namespace qs::render
